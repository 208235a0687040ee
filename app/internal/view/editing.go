package view

import (
	"math/rand/v2"
	"strconv"

	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"

	"rookery/app/internal/art"
	"rookery/app/internal/session"
	"rookery/solver/board"
	"rookery/solver/notation"
)

// A tool paints one kind of cell.
type tool struct {
	cell                    board.Cell
	id, key, label, picture string
}

var (
	wallTool  = tool{board.Wall, "wall", "w", "Wall", `<span class="swatch wall"></span>`}
	holeTool  = tool{board.Hole, "hole", "h", "Hole", `<span class="swatch hole"></span>`}
	eraseTool = tool{board.Open, "erase", "e", "Erase", art.Erase.SVG()}
)

// A palette is the tool in hand.
type palette struct {
	page   *page
	chosen board.Cell
}

func (pl *palette) pick(t tool) { pl.chosen, pl.page.stage.looking = t.cell, false }

func (pl *palette) buttons(tools []tool) goapp.HTMLDiv {
	buttons := make([]goapp.UI, len(tools))
	for i, t := range tools {
		inHand := t.cell == pl.chosen && !pl.page.stage.looking
		buttons[i] = pl.page.toolButton("tool-"+t.id, t.picture, t.label, inHand, func() { pl.pick(t) }).Title(t.label)
	}
	return goapp.Div().Class("tools").Role("group").Aria("label", "Tools").Body(buttons...)
}

func (pl *palette) shortcuts(tools []tool) []shortcut {
	var shortcuts []shortcut
	for _, t := range tools {
		if t.key != "" {
			shortcuts = append(shortcuts, shortcut{t.key, t.label + " tool", func() { pl.pick(t) }})
		}
	}
	return shortcuts
}

// A reshaper applies a change of the whole board as one edit.
type reshaper func(change func(board.Board) board.Board)

// reshapeBoard is the reshaper of a mode whose link has no other squares in it.
func (p *page) reshapeBoard(change func(board.Board) board.Board) {
	link := p.session.Current()
	link.Board = change(link.Board)
	p.edit(link)
}

// sizeSteppers set the number of rows and of columns, up to limit.
func (p *page) sizeSteppers(limit int, reshape reshaper) []goapp.UI {
	resize := func(rows, cols int) {
		reshape(func(b board.Board) board.Board {
			resized, _ := session.Resized(b, rows, cols) // the steppers keep to the limits
			return resized
		})
	}
	b := p.link().Board
	return []goapp.UI{
		labelled("Rows", p.stepper("rows", "Rows", b.Rows(), 1, limit, func(n int) { resize(n, p.link().Board.Cols()) })),
		labelled("Columns", p.stepper("cols", "Columns", b.Cols(), 1, limit, func(n int) { resize(p.link().Board.Rows(), n) })),
	}
}

// pieceOptions lists the pieces from the rook up to last.
func pieceOptions(last board.Piece) (pieces []option) {
	for piece := board.Rook; piece <= last; piece++ {
		pieces = append(pieces, option{piece.String(), piece.String() + "s"})
	}
	return pieces
}

// pieceSettings choose the piece to place, and how many.
func (p *page) pieceSettings() []goapp.UI {
	k := p.link().K
	field := p.numberField("k", "K, the number of pieces", k, 0, notation.MaxK, p.setK).
		On(p.handle("input", "k", func(e goapp.Event) {
			if k, err := notation.ParseK(e.Get("target").Get("value").String()); err == nil {
				p.setK(k)
			}
		}))
	return []goapp.UI{
		labelled("How many (K)", p.stepperAround(field, "k", "K", k, 0, notation.MaxK, p.setK)),
		labelled("Piece", p.choice("piece", "Piece", p.link().Piece.String(), pieceOptions(board.Knight), func(name string) {
			link := p.session.Current()
			link.Piece, _ = board.ParsePiece(name)
			p.edit(link)
		})),
	}
}

func (p *page) setK(k int) {
	link := p.session.Current()
	link.K = k
	p.edit(link)
}

// boardActions is the fold that changes the whole board.
type boardActions struct {
	open    bool
	density int // percent
}

func (a *boardActions) fold(p *page, reshape reshaper) goapp.UI {
	action := func(id string, icon art.Icon, label string, change func(board.Board) board.Board) goapp.UI {
		return p.textButton(id, icon, label, func() { reshape(change) })
	}
	scatter := func(cell board.Cell) func(board.Board) board.Board {
		return func(b board.Board) board.Board {
			return session.Scattered(b, cell, a.density, rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64())))
		}
	}
	return p.fold("board-actions", "Change the board", a.open, func(open bool) { a.open = open }, func() []goapp.UI {
		percent := strconv.Itoa(a.density) + "%"
		return []goapp.UI{
			row(
				action("rotate", art.Rotate, "Rotate", board.Board.Rotated),
				action("mirror", art.Mirror, "Mirror", board.Board.Mirrored),
				action("invert", art.Invert, "Invert", session.Inverted),
				action("clear", art.Clear, "Clear", session.Cleared),
			),
			row(
				labelled("Density, %", p.stepper("density", "Density in percent", a.density, 0, 100, func(n int) { a.density = n })),
				action("random-walls", art.Dice, percent+" walls", scatter(board.Wall)),
				action("random-holes", art.Dice, percent+" holes", scatter(board.Hole)),
			),
		}
	})
}
