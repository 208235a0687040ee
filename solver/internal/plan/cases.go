package plan

import (
	"slices"

	"rookery/solver/internal/bitset"
	"rookery/solver/internal/count/hitting"
	"rookery/solver/internal/plan/tally"
	"rookery/solver/internal/plan/work"
)

// mostCases keeps the list of cases quick to make. Each costs a whole count, so more would rarely pay.
const mostCases = 1000

// byCases counts once for each way to meet the needs, where all are exact. What
// is left has none, so the engines that reach the widest boards can take it.
func byCases(c *work.Crew, t work.Task, _ float64) *work.Plan {
	cases, away, few := waysToMeetNeeds(c, t)
	if !few {
		return nil
	}
	if len(cases) == 0 {
		return work.Known(nil)
	}
	planOf := func(c *work.Crew, taken []int) *work.Plan {
		c.Spend(2 * setupTime(t.Graph))
		rest, pieces := given(t, taken, away)
		return shifted(Counts(c, rest), pieces)
	}
	// The case with the fewest pieces leaves the most to count, so it stands for them all.
	before := c.Spent()
	sample := planOf(c, slices.MinFunc(cases, func(a, b []int) int { return len(a) - len(b) }))
	planning := c.Spent() - before

	var offer func(sample *work.Plan) *work.Plan
	offer = func(sample *work.Plan) *work.Plan {
		each, n := sample.Time+planning, float64(len(cases))
		cost := work.Cost{Time: each * n, Memory: 2 * sample.Memory}
		return &work.Plan{
			Cost:    cost,
			Serial:  each,
			Improve: func(rival float64) *work.Plan { return offer(sample.Improved(rival / n)) },
			Run: func(c *work.Crew) tally.Tally {
				return c.SumSolo(len(cases), cost, func(solo *work.Crew, i int) tally.Numbers {
					return solo.Resolve(planOf(solo, cases[i]).Best())
				})
			},
		}
	}
	return offer(sample)
}

// waysToMeetNeeds lists the placements on the vertices of t's needs, and returns
// the other vertices. It reports false unless the needs are exact, small and met in few ways.
func waysToMeetNeeds(c *work.Crew, t work.Task) (cases [][]int, away bitset.Set, few bool) {
	inNeeds, away := bitset.New(t.Len()), t.All()
	for _, need := range t.Needs {
		if !need.IsExact() {
			return nil, nil, false
		}
		for _, v := range need.Members {
			inNeeds.Add(v)
			away.Remove(v)
		}
	}
	if !t.HasNeeds() || away.Len() <= inNeeds.Len() {
		return nil, nil, false
	}
	vertices := inNeeds.Members()
	clues := t.Induced(vertices)
	// With this much room, the search never stops for want of pieces.
	unlimited := work.Task{Graph: clues, High: clues.TotalWeight() + 2}
	few = hitting.NewFinder(c, unlimited).All(mostCases, func(pieces []int) {
		for i, v := range pieces {
			pieces[i] = vertices[v]
		}
		cases = append(cases, pieces)
	})
	return cases, away, few
}
