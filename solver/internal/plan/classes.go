package plan

import (
	"rookery/solver/internal/plan/tally"
	"rookery/solver/internal/plan/work"
	"rookery/solver/model"
)

// Classes plans the number of classes under the board's symmetries. The task has a whole board's graph.
func Classes(c *work.Crew, t work.Task) *work.Plan { return burnside(c, t, Total) }

// ClassCounts plans that number for each size.
func ClassCounts(c *work.Crew, t work.Task) *work.Plan { return burnside(c, t, Counts) }

// burnside applies Burnside's lemma: the classes are as many as the mean number
// of placements that a symmetry leaves unchanged.
func burnside(c *work.Crew, t work.Task, count func(*work.Crew, work.Task) *work.Plan) *work.Plan {
	// No improvement brings a plan this many times beyond the budget within it.
	const hopeless = 1e4
	t = withoutImplied(t)
	plans := []*work.Plan{count(c, t)}
	for _, symmetry := range t.Model.Symmetries()[1:] {
		if plans[len(plans)-1].Time > hopeless*c.Budget.Time {
			break
		}
		plans = append(plans, unchangedBy(c, t, symmetry, count))
	}
	return combine(c, plans, tally.Mean)
}

func unchangedBy(c *work.Crew, t work.Task, y model.Symmetry, count func(*work.Crew, work.Task) *work.Plan) *work.Plan {
	onOrbits := func(t work.Task) *work.Plan {
		c.Spend(setupTime(t.Graph))
		t.Graph = t.Orbits(y)
		return count(c, t)
	}
	p := onOrbits(t)
	// Orbits have no cover of their own, so they are filled by the whole graph's.
	if p.Time > work.Second && t.Low == t.High {
		if full, possible := filled(t); possible {
			return either(c, p, onOrbits(full))
		}
	}
	return p
}
