package placemode

import (
	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"

	"rookery/app/internal/view/editor"
	"rookery/app/internal/view/ui"
	"rookery/solver/board"
)

// verdict tells the setter of a puzzle whether it has no, one or many solutions.
func (m *mode) verdict() goapp.UI {
	r := m.report
	text := r.Verdict(m.Coordinates())
	if text == "" && r.Puzzle {
		return ui.Work(m, "survey", "Looking for solutions", r.Survey)
	} else if text == "" {
		return ui.Row()
	}
	var action goapp.UI
	if r.HasMany() {
		action = ui.Pressed(ui.TextButton("differences", "", "Show where", func() { m.explorer.ShowDifferences(!m.report.ShowsDifferences) }), r.ShowsDifferences)
	} else if r.IsNone() && r.Link.K != board.AnyK && r.Link.Board.HasClues() && r.Broken == nil {
		action = ui.TextButton("try-any", "", "Try any number", func() { editor.SetK(m, board.AnyK) })
	}
	sentence := goapp.P().ID("verdict").Text(text)
	if action == nil {
		return ui.Row(sentence) // which leaves room for the tool's hint
	}
	return goapp.Div().Class("limit").Body(ui.Row(sentence, action))
}
