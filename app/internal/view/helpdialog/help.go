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
	if d.showKeys = with == "keys"; d.showKeys {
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
			picture(".#.", 0, 2, "Wall", "No piece stands on it, and it stops attacks: these two rooks are safe. Knights jump over it."),
			picture(".~.", 0, 0, "Hole", "No piece stands in it, but attacks pass over it: the far square is attacked."),
			picture(".@.", 1, 1, "Pinned piece", "Only the ways that have a piece here are counted. Drag any piece to pin it."),
			picture(".2.", 0, 2, "Numbered wall", "Exactly that many pieces stand on its four sides, as in the puzzle Light Up."),
		),
		terms(
			"Place", "Counts the ways, and shows each of them.",
			"Captures", "Counts the enemy pieces that one piece can take.",
			"Learn", "Steps through the algorithms. Its “Check my solution” judges your own answer or program.",
			"Play", "Puzzles with one solution, and hints.",
		),
		goapp.H3().Text("Under “Change the board and rules”"),
		terms(
			"Guarding", "Every open square must hold a piece or be attacked.",
			"Pieces", "Amazons, nightriders, or any moves that you draw.",
			"Edges", "On a cylinder or a torus, attacks go round the dashed edges.",
			"Regions", "A coloured, lettered group of squares holds one piece at most.",
		),
		ui.Remark("On a touch screen, swiping up or down scrolls the page. To paint a column, hold for a moment and then drag. "+
			"The address always holds your board, and everything works offline after the first visit."),
		d.settings(),
		ui.Fold("keys", "Keyboard", d.showKeys, func(open bool) { d.showKeys = open }, d.keys),
	)
}

// picture explains the middle square of a row of three, with rooks in two columns.
func picture(row string, first, second int, name, meaning string) goapp.UI {
	rooks := []board.Square{{Col: first}, {Col: second}}
	return goapp.Div().Body(
		goapp.Raw(art.Thumbnail(board.MustParse(row), board.Rook, rooks)),
		goapp.P().Body(goapp.Strong().Text(name+". "), goapp.Text(meaning)),
	)
}

// terms lists names and their meanings, given in turn.
func terms(texts ...string) goapp.UI {
	var items []goapp.UI
	for i := 0; i < len(texts); i += 2 {
		items = append(items, goapp.Dt().Text(texts[i]), goapp.Dd().Text(texts[i+1]))
	}
	return goapp.Dl().Class("terms").Body(items...)
}
