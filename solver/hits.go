package solver

import (
	"context"
	"errors"
	"fmt"
	"math/big"

	"rookery/solver/board"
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
	const needs = "hit numbers are for rooks on a board of open squares and holes"
	for s, cell := range p.Board.All() {
		if cell == board.Wall {
			return Forbidden{}, fmt.Errorf("%s, and %v is a wall, which would cut its lines: make it a hole", needs, s)
		} else if cell != board.Open && cell != board.Hole {
			return Forbidden{}, fmt.Errorf("%s, and %v holds a piece", needs, s)
		}
	}
	if p.Piece != board.Rook {
		return Forbidden{}, fmt.Errorf("%s, not for %s", needs, p.Piece.Plural())
	}
	if !p.Board.WithWrap(board.Flat).IsPlain() {
		return Forbidden{}, errors.New(needs + ", with no regions and no goal of guarding")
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
	// Choosing j hits and completing the assignment counts one with h hits C(h,j)
	// times. So the hits' polynomial in t is that sum's in t − 1, by Horner's rule.
	rows, cols := int64(min(holes.Rows(), holes.Cols())), int64(max(holes.Rows(), holes.Cols()))
	hits := make([]*big.Int, rows+1)
	for h := range hits {
		hits[h] = new(big.Int)
	}
	for j := len(counts) - 1; j >= 0; j-- {
		for h := rows; h > 0; h-- {
			hits[h].Sub(hits[h-1], hits[h])
		}
		completions := new(big.Int).MulRange(cols-rows+1, cols-int64(j))
		hits[0].Sub(completions.Mul(completions, counts[j]), hits[0])
	}
	return Forbidden{counts, hits, new(big.Int).MulRange(cols-rows+1, cols)}, nil
}
