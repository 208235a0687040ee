package main

import (
	"context"
	"fmt"
	"strings"

	"rookery/solver"
)

// An unanswered error is a question that the work allowed did not settle.
type unanswered struct{ error }

func (r *request) estimate(ctx context.Context, p solver.Problem) error {
	found, err := solver.Estimate(ctx, p, r.seed, r.options, nil)
	if err != nil {
		return err
	}
	if bounds := strings.Fields(found.Count.String()); found.Placement == nil && !found.Count.Trusted {
		return unanswered{fmt.Errorf("sampling met no placement, so it gives no estimate; there are at most %s, and max or min shows whether there are any", bounds[2])}
	} else if !found.Count.Trusted {
		return unanswered{fmt.Errorf("the samples disagree too much to trust an estimate; there are very probably at least %s placements, and at most %s", bounds[1], bounds[2])}
	}
	_, err = fmt.Fprintln(r.out, found.Count)
	return err
}
