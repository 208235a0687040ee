package trace

import (
	"math/bits"

	"rookery/solver/board"
)

// MaxSide is the most rows or columns of a traced board, so that a set of
// squares fits 64 bits.
const MaxSide = 8

const maxSquares = MaxSide * MaxSide

// A spot is a square as one small number, in row-major order.
type spot uint8

func spotOf(s board.Square) spot { return spot(s.Row*MaxSide + s.Col) }

func (s spot) square() board.Square {
	return board.Square{Row: int(s) / MaxSide, Col: int(s) % MaxSide}
}

// A set has one bit for each spot.
type set uint64

func setOf(spots ...spot) (all set) {
	for _, s := range spots {
		all |= 1 << s
	}
	return all
}

func (all set) has(s spot) bool { return all>>s&1 != 0 }

func (all set) first() spot { return spot(bits.TrailingZeros64(uint64(all))) }

func (all set) spots() (spots []spot) {
	for ; all != 0; all &= all - 1 {
		spots = append(spots, all.first())
	}
	return spots
}

func (all set) squares() (squares []board.Square) {
	for _, s := range all.spots() {
		squares = append(squares, s.square())
	}
	return squares
}
