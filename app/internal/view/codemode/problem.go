package codemode

import (
	"strconv"

	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"

	"rookery/app/internal/code"
	"rookery/app/internal/scene"
	"rookery/app/internal/view/verdict"
	"rookery/solver/board"
)

func (m *mode) statement() goapp.UI {
	problem := m.draft.Statement()
	var limits []goapp.UI
	for _, limit := range problem.Limits {
		limits = append(limits, goapp.Li().Text(limit))
	}
	return goapp.Div().ID("code-statement").Class("code-problem").Body(
		goapp.H2().Class("unseen").Text(problem.Title),
		goapp.P().Text(problem.Statement),
		goapp.Ul().Body(limits...),
	)
}

func (m *mode) drawExamples() {
	problem := m.draft.Statement()
	for _, example := range problem.Examples[len(m.examples[problem.Mode]):] {
		m.examples[problem.Mode] = append(m.examples[problem.Mode], verdict.SVG(sceneOf(example)))
	}
}

// sceneOf shows a placement, or the rook's captures.
func sceneOf(example code.Example) scene.Scene {
	b := board.MustParse(example.Rows)
	sc := scene.New(b, board.Rook)
	sc.Put(example.Shown...)
	for _, rook := range b.Find(board.Rook.White()) {
		for _, pawn := range b.Captures(rook) {
			sc.Join(scene.TakingRay, rook, pawn)
		}
	}
	return sc
}

func (m *mode) examplesView() goapp.UI {
	problem := m.draft.Statement()
	parts := []goapp.UI{goapp.H2().Text("Examples")}
	for i, example := range problem.Examples {
		var lines []goapp.UI
		if example.K > 0 {
			lines = append(lines, goapp.P().Body(goapp.Code().Text("board = "+example.Input()+", k = "+strconv.Itoa(example.K))))
		}
		lines = append(lines, goapp.P().Body(goapp.Text("Returns "), goapp.Code().Text(example.Output)))
		lines = append(lines, goapp.P().Class("remark").Text(example.Note))
		parts = append(parts, goapp.Div().Class("code-example").Body(verdict.Picture(m.examples[problem.Mode][i]), goapp.Div().Body(lines...)))
	}
	return goapp.Div().ID("code-examples").Class("code-examples").Body(parts...)
}
