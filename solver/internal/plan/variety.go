package plan

import (
	"slices"

	"rookery/solver/internal/bitset"
	"rookery/solver/internal/count/hitting"
	"rookery/solver/internal/plan/work"
	"rookery/solver/internal/search/sat"
)

// Once two placements are known, the other places where placements differ get this long.
const varyingTime = 300 * work.Millisecond

// Survey finds up to two of a task's placements, and the vertices on which its
// placements differ. It counts nothing, and stops the crew if a part of the
// budget does not show whether there are none, one or more.
func Survey(c *work.Crew, t work.Task) sat.Survey {
	t, possible := simplified(t)
	if !possible {
		return sat.Survey{Varying: bitset.New(t.Len()), Complete: true}
	}
	t, _ = filled(t)
	if hasWideNeeds(t) {
		if survey := surveyBySearch(c, t, c.Budget.Time/2); decided(survey) {
			return survey
		}
		c.OutOfTime()
	}
	anySize := t.Lumped || admitsEverySize(t)
	survey := sat.Explore(c, t.Graph, varyingTime)
	if !anySize && (survey.Examples != nil || !survey.Complete) {
		t.Graph = t.Fixed(survey.Always, survey.Never)
		survey = surveyBySearch(c, t, varyingTime)
	}
	if decided(survey) {
		return survey
	}
	if time := 2 * surveyShare * c.Budget.Time; anySize {
		survey = sat.Explore(c, t.Graph, time)
	} else {
		survey = surveyBySearch(c, t, time)
	}
	if !decided(survey) {
		c.Claim(Total(c, t).Cost)
		c.OutOfTime()
	}
	return survey
}

func decided(s sat.Survey) bool { return s.Complete || len(s.Examples) == 2 }

// surveyBySearch is sat.Explore for a task whose size matters.
func surveyBySearch(c *work.Crew, t work.Task, time float64) sat.Survey {
	finder, survey, end := hitting.NewFinder(c, t), sat.Survey{Varying: bitset.New(t.Len())}, c.Spent()+time
	first, decided := finder.Find(time)
	if survey.Complete = decided; first == nil {
		return survey
	}
	survey.Note(first)
	// Another placement of the same size lacks one of this one's pieces, so those go first.
	empty := bitset.Full(t.Len())
	empty.AndNot(first)
	for _, v := range slices.Concat(first.Members(), empty.Members()) {
		if survey.Varying.Has(v) || len(survey.Examples) == 1 && !first.Has(v) && t.Low == t.High {
			continue
		}
		other, decided := finder.FindWith(v, !first.Has(v), end-c.Spent())
		if other != nil {
			survey.Note(other)
		}
		if !decided || c.Spent() > end {
			survey.Complete = false
			break
		}
	}
	return survey
}
