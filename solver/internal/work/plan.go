// Package work is what the engines share: the task they are given, the plan
// they offer for it, and the crew that runs a plan within a budget.
//
// Times are estimated nanoseconds on one core of a native build, and sizes are
// bytes. Both are float64, since a hopeless plan overflows any integer. No
// decision reads a clock, so separate processes make the same plan.
package work

import (
	"rookery/solver/internal/graph"
	"rookery/solver/internal/tally"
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

// An Engine offers a plan for a task, or nil if its method does not apply or
// cannot beat rival, the time of the best offer so far. It answers quickly, and
// leaves any search for a better plan to Improve.
type Engine func(c *Crew, t Task, rival float64) *Plan

// Known returns the plan of an answer that needs no work.
func Known(values tally.Numbers) *Plan {
	return &Plan{Run: func(c *Crew) tally.Tally {
		return c.Alone(func() tally.Numbers { return values })
	}}
}
