// Package goal is the panel that chooses what a placement must achieve, and numbers walls.
package goal

import (
	"errors"

	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"

	"rookery/app/internal/view/editor"
	"rookery/app/internal/view/panel"
	"rookery/app/internal/view/ui"
	"rookery/app/internal/words"
	"rookery/solver/board"
)

type goal struct{ panel.Base }

// New returns the panel.
func New(base panel.Base) panel.Panel { return &goal{base} }

var meanings = [...]string{
	board.Safe:  "No piece attacks another.",
	board.Guard: "Every open square holds a piece or is attacked. Pieces may attack each other.",
	board.Both:  "No piece attacks another, and every open square holds a piece or is attacked.",
}

// Tools keeps the Number tool at hand on a board that has numbers.
func (p *goal) Tools() []editor.Tool {
	number := editor.Number
	number.Spare = !p.Link().Board.HasClues()
	return []editor.Tool{number}
}

func (p *goal) choose(name string) {
	chosen, _ := board.ParseGoal(name) // it is one of the options
	if chosen == board.Guard && p.Current().Board.IsMixed() {
		p.Complain(errors.New("mixed pieces never attack each other, so choose Both to have them guard the board"))
		return
	}
	editor.Reshape(p)(func(b board.Board) board.Board { return b.WithGoal(chosen) })
}

func (p *goal) Render() goapp.UI {
	var options []ui.Option
	for g := range board.Goal(len(meanings)) {
		options = append(options, ui.Option{Value: g.String(), Label: words.Capital(g.String())})
	}
	chosen := p.Link().Board.Goal()
	return ui.Stack(
		ui.Segments("goal", "Goal", chosen.String(), options, p.choose),
		ui.Remark(meanings[chosen]).ID("goal-meaning").Class("two-lines"),
		ui.Note(
			ui.Remark("A numbered wall has exactly that many pieces beside it."),
			ui.TextButton("number-walls", "", "Number walls", func() { p.PickTool(editor.Number.ID) }),
		),
	)
}
