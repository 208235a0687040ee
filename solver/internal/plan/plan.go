// Package plan chooses how to answer a question. It splits the board into
// independent parts, asks each engine what a part would cost, and takes the
// cheapest offer that fits the budget.
package plan

import (
	"math"
	"slices"
	"strings"

	"rookery/solver/internal/fit"
	"rookery/solver/internal/graph"
	"rookery/solver/internal/queens"
	"rookery/solver/internal/sweep"
	"rookery/solver/internal/tally"
	"rookery/solver/internal/work"
)

// A candidate is an engine and the least that asking it costs, for each square.
type candidate struct {
	engine   work.Engine
	overhead float64
}

// counters lists the engines, those that are quick to ask first.
func counters() []candidate {
	return []candidate{
		{formula, 0},
		{queens.Count, 0},
		{sweep.Count, 5 * work.Microsecond},
	}
}

// cheapest returns the quickest offer within the budget, or else the one nearest to it.
func cheapest(c *work.Crew, t work.Task, candidates []candidate, best *work.Plan) *work.Plan {
	for _, each := range candidates {
		rival := math.Inf(1)
		if best != nil && best.Within(c.Budget) {
			rival = best.Time
		}
		if rival <= each.overhead*float64(t.Len()) {
			continue
		}
		if offer := each.engine(c, t, rival); offer != nil && (best == nil || better(offer.Cost, best.Cost, c.Budget)) {
			best = offer
		}
	}
	return best
}

func better(a, b, budget work.Cost) bool {
	if fitsA, fitsB := a.Memory <= budget.Memory, b.Memory <= budget.Memory; fitsA && fitsB {
		return a.Time < b.Time
	}
	excess := func(c work.Cost) float64 { return max(c.Time/budget.Time, c.Memory/budget.Memory) }
	return excess(a) < excess(b)
}

// Counts plans the counts for the sizes t.Low to t.High.
func Counts(c *work.Crew, t work.Task) *work.Plan {
	if offer := formula(c, t, 0); offer != nil {
		return offer
	}
	parts := []*graph.Graph{t.Graph}
	if components := t.Components(); len(components) > 1 {
		parts = parts[:0]
		for _, vertices := range components {
			parts = append(parts, t.Induced(vertices))
		}
	}
	bounds, room := make([]int, len(parts)), 0
	for i, part := range parts {
		bounds[i] = fit.Bound(part)
		room += bounds[i]
	}
	if room < t.Low {
		return work.Known(nil)
	}
	plans, hopeless := make([]*work.Plan, len(parts)), false
	for i, part := range parts {
		// Once the answer is a refusal, the other parts need only rough estimates.
		crew := *c
		crew.Hurried = c.Hurried || hopeless
		plans[i] = cheapest(&crew, work.Task{Graph: part, Low: max(0, t.Low-room+bounds[i]), High: min(t.High, bounds[i])}, counters(), nil)
		hopeless = hopeless || !plans[i].Within(c.Budget)
	}
	return combine(plans, func(tallies []tally.Tally) tally.Tally { return tally.Product(t.High, tallies) })
}

// combine runs plans one after another.
func combine(plans []*work.Plan, join func([]tally.Tally) tally.Tally) *work.Plan {
	whole := &work.Plan{Run: func(c *work.Crew) tally.Tally {
		tallies := make([]tally.Tally, len(plans))
		for i, p := range plans {
			tallies[i], plans[i] = p.Run(c), nil // a finished plan's tables can be freed
		}
		return join(tallies)
	}}
	var methods []string
	for _, p := range plans {
		whole.Time += p.Time
		whole.Memory, whole.Serial = max(whole.Memory, p.Memory), max(whole.Serial, p.Serial)
		if p.Time > 0 && !slices.Contains(methods, p.Method) {
			methods = append(methods, p.Method)
		}
	}
	whole.Method = strings.Join(methods, "+")
	return whole
}

// formula answers for at most one piece, and for rooks on an open rectangle.
func formula(_ *work.Crew, t work.Task, _ float64) *work.Plan {
	switch {
	case t.Len() == 0 || t.High <= 1 && t.Weights == nil:
		return work.Known(tally.Of(1, uint64(t.Len())))
	case t.Lines != nil && t.Lines.Left*t.Lines.Right == t.Len():
		return work.Known(tally.OpenBoard(t.Lines.Left, t.Lines.Right))
	}
	return nil
}

// Count plans the count for one size.
func Count(c *work.Crew, g *graph.Graph, k int) *work.Plan {
	return Counts(c, work.Task{Graph: g, Low: k, High: k})
}

// Classes plans the number of classes under the board's symmetries. By
// Burnside's lemma it is the mean number of placements that each leaves unchanged.
func Classes(c *work.Crew, g *graph.Graph, k int) *work.Plan {
	plans := []*work.Plan{Count(c, g, k)}
	for _, symmetry := range graph.Symmetries(g.Board)[1:] {
		if !plans[len(plans)-1].Within(c.Budget) {
			break
		}
		plans = append(plans, Count(c, g.Orbits(symmetry), k))
	}
	return combine(plans, func(tallies []tally.Tally) tally.Tally { return tally.Mean(k, tallies) })
}
