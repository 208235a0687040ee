// Package naive holds the plain methods that the engines are tested and timed
// against, and random boards to try them on. It shares no code with them.
package naive

import (
	"slices"

	"rookery/solver/board"
)

// Visit calls visit with every placement of k pieces, in order, by
// square-by-square backtracking. k may be board.AnyK, and plays no part
// where stars or mixed pieces decide it. It reuses the slice.
func Visit(b board.Board, piece board.Piece, k int, visit func([]board.Square)) {
	if b.IsMixed() {
		visitMixed(b, visit)
		return
	}
	if b.Stars() > 0 {
		k = b.Stars() * b.Rows()
	}
	var squares, chosen []board.Square
	for s, cell := range b.All() {
		if cell == board.Open || cell == board.Pinned {
			squares = append(squares, s)
		}
	}
	if k == board.AnyK {
		for size := range len(squares) + 1 {
			Visit(b, piece, size, visit)
		}
		return
	}
	j := newJudge(b, piece)
	var extend func(rest []board.Square)
	extend = func(rest []board.Square) {
		if len(chosen) == k {
			if j.complete(chosen) {
				visit(chosen)
			}
			return
		}
		for i, s := range rest {
			// Stars fill the rows in turn.
			if b.Stars() > 0 && s.Row != len(chosen)/b.Stars() {
				continue
			}
			if !slices.ContainsFunc(chosen, func(other board.Square) bool { return j.clash(other, s) }) {
				chosen = append(chosen, s)
				extend(rest[i+1:])
				chosen = chosen[:len(chosen)-1]
			}
		}
	}
	extend(squares)
}

// All returns every placement of k pieces, in order.
func All(b board.Board, piece board.Piece, k int) (all [][]board.Square) {
	Visit(b, piece, k, func(squares []board.Square) { all = append(all, slices.Clone(squares)) })
	return all
}

// Polynomial returns the count for each K up to the largest that has a placement.
func Polynomial(b board.Board, piece board.Piece) (counts []int) {
	Visit(b, piece, board.AnyK, func(squares []board.Square) {
		for len(counts) <= len(squares) {
			counts = append(counts, 0)
		}
		counts[len(squares)]++
	})
	return counts
}

// Count counts placements by visiting them.
func Count(b board.Board, piece board.Piece, k int) (n int) {
	Visit(b, piece, k, func([]board.Square) { n++ })
	return n
}
