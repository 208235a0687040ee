package main

import (
	"context"
	"fmt"
	"math/big"

	"rookery/solver"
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

func (r *request) captures(_ context.Context, p solver.Problem) (err error) {
	from := r.from
	if !r.given["from"] {
		if from, err = solver.WhiteRook(p.Board); err != nil {
			return fmt.Errorf("%w: choose a piece with -from R,C", err)
		}
	}
	n, err := solver.Captures(p.Board, from)
	return r.printRows(err, []*big.Int{big.NewInt(int64(n))})
}

func (r *request) board(_ context.Context, p solver.Problem) error {
	_, err := fmt.Fprintln(r.out, p.Board)
	return err
}
