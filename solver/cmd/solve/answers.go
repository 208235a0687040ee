package main

import (
	"context"
	"fmt"
	"math/big"

	"rookery/solver"
	"rookery/solver/board"
)

func (r *request) count(ctx context.Context, p solver.Problem) error {
	count := solver.Count
	if r.symmetry {
		count = solver.Classes
	}
	n, err := count(ctx, p, r.options)
	return r.printRows(err, []*big.Int{n})
}

func (r *request) polynomial(ctx context.Context, p solver.Problem) error {
	counts, err := solver.Polynomial(ctx, p, r.options)
	if len(counts) == 0 {
		counts = []*big.Int{new(big.Int)}
	}
	return r.printRows(err, counts)
}

func (r *request) heat(ctx context.Context, p solver.Problem) error {
	rows, err := solver.Heat(ctx, p, r.options)
	return r.printRows(err, rows...)
}

func (r *request) random(ctx context.Context, p solver.Problem) error {
	return r.printPlacement(solver.Random(ctx, p, r.seed, r.options))
}

func (r *request) captures(_ context.Context, p solver.Problem) error {
	from, err := r.attacker(p.Board)
	if err != nil {
		return err
	}
	n, err := solver.Captures(p.Board, from)
	return r.printRows(err, []*big.Int{big.NewInt(int64(n))})
}

// attacker is the square of -from, or else of the one white rook.
func (r *request) attacker(b board.Board) (board.Square, error) {
	if r.given["from"] {
		return r.from, nil
	}
	from, err := solver.WhiteRook(b)
	if err != nil {
		return from, fmt.Errorf("%w: choose a piece with -from R,C", err)
	}
	return from, nil
}

func (r *request) board(_ context.Context, p solver.Problem) error {
	_, err := fmt.Fprintln(r.out, p.Board)
	return err
}
