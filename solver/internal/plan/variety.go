package plan

import (
	"math/big"

	"rookery/solver/internal/bitset"
	"rookery/solver/internal/plan/work"
	"rookery/solver/internal/search/find"
	"rookery/solver/model"
)

// Once two placements are known, the other places where placements differ get this long.
const varyingTime = 300 * work.Millisecond

// Survey finds up to two of a task's placements, and the vertices on which its
// placements differ. It stops the crew if the budget does not show whether there
// are none, one or more.
func Survey(c *work.Crew, t work.Task) find.Survey {
	t, possible := simplified(t)
	if !possible {
		survey := find.NewSurvey(t.Len())
		survey.Complete = true
		return survey
	}
	finder := finderFor(c, t)
	survey := finder.Survey(max(surveyShare*c.Budget.Time, min(varyingTime, c.Budget.Time/2)), varyingTime)
	if survey.IsDecided() {
		return survey
	}
	if work.Guard(func() { survey = surveyByCounting(c, t) }) == nil {
		return survey
	}
	survey = finder.Survey(c.Budget.Time-c.Spent(), varyingTime)
	if !survey.IsDecided() {
		c.OutOfTime()
	}
	return survey
}

// surveyByCounting takes the first two placements by their numbers.
func surveyByCounting(c *work.Crew, t work.Task) find.Survey {
	survey := find.NewSurvey(t.Len())
	for index := range int64(2) {
		vertices, found := Nth(c, t, big.NewInt(index))
		if !found {
			survey.Complete = true
			break
		}
		pieces := bitset.New(t.Len())
		for _, v := range vertices {
			pieces.Add(v)
		}
		survey.Note(pieces)
	}
	return survey
}

// finderFor returns a finder with the methods that suit a simplified task without weights.
func finderFor(c *work.Crew, t work.Task) *find.Finder {
	full, isFilled := filled(t)
	clauses, hitting, optimising := find.ByClauses(c, full), find.ByHitting(c, t), find.ByOptimising(c, t)
	switch {
	case hasNeedOf(t, model.Lot):
		return find.New(c, t, hitting, optimising, clauses)
	case hasNeedOf(t, model.Row):
		return find.New(c, t, clauses, optimising)
	case t.Lumped, admitsEverySize(t):
		return find.New(c, t, clauses)
	case isFilled, worthSurveying(t):
		return find.New(c, t, clauses, optimising)
	case t.HasNeeds():
		return find.New(c, t, hitting, optimising, clauses)
	}
	return find.New(c, t, optimising)
}
