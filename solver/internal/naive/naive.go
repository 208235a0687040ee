// Package naive holds the plain methods that the engines are tested and timed
// against, and random boards to try them on. It shares no code with them.
package naive

import (
	"math/rand/v2"
	"slices"

	"rookery/solver/board"
)

// Visit calls visit with every placement of k pieces, in order, by
// square-by-square backtracking. It reuses the slice.
func Visit(b board.Board, piece board.Piece, k int, visit func([]board.Square)) {
	var squares, chosen []board.Square
	for s, cell := range b.All() {
		if cell == board.Open || cell == board.Pinned {
			squares = append(squares, s)
		}
	}
	pins := b.Find(board.Pinned)
	var extend func(rest []board.Square)
	extend = func(rest []board.Square) {
		if len(chosen) == k {
			if !slices.ContainsFunc(pins, func(pin board.Square) bool { return !slices.Contains(chosen, pin) }) {
				visit(chosen)
			}
			return
		}
		for i, s := range rest {
			if !slices.ContainsFunc(chosen, func(other board.Square) bool { return Attacks(b, piece, other, s) }) {
				chosen = append(chosen, s)
				extend(rest[i+1:])
				chosen = chosen[:len(chosen)-1]
			}
		}
	}
	extend(squares)
}

// Attacks reports whether pieces on two different squares attack each other.
func Attacks(b board.Board, piece board.Piece, from, to board.Square) bool {
	down, across := to.Row-from.Row, to.Col-from.Col
	rows, cols := max(down, -down), max(across, -across)
	straight, diagonal := rows == 0 || cols == 0, rows == cols
	switch {
	case piece == board.King:
		return max(rows, cols) == 1
	case piece == board.Knight:
		return rows*cols == 2
	case straight && piece != board.Bishop, diagonal && piece != board.Rook:
		distance := max(rows, cols)
		step := board.Square{Row: down / distance, Col: across / distance}
		for i := 1; i < distance; i++ {
			if b.At(board.Square{Row: from.Row + i*step.Row, Col: from.Col + i*step.Col}) == board.Wall {
				return false
			}
		}
		return true
	}
	return false
}

// Count counts placements by visiting them.
func Count(b board.Board, piece board.Piece, k int) (n int) {
	Visit(b, piece, k, func([]board.Square) { n++ })
	return n
}

// Queens is the textbook count of n queens on an open board of side n.
func Queens(n int) int { return queens(1<<n-1, 0, 0, 0) }

func queens(all, columns, left, right uint64) (count int) {
	if columns == all {
		return 1
	}
	for free := all &^ (columns | left | right); free != 0; free &= free - 1 {
		bit := free & -free
		count += queens(all, columns|bit, (left|bit)<<1, (right|bit)>>1)
	}
	return count
}

// Scatter returns a board with walls and holes on random squares.
func Scatter(rows, cols, walls, holes int, seed uint64) board.Board {
	b, err := board.New(rows, cols)
	if err != nil {
		panic(err)
	}
	var squares []board.Square
	for _, i := range rand.New(rand.NewPCG(seed, 0)).Perm(rows * cols) {
		squares = append(squares, board.Square{Row: i / cols, Col: i % cols})
	}
	return b.With(board.Wall, squares[:walls]...).With(board.Hole, squares[walls:walls+holes]...)
}
