package plan

import (
	"slices"
	"sync"

	"rookery/solver/internal/bitset"
	"rookery/solver/internal/hitting"
	"rookery/solver/internal/tally"
	"rookery/solver/internal/work"
)

// mostCases keeps the list of cases quick to make. Each costs a whole count, so more would rarely pay.
const mostCases = 1000

// byCases counts once for each way to meet the needs, where all are exact. What
// is left has none, so the engines that reach the widest boards can take it.
func byCases(c *work.Crew, t work.Task, _ float64) *work.Plan {
	beside, away := bitset.New(t.Len()), bitset.Full(t.Len())
	for _, need := range t.Needs {
		if !need.Exact {
			return nil
		}
		for _, v := range need.Vertices {
			beside.Add(v)
			away.Remove(v)
		}
	}
	if t.Needs == nil || away.Len() <= beside.Len() {
		return nil
	}
	vertices := beside.Members()
	clues := t.Induced(vertices)
	clues.Weights = nil
	var cases [][]int
	if !hitting.NewFinder(c, work.Task{Graph: clues, High: clues.Len() + 2}).All(mostCases, func(pieces []int) {
		for i, v := range pieces {
			pieces[i] = vertices[v]
		}
		cases = append(cases, pieces)
	}) {
		return nil
	}
	if cases == nil {
		return work.Known(nil)
	}
	planOf := func(c *work.Crew, taken []int) (*work.Plan, int) {
		c.Spend(2 * setupTime(t.Graph))
		rest, pieces := given(t, taken, away)
		if rest.High < 0 {
			return work.Known(nil), pieces
		}
		return Counts(c, rest), pieces
	}
	before := c.Spent()
	sample, _ := planOf(c, slices.MinFunc(cases, func(a, b []int) int { return len(a) - len(b) }))
	planning := c.Spent() - before
	var offer func(one *work.Plan) *work.Plan
	offer = func(one *work.Plan) *work.Plan {
		each := one.Time + planning
		cost := work.Cost{Time: each * float64(len(cases)), Memory: 2 * one.Memory}
		return &work.Plan{Cost: cost, Serial: each,
			Improve: func(rival float64) *work.Plan { return offer(one.Improved(rival / float64(len(cases)))) },
			Run: func(c *work.Crew) tally.Tally {
				var total tally.Numbers
				var lock sync.Mutex
				memory := c.Memory / float64(c.Fit(len(cases), cost))
				c.Each(len(cases), cost, func() func(int) {
					return func(i int) {
						solo := c.Solo(memory)
						p, pieces := planOf(solo, cases[i])
						counts := append(tally.Zeros(pieces), resolve(solo, Best(p))...)
						lock.Lock()
						defer lock.Unlock()
						total = total.Plus(counts)
					}
				})
				return tally.Sum(total)
			}}
	}
	return offer(sample)
}
