// Package solver answers questions about placing chess pieces so that no two
// attack each other, or so that they guard every square, on boards with walls,
// holes, pinned pieces and the wider rules that a [board.Board] carries.
//
// Every answer is exact, except those of [Estimate], which come with their
// intervals. The solver prices each of its methods and takes the cheapest; a
// question beyond the budget in [Options] gets a [*BudgetError]. Calls stop soon
// after their context ends, and may run concurrently.
package solver

import (
	"context"
	"errors"
	"math/big"
	"slices"

	"rookery/solver/board"
	"rookery/solver/internal/plan/work"
)

// A Problem asks for K pieces of one kind that meet the board's goal: by
// default, that no two attack each other. K includes the board's pinned pieces.
// It may also be [board.AnyK], [board.MostK] or [board.FewestK].
//
// Where the board has stars, they decide K. Where it has mixed pieces, they
// decide both K and the pieces.
type Problem struct {
	Board board.Board
	Piece board.Piece
	K     int
}

// A Placement lists the squares of its pieces, pins included, in row-major
// order. Placements are ordered by size, and then lexicographically.
//
// Mixed pieces are listed kind by kind, and [board.Board.Placed] names them.
// Their placements are ordered by what that returns.
type Placement []board.Square

// ErrNoPlacement is the error when the placement asked for does not exist.
var ErrNoPlacement = errors.New("there is no such placement")

// Count returns the number of placements.
func Count(ctx context.Context, p Problem, o Options) (*big.Int, error) {
	return only(Job{p, AskCount}.answer(ctx, o))
}

// Polynomial returns the number of placements for each K from 0 to the largest
// that has one. It ignores p.K, and is empty if no K has a placement.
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

// ClassPolynomial is [Polynomial] for the numbers of [Classes].
func ClassPolynomial(ctx context.Context, p Problem, o Options) ([]*big.Int, error) {
	return Job{p, AskClassPolynomial}.answer(ctx, o)
}

func only(numbers []*big.Int, err error) (*big.Int, error) {
	if err != nil {
		return nil, err
	}
	return numbers[0], nil
}

// Resolve returns p with the number that its best K, stars or mixed pieces stand
// for. The other functions do this themselves, so it only spares them the search.
// It returns [ErrNoPlacement] if no K is best, because none has a placement.
func Resolve(ctx context.Context, p Problem, o Options) (Problem, error) {
	k := noK
	err := p.solve(ctx, o, "the bounds on the most or the fewest pieces", func(_ *work.Crew, z instance) { k = z.k })
	switch {
	case err != nil:
		return p, err
	case k == noK:
		return p, ErrNoPlacement
	}
	p.K = k
	return p, nil
}
