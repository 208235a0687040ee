// Package twins counts matchings of lines where many lines are alike, as on
// nearly open boards and staircases. Lines arrive one at a time, and each may
// take a piece where it crosses an earlier line that is still free. Earlier lines
// that cross the later ones alike are twins, so a state only says how many of
// each such class are used. The cost is states × lines, and the states are
// polynomial in number where the classes are few.
//
// Lines may cross more than once or cross themselves, and a square may stand for
// several pieces. That is what a symmetry leaves of rooks and bishops, and what
// a torus makes of bishops.
package twins

import (
	"rookery/solver/internal/plan/tally"
	"rookery/solver/internal/plan/work"
)

const (
	// Where a smaller part of the lines cross, twins are too rare to beat elimination.
	leastDensity = 0.07
	// Ordering a multigraph takes time cubic in its lines. An open board has at most this many.
	maxLines = 256
	// An order this many times dearer than its rival or the budget is not improved.
	hopeless = 1000
)

// Count is the engine for a simple bipartite graph. It may leave out the largest
// open block and add it at the end by formula, which makes the cost depend on
// the walls and not on the size.
func Count(c *work.Crew, t work.Matchings, rival float64) *work.Plan {
	if float64(len(t.Edges)) <= leastDensity*float64(t.Left*t.Right) {
		return nil
	}
	// A quick rival leaves no time to improve an order that starts far behind.
	limit := rival * min(hopeless, 1+rival/(100*work.Millisecond))
	var best *schedule
	for _, block := range [][]int{openBlock(t.Bipartite), nil} {
		s := newScheduler(c, bipartite(t.Bipartite, block), t.High)
		if found := s.cheapest(naturalOrders(t.Bipartite, block), limit); found != nil {
			best, limit = found, found.cost.Time
		}
	}
	if best == nil {
		return nil
	}
	offer := best.offer()
	offer.Improve = func(rival float64) *work.Plan { return best.improve(rival).offer() }
	return offer
}

// CountMultigraph is the engine for the other graphs in which every vertex is in two lines.
func CountMultigraph(c *work.Crew, t work.Task, rival float64) *work.Plan {
	if t.HasNeeds() || t.IsMatching() {
		return nil
	}
	ends, lines := t.Ends()
	if lines == 0 || lines > maxLines {
		return nil
	}
	n := multigraph(ends, lines, t.Weight)
	best := newScheduler(c, n, t.High).cheapest(n.ordersFromTheEnd(c), rival)
	if best == nil {
		return nil
	}
	return best.offer()
}

func (s *schedule) offer() *work.Plan {
	return &work.Plan{Cost: s.cost, Serial: s.cost.Time, Run: func(c *work.Crew) tally.Tally {
		return c.Alone(func() tally.Numbers { return s.run(c) })
	}}
}
