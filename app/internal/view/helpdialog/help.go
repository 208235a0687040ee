// Package helpdialog explains the board, and holds the settings and the keys.
package helpdialog

import (
	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"

	"rookery/app/internal/art"
	"rookery/app/internal/view/ui"
	"rookery/solver/board"
)

type dialog struct {
	ui.Component
	theme    string
	showKeys bool
}

// New returns the dialog. Opened with "keys", it shows the keyboard's shortcuts.
func New(page ui.Page) ui.Dialog { return &dialog{Component: ui.On(page)} }

func (d *dialog) Open(with any) {
	d.loadTheme()
	d.showKeys = with == "keys"
	if d.showKeys {
		ui.WithElement(d, "keys", func(head goapp.Value) {
			head.Call("focus")
			head.Call("scrollIntoView")
		})
	}
}

func (d *dialog) Render() goapp.UI {
	return ui.DialogBody(
		goapp.P().Text("Rookery counts the ways to place chess pieces so that no piece attacks another. Change the board, and the answer follows."),
		goapp.Div().Class("help-squares").Body(
			picture(".#.", []int{0, 2}, "Wall", "A blocked square. No piece stands on it, and it stops attacks: these two rooks are safe. Knights jump over it."),
			picture(".~.", []int{0}, "Hole", "A forbidden square. No piece stands in it, but attacks pass over it: the far square is attacked."),
			picture(".@.", nil, "Pin", "A piece that stays. Only the ways that have a piece here are counted. Drag any piece to pin it."),
			picture(".2.", []int{0, 2}, "Numbered wall", "Exactly that many pieces stand on its four sides, as in the puzzle Light Up."),
		),
		terms([]term{
			{"Place", "Counts the ways, and shows each of them."},
			{"Captures", "Counts the enemy pieces that one piece can take."},
			{"Learn", "Steps through the algorithms."},
			{"Play", "Puzzles with one solution, and hints."},
			{"Code", "Runs your own program against the tests."},
		}),
		goapp.H3().Text("The five buttons of Place"),
		terms([]term{
			{"Board", "Its size and names; clear it, turn it, or block squares at random."},
			{"Pieces", "Any number, the most or the fewest; amazons, nightriders, or any moves that you draw."},
			{"Rules", "Queens, Star Battle and Light Up; regions, stars, guarding and joined edges."},
			{"Results", "Every placement, the count for every K, the heat map and more."},
			{"More", "Check your own solution, see the working, play the board or share it."},
		}),
		ui.Remark("On a touch screen a swipe up or down scrolls; press Draw, under the board, to drag in any direction. "+
			"Lock stops all editing, so that you can read about a square. "+
			"The address always holds your board, and everything works offline after the first visit."),
		d.settings(),
		ui.Fold("keys", "Keyboard", d.showKeys, func(open bool) { d.showKeys = open }, d.keys),
	)
}

// picture explains the middle square of a row of three, with rooks in some columns.
func picture(row string, columns []int, name, meaning string) goapp.UI {
	var rooks []board.Square
	for _, col := range columns {
		rooks = append(rooks, board.Square{Col: col})
	}
	return goapp.Div().Body(
		goapp.Raw(art.Thumbnail(board.MustParse(row), board.Rook, rooks)),
		goapp.P().Body(goapp.Strong().Text(name+". "), goapp.Text(meaning)),
	)
}

type term struct{ name, meaning string }

func terms(list []term) goapp.UI {
	var items []goapp.UI
	for _, t := range list {
		items = append(items, goapp.Dt().Text(t.name), goapp.Dd().Text(t.meaning))
	}
	return goapp.Dl().Class("terms").Body(items...)
}
