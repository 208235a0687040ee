package main

import (
	"context"
	"errors"
	"fmt"

	"rookery/solver"
)

func (r *request) maximum(ctx context.Context, p solver.Problem) error {
	most, err := solver.Maximum(ctx, p, r.options)
	if err == nil || errors.Is(err, solver.ErrNoPlacement) {
		fmt.Fprintln(r.out, len(most.Placement))
	}
	return r.printPlacement(most.Placement, err)
}
