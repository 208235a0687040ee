package plan

import (
	"rookery/solver/internal/bitset"
	"rookery/solver/internal/hitting"
	"rookery/solver/internal/optimum"
	"rookery/solver/internal/sat"
	"rookery/solver/internal/sweep"
	"rookery/solver/internal/tally"
	"rookery/solver/internal/work"
)

const (
	// A first survey takes this long at most, which settles the puzzles that people set.
	firstSurvey = 40 * work.Millisecond
	// A second may take this part of the plan's time, or of the budget.
	surveyShare = 0.03
	// The one survey before a list or a draw does not depend on the budget, so that a seed keeps its placement.
	settlingTime = 300 * work.Millisecond
)

// surveyed plans a task once a survey has found the vertices that are the same
// in all placements. Without them, a puzzle falls into small parts or none.
func surveyed(c *work.Crew, t work.Task, planner func(sat.Survey) *work.Plan) *work.Plan {
	attempt := func(time float64) (*work.Plan, sat.Survey) {
		survey := sat.Explore(c, t.Graph, time)
		if survey.Complete && survey.Examples == nil {
			return work.Known(nil), survey
		}
		return planner(survey), survey
	}
	first, survey := attempt(firstSurvey)
	// A longer survey will not settle much of a board that is already seen to vary widely.
	if survey.Complete || survey.Varying.Len() > t.Len()/4 {
		return first
	}
	offer := *first
	offer.Improve = func(rival float64) *work.Plan {
		best := first.Improved(rival)
		if time := surveyShare * min(best.Time, rival, c.Budget.Time); time > 2*firstSurvey {
			second, _ := attempt(time)
			if second = second.Improved(rival); compare(second.Cost, best.Cost, c.Limit()) < 0 {
				return second
			}
		}
		return best
	}
	return &offer
}

// withoutImplied drops t's needs if its size meets them anyway: where no more
// pieces fit, every square that could take one is attacked.
func withoutImplied(t work.Task) work.Task {
	if t.Needs != nil && t.Low > 0 && t.Low >= optimum.Bound(t.Graph) && t.MetWhenFull() {
		t.Graph = t.WithoutNeeds()
	}
	return t
}

// countsWithNeeds counts on the vertices that a survey leaves open.
func countsWithNeeds(c *work.Crew, t work.Task) *work.Plan {
	if t = withoutImplied(t); t.Needs == nil {
		return Counts(c, t)
	}
	return surveyed(c, t, func(survey sat.Survey) *work.Plan {
		open := bitset.Full(t.Len())
		open.AndNot(survey.Always)
		open.AndNot(survey.Never)
		rest, pieces := given(t, survey.Always.Members(), open)
		if rest.High < 0 || rest.Unmeetable() {
			return work.Known(nil)
		}
		plans := append(planParts(c, rest), work.Known(monomial(pieces)))
		return combine(c, plans, func(tallies []tally.Tally) tally.Tally { return tally.Product(t.High, tallies) })
	})
}

// planParts plans each part of t for the sizes that the others can make up to t's.
func planParts(c *work.Crew, t work.Task) (plans []*work.Plan) {
	parts := t.Parts()
	floors, ceilings, floor, ceiling := make([]int, len(parts)), make([]int, len(parts)), 0, 0
	for i, part := range parts {
		ceilings[i] = optimum.Bound(part)
		if len(parts) > 1 && t.High < t.Len() {
			floors[i] = hitting.Floor(c, part)
		}
		floor, ceiling = floor+floors[i], ceiling+ceilings[i]
	}
	for i, part := range parts {
		task := work.Task{Graph: part, Low: max(0, t.Low-ceiling+ceilings[i]), High: min(ceilings[i], t.High-floor+floors[i])}
		switch {
		case task.High < max(task.Low, floors[i]):
			return []*work.Plan{work.Known(nil)}
		case part.Needs == nil:
			plans = append(plans, Counts(c, task))
		default:
			plans = append(plans, cheapest(c, task, []candidate{{byCases, 0}, {hitting.Count, 0}, {sweep.Count, work.Microsecond}}))
		}
	}
	return plans
}

// given returns what remains of t on some vertices when others are taken, and the pieces on those.
func given(t work.Task, taken []int, among bitset.Set) (rest work.Task, pieces int) {
	for _, v := range taken {
		among, pieces = t.Beside(v, among), pieces+t.Weight(v)
	}
	return work.Task{Graph: t.Given(taken, among.Members()), Low: max(0, t.Low-pieces), High: t.High - pieces}, pieces
}

func monomial(degree int) tally.Numbers { return append(tally.Zeros(degree), tally.Of(1)...) }

// heatWithNeeds is Heat for a task with needs.
func heatWithNeeds(c *work.Crew, t work.Task) *work.Plan {
	if t = withoutImplied(t); t.Needs == nil {
		return Heat(c, t)
	}
	return surveyed(c, t, func(survey sat.Survey) *work.Plan {
		fixed := work.Task{Graph: t.Fixed(survey.Always, survey.Never), Low: t.Low, High: t.High}
		byPinning := func(c *work.Crew, _ work.Task, rival float64) *work.Plan { return heatByPinning(c, t, rival) }
		return cheapest(c, fixed, []candidate{{sweep.Heat, 0}, {hitting.Heat, 10 * work.Microsecond}, {byPinning, work.Millisecond}})
	})
}

// settled returns t with the vertices that a first survey settles Fixed, and false if it has no placement.
func settled(c *work.Crew, t work.Task) (work.Task, bool) {
	if t = withoutImplied(t); t.Needs == nil {
		return t, true
	}
	survey := sat.Explore(c, t.Graph, settlingTime)
	t.Graph = t.Fixed(survey.Always, survey.Never)
	t.Low, t.High = max(t.Low, survey.Always.Len()), min(t.High, t.Len()-survey.Never.Len())
	return t, t.Low <= t.High && (survey.Examples != nil || !survey.Complete)
}
