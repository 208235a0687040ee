package main

import (
	"context"
	"errors"
	"fmt"
	"strconv"

	"rookery/solver"
	"rookery/solver/board"
)

var maxVerb = verb{
	name:   "max",
	prints: "the largest K, and one such placement",
	example: `
$ solve max -size 3 -piece king
4
[[0,0],[0,2],[2,0],[2,2]]`,
	answer: (*request).maximum,
}

var minVerb = verb{
	name:   "min",
	prints: "the fewest pieces that guard every square, and one such placement",
	example: `
$ solve min -size 3 -piece king
1
[[1,1]]`,
	answer: (*request).minimum,
	guards: true,
}

func (r *request) maximum(ctx context.Context, p solver.Problem) error {
	return r.printOptimum(findOptimum(ctx, p, board.MostK, r.options))
}

func (r *request) minimum(ctx context.Context, p solver.Problem) error {
	return r.printOptimum(findOptimum(ctx, p, board.FewestK, r.options))
}

func (r *request) printOptimum(placement solver.Placement, err error) error {
	best := placementJSON(placement, r.link.Board.Mix())
	if errors.Is(err, solver.ErrNoPlacement) {
		r.notice("there is no placement")
		best = noPlacement
	} else if err != nil {
		return err
	}
	return r.print(reply{answer: strconv.Itoa(len(placement)), more: []any{best}, keys: object{"placement": best}})
}

// findOptimum returns a placement of [board.MostK] or [board.FewestK] pieces. If the
// budget or Ctrl+C stops the search, the error says what was known by then.
func findOptimum(ctx context.Context, p solver.Problem, bestK int, o solver.Options) (solver.Placement, error) {
	var known *solver.Bounds
	observer := o.Bounds
	o.Bounds = func(b solver.Bounds) {
		known = &b
		if observer != nil {
			observer(b)
		}
	}

	var placement solver.Placement
	var err error
	superlative := "most"
	if bestK == board.MostK {
		var most solver.Most
		most, err = solver.Maximum(ctx, p, o)
		placement = most.Placement
	} else {
		var fewest solver.Fewest
		fewest, err = solver.Minimum(ctx, p, o)
		placement = fewest.Placement
		superlative = "fewest"
	}
	finished := err == nil || errors.Is(err, solver.ErrNoPlacement)
	if finished || known == nil {
		return placement, err
	}
	return nil, stoppedSearch(superlative, *known, p.Board.Mix(), err)
}

func stoppedSearch(superlative string, known solver.Bounds, mix board.Mix, cause error) unfinished {
	stopped := "stopped"
	if errors.Is(cause, context.Canceled) {
		stopped = "was interrupted"
	}
	between := fmt.Sprintf("the %s is between %d and %d", superlative, known.Low, known.High)
	keys := object{"low": known.Low, "high": known.High, "placement": noPlacement}
	if known.Placement == nil {
		text := fmt.Sprintf("the search %s before it found a placement; if there is one, %s", stopped, between)
		return unfinished{text, keys, cause}
	}
	best := placementJSON(known.Placement, mix)
	keys["placement"] = best
	text := fmt.Sprintf("%s; the best placement found has %d pieces:\n%s\nThe search %s before the bounds met",
		between, len(known.Placement), best, stopped)
	return unfinished{text, keys, cause}
}
