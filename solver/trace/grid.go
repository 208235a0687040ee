package trace

import (
	"errors"
	"fmt"
	"math/bits"
	"slices"

	"rookery/solver/board"
	"rookery/solver/model"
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

// A grid is a placement problem with its rules worked out.
type grid struct {
	model      *model.Model
	open, pins []spot
	attacks    [MaxSide * MaxSide]set // the squares that each excludes, by attack or by region
	needs      []need
}

// A need is some squares that must hold a number of pieces.
type need struct {
	at          spot // the square to guard, or the numbered wall
	among       set
	least, most int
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
	switch {
	case !piece.Placeable():
		return nil, fmt.Errorf("a %s is no piece to place", piece)
	case k == board.AnyK:
		return nil, errors.New("this search stops when K pieces stand, so it needs a number for K, not any number")
	case k < 0:
		return nil, fmt.Errorf("the number of pieces cannot be %d", k)
	}
	g := &grid{model: model.New(b, piece)}
	for s, cell := range b.All() {
		switch {
		case cell.IsPiece():
			return nil, fmt.Errorf("%s holds a %s, which belongs in a captures position", s, cell)
		case cell == board.Open:
			g.open = append(g.open, spotOf(s))
		case cell == board.Pinned:
			g.pins = append(g.pins, spotOf(s))
		}
	}
	for v, others := range g.model.Conflicts() {
		g.attacks[spotOf(g.model.Squares[v])] = g.setOf(slices.Collect(others.All()))
	}
	for _, clue := range g.model.Clues() {
		g.needs = append(g.needs, need{spotOf(clue.At), g.setOf(clue.Members), clue.Least, clue.Most})
	}
	for _, watch := range g.model.Watches() {
		g.needs = append(g.needs, need{spotOf(watch.At), g.setOf(watch.Members), 1, len(watch.Members)})
	}
	return g, nil
}

// setOf returns the squares that the model gives these numbers.
func (g *grid) setOf(members []int) (all set) {
	for _, v := range members {
		all |= setOf(spotOf(g.model.Squares[v]))
	}
	return all
}

// judge returns the event for k pieces that keep apart, and counts it: Solution,
// or Unmet with the first square whose need they do not meet.
func (g *grid) judge(pieces []spot, work *Work) (Event, spot) {
	if len(g.needs) > 0 {
		standing := setOf(pieces...)
		for _, need := range g.needs {
			if n := bits.OnesCount64(uint64(standing & need.among)); n < need.least || n > need.most {
				return Unmet, need.at
			}
		}
	}
	work.Solutions++
	return Solution, 0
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
