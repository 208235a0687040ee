// Package goal is the panel that chooses what a placement must achieve, and numbers walls.
package goal

import (
	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"

	"rookery/app/internal/place"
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
	board.Guard: "Every open square holds a piece or is attacked by one. Pieces may attack each other, and holes need no guard.",
	board.Both:  "No piece attacks another, and every open square holds a piece or is attacked by one.",
}

var number = editor.Tool{ID: "number", Key: "n", Label: "Number", Picture: `<span class="swatch numbered">2</span>`, Apply: place.Numbered,
	Hint: "Click a square to make it a numbered wall, and again to count up."}

func (p *goal) Tools() []editor.Tool { return []editor.Tool{number} }

func (p *goal) choose(name string) {
	if chosen, err := board.ParseGoal(name); err == nil {
		editor.Reshape(p)(func(b board.Board) board.Board { return b.WithGoal(chosen) })
	}
}

func (p *goal) numberWalls() {
	p.PickTool(number.ID)
	p.RevealBoard()
}

func (p *goal) Render() goapp.UI {
	var options []ui.Option
	for g := range board.Goal(len(meanings)) {
		options = append(options, ui.Option{Value: g.String(), Label: words.Capital(g.String())})
	}
	chosen := p.Link().Board.Goal()
	return ui.Stack(
		ui.Segments("goal", "Goal", chosen.String(), options, p.choose),
		ui.Remark(meanings[chosen]).ID("goal-meaning"),
		ui.Row(
			ui.TextButton("number-walls", "", "Number walls", p.numberWalls),
			ui.TextButton("light-up", "", "Set a Light Up puzzle", func() {
				p.Edit(place.AsLightUp(p.Current()))
				p.numberWalls()
			}),
		).Class("spread"),
		ui.Remark("A numbered wall has exactly that many pieces on its four sides. Light Up (Akari) is any number of rooks with both goals and such walls."),
	)
}
