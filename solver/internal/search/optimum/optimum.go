// Package optimum finds the most and the fewest pieces that meet the rules.
//
// A cover, which divides the squares into groups that hold one piece each,
// bounds the most. Where every square is in two lines, or the attacks have two
// colours, a matching gives a cover and a placement of the same size. All other
// cases, and the fewest, are a 0-1 program for package zeroone.
package optimum

import (
	"slices"

	"rookery/solver/internal/bitset"
	"rookery/solver/internal/graph"
	"rookery/solver/internal/plan/work"
	"rookery/solver/internal/search/zeroone"
	"rookery/solver/model"
)

// A Result is what is known of an optimum.
type Result struct {
	Placement []int // the best so far, in rising order; nil if none is known
	Bound     int   // no placement has more pieces, or for Fewest fewer
}

// Most returns a largest placement on g, or nil if there is none. It reports
// each improvement on the way, and searches until the crew's budget ends.
func Most(c *work.Crew, g *graph.Graph, report func(Result)) []int {
	f, all := NewFitter(c, g), bitset.Full(g.Len())
	bound := f.cover(all)
	// If only attacks keep pieces out, a placement that takes no more pieces guards every square.
	if b := g.Model.Board; g.HasNeeds() && (b.HasClues() || b.HasRegions()) {
		s := zeroone.New(c, program(g, zeroone.Most, g.Needs))
		s.Limit(bound)
		return run(c, s, report, func() bool { return true })
	}
	if exact, is := f.coverer.(perfect); is {
		return append([]int{}, exact.placement(all)...)
	}
	report(Result{f.filled(nil), bound})
	return f.pack(climb(c, g, all, f.witness, bound, 4), 0, bound, func(r Result) { report(Result{f.filled(r.Placement), r.Bound}) })
}

// Fewest is Most for a smallest placement.
func Fewest(c *work.Crew, g *graph.Graph, report func(Result)) []int {
	if !g.HasNeeds() {
		return []int{}
	}
	m := program(g, zeroone.Fewest, g.Needs)
	s := zeroone.New(c, m)
	start, floor := greedyGuards(g)
	if m.Allows(start) {
		s.Offer(start)
	}
	s.Limit(max(floor, len(Crossing(g.Model))/2-len(g.Model.Pins)))
	return run(c, s, report, func() bool { return true })
}

// run steps a search until it is done, or more says that it need not go on.
func run(c *work.Crew, s *zeroone.Search, report func(Result), more func() bool) []int {
	defer s.Close()
	for last := (Result{Bound: -1}); !s.Done() && more() && !s.Done(); s.Step() {
		if now := (Result{s.Best(), s.Bound()}); now.Bound != last.Bound || len(now.Placement) != len(last.Placement) {
			report(now)
			last = now
		}
		if c.Spent() > c.Budget.Time {
			c.OutOfTime()
		}
	}
	return s.Best()
}

// program writes the conflicts of g, and some needs, as a 0-1 program on its vertices.
func program(g *graph.Graph, sense zeroone.Sense, needs []model.Group) zeroone.Model {
	m := zeroone.Model{Len: g.Len(), Sense: sense}
	for _, group := range g.Locate(g.Model.Exclusions()) {
		if len(group) > 1 {
			m.Groups = append(m.Groups, zeroone.Group{Items: group, High: 1})
		}
	}
	for _, need := range needs {
		group := zeroone.Group{Items: need.Members, Low: need.Least, High: len(need.Members)}
		if need.IsExact() {
			group.High = need.Least
		}
		m.Groups = append(m.Groups, group)
	}
	if needs != nil && g.Model.Board.Goal().Guards() {
		for _, family := range g.Model.Lines() {
			m.Lines = append(m.Lines, g.Locate(family.Groups())...)
		}
	}
	return m
}

// greedyGuards places pieces one at a time, each where it meets the most needs.
// Clues and regions may leave the result short of a placement. floor is how many
// pieces it would take if each met as many needs as the first.
func greedyGuards(g *graph.Graph) (placement []int, floor int) {
	needsOf, gain, needed := make([][]int32, g.Len()), make([]int, g.Len()), 0
	for i, need := range g.Needs {
		needed += need.Least
		for _, v := range need.Members {
			needsOf[v] = append(needsOf[v], int32(i))
			gain[v]++
		}
	}
	placement, met := []int{}, make([]bool, len(g.Needs))
	for len(gain) > 0 && slices.Max(gain) > 0 {
		v := slices.Index(gain, slices.Max(gain))
		if placement = append(placement, v); len(placement) == 1 {
			floor = (needed + gain[v] - 1) / gain[v]
		}
		for u := range g.Conflicts()[v].All() {
			gain[u] = 0
		}
		for _, i := range needsOf[v] {
			if !met[i] {
				met[i] = true
				for _, u := range g.Needs[i].Members {
					gain[u]--
				}
			}
		}
	}
	return placement, floor
}
