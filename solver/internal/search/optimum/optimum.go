// Package optimum finds the most and the fewest pieces that meet the rules.
//
// A cover, which divides the vertices into groups that hold one piece each, bounds
// the most. Where every vertex is in two lines, or the conflicts have two colours,
// a matching gives a cover and a placement of the same size in polynomial time.
// All other cases, and the fewest, are a 0-1 program for package zeroone, whose
// time is exponential at worst and cannot be foreseen.
//
// Every placement that is reported meets the rules, and every bound is proved.
package optimum

import (
	"rookery/solver/internal/graph"
	"rookery/solver/internal/plan/work"
	"rookery/solver/internal/search/zeroone"
)

// A Result is what is known of an optimum.
type Result struct {
	Placement []int // the best so far, in rising order; nil if none is known
	Bound     int   // no placement is better
}

// Search returns a largest or a smallest placement on a whole board's graph, or nil if
// there is none. It reports each improvement, and goes on until the crew's budget ends.
func Search(c *work.Crew, g *graph.Graph, extreme work.Extreme, report func(Result)) []int {
	switch {
	case extreme == work.Fewest && !g.HasNeeds():
		return []int{}
	case extreme == work.Most && onlyConflictsLimit(g):
		return NewFitter(c, g).most(report)
	}
	s := newSearch(c, g, extreme)
	if extreme == work.Fewest {
		s.Limit(len(Crossing(g.Model))/2 - len(g.Model.Pins))
	}
	return run(c, s, report, untilDone)
}

// onlyConflictsLimit reports whether the needs are met by every placement that can
// take no more pieces. If only attacks keep pieces out, such a one guards every square.
func onlyConflictsLimit(g *graph.Graph) bool {
	b := g.Model.Board
	return !g.HasNeeds() || !b.HasClues() && !b.HasRegions()
}

// newSearch returns the search for g's program, with what quicker methods know of it.
func newSearch(c *work.Crew, g *graph.Graph, extreme work.Extreme) *zeroone.Search {
	p := programOf(c, g, extreme)
	s := zeroone.New(c, p)
	s.Exact = alongTree(c, g, extreme)
	greedy, floor := greedyGuards(c, g)
	if p.Allows(greedy) {
		s.Offer(greedy)
	}
	if extreme == work.Most {
		s.Limit(Bound(g))
	} else {
		s.Limit(floor)
	}
	return s
}

func untilDone() bool { return true }

// run steps a search until it is done, or goOn says that it need not be.
func run(c *work.Crew, s *zeroone.Search, report func(Result), goOn func() bool) []int {
	defer s.Close()
	last := Result{Bound: -1}
	for !s.Done() && goOn() {
		now := Result{s.Best(), s.Bound()}
		if now.Bound != last.Bound || len(now.Placement) != len(last.Placement) {
			report(now)
			last = now
		}
		if c.Spent() > c.Budget.Time {
			c.OutOfTime()
		}
		s.Step()
	}
	return s.Best()
}

func ignore(Result) {}
