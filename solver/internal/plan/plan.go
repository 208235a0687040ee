// Package plan chooses how to answer a question. It splits the board into
// independent parts, asks each engine what a part would cost, and takes the
// cheapest offer that fits the budget.
package plan

import (
	"rookery/solver/internal/count/backtrack"
	"rookery/solver/internal/count/cluster"
	"rookery/solver/internal/count/hitting"
	"rookery/solver/internal/count/lots"
	"rookery/solver/internal/count/queens"
	"rookery/solver/internal/count/rows"
	"rookery/solver/internal/count/tree"
	"rookery/solver/internal/count/twins"
	"rookery/solver/internal/graph"
	"rookery/solver/internal/plan/tally"
	"rookery/solver/internal/plan/work"
)

// counters lists the engines for one part, the quickest to ask first. To add an engine, add its row.
func counters(t work.Task) []candidate[work.Task] {
	switch {
	case t.HasNeeds():
		return []candidate[work.Task]{
			{lots.Count, 0},
			{byCases, 0},
			{rows.Count, 5 * work.Microsecond},
			{tree.Count, 20 * work.Microsecond},
			{hitting.Count, 10 * work.Microsecond},
		}
	case t.IsMatching():
		return []candidate[work.Task]{
			{asMatchings, 0},
			{cluster.Count, 5 * work.Microsecond},
		}
	}
	return []candidate[work.Task]{
		{singles, 0},
		{orbitsAsMatchings, 0},
		{cluster.Count, 0},
		{rows.Count, 20 * work.Microsecond},
		{queens.Count, 10 * work.Microsecond},
		{tree.Count, 2 * work.Microsecond},
		{twins.CountMultigraph, 10 * work.Microsecond},
		{backtrack.Count, 30 * work.Microsecond},
		{byFilling, 30 * work.Microsecond},
	}
}

// Counts plans the counts for the sizes t.Low to t.High.
func Counts(c *work.Crew, t work.Task) *work.Plan {
	t, possible := simplified(t)
	switch {
	case !possible:
		return work.Known(nil)
	case worthSurveying(t):
		return countAfterSurvey(c, t)
	}
	return byParts(c, t)
}

// Total plans one number: the placements of all the task's sizes.
func Total(c *work.Crew, t work.Task) *work.Plan {
	t.Lumped = t.Lumped || admitsEverySize(t)
	return summed(Counts(c, t), t)
}

func admitsEverySize(t work.Task) bool { return t.Low <= 0 && t.High >= t.TotalWeight() }

// summed turns a plan for t's sizes into one for their total.
func summed(p *work.Plan, t work.Task) *work.Plan {
	return p.Then(func(counts tally.Tally) tally.Tally { return tally.Total(t.Low, t.High, counts) })
}

// shifted adds pieces to each size.
func shifted(p *work.Plan, pieces int) *work.Plan {
	return p.Then(func(counts tally.Tally) tally.Tally { return tally.Shift(pieces, counts) })
}

// singles answers where there is room for at most one piece, and no need.
func singles(_ *work.Crew, t work.Task, _ float64) *work.Plan {
	atMostOne := t.Len() == 0 || t.High <= 1 && !t.IsWeighted()
	if t.HasNeeds() || !atMostOne {
		return nil
	}
	return work.Known(tally.Of(1, uint64(t.Len())))
}

// setupTime is the time to make a subgraph, split it and bound its parts.
func setupTime(g *graph.Graph) float64 {
	return 5*work.Microsecond + 500*float64(g.Len()+len(g.Needs)) + 20*float64(g.NeedsSize())
}
