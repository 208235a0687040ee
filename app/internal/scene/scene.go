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
	Piece board.Piece // of the pins and the placements, unless the board has mixed pieces
	Lines []Line
	Areas []Area
	looks []Look
}

// A Look is what one square shows on top of its cell.
type Look struct {
	Stands bool        // whether a piece was put there
	Piece  board.Piece // which, if so
	Class  string      // CSS classes, with spaces between
	Text   string      // a few characters written in the square
	Note   string      // the same meaning in words, for the square's name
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

// Put stands the scene's Piece on each square. On a board with mixed pieces the
// squares must be a whole placement, whose order tells their kinds.
func (sc Scene) Put(squares ...board.Square) { sc.PutPieces(sc.Board.Placed(sc.Piece, squares)...) }

// PutPieces stands pieces of any kinds on their squares.
func (sc Scene) PutPieces(pieces ...board.Placed) {
	for _, piece := range pieces {
		look := sc.At(piece.Square)
		look.Stands = true
		look.Piece = piece.Piece
	}
}

// PieceAt returns the piece that stands or is pinned on s. A pin that any of
// several kinds may take has none, until one is put there.
func (sc Scene) PieceAt(s board.Square) (board.Piece, bool) {
	cell := sc.Board.At(s)
	if cell.IsPiece() {
		return cell.Piece(), true
	}
	if kind, named := sc.Board.Pin(s); named {
		return kind, true
	}
	if look := sc.At(s); look.Stands {
		return look.Piece, true
	}
	return sc.Piece, cell == board.Pinned && !sc.Board.IsMixed()
}

// FigureAt returns what is drawn on s, and its class: "white", "black" or "pinned".
func (sc Scene) FigureAt(s board.Square) (figure Figure, class string, found bool) {
	cell := sc.Board.At(s)
	piece, found := sc.PieceAt(s)
	switch {
	case cell == board.Pinned && !found:
		return AnyKind, "pinned", true
	case !found:
		return Figure{}, "", false
	case cell == board.Pinned:
		return FigureOf(sc.Board, piece), "pinned", true
	case cell.IsPiece() && !cell.IsWhite():
		return Figure{Piece: piece}, "black", true
	}
	return FigureOf(sc.Board, piece), "white", true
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
	figure, _, found := sc.FigureAt(s)
	if cell == board.Pinned {
		content += " " + figure.Singular()
	} else if found && !cell.IsPiece() {
		content = figure.Singular()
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
