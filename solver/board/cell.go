package board

import "strings"

// A Cell is what a square holds, as its symbol: one of the four constants, or
// in a chess position a FEN letter (KQRBNP white, kqrbnp black).
type Cell byte

// The cells of a placement problem.
const (
	Open   Cell = '.' // a piece may stand here
	Wall   Cell = '#' // no piece may stand here, and attacks stop
	Hole   Cell = '~' // no piece may stand here, but attacks pass over
	Pinned Cell = '@' // every placement has a piece here
)

// The FEN letters, in the order of the pieces.
const whiteLetters, blackLetters = "RBQKNP", "rbqknp"

// White returns the cell that holds a white p, which must be a chess piece.
func (p Piece) White() Cell { return Cell(whiteLetters[p]) }

// Black returns the cell that holds a black p, which must be a chess piece.
func (p Piece) Black() Cell { return Cell(blackLetters[p]) }

// IsChess reports whether p is one of the six pieces that have a FEN letter.
func (p Piece) IsChess() bool { return p >= 0 && int(p) < len(whiteLetters) }

// Valid reports whether c is a symbol of the notation.
func (c Cell) Valid() bool {
	return c == Open || c == Wall || c == Hole || c == Pinned || c.IsPiece()
}

// IsPiece reports whether c is a FEN letter.
func (c Cell) IsPiece() bool { return c.IsWhite() || strings.IndexByte(blackLetters, byte(c)) >= 0 }

// IsWhite reports whether c is a white piece.
func (c Cell) IsWhite() bool { return strings.IndexByte(whiteLetters, byte(c)) >= 0 }

// Piece returns the kind of piece on c, which must be a FEN letter.
func (c Cell) Piece() Piece {
	return Piece(strings.IndexByte(whiteLetters+blackLetters, byte(c)) % len(whiteLetters))
}

// String names the cell: "open", "wall", "hole", "pinned", "white rook", ...
func (c Cell) String() string {
	switch {
	case c == Open:
		return "open"
	case c == Wall:
		return "wall"
	case c == Hole:
		return "hole"
	case c == Pinned:
		return "pinned"
	case c.IsWhite():
		return "white " + c.Piece().String()
	case c.IsPiece():
		return "black " + c.Piece().String()
	}
	return "unknown square"
}
