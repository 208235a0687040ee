package editor

import (
	"math/rand/v2"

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

// Controls draws them, after the steppers for the board's size.
func (a *Actions) Controls(p ui.Links) []goapp.UI {
	density := ui.Number{
		ID: "density", Label: "Share of the squares, in percent", High: 100,
		Get: func() int { return a.Density },
		Set: func(n int) { a.Density = n },
	}
	return []goapp.UI{
		ui.Settings(SizeSteppers(p, board.MaxSide, a.Reshape)...),
		ui.Tiles(
			a.button("clear", art.Clear, "Clear", session.Cleared),
			a.button("rotate", art.Rotate, "Rotate", board.Board.Rotated),
			ui.Once(a.button("mirror", art.Mirror, "Mirror", board.Board.Mirrored)),
			ui.Once(a.button("invert", art.Invert, "Invert", session.Inverted)),
		),
		ui.Settings(
			ui.Labelled("Block at random, %", density.Stepper()),
			ui.Tiles(
				a.button("random-walls", art.Dice, "Walls", a.scatter(board.Wall)).Aria("label", "Scatter walls: blocked squares"),
				a.button("random-holes", art.Dice, "Holes", a.scatter(board.Hole)).Aria("label", "Scatter holes: forbidden squares"),
			),
		),
	}
}

func (a *Actions) button(id string, icon art.Icon, label string, change func(board.Board) board.Board) goapp.HTMLButton {
	return ui.TextButton(id, icon, label, func() { a.Reshape(change) })
}

func (a *Actions) scatter(cell board.Cell) func(board.Board) board.Board {
	return func(b board.Board) board.Board {
		return session.Scattered(b, cell, a.Density, rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64())))
	}
}

// UseMyBoard is a button that opens the last board of another mode, adapted to this one.
func UseMyBoard(p ui.Links, source notation.Mode, adapt func(notation.Link) notation.Link) goapp.UI {
	label := "Use my " + words.Capital(string(source)) + " board"
	return ui.TextButton("use-my-board", "", label, func() { p.OpenLink(adapt(p.LastOf(source))) })
}
