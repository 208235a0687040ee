package main

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"rookery/solver"
	"rookery/solver/board"
	"rookery/solver/notation"
)

func (r *request) maximum(ctx context.Context, p solver.Problem) error {
	return r.optimum("most", func(o solver.Options) (solver.Placement, error) {
		most, err := solver.Maximum(ctx, p, o)
		return most.Placement, err
	})
}

func (r *request) minimum(ctx context.Context, p solver.Problem) error {
	if !r.given["goal"] && !p.Board.Goal().Guards() {
		p.Board = p.Board.WithGoal(board.Guard)
	}
	return r.optimum("fewest", func(o solver.Options) (solver.Placement, error) {
		fewest, err := solver.Minimum(ctx, p, o)
		return fewest.Placement, err
	})
}

// optimum prints the size and the placement that a search finds. If the search
// is stopped, what it knew goes to standard error, since it is no answer.
func (r *request) optimum(name string, search func(solver.Options) (solver.Placement, error)) error {
	var known *solver.Bounds
	options := r.options
	options.Bounds = func(b solver.Bounds) { known = &b }
	placement, err := search(options)
	if err == nil || errors.Is(err, solver.ErrNoPlacement) {
		fmt.Fprintln(r.out, len(placement))
		return r.printPlacement(placement, err)
	} else if known == nil {
		return err
	}
	return unfinished{name, *known, err}
}

// An unfinished search has bounds to show beside the reason why it stopped.
type unfinished struct {
	name string
	solver.Bounds
	cause error
}

func (u unfinished) Unwrap() error { return u.cause }

func (u unfinished) Error() string {
	between := fmt.Sprintf("the %s is between %d and %d", u.name, u.Low, u.High)
	if u.Placement == nil {
		return "the search stopped before it found a placement; if there is one, " + between
	}
	var text strings.Builder
	w := notation.NewPlacementWriter(&text, notation.JSONLines)
	_ = errors.Join(w.Write(u.Placement), w.Close()) // a Builder takes everything
	return fmt.Sprintf("%s; the best placement found has %d pieces:\n%sThe search stopped before the bounds met", between, len(u.Placement), &text)
}
