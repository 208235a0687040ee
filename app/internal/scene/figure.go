package scene

import (
	"rookery/app/internal/words"
	"rookery/solver/board"
)

// A Figure is what a piece is called and drawn as. Most pieces are themselves,
// but a puzzle has names of its own. The zero Figure is a rook.
type Figure struct {
	Piece board.Piece
	token string // the name of a figure that is no piece
}

// The figures that are no pieces.
var (
	// Star is the piece of Star Battle, which moves as a king.
	Star = Figure{Piece: board.King, token: "star"}
	// AnyKind stands on a pin that any of several kinds may take.
	AnyKind = Figure{token: "piece"}
)

// Dragon is a rook that also steps diagonally, which says the rules of the puzzle Queens.
var Dragon, _ = board.ParsePiece("dragon")

// FigureOf returns what piece is on b: a king among stars is a Star, and a dragon among regions a queen.
func FigureOf(b board.Board, piece board.Piece) Figure {
	switch {
	case b.IsMixed():
		return Figure{Piece: piece}
	case piece == board.King && b.Stars() > 0:
		return Star
	case piece == Dragon && b.HasRegions():
		return Figure{Piece: board.Queen}
	}
	return Figure{Piece: piece}
}

// Name is "rook", "star", or for a piece without a name its moves.
func (f Figure) Name() string {
	if f.token != "" {
		return f.token
	}
	return f.Piece.String()
}

// Singular names one in a sentence.
func (f Figure) Singular() string {
	if f.token != "" {
		return f.token
	}
	return f.Piece.Singular()
}

// Plural names several.
func (f Figure) Plural() string {
	if f.token != "" {
		return f.token + "s"
	}
	return f.Piece.Plural()
}

// Letter is one or two characters that stand for it where it cannot be drawn.
func (f Figure) Letter() string {
	switch f {
	case Star:
		return "S"
	case AnyKind:
		return "P"
	}
	return f.Piece.Letter()
}

// Count writes "1 rook", "8 stars", "any number of rooks" or "the most rooks".
func (f Figure) Count(k int) string { return words.Several(k, f.Singular(), f.Plural()) }
