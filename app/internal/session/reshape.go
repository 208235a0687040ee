package session

import (
	"math/rand/v2"
	"slices"

	"rookery/solver/board"
)

// Cleared opens every square, and takes it out of its region.
func Cleared(b board.Board) board.Board {
	b = b.WithRegion(0, slices.Concat(b.Regions()...)...)
	return b.Map(func(board.Square, board.Cell) board.Cell { return board.Open })
}

// Inverted exchanges open and closed squares, and leaves pieces alone. The
// new closed squares are holes if b has holes but no walls, so that inverting
// a board of holes gives its complement.
func Inverted(b board.Board) board.Board {
	closed := board.Wall
	if len(b.Find(board.Wall)) == 0 && len(b.Find(board.Hole)) > 0 {
		closed = board.Hole
	}
	return b.Map(func(_ board.Square, cell board.Cell) board.Cell {
		switch cell {
		case board.Open:
			return closed
		case board.Wall, board.Hole:
			return board.Open
		}
		return cell
	})
}

// Scattered takes every cell of that kind off b, then puts it on percent of
// all squares, chosen at random among the open ones.
func Scattered(b board.Board, cell board.Cell, percent int, random *rand.Rand) board.Board {
	b = b.With(board.Open, b.Find(cell)...)
	open := b.Find(board.Open)
	random.Shuffle(len(open), func(i, j int) { open[i], open[j] = open[j], open[i] })
	wanted := (b.Rows()*b.Cols()*percent + 50) / 100
	return b.With(cell, open[:min(wanted, len(open))]...)
}
