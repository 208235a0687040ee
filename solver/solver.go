// Package solver answers questions about placing chess pieces so that no two
// attack each other, on boards with walls, holes and pinned pieces.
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
)

// A Problem asks for K pieces of one kind on a board, no two attacking each
// other. K includes the board's pinned pieces.
type Problem struct {
	Board board.Board
	Piece board.Piece
	K     int
}

// A Placement lists the squares of its pieces, pins included, in row-major
// order. Placements are ordered lexicographically.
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
// or reflection that maps the board, pins included, onto itself.
func Classes(ctx context.Context, p Problem, o Options) (*big.Int, error) {
	return only(Job{p, AskClasses}.answer(ctx, o))
}

func only(numbers []*big.Int, err error) (*big.Int, error) {
	if err != nil {
		return nil, err
	}
	return numbers[0], nil
}

// A puzzle is a valid problem with its pins taken out.
type puzzle struct {
	graph *graph.Graph // nil if the pins attack each other
	pins  []board.Square
	k     int // the pieces to place beside the pins
}

func (p Problem) prepare() (puzzle, error) {
	switch {
	case p.Board.Rows() == 0:
		return puzzle{}, errors.New("there is no board")
	case p.Piece < board.Rook || p.Piece > board.Knight:
		return puzzle{}, fmt.Errorf("cannot place a %v: choose rook, bishop, queen, king or knight", p.Piece)
	case p.K < 0:
		return puzzle{}, fmt.Errorf("the number of pieces, K, cannot be %d", p.K)
	}
	for s, cell := range p.Board.All() {
		if cell != board.Open && cell != board.Wall && cell != board.Hole && cell != board.Pinned {
			return puzzle{}, fmt.Errorf("the %v on %v has no place here: a board to fill has only open squares, walls, holes and pins", cell, s)
		}
	}
	g, pins := graph.New(p.Board, p.Piece)
	return puzzle{g, pins, p.K - len(pins)}, nil
}

// impossible reports whether z plainly has no placement.
func (z puzzle) impossible() bool { return z.graph == nil || z.k < 0 || z.k > z.graph.Len() }

// placement returns the pins and the squares of the given rising vertices.
func (z puzzle) placement(vertices []int) Placement {
	return z.fill(make(Placement, len(vertices)+len(z.pins)), vertices)
}

func (z *puzzle) fill(placement Placement, vertices []int) Placement {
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
