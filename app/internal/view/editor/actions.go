package editor

import (
	"math/rand/v2"
	"strconv"

	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"

	"rookery/app/internal/art"
	"rookery/app/internal/session"
	"rookery/app/internal/view/ui"
	"rookery/app/internal/words"
	"rookery/solver/board"
	"rookery/solver/notation"
)

// Actions change the whole board.
type Actions struct {
	Reshape Reshaper
	Density int // percent
}

// Controls draws them.
func (a *Actions) Controls() []goapp.UI {
	action := func(id string, icon art.Icon, label string, change func(board.Board) board.Board) goapp.UI {
		return ui.TextButton(id, icon, label, func() { a.Reshape(change) })
	}
	scatter := func(cell board.Cell) func(board.Board) board.Board {
		return func(b board.Board) board.Board {
			return session.Scattered(b, cell, a.Density, rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64())))
		}
	}
	density := ui.Number{ID: "density", Label: "Density in percent", High: 100, Get: func() int { return a.Density }, Set: func(n int) { a.Density = n }}
	percent := strconv.Itoa(a.Density) + "%"
	return []goapp.UI{
		goapp.Div().Class("settings").Body(
			action("rotate", art.Rotate, "Rotate", board.Board.Rotated),
			action("mirror", art.Mirror, "Mirror", board.Board.Mirrored),
			action("invert", art.Invert, "Invert", session.Inverted),
			action("clear", art.Clear, "Clear", session.Cleared),
			action("random-walls", art.Dice, percent+" walls", scatter(board.Wall)),
			action("random-holes", art.Dice, percent+" holes", scatter(board.Hole)),
			ui.Labelled("Density, %", density.Stepper()),
		),
	}
}

// UseMyBoard is a button that opens the last board of another mode, adapted to this one.
func UseMyBoard(p ui.Links, source notation.Mode, adapt func(notation.Link) notation.Link) goapp.UI {
	return ui.TextButton("use-my-board", "", "Use my "+words.Capital(string(source))+" board", func() { p.OpenLink(adapt(p.LastOf(source))) })
}
