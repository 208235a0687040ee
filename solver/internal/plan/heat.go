package plan

import (
	"rookery/solver/internal/count/hitting"
	"rookery/solver/internal/count/tree"
	"rookery/solver/internal/plan/tally"
	"rookery/solver/internal/plan/work"
	"rookery/solver/internal/search/find"
	"rookery/solver/internal/search/optimum"
)

// heaters lists the engines that find the heat of every vertex in one run.
func heaters(t work.Task) []candidate[work.Task] {
	if t.HasNeeds() {
		return []candidate[work.Task]{{tree.Heat, 0}, {hitting.Heat, 10 * work.Microsecond}}
	}
	treeOverhead := 10 * work.Microsecond
	if t.IsMatching() {
		treeOverhead = work.Millisecond // it seldom beats elimination, which has a tree of its own
	}
	return []candidate[work.Task]{
		{heatOfMatchings, 0},
		{tree.Heat, treeOverhead},
		{heatBySize, 20 * work.Microsecond},
		{heatByFilling, 100 * work.Microsecond},
	}
}

// Heat plans, for each vertex, the number of the task's placements that use
// it. The task has a whole board's graph.
func Heat(c *work.Crew, t work.Task) *work.Plan {
	t.Lumped = t.Lumped || admitsEverySize(t)
	t.High = min(t.High, optimum.Bound(t.Graph))
	t, possible := simplified(t)
	if !possible || t.High == 0 {
		return work.Known(nil)
	}
	// Pinning is given the whole task, whose symmetries spare it most counts.
	pinning := candidate[work.Task]{overhead: 20 * work.Microsecond}
	pinning.engine = func(c *work.Crew, _ work.Task, rival float64) *work.Plan { return heatByPinning(c, t, rival) }
	planner := func(t work.Task) *work.Plan { return cheapest(c, t, t.Len(), append(heaters(t), pinning)) }
	if !worthSurveying(t) {
		return planner(t)
	}
	return afterSurvey(c, t, func(survey find.Survey) *work.Plan {
		fixed := t
		fixed.Graph = t.Fixed(survey.Always, survey.Never)
		return planner(fixed)
	})
}

func heatByFilling(c *work.Crew, t work.Task, _ float64) *work.Plan {
	full, possible := filled(t)
	if !possible {
		return nil
	}
	return cheapest(c, full, full.Len(), heaters(full))
}

// heatBySize adds the heat maps of single sizes. The middle one is the dearest, so it is priced first.
func heatBySize(c *work.Crew, t work.Task, _ float64) *work.Plan {
	if t.Low == t.High || !t.IsMatching() {
		return nil
	}
	before := c.Spent()
	cost := Heat(c, work.OfSize(t.Graph, (t.Low+t.High+1)/2)).Cost
	planning := c.Spent() - before
	cost.Time = (cost.Time + planning) * float64(t.High-t.Low+1)
	return &work.Plan{Cost: cost, Serial: cost.Time / 4, Run: func(c *work.Crew) tally.Tally {
		var maps []tally.Tally
		for k := t.Low; k <= t.High; k++ {
			p := Heat(c, work.OfSize(t.Graph, k)).Best()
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
