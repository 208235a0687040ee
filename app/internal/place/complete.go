package place

import (
	"fmt"

	"rookery/solver/board"
	"rookery/solver/notation"
)

// Complete fills in what link leaves out, for any mode that places pieces.
// Letters that are all one piece become pins; any others are an error.
func Complete(link, fallback notation.Link) (notation.Link, error) {
	if link.Board.Rows() == 0 {
		link.Board = fallback.Board
		if !link.HasK && link.Piece == fallback.Piece {
			link.K, link.HasK = fallback.K, true
		}
	}
	if !link.HasK {
		link.K, link.HasK = min(link.Board.Rows(), link.Board.Cols()), true
	}
	letter, err := soleLetter(link.Board)
	if err != nil {
		return link, err
	}
	if letter != 0 {
		link.Board = link.Board.WithPin(letter.Piece(), link.Board.Find(letter)...)
		if link.Piece == board.Rook { // also the piece of a link that names none
			link.Piece = letter.Piece()
		}
	}
	return link.Settled(), nil
}

// soleLetter returns the one FEN letter that b has, or 0 if it has none.
func soleLetter(b board.Board) (letter board.Cell, err error) {
	for s, cell := range b.All() {
		if !cell.IsPiece() {
			continue
		}
		isSecondKind := letter != 0 && cell != letter
		if cell.Piece() == board.Pawn || isSecondKind {
			return 0, fmt.Errorf("the %v in row %d, column %d makes this a chess position, which opens in Captures", cell, s.Row+1, s.Col+1)
		}
		letter = cell
	}
	return letter, nil
}
