package board

import (
	"fmt"
	"strings"
)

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

// A Piece is a kind of chess piece. The zero value is Rook.
type Piece int

// The pieces. A Pawn occurs in positions only; it is never placed.
const (
	Rook Piece = iota
	Bishop
	Queen
	King
	Knight
	Pawn
)

const whiteLetters, blackLetters = "RBQKNP", "rbqknp"

var pieceNames = [...]string{"rook", "bishop", "queen", "king", "knight", "pawn"}

// ParsePiece returns the placeable piece with the given English name.
func ParsePiece(name string) (Piece, error) {
	for p := Rook; p < Pawn; p++ {
		if strings.EqualFold(name, p.String()) || strings.EqualFold(name, p.String()+"s") {
			return p, nil
		}
	}
	return 0, fmt.Errorf("%q is no piece to place: choose rook, bishop, queen, king or knight", name)
}

// String gives the piece's English name in lower case.
func (p Piece) String() string {
	if p < Rook || p > Pawn {
		return "unknown piece"
	}
	return pieceNames[p]
}

// White returns the cell that holds a white p.
func (p Piece) White() Cell { return Cell(whiteLetters[p]) }

// Black returns the cell that holds a black p.
func (p Piece) Black() Cell { return Cell(blackLetters[p]) }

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
