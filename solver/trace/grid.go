package trace

import (
	"fmt"
	"math/bits"

	"rookery/solver/board"
)

// MaxSide is the most rows or columns of a traced board, so that a set of
// squares fits 64 bits.
const MaxSide = 8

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

// A grid is a placement problem with its attacks worked out.
type grid struct {
	open, pins []spot
	attacks    [MaxSide * MaxSide]set
}

func checkSize(b board.Board) error {
	if b.Rows() < 1 || b.Rows() > MaxSide || b.Cols() > MaxSide {
		return fmt.Errorf("steps are shown on boards up to %d×%d, and this one is %d×%d", MaxSide, MaxSide, b.Rows(), b.Cols())
	}
	return nil
}

func newGrid(b board.Board, piece board.Piece, k int) (*grid, error) {
	if err := checkSize(b); err != nil {
		return nil, err
	}
	if piece < board.Rook || piece >= board.Pawn {
		return nil, fmt.Errorf("a %s is no piece to place", piece)
	}
	if k < 0 {
		return nil, fmt.Errorf("the number of pieces cannot be %d", k)
	}
	g := new(grid)
	for s, cell := range b.All() {
		switch {
		case cell.IsPiece():
			return nil, fmt.Errorf("%s holds a %s, which belongs in a captures position", s, cell)
		case cell == board.Open:
			g.open = append(g.open, spotOf(s))
		case cell == board.Pinned:
			g.pins = append(g.pins, spotOf(s))
		}
		for _, ray := range b.Rays(piece, s) {
			for _, target := range ray.Over {
				g.attacks[spotOf(s)] |= 1 << spotOf(target)
			}
		}
	}
	return g, nil
}

// attacker returns the position in pieces of the first that attacks s, or -1.
func (g *grid) attacker(s spot, pieces []spot) int {
	attacked := g.attacks[s]
	for i, piece := range pieces {
		if attacked.has(piece) {
			return i
		}
	}
	return -1
}

// firstConflict returns the first positions i < j of two pieces that attack
// each other, in the order (0,1), (0,2), (1,2), (0,3), ...
func (g *grid) firstConflict(pieces []spot) (i, j int, found bool) {
	var before set
	for j, s := range pieces {
		if g.attacks[s]&before != 0 {
			return g.attacker(s, pieces), j, true
		}
		before |= 1 << s
	}
	return 0, 0, false
}

// pairsThrough counts the pairs up to and including (i,j), in that order.
func pairsThrough(i, j int) int64 { return int64(j*(j-1)/2 + i + 1) }
