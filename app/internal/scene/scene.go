// Package scene describes what a board shows, apart from how it is drawn. The
// page and the picture exports draw the same Scene.
package scene

import (
	"slices"
	"strconv"

	"rookery/solver/board"
)

// A Scene is a board with its overlay.
type Scene struct {
	Board board.Board
	Piece board.Piece // the shape of the pins
	Lines []Line
	Areas []Area
	looks []Look
}

// A Look is what one square shows on top of its cell.
type Look struct {
	Figure board.Cell // a FEN letter or Fairy, to draw on an empty square; or 0
	Class  string     // CSS classes, with spaces between
	Text   string     // a few characters written in the square
	Note   string     // the same meaning in words, for the square's name
}

// A Line is drawn through the centres of squares.
type Line struct {
	Through []board.Square
	Class   string
	within  Point // the board's size, if the line crosses a joined edge and so leaves the board
}

// An Area is a group of squares with a border round it, and perhaps a label in its first.
type Area struct {
	Squares      []board.Square
	Class, Label string
}

// Fairy is the Figure of a scene's Piece that has no FEN letter.
const Fairy board.Cell = '*'

// The classes of squares that the board styles itself. Each differs from the others in more than colour.
const (
	Band  = "trace-band"  // a line or group that is being talked about
	Spot  = "trace-spot"  // the square that matters
	Good  = "trace-good"  // right, or newly placed
	Bad   = "clash"       // wrong, or attacked
	Ghost = "trace-ghost" // its piece is only supposed
)

// The classes of lines that the board styles itself.
const (
	Ray        = "ray"         // an attack that runs out, or reaches the edge
	BlockedRay = "ray blocked" // an attack that ends against its last square
	TakingRay  = "ray taking"  // an attack that captures on its last square
	Conflict   = "conflict"    // joins two pieces that attack each other
	Cover      = "cover"       // a band over squares that hold one piece at most
)

// HeatSteps is the number of shades, the classes heat-1 to heat-8.
const HeatSteps = 8

// New returns a scene of the bare board.
func New(b board.Board, piece board.Piece) Scene {
	return Scene{Board: b, Piece: piece, looks: make([]Look, b.Rows()*b.Cols())}
}

// At returns the look of s, to be read or changed.
func (sc Scene) At(s board.Square) *Look { return &sc.looks[s.Row*sc.Board.Cols()+s.Col] }

// Mark adds a class and its meaning in words to s. Either may be empty.
func (sc Scene) Mark(s board.Square, class, note string) {
	look := sc.At(s)
	look.Class = join(look.Class, " ", class)
	look.Note = join(look.Note, ", ", note)
}

// Highlight is Mark for several squares.
func (sc Scene) Highlight(class, note string, squares ...board.Square) {
	for _, s := range squares {
		sc.Mark(s, class, note)
	}
}

// Label writes a few characters in s. The note says the same in words.
func (sc Scene) Label(s board.Square, text, note string) {
	sc.At(s).Text = text
	sc.Mark(s, "", note)
}

// IsWritten reports whether any square has a text.
func (sc Scene) IsWritten() bool {
	return slices.ContainsFunc(sc.looks, func(l Look) bool { return l.Text != "" })
}

// Put stands a white piece on each square that holds no pin.
func (sc Scene) Put(squares ...board.Square) {
	figure := Fairy
	if sc.Piece.IsChess() {
		figure = sc.Piece.White()
	}
	for _, s := range squares {
		if sc.Board.At(s) != board.Pinned {
			sc.At(s).Figure = figure
		}
	}
}

// FigureAt returns the piece shown on s, and its class: "white", "black" or "pinned".
func (sc Scene) FigureAt(s board.Square) (piece board.Piece, class string, found bool) {
	cell := sc.Board.At(s)
	if figure := sc.At(s).Figure; figure != 0 && cell != board.Pinned && !cell.IsPiece() {
		cell = figure
	}
	switch {
	case cell == board.Pinned:
		return sc.Piece, "pinned", true
	case cell == Fairy:
		return sc.Piece, "white", true
	case cell.IsWhite():
		return cell.Piece(), "white", true
	case cell.IsPiece():
		return cell.Piece(), "black", true
	}
	return 0, "", false
}

// Join adds a line.
func (sc *Scene) Join(class string, through ...board.Square) {
	sc.Lines = append(sc.Lines, Line{Through: through, Class: class})
}

// Outline draws a border round a group of squares. The label may be empty.
func (sc *Scene) Outline(class, label string, squares ...board.Square) {
	sc.Areas = append(sc.Areas, Area{squares, class, label})
}

// Describe says what s shows: "wall", "pinned rook, region B, attacks another pin".
func (sc Scene) Describe(s board.Square) string {
	cell := sc.Board.At(s)
	content := cell.String()
	if piece, _, found := sc.FigureAt(s); cell == board.Pinned {
		content += " " + piece.Singular()
	} else if found && !cell.IsPiece() {
		content = piece.Singular()
	}
	if clue, numbered := sc.Board.Clue(s); numbered {
		content += " numbered " + strconv.Itoa(clue)
	}
	if region := sc.Board.Region(s); region > 0 {
		content += ", region " + board.RegionLabel(region)
	}
	return join(content, ", ", sc.At(s).Note)
}

func join(a, separator, b string) string {
	if a == "" || b == "" {
		return a + b
	}
	return a + separator + b
}
