// Package names is the panel that names a board's rows and columns.
package names

import (
	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"

	"rookery/app/internal/forbidden"
	"rookery/app/internal/place"
	"rookery/app/internal/view/editor"
	"rookery/app/internal/view/panel"
	"rookery/app/internal/view/ui"
	"rookery/app/internal/words"
	"rookery/solver/board"
)

type names struct{ panel.Base }

// New returns the panel.
func New(base panel.Base) panel.Panel { return &names{base} }

func (p *names) Render() goapp.UI {
	return ui.Stack(
		ui.Remark("One name a line, from the top and from the left. A placement then reads as pairs, such as “welder: shift 3”."),
		goapp.Div().Class("settings").Body(p.box(0, "row", "welder\nfitter"), p.box(1, "column", "shift 1\nshift 2")),
	)
}

// box holds the names of one side. A list that is refused stays in it, to be corrected.
func (p *names) box(side int, noun, example string) goapp.UI {
	sides := func(b board.Board) [2][]string {
		rows, cols := b.Names()
		return [2][]string{rows, cols}
	}
	const mostLines = 8
	shown, label := sides(p.Link().Board)[side], words.Capital(noun)+" names"
	return ui.Labelled(label, goapp.Textarea().ID(noun+"-names").Class("field", "names").Aria("label", label).Placeholder(example).
		Rows(min(max(len(shown), 2), mostLines)).Attr("wrap", "off").Attr(ui.Shows(forbidden.Lines(shown))).
		On(ui.Handle(noun+"-names", "change", func(e goapp.Event) {
			all := sides(p.Current().Board)
			var err error
			if all[side], err = forbidden.ParseNames(ui.Text(e), len(all[side]), noun); err != nil {
				p.Complain(err)
				return
			}
			editor.Reshape(p)(func(b board.Board) board.Board { return b.WithNames(all[0], all[1]) })
		})))
}

// Pairs reads the placement on a board with names. For any other it is empty.
func Pairs(r place.Report, c words.Coordinates) goapp.UI {
	var items []goapp.UI
	if placement, _ := r.OnBoard(); r.Link.Board.HasNames() {
		for _, pair := range forbidden.Pairs(r.Link.Board, c)(placement) {
			items = append(items, goapp.Li().Text(pair))
		}
	}
	return goapp.Ul().ID("pairs").Aria("label", "The placement by names").Body(items...)
}
