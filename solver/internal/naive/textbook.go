package naive

import (
	"math/bits"

	"rookery/solver/board"
)

// These are the bit-mask backtrackers that a textbook gives for open boards. Each visits every placement.

// Queens counts n queens on an open board of side n.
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

// TwoStars counts the ways to put two stars in each row and column of an open board of side n.
func TwoStars(n int) int { return twoStars(1<<n-1, n, 0, 0, 0) }

// TwoStarsBelow counts those of TwoStars whose first row has its stars at the bits of top.
func TwoStarsBelow(n int, top uint64) int { return twoStars(1<<n-1, n-1, top, top, 0) }

// twoStars fills the rows that are left. once and twice are the columns with at least so many stars.
func twoStars(all uint64, rows int, above, once, twice uint64) (count int) {
	if rows == 0 {
		return 1
	}
	// An empty column needs three more rows.
	if rows < 3 && once != all {
		return 0
	}
	for free := all &^ (twice | above | above<<1 | above>>1); free != 0; {
		first := free & -free
		free &^= first
		for rest := free &^ (first << 1); rest != 0; rest &= rest - 1 {
			pair := first | rest&-rest
			count += twoStars(all, rows-1, pair, once|pair, twice|once&pair)
		}
	}
	return count
}

// Pieces counts the safe placements of some pieces, in which those of a kind are
// together, on an open board of at most 64 squares. It places them in the order given.
func Pieces(b board.Board, pieces ...board.Piece) int {
	attacks := make([][64]uint64, len(pieces))
	for i, piece := range pieces {
		for from := range b.All() {
			for to := range b.All() {
				if from == to || Attacks(b, piece, from, to) {
					attacks[i][from.Row*b.Cols()+from.Col] |= 1 << (to.Row*b.Cols() + to.Col)
				}
			}
		}
	}
	var place func(i int, safe, occupied, allowed uint64) int
	place = func(i int, safe, occupied, allowed uint64) (count int) {
		if i == len(pieces) {
			return 1
		}
		for free := safe & allowed; free != 0; free &= free - 1 {
			attacked := attacks[i][bits.TrailingZeros64(free)]
			if attacked&occupied != 0 {
				continue
			}
			bit, next := free&-free, ^uint64(0)
			if i+1 < len(pieces) && pieces[i+1] == pieces[i] {
				next = -bit // pieces of a kind are alike, so they go in order
			}
			count += place(i+1, safe&^attacked, occupied|bit, next)
		}
		return count
	}
	return place(0, 1<<(b.Rows()*b.Cols())-1, 0, ^uint64(0))
}
