// Package edges is the panel that joins the board's edges.
package edges

import (
	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"

	"rookery/app/internal/view/editor"
	"rookery/app/internal/view/panel"
	"rookery/app/internal/view/ui"
	"rookery/app/internal/words"
	"rookery/solver/board"
)

var meanings = [...]string{
	board.Flat:     "Attacks end at the edges.",
	board.Cylinder: "Left is joined to right: an attack that leaves by one comes back by the other.",
	board.Torus:    "Left is joined to right, and top to bottom. Edges with the same dashes meet.",
}

type edges struct{ panel.Base }

// New returns the panel.
func New(base panel.Base) panel.Panel { return &edges{base} }

func (p *edges) Render() goapp.UI {
	var options []ui.Option
	for wrap := range board.Wrap(len(meanings)) {
		options = append(options, ui.Option{Value: wrap.String(), Label: words.Capital(wrap.String())})
	}
	chosen := p.Link().Board.Wrap()
	return ui.Stack(ui.Segments("wrap", "Edges", chosen.String(), options, p.choose), ui.Remark(meanings[chosen]).Class("two-lines"))
}

func (p *edges) choose(name string) {
	wrap, _ := board.ParseWrap(name)
	editor.Reshape(p)(func(b board.Board) board.Board { return b.WithWrap(wrap) })
}
