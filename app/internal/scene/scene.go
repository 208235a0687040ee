// Package scene describes what a board shows, apart from how it is drawn. The
// page and the picture exports draw the same Scene.
package scene

import "rookery/solver/board"

// A Scene is a board with its overlay.
type Scene struct {
	Board board.Board
	Piece board.Piece // the shape of the pins
	Lines []Line
	looks []Look
}

// A Look is what one square shows on top of its cell.
type Look struct {
	Figure board.Cell // a FEN letter to draw on an empty square, or 0
	Class  string     // CSS classes, with spaces between
	Text   string     // a few characters written in the square
	Note   string     // the same meaning in words, for the square's name
}

// A Line is drawn through the centres of squares.
type Line struct {
	Through []board.Square
	Class   string
}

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

// Put stands a white piece on each square that holds no pin.
func (sc Scene) Put(squares ...board.Square) {
	for _, s := range squares {
		if sc.Board.At(s) != board.Pinned {
			sc.At(s).Figure = sc.Piece.White()
		}
	}
}

// Join adds a line.
func (sc *Scene) Join(class string, through ...board.Square) {
	sc.Lines = append(sc.Lines, Line{through, class})
}

// DrawAttacks adds the lines along which piece attacks from a square.
func (sc *Scene) DrawAttacks(piece board.Piece, from board.Square) {
	for _, ray := range sc.Board.Rays(piece, from) {
		sc.DrawRay(from, ray, BlockedRay)
	}
}

// DrawRay adds one attack. It has class ifBlocked when something ends it.
func (sc *Scene) DrawRay(from board.Square, ray board.Ray, ifBlocked string) {
	if ray.Blocked {
		sc.Join(ifBlocked, from, ray.Stop)
	} else {
		sc.Join(Ray, from, ray.Over[len(ray.Over)-1])
	}
}

// Describe says what s shows: "wall", "pinned rook, attacks another pin".
func (sc Scene) Describe(s board.Square) string {
	return sc.At(s).Describe(sc.Board.At(s), sc.Piece)
}

// Describe says what a square with this look shows.
func (l Look) Describe(cell board.Cell, pins board.Piece) string {
	content := cell.String()
	if cell == board.Pinned {
		content += " " + pins.String()
	} else if l.Figure != 0 {
		content = l.Figure.Piece().String()
	}
	return join(content, ", ", l.Note)
}

func join(a, separator, b string) string {
	if a == "" || b == "" {
		return a + b
	}
	return a + separator + b
}
