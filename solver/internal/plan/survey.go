package plan

import (
	"slices"

	"rookery/solver/internal/plan/work"
	"rookery/solver/internal/search/sat"
	"rookery/solver/model"
)

const (
	// A first survey takes this long at most, which settles the puzzles that people set.
	firstSurvey = 40 * work.Millisecond
	// A second may take this part of the plan's time, or of the budget.
	surveyShare = 0.03
	// The one survey before a list or a draw does not depend on the budget, so that a seed keeps its placement.
	settlingTime = 300 * work.Millisecond
)

// worthSurveying reports whether t is like a puzzle. Without numbers to meet,
// hardly any square is the same in all placements.
func worthSurveying(t work.Task) bool {
	return !hasWideNeeds(t) && slices.ContainsFunc(t.Needs, func(need model.Group) bool { return need.Kind == model.Clue || need.Kind == model.Region })
}

func hasWideNeeds(t work.Task) bool {
	return slices.ContainsFunc(t.Needs, func(need model.Group) bool { return need.IsExact() && len(need.Members) > 4 })
}

// afterSurvey plans a task once a survey has found the vertices that are the
// same in all placements. Without them, a puzzle falls into small parts or none.
func afterSurvey(c *work.Crew, t work.Task, planner func(sat.Survey) *work.Plan) *work.Plan {
	attempt := func(time float64) (*work.Plan, sat.Survey) {
		survey := sat.Explore(c, t.Graph, time)
		if survey.Complete && survey.Examples == nil {
			return work.Known(nil), survey
		}
		return planner(survey), survey
	}
	first, survey := attempt(firstSurvey)
	variesWidely := survey.Varying.Len() > t.Len()/4 // so a longer survey will not settle much
	if survey.Complete || variesWidely {
		return first
	}
	offer := *first
	offer.Improve = func(rival float64) *work.Plan {
		best := first.Improved(rival)
		time := surveyShare * min(best.Time, rival, c.Budget.Time)
		if time <= 2*firstSurvey {
			return best
		}
		second, _ := attempt(time)
		return either(c, best, second.Improved(rival))
	}
	return &offer
}

// countAfterSurvey counts on the vertices that a survey leaves open.
func countAfterSurvey(c *work.Crew, t work.Task) *work.Plan {
	return afterSurvey(c, t, func(survey sat.Survey) *work.Plan {
		open := t.All()
		open.AndNot(survey.Always)
		open.AndNot(survey.Never)
		rest, pieces := given(t, survey.Always.Members(), open)
		if rest.High < 0 || rest.Unmeetable() {
			return work.Known(nil)
		}
		return shifted(byParts(c, rest), pieces)
	})
}

// settled returns t with the vertices that a survey settles Fixed, and false if it has no placement.
func settled(c *work.Crew, t work.Task) (work.Task, bool) {
	t, possible := simplified(t)
	if !possible || !t.HasNeeds() || hasWideNeeds(t) {
		return t, possible
	}
	survey := sat.Explore(c, t.Graph, settlingTime)
	t.Graph = t.Fixed(survey.Always, survey.Never)
	t.Low = max(t.Low, survey.Always.Len())
	t.High = min(t.High, t.Len()-survey.Never.Len())
	refuted := survey.Complete && survey.Examples == nil
	return t, t.Low <= t.High && !refuted
}
