package main

import (
	"context"
	"fmt"

	"rookery/solver"
)

// unique prints none, one or many; then that many placements, up to two; then where they differ.
func (r *request) unique(ctx context.Context, p solver.Problem) error {
	variety, err := solver.Survey(ctx, p, r.options)
	if err != nil {
		return err
	}
	lines := variety.Examples
	_, err = fmt.Fprintln(r.out, [...]string{"none", "one", "many"}[len(lines)])
	if len(lines) > 1 {
		if lines = append(lines, variety.Differ); !variety.Complete {
			r.notice("the placements may differ on more squares than those listed")
		}
	}
	for i := 0; i < len(lines) && err == nil; i++ {
		err = r.printPlacement(lines[i], nil)
	}
	return err
}
