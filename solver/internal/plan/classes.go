package plan

import (
	"rookery/solver/internal/tally"
	"rookery/solver/internal/work"
)

// No improvement brings a plan this many times beyond the budget within it.
const hopeless = 1e4

// Classes plans the number of classes under the board's symmetries. By
// Burnside's lemma it is the mean number of placements that each leaves unchanged.
func Classes(c *work.Crew, t work.Task) *work.Plan {
	t = withoutImplied(t)
	plans := []*work.Plan{Total(c, t)}
	for _, symmetry := range t.Model.Symmetries()[1:] {
		if plans[len(plans)-1].Time > hopeless*c.Budget.Time {
			break
		}
		plans = append(plans, Total(c, work.Task{Graph: t.Orbits(symmetry), Low: t.Low, High: t.High}))
	}
	return combine(c, plans, tally.Mean)
}

// orbitsAsLines counts orbits of one weight as plain rooks, where their lines allow it.
func orbitsAsLines(c *work.Crew, t work.Task, _ float64) *work.Plan {
	rooks, weight := t.AsLines()
	if rooks == nil {
		return nil
	}
	high := t.High / weight
	plain := Counts(c, work.Task{Graph: rooks, Low: min(t.Low/weight, high), High: high})
	return combine(c, []*work.Plan{plain}, func(tallies []tally.Tally) tally.Tally { return tally.Stretch(weight, tallies[0]) })
}
