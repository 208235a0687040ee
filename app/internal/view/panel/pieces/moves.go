package pieces

import (
	"slices"

	"rookery/solver/board"
)

// A reach says how a piece gets to a square of its move diagram.
type reach int

const (
	unreached reach = iota
	leaps           // with one leap, and no further
	rides           // with a leap that repeats
	passes          // only on the way of a shorter leap that repeats
)

// reachOf returns how piece gets to the square that is step away.
func reachOf(piece board.Piece, step board.Square) reach {
	found := unreached
	for _, move := range piece.Moves() {
		switch {
		case move.Step == step && move.Repeats:
			return rides
		case move.Step == step:
			return leaps
		case move.Repeats && isMultiple(step, move.Step):
			found = passes
		}
	}
	return found
}

func isMultiple(step, leap board.Square) bool {
	for n := 2; n <= board.MaxLeap; n++ {
		if step.Row == n*leap.Row && step.Col == n*leap.Col {
			return true
		}
	}
	return false
}

// cycled returns piece after a click on its diagram: the leap to that square,
// and those that mirror it, are added, then repeat, then are taken away. The
// last move of a piece is never taken away.
func cycled(piece board.Piece, step board.Square) board.Piece {
	leaper, err := board.PieceWith(board.Move{Step: step})
	if err != nil {
		return piece
	}
	mirrorsStep := func(m board.Move) bool { return reachOf(leaper, m.Step) == leaps }
	moves := slices.DeleteFunc(slices.Clone(piece.Moves()), mirrorsStep)
	was := reachOf(piece, step)
	if was != rides || len(moves) == 0 {
		moves = append(moves, board.Move{Step: step, Repeats: was == leaps})
	}
	next, _ := board.PieceWith(moves...) // each is a move of some piece
	return next
}
