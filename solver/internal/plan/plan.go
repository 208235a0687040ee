// Package plan chooses how to answer a question. It splits the board into
// independent parts, asks each engine what a part would cost, and takes the
// cheapest offer that fits the budget.
package plan

import (
	"cmp"
	"math"
	"slices"

	"rookery/solver/internal/backtrack"
	"rookery/solver/internal/cluster"
	"rookery/solver/internal/eliminate"
	"rookery/solver/internal/graph"
	"rookery/solver/internal/multigraph"
	"rookery/solver/internal/optimum"
	"rookery/solver/internal/queens"
	"rookery/solver/internal/subsets"
	"rookery/solver/internal/sweep"
	"rookery/solver/internal/tally"
	"rookery/solver/internal/twins"
	"rookery/solver/internal/work"
)

// A candidate is an engine and the least that asking it costs, for each square.
type candidate struct {
	engine   work.Engine
	overhead float64
}

// direct lists the engines that count the task's own graph, the quickest to ask first.
func direct(t work.Task) []candidate {
	if t.Lines == nil {
		return []candidate{
			{formula, 0},
			{cluster.Count, 0},
			{sweep.Count, 2 * work.Microsecond},
			{queens.Count, 10 * work.Microsecond},
			{multigraph.Count, 10 * work.Microsecond},
			{backtrack.CountTight, 10 * work.Microsecond},
			{backtrack.Count, 30 * work.Microsecond},
		}
	}
	return []candidate{{formula, 0}, {subsets.Count, 0}, {eliminate.Count, 300}, {cluster.Count, 5 * work.Microsecond}, {twins.Count, 100 * work.Microsecond}}
}

func counters(t work.Task) []candidate {
	if t.Weights != nil {
		return slices.Insert(direct(t), 1, candidate{orbitsAsLines, 0})
	}
	return slices.Insert(direct(t), 3, candidate{complement, 2 * work.Microsecond})
}

// cheapest returns the quickest offer within the budget, or else the
// smallest. Improving it gives every offer its chance, the best first.
func cheapest(c *work.Crew, t work.Task, candidates []candidate) *work.Plan {
	var offers []*work.Plan
	rank := func() (rival float64) {
		slices.SortStableFunc(offers, func(a, b *work.Plan) int { return compare(a.Cost, b.Cost, c.Limit()) })
		if len(offers) > 0 && offers[0].Within(c.Limit()) {
			return offers[0].Time
		}
		return math.Inf(1)
	}
	for _, each := range candidates {
		if rival := rank(); rival > each.overhead*float64(t.Len()) {
			if offer := each.engine(c, t, rival); offer != nil {
				offers = append(offers, offer)
			}
		}
	}
	rank()
	best := *offers[0]
	best.Improve = func(rival float64) *work.Plan {
		for _, offer := range slices.Clone(offers) {
			offers = append(offers, offer.Improved(min(rival, rank())))
		}
		rank()
		return offers[0]
	}
	return &best
}

// Among offers beyond the budget, a byte weighs as much as this many nanoseconds,
// as in the default budget. A fixed rate keeps a refusal's size the same for every budget.
const byteTime = 120 * work.Second / (512 << 20)

// compare orders offers within the budget by time, and after them the others by their larger need.
func compare(a, b, budget work.Cost) int {
	switch {
	case a.Within(budget) && b.Within(budget):
		return cmp.Compare(a.Time, b.Time)
	case a.Within(budget):
		return -1
	case b.Within(budget):
		return 1
	}
	return cmp.Compare(max(a.Time, a.Memory*byteTime), max(b.Time, b.Memory*byteTime))
}

// Best returns p improved as far as is worth the time.
func Best(p *work.Plan) *work.Plan { return p.Improved(math.Inf(1)) }

// Counts plans the counts for the sizes t.Low to t.High.
func Counts(c *work.Crew, t work.Task) *work.Plan {
	if t.Needs != nil {
		return countsWithNeeds(c, t)
	}
	return byParts(c, t, counters)
}

func byParts(c *work.Crew, t work.Task, candidates func(work.Task) []candidate) *work.Plan {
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
		bounds[i] = optimum.Bound(part)
		room += bounds[i]
	}
	if room < t.Low {
		return work.Known(nil)
	}
	plans := make([]*work.Plan, len(parts))
	for i, part := range parts {
		task := work.Task{Graph: part, Low: max(0, t.Low-room+bounds[i]), High: min(t.High, bounds[i])}
		plans[i] = cheapest(c, task, candidates(task))
	}
	return combine(c, plans, func(tallies []tally.Tally) tally.Tally { return tally.Product(t.High, tallies) })
}

// combine runs plans one after another.
func combine(c *work.Crew, plans []*work.Plan, join func([]tally.Tally) tally.Tally) *work.Plan {
	whole := &work.Plan{Run: func(c *work.Crew) tally.Tally {
		tallies := make([]tally.Tally, len(plans))
		for i, p := range plans {
			tallies[i] = p.Run(c)
		}
		return join(tallies)
	}}
	whole.Improve = func(rival float64) *work.Plan {
		improved := slices.Clone(plans)
		for i, p := range plans {
			if improved[i] = p.Improved(rival); !improved[i].Within(c.Limit()) {
				break // the answer is a refusal, so rough estimates will do for the rest
			}
		}
		return combine(c, improved, join)
	}
	for _, p := range plans {
		whole.Time += p.Time
		whole.Memory, whole.Serial = max(whole.Memory, p.Memory), max(whole.Serial, p.Serial)
	}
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

// complement counts rooks on the missing squares instead, where those are fewer.
func complement(c *work.Crew, t work.Task, _ float64) *work.Plan {
	if t.Lines == nil || t.Lines.Left*t.Lines.Right >= 2*t.Len() {
		return nil
	}
	holes := byParts(c, work.Task{Graph: graph.FromLines(t.Lines.Complement()), High: t.High}, direct)
	return combine(c, []*work.Plan{holes}, func(tallies []tally.Tally) tally.Tally {
		return tally.Complement(t.Lines.Left, t.Lines.Right, t.High, tallies[0])
	})
}

// Count plans the count for one size.
func Count(c *work.Crew, g *graph.Graph, k int) *work.Plan {
	return Counts(c, work.Task{Graph: g, Low: k, High: k})
}

// Total plans one number: the placements of all the task's sizes.
func Total(c *work.Crew, t work.Task) *work.Plan {
	return combine(c, []*work.Plan{Counts(c, t)}, func(tallies []tally.Tally) tally.Tally { return tally.Total(t.Low, t.High, tallies[0]) })
}
