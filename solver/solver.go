// Package solver answers questions about placing chess pieces so that no two
// attack each other, or so that they guard every square, on boards with walls,
// holes, pinned pieces and the wider rules that a [board.Board] carries.
//
// Every answer is exact. The solver estimates the cost of each of its methods
// and takes the cheapest; a question beyond the budget in [Options] gets a
// [*BudgetError]. Calls stop soon after their context ends, and may run
// concurrently.
package solver

import (
	"context"
	"errors"
	"fmt"
	"math/big"
	"slices"

	"rookery/solver/board"
	"rookery/solver/internal/graph"
	"rookery/solver/internal/work"
)

// A Problem asks for K pieces of one kind that meet the board's goal: by
// default, that no two attack each other. K includes the board's pinned pieces,
// or is [board.AnyK] for placements of every size.
type Problem struct {
	Board board.Board
	Piece board.Piece
	K     int
}

// A Placement lists the squares of its pieces, pins included, in row-major
// order. Placements are ordered by size, and then lexicographically.
type Placement []board.Square

// ErrNoPlacement is the error when the placement asked for does not exist.
var ErrNoPlacement = errors.New("there is no such placement")

// Count returns the number of placements.
func Count(ctx context.Context, p Problem, o Options) (*big.Int, error) {
	return only(Job{p, AskCount}.answer(ctx, o))
}

// Polynomial returns the number of placements for each K from 0 to the largest
// that has one. It ignores p.K, and is empty if the pins attack each other.
func Polynomial(ctx context.Context, p Problem, o Options) ([]*big.Int, error) {
	return Job{p, AskPolynomial}.answer(ctx, o)
}

// Heat returns, by row and column, the number of placements that use each square.
func Heat(ctx context.Context, p Problem, o Options) ([][]*big.Int, error) {
	squares, err := Job{p, AskHeat}.answer(ctx, o)
	if err != nil {
		return nil, err
	}
	return slices.Collect(slices.Chunk(squares, p.Board.Cols())), nil
}

// Classes returns the number of placements that differ by more than a rotation
// or reflection that keeps the board, its pins and its rules.
func Classes(ctx context.Context, p Problem, o Options) (*big.Int, error) {
	return only(Job{p, AskClasses}.answer(ctx, o))
}

func only(numbers []*big.Int, err error) (*big.Int, error) {
	if err != nil {
		return nil, err
	}
	return numbers[0], nil
}

// An instance is a valid problem with its pins taken out.
type instance struct {
	graph *graph.Graph // nil if the pins attack each other
	pins  []board.Square
	// The fewest and most pieces to place beside the pins. They differ only for any K.
	low, high int
}

func (z instance) task() work.Task { return work.Task{Graph: z.graph, Low: z.low, High: z.high} }

// ofSize is z for one number of pieces beside the pins.
func (z instance) ofSize(k int) instance {
	z.low, z.high = k, k
	return z
}

func (p Problem) prepare() (instance, error) {
	switch {
	case p.Board.Rows() == 0:
		return instance{}, errors.New("there is no board")
	case p.Board.Stars() > 0 || p.Board.IsMixed():
		return instance{}, errors.New("the engines cannot count stars or mixed pieces")
	case !p.Piece.Placeable():
		return instance{}, fmt.Errorf("cannot place a %v: choose one of board.Pieces, or moves in Betza's notation", p.Piece)
	case p.K < 0 && p.K != board.AnyK:
		return instance{}, fmt.Errorf("the number of pieces, K, cannot be %d", p.K)
	}
	for s, cell := range p.Board.All() {
		if cell != board.Open && cell != board.Wall && cell != board.Hole && cell != board.Pinned {
			return instance{}, fmt.Errorf("the %v on %v has no place here: a board to fill has only open squares, walls, holes and pins", cell, s)
		}
	}
	g, pins := graph.New(p.Board, p.Piece)
	if z := (instance{graph: g, pins: pins}); p.K != board.AnyK || g == nil {
		return z.ofSize(max(p.K, 0) - len(pins)), nil
	}
	return instance{g, pins, 0, g.Len()}, nil
}

// impossible reports whether z plainly has no placement.
func (z instance) impossible() bool {
	return z.graph == nil || z.high < 0 || z.low > z.graph.Len() || z.graph.Unmeetable()
}

// placement returns the pins and the squares of the given rising vertices.
func (z instance) placement(vertices []int) Placement {
	return z.fill(make(Placement, len(vertices)+len(z.pins)), vertices)
}

func (z *instance) fill(placement Placement, vertices []int) Placement {
	pins, rest := z.pins, placement
	for _, v := range vertices {
		s := z.graph.Squares[v]
		for len(pins) > 0 && (pins[0].Row < s.Row || pins[0].Row == s.Row && pins[0].Col < s.Col) {
			rest[0], rest, pins = pins[0], rest[1:], pins[1:]
		}
		rest[0], rest = s, rest[1:]
	}
	copy(rest, pins)
	return placement
}
