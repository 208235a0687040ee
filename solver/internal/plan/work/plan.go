// Package work is what the engines share: the task they are given, the plan
// they offer for it, and the crew that runs a plan within a budget.
//
// Times are estimated nanoseconds on one core of a native build, and sizes are
// bytes. Both are float64, since a hopeless plan overflows any integer. No
// decision reads a clock, so separate processes make the same plan.
package work

import (
	"math"

	"rookery/solver/internal/graph"
	"rookery/solver/internal/plan/tally"
)

// Units of estimated time.
const (
	Microsecond = 1e3
	Millisecond = 1e6
	Second      = 1e9
)

// A Task asks for the number of placements of each size from Low to High.
// The answer is indexed by size. It may end early where the rest is zero, and
// its entries outside the range mean nothing.
type Task struct {
	*graph.Graph
	Low, High int
	// Lumped says that only the sum of the entries is wanted, and that every
	// placement is within the range. An engine may then put them all in entry Low.
	Lumped bool
	// Extreme, if set, says that no placement is larger than High, or smaller than
	// Low, and that only those at that end are wanted. An engine may then leave out
	// all placements but its graph's largest, or smallest.
	Extreme Extreme
}

// An Extreme is an end of the range of sizes. Its value is the sign of the way there.
type Extreme int

// The extremes.
const (
	Most   Extreme = 1
	Fewest Extreme = -1
)

// OfSize returns the task for the placements of k pieces.
func OfSize(g *graph.Graph, k int) Task { return Task{Graph: g, Low: k, High: k} }

// Matchings is a Task for a graph that IsMatching: its placements are sets of edges.
type Matchings struct {
	*graph.Bipartite
	Low, High int
}

// A Cost is what a plan needs when one worker runs it.
type Cost struct{ Time, Memory float64 }

// Within reports whether c fits a budget.
func (c Cost) Within(budget Cost) bool { return c.Time <= budget.Time && c.Memory <= budget.Memory }

// A Plan is one engine's offer.
type Plan struct {
	Cost
	Serial float64 // the part of Time that more workers do not shorten
	Run    func(*Crew) tally.Tally
	// Improve, if set, looks for a cheaper plan. It spends a small part of the
	// time of this one or of rival, whichever is less.
	Improve func(rival float64) *Plan
}

// Improved returns the result of Improve, or p if there is nothing to improve.
func (p *Plan) Improved(rival float64) *Plan {
	if p.Improve == nil {
		return p
	}
	return p.Improve(rival)
}

// Best returns p improved as far as is worth the time.
func (p *Plan) Best() *Plan { return p.Improved(math.Inf(1)) }

// Then returns p with a last step, which costs nothing, applied to its tally.
func (p *Plan) Then(last func(tally.Tally) tally.Tally) *Plan {
	return &Plan{
		Cost:    p.Cost,
		Serial:  p.Serial,
		Run:     func(c *Crew) tally.Tally { return last(p.Run(c)) },
		Improve: func(rival float64) *Plan { return p.Improved(rival).Then(last) },
	}
}

// An Engine offers a plan for a task, or nil if its method does not apply or
// cannot beat rival, the time of the best offer so far. It answers quickly, and
// leaves any search for a better plan to Improve.
type Engine[T Task | Matchings] func(c *Crew, t T, rival float64) *Plan

// Known returns the plan of an answer that needs no work.
func Known(values tally.Numbers) *Plan {
	return &Plan{Run: func(c *Crew) tally.Tally {
		return c.Alone(func() tally.Numbers { return values })
	}}
}
