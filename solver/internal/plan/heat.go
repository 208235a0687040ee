package plan

import (
	"rookery/solver/internal/bitset"
	"rookery/solver/internal/eliminate"
	"rookery/solver/internal/graph"
	"rookery/solver/internal/keys"
	"rookery/solver/internal/optimum"
	"rookery/solver/internal/sweep"
	"rookery/solver/internal/tally"
	"rookery/solver/internal/work"
)

// Heat plans, for each vertex, the number of the task's placements that use
// it. The task has a whole board's graph, and High is at least 1.
func Heat(c *work.Crew, t work.Task) *work.Plan {
	if t.Low, t.High = max(t.Low, 1), min(t.High, optimum.Bound(t.Graph)); t.High < t.Low {
		return work.Known(nil)
	}
	if t.Needs != nil {
		return heatWithNeeds(c, t)
	}
	if t.Low < t.High {
		return cheapest(c, t, []candidate{{heatByPinning, 0}, {sweep.Heat, 10 * work.Microsecond}, {heatBySize, 20 * work.Microsecond}})
	}
	return cheapest(c, t, []candidate{
		{eliminate.Heat, 0},
		{heatByPinning, 20 * work.Microsecond},
		{sweep.Heat, 10 * work.Microsecond},
	})
}

// heatBySize adds the heat maps of single sizes. The middle one is the dearest, so it is priced first.
func heatBySize(c *work.Crew, t work.Task, _ float64) *work.Plan {
	of := func(c *work.Crew, k int) *work.Plan { return Heat(c, work.Task{Graph: t.Graph, Low: k, High: k}) }
	before := c.Spent()
	cost := of(c, (t.Low+t.High+1)/2).Cost
	cost.Time = (cost.Time + c.Spent() - before) * float64(t.High-t.Low+1)
	return &work.Plan{Cost: cost, Serial: cost.Time / 4, Run: func(c *work.Crew) tally.Tally {
		var maps []tally.Tally
		for k := t.Low; k <= t.High; k++ {
			p := Best(of(c, k))
			c.Claim(p.Cost)
			maps = append(maps, p.Run(c))
		}
		return tally.Plus(maps)
	}}
}

// TotalAndHeat plans the number of placements, followed by Heat's numbers.
func TotalAndHeat(c *work.Crew, t work.Task) *work.Plan {
	return combine(c, []*work.Plan{Total(c, t), Heat(c, t)}, tally.Concat)
}

// heatByPinning counts once with a piece on each square, of those that differ.
func heatByPinning(c *work.Crew, t work.Task, rival float64) *work.Plan {
	kinds, all := alike(t.Graph), bitset.Full(t.Len())
	pinned := func(c *work.Crew, kind int) *work.Plan {
		if t.High == 1 && t.Needs == nil {
			return work.Known(tally.Of(1))
		}
		c.Spend(setupTime(t.Graph))
		rest, _ := given(t, kinds[kind][:1], all)
		return Total(c, rest)
	}
	// Near the most that fit, one square may leave no placement and the next a long count.
	const samples, enough = 6, 30 * work.Millisecond
	var one work.Cost
	before, drawn := c.Spent(), 0
	for ; drawn < min(samples, len(kinds)) && (drawn == 0 || one.Time == 0 || c.Spent()-before < min(enough, rival/10, one.Time*float64(len(kinds))/20)); drawn++ {
		cost := pinned(c, (len(kinds)/2+drawn*(len(kinds)/samples|1))%len(kinds)).Cost
		one = work.Cost{Time: one.Time + cost.Time, Memory: max(one.Memory, cost.Memory)}
	}
	const improving = 1.5 // each count is planned with more care than these samples were
	one.Time = improving * (one.Time + c.Spent() - before) / float64(drawn)
	cost := work.Cost{Time: one.Time * float64(len(kinds)), Memory: 2 * one.Memory}
	return &work.Plan{Cost: cost, Serial: one.Time, Run: func(c *work.Crew) tally.Tally {
		heat := tally.Zeros(t.Len())
		memory := c.Memory / float64(c.Fit(len(kinds), cost))
		t.Attacks() // made now, before the workers share it
		c.Each(len(kinds), cost, func() func(int) {
			return func(kind int) {
				solo := c.Solo(memory)
				ways := resolve(solo, Best(pinned(solo, kind))).At(0)
				for _, v := range kinds[kind] {
					heat[v].Set(ways)
				}
			}
		})
		return tally.Sum(heat)
	}}
}

// setupTime is the time to make a subgraph, split it and bound its parts.
func setupTime(g *graph.Graph) float64 {
	time := 5*work.Microsecond + 500*float64(g.Len())
	for _, need := range g.Needs {
		time += 500 + 50*float64(len(need.Vertices))
	}
	return time
}

// resolve runs a plan that is part of a larger question.
func resolve(c *work.Crew, p *work.Plan) tally.Numbers {
	c.Claim(p.Cost)
	return p.Run(c).Resolve()
}

// alike groups the vertices that must have the same heat: images under the
// board's symmetries, and crossings of lines that cross the same lines.
func alike(g *graph.Graph) [][]int {
	label := bitset.Full(g.Len()).Members()
	for _, symmetry := range g.Model.Symmetries()[1:] {
		for v, image := range g.Images(symmetry) {
			label[v] = min(label[v], image)
		}
	}
	if g.Lines != nil {
		var twins keys.Table
		near := g.Lines.Neighbours()
		twins.Reset(len(near[0]), len(near))
		for v, leader := range label {
			ends := g.Lines.Ends(leader)
			label[v] = twins.Number(near[ends[0]])*len(near) + twins.Number(near[ends[1]])
		}
	}
	var kinds [][]int
	number := map[int]int{}
	for v, l := range label {
		if number[l] == 0 {
			kinds = append(kinds, nil)
			number[l] = len(kinds)
		}
		kinds[number[l]-1] = append(kinds[number[l]-1], v)
	}
	return kinds
}
