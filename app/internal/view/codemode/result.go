package codemode

import (
	"fmt"
	"strconv"

	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"

	"rookery/app/internal/code"
	"rookery/app/internal/view/ui"
)

// isStale reports whether the verdict on show is about other code than the editor's.
func (m *mode) isStale() bool { return m.draft.Language.Runs && m.run.source != m.draft.Source }

// blamedLine is the line of the editor's code that threw, or 0.
func (m *mode) blamedLine() int {
	if len(m.run.drawn.Verdicts) == 0 || m.isStale() {
		return 0
	}
	return m.run.drawn.Verdicts[0].Line
}

// headline says how the run stands. Its state is "right" or "wrong" only once that is known of the code on show.
func (m *mode) headline() (text, state string) {
	r := &m.run
	text, state = r.drawn.Headline()
	switch {
	case r.trouble != "":
		return r.trouble, ""
	case r.active && !r.Judged:
		return m.progress(), ""
	case state != "" && m.isStale():
		return "Before your last edit: " + text, "stale"
	}
	return text, state
}

// progress changes only with the stage, since it is read out.
func (m *mode) progress() string {
	switch r := &m.run; {
	case len(r.Verdicts) > 0:
		return "A test fails. Running the others, to see what fits them all…"
	case r.Total == 0:
		return "Starting " + m.draft.Language.Title + "…"
	}
	return "Running the tests…"
}

func (m *mode) result() goapp.UI {
	r := &m.run
	text, state := m.headline()
	line := goapp.P().ID("verdict").Class("check-verdict").Role("status").Attr("data-verdict", state).Text(text)
	if state == "right" || state == "wrong" {
		line = line.DataSet("value", state)
	}
	parts := []goapp.UI{line}
	if r.active && m.runtime().loading {
		parts = append(parts, m.download(m.runtime(), m.draft.Language.Title))
	} else if r.active && !r.Judged && r.Total > 0 {
		parts = append(parts, goapp.Progress().Aria("label", "Tests run").Value(float64(r.Ran)/float64(r.Total)))
	}
	if line := m.blamedLine(); line > 0 {
		parts = append(parts, ui.Row(ui.TextButton("code-line", "", "Go to line "+strconv.Itoa(line), func() { m.goToLine(line) })))
	}
	parts = append(parts, r.drawn.Details(m, "code")...)
	if len(r.Growth.Sides) > 0 {
		parts = append(parts, m.growth())
	}
	if r.Printed != "" {
		parts = append(parts, goapp.H3().Text("What it printed"),
			goapp.Pre().ID("code-printed").Role("region").TabIndex(0).Aria("label", "What it printed").Text(r.Printed))
	}
	return goapp.Div().ID("code-result").Class("code-result").Body(parts...)
}

func (m *mode) growth() goapp.UI {
	problem, g := m.draft.Problem, m.run.Growth
	var rows []goapp.UI
	for i, texts := range code.GrowthTable(problem, g) {
		var cells []goapp.UI
		for _, text := range texts {
			if i == 0 {
				cells = append(cells, goapp.Th().Text(text))
			} else {
				cells = append(cells, goapp.Td().Text(text))
			}
		}
		rows = append(rows, goapp.Tr().Body(cells...))
	}
	sentence := code.GrowthSentence(problem, g)
	if m.run.active {
		sentence = "Timing it on larger boards…"
	}
	return goapp.Div().ID("code-growth").DataSet("done", fmt.Sprint(!m.run.active)).Body(
		goapp.H3().Text("How its time grows"),
		goapp.P().Text(sentence),
		goapp.Table().Body(goapp.TBody().Body(rows...)),
		ui.Remark(code.GrowthMethod(problem)),
	)
}
