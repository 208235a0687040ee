package place

import (
	"slices"

	"rookery/solver/board"
)

// A Reach says how a piece gets to a square of its move diagram.
type Reach int

// The reaches.
const (
	Unreached Reach = iota
	Leaps           // with one leap, and no further
	Rides           // with a leap that repeats
	Passes          // only on the way of a shorter leap that repeats
)

// ReachOf returns how piece gets to the square that is step away.
func ReachOf(piece board.Piece, step board.Square) (reach Reach) {
	for _, move := range piece.Moves() {
		switch {
		case move.Step == step && move.Repeats:
			return Rides
		case move.Step == step:
			return Leaps
		}
		for n := 2; move.Repeats && n <= board.MaxLeap; n++ {
			if (board.Square{Row: n * move.Step.Row, Col: n * move.Step.Col}) == step {
				reach = Passes
			}
		}
	}
	return reach
}

// Cycled returns piece after a click on its diagram: the leap to that square,
// and those that mirror it, are added, then repeat, then are taken away. The
// last move of a piece is never taken away.
func Cycled(piece board.Piece, step board.Square) board.Piece {
	leap, err := board.PieceWith(board.Move{Step: step})
	if err != nil {
		return piece
	}
	others := slices.DeleteFunc(slices.Clone(piece.Moves()), func(m board.Move) bool { return ReachOf(leap, m.Step) == Leaps })
	if reach := ReachOf(piece, step); reach != Rides || len(others) == 0 {
		others = append(others, board.Move{Step: step, Repeats: reach == Leaps})
	}
	cycled, _ := board.PieceWith(others...)
	return cycled
}

// Slides reports whether any move of a piece repeats along a line.
func Slides(piece board.Piece) bool {
	return slices.ContainsFunc(piece.Moves(), func(m board.Move) bool { return m.Repeats })
}
