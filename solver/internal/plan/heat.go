package plan

import (
	"rookery/solver/internal/eliminate"
	"rookery/solver/internal/graph"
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
