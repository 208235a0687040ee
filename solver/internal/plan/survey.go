package plan

import (
	"slices"

	"rookery/solver/internal/plan/work"
	"rookery/solver/internal/search/find"
	"rookery/solver/internal/search/optimum"
	"rookery/solver/model"
)

const (
	// A first survey takes this long at most, which settles the puzzles that people set.
	firstSurvey = 150 * work.Millisecond
	// Where there prove to be several placements, it stops this soon.
	firstVarying = 40 * work.Millisecond
	// A second may take this part of the plan's time, or of the budget.
	surveyShare = 0.03
	// The one survey before a list or a draw does not depend on the budget, so that a seed keeps its placement.
	settlingTime = 300 * work.Millisecond
)

func hasNeedOf(t work.Task, kinds ...model.Kind) bool {
	return slices.ContainsFunc(t.Needs, func(need model.Group) bool { return slices.Contains(kinds, need.Kind) })
}

// worthSurveying reports whether t is like a puzzle. Without clues or regions to
// fill, hardly any vertex is the same in all placements.
func worthSurveying(t work.Task) bool { return hasNeedOf(t, model.Clue, model.Region) }

// isPackedWithStars reports whether t's stars leave no room to spare, which settles many vertices even without regions.
func isPackedWithStars(t work.Task) bool {
	return hasNeedOf(t, model.Row) && t.Low >= optimum.Bound(t.Graph)
}

// backboneFinder looks at the placements of every size, since clause learning is slow to count pieces.
func backboneFinder(c *work.Crew, t work.Task) *find.Finder {
	anySize := work.Task{Graph: t.Graph, High: t.TotalWeight(), Lumped: true}
	return find.New(c, anySize, find.ByClauses(c, anySize))
}

// afterSurvey plans a task once a survey has found the vertices that are the
// same in all placements. Without them, a puzzle falls into small parts or none.
func afterSurvey(c *work.Crew, t work.Task, planner func(find.Survey) *work.Plan) *work.Plan {
	finder := backboneFinder(c, t)
	attempt := func(time, afterTwo float64) (*work.Plan, find.Survey) {
		survey := finder.Survey(time, afterTwo)
		if survey.IsRefuted() {
			return work.Known(nil), survey
		}
		return planner(survey), survey
	}
	first, survey := attempt(firstSurvey, firstVarying)
	variesWidely := survey.Varying.Len() > t.Len()/4 // so a longer survey will not settle much
	if survey.Complete || variesWidely {
		return first
	}
	offer := *first
	offer.Improve = func(rival float64) *work.Plan {
		best := first.Improved(rival)
		time := surveyShare * min(best.Time, rival, c.Budget.Time)
		if time <= 2*firstVarying {
			return best
		}
		second, _ := attempt(time, time)
		return either(c, best, second.Improved(rival))
	}
	return &offer
}

// countAfterSurvey counts on the vertices that a survey leaves open.
func countAfterSurvey(c *work.Crew, t work.Task) *work.Plan {
	return afterSurvey(c, t, func(survey find.Survey) *work.Plan {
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

// Settled returns t with the vertices that a survey settles Fixed, and false if it has no placement.
func Settled(c *work.Crew, t work.Task) (work.Task, bool) {
	t, possible := simplified(t)
	isSettled := hasNeedOf(t, model.Unusable)
	if !possible || isSettled || !worthSurveying(t) && !isPackedWithStars(t) {
		return t, possible
	}
	survey := backboneFinder(c, t).Survey(settlingTime, settlingTime)
	t.Graph = t.Fixed(survey.Always, survey.Never)
	t.Low = max(t.Low, survey.Always.Len())
	t.High = min(t.High, t.Len()-survey.Never.Len())
	return t, t.Low <= t.High && !survey.IsRefuted()
}
