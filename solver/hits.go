package solver

import (
	"context"
	"errors"
	"fmt"
	"math/big"
	"slices"

	"rookery/solver/board"
	"rookery/solver/internal/plan/tally"
)

// Forbidden describes the holes of a board as forbidden positions. An
// assignment is a placement of min(rows, columns) rooks on the whole rectangle.
type Forbidden struct {
	// Polynomial counts the placements of 0, 1, ... rooks on the holes alone.
	Polynomial []*big.Int
	// Hits counts the assignments with exactly 0, 1, ... rooks on holes.
	Hits []*big.Int
	// Assignments is their sum, so a random one avoids every hole with the chance Hits[0]/Assignments.
	Assignments *big.Int
}

// Hits returns the hit numbers of a board of open squares and holes. It ignores p.K.
func Hits(ctx context.Context, p Problem, o Options) (Forbidden, error) {
	if err := p.validateForHits(); err != nil {
		return Forbidden{}, err
	}
	holes := p.Board.Plain().Map(func(_ board.Square, cell board.Cell) board.Cell {
		if cell == board.Hole {
			return board.Open
		}
		return board.Hole
	})
	counts, err := Polynomial(ctx, Problem{Board: holes}, o)
	if err != nil {
		return Forbidden{}, err
	}
	short, long := int64(min(holes.Rows(), holes.Cols())), int64(max(holes.Rows(), holes.Cols()))
	return Forbidden{counts, hitNumbers(counts, short, long), new(big.Int).MulRange(long-short+1, long)}, nil
}

func (p Problem) validateForHits() error {
	const needs = "hit numbers are for rooks on a board of open squares and holes"
	for s, cell := range p.Board.All() {
		switch cell {
		case board.Open, board.Hole:
		case board.Wall:
			return fmt.Errorf("%s, and %v is a wall, which would cut its lines: make it a hole", needs, s)
		default:
			return fmt.Errorf("%s, and %v holds a piece", needs, s)
		}
	}
	switch {
	case p.Board.IsMixed():
		return errors.New(needs + ", not for mixed pieces")
	case p.Board.Stars() > 0:
		return errors.New(needs + ", not for stars")
	case p.Piece != board.Rook:
		return fmt.Errorf("%s, not for %s", needs, p.Piece.Plural())
	case !p.Board.WithWrap(board.Flat).IsPlain():
		return errors.New(needs + ", with no regions and no goal of guarding")
	}
	return nil
}

// hitNumbers is for a rectangle with the given sides, whose holes have the given rook polynomial.
//
// Choosing j hits and completing the assignment counts one with h hits C(h,j)
// times. So the hits' polynomial in t is that sum's in t − 1, by Horner's rule.
func hitNumbers(onHoles []*big.Int, short, long int64) []*big.Int {
	hits := tally.Zeros(int(short) + 1)
	for j, ways := range slices.Backward(onHoles) {
		for h := short; h > 0; h-- {
			hits[h].Sub(hits[h-1], hits[h])
		}
		completions := new(big.Int).MulRange(long-short+1, long-int64(j))
		completions.Mul(completions, ways)
		hits[0].Sub(completions, hits[0])
	}
	return hits
}
