package learnmode

import (
	"strings"

	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"

	"rookery/app/internal/learn"
	"rookery/app/internal/view/ui"
)

// costs heads each method that counts something else than the one before it.
func (m *mode) costs() goapp.UI {
	var rows []goapp.UI
	var counters [3]string
	for _, cost := range m.lesson.Costs() {
		if cost.Method.Counters() != counters {
			counters = cost.Method.Counters()
			rows = append(rows, headRow(counters))
			if counters == m.method().Counters() {
				rows = append(rows, m.presentRow())
			}
		}
		rows = append(rows, methodRow(cost))
	}
	return ui.Stack(
		goapp.Table().ID("learn-costs").Aria("label", "Work on this board").Body(goapp.TBody().Body(rows...)),
		ui.Remark(learn.Key(m.method().IsCaptures())),
	)
}

func headRow(counters [3]string) goapp.UI {
	heads := []goapp.UI{goapp.Th().Scope("col").Text("Work")}
	for _, counter := range counters {
		heads = append(heads, goapp.Th().Scope("col").Text(counter))
	}
	return goapp.Tr().ID("learn-" + strings.ToLower(counters[2])).Class("learn-heads").Body(heads...)
}

func (m *mode) presentRow() goapp.UI {
	work := m.lesson.Step().Work
	return costRow("learn-now", goapp.Text("Up to this step"),
		learn.Number(work.Candidates), learn.Number(work.Checks), learn.Number(work.Solutions))
}

func methodRow(cost learn.Cost) goapp.UI {
	id := "learn-cost-" + string(cost.Method)
	title := goapp.Span().Body(goapp.Text(cost.Method.Title()+" "), goapp.Small().Text(cost.Method.Complexity()))
	if !cost.Applies {
		return costRow(id, title, "does not apply")
	}
	return costRow(id, title, cost.Candidates.String(), cost.Checks.String(), cost.Solutions.String())
}

// costRow spreads its one or three numbers over three columns.
func costRow(id string, title goapp.UI, numbers ...string) goapp.UI {
	cells := []goapp.UI{goapp.Th().Scope("row").Body(title)}
	for _, n := range numbers {
		cells = append(cells, goapp.Td().ColSpan(3/len(numbers)).Text(n))
	}
	return goapp.Tr().ID(id).Body(cells...)
}
