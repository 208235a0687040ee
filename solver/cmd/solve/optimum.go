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
	answer: (*request).optimum,
	seeks:  board.MostK,
}

var minVerb = verb{
	name:   "min",
	prints: "the fewest pieces that guard every square, and one such placement",
	example: `
$ solve min -size 3 -piece king
1
[[1,1]]`,
	answer: (*request).optimum,
	seeks:  board.FewestK,
}

func (r *request) optimum(ctx context.Context, p solver.Problem) error {
	p.K = r.verb.seeks
	found, err := solver.Optimum(ctx, p, r.options)
	placement := found.Placement
	best := placementJSON(placement, board.Mix{})
	if errors.Is(err, solver.ErrNoPlacement) {
		r.notice("there is no placement")
		best = noPlacement
	} else if err != nil {
		return err
	}
	return r.print(reply{answer: strconv.Itoa(len(placement)), more: []any{best}, keys: object{"placement": best}})
}

// withBounds adds to an error what was known when the budget or Ctrl+C stopped the
// search for k, which is [board.MostK] or [board.FewestK]. Other errors stay as they are.
func (r *request) withBounds(err error, k int) error {
	if err == nil || r.bounds == nil {
		return err
	}
	known := *r.bounds
	stoppedLater := r.verb.seeks == 0 && known.Placement != nil && known.Low == known.High
	switch {
	case stoppedLater: // in the count that follows the search
		return err
	case k == board.MostK:
		return stoppedSearch("most", known, err)
	case k == board.FewestK:
		return stoppedSearch("fewest", known, err)
	}
	return err
}

func stoppedSearch(superlative string, known solver.Bounds, cause error) unfinished {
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
	best := placementJSON(known.Placement, board.Mix{})
	keys["placement"] = best
	text := fmt.Sprintf("%s; the best placement found has %d pieces:\n%s\nThe search %s before the bounds met",
		between, len(known.Placement), best, stopped)
	return unfinished{text, keys, cause}
}
