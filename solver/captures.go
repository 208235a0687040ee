package solver

import (
	"errors"
	"fmt"

	"rookery/solver/board"
)

// Captures returns the number of enemy pieces that the piece on from attacks.
// [board.Board.Captures] lists them.
func Captures(b board.Board, from board.Square) (int, error) {
	if !b.Contains(from) {
		return 0, fmt.Errorf("%v is not on this board of %d rows and %d columns", from, b.Rows(), b.Cols())
	}
	if !b.At(from).IsPiece() {
		return 0, fmt.Errorf("there is no piece on %v", from)
	}
	return len(b.Captures(from)), nil
}

// WhiteRook returns the square of the one white rook, the piece whose captures
// the classic problem asks for.
func WhiteRook(b board.Board) (board.Square, error) {
	switch rooks := b.Find(board.Rook.White()); len(rooks) {
	case 0:
		return board.Square{}, errors.New("the board has no white rook (R)")
	case 1:
		return rooks[0], nil
	default:
		return board.Square{}, fmt.Errorf("the board has %d white rooks, among them %v and %v", len(rooks), rooks[0], rooks[1])
	}
}
