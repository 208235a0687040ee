package main

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"testing"

	"rookery/solver"
	"rookery/solver/board"
)

func TestMinGuardsUnlessTold(t *testing.T) {
	for args, want := range map[string]string{
		"min -piece king":            "1\n[[1,1]]\n",
		"min -piece king -goal safe": "0\n[]\n",
	} {
		if status, got, _ := solve(t.Context(), args, open(3)); status != exitAnswered || got != want {
			t.Errorf("%s: status %d and %q, want %q", args, status, got, want)
		}
	}
}

func TestAnOpenOptimumGivesItsBoundsAndNoAnswer(t *testing.T) {
	status, stdout, stderr := solve(t.Context(), "min -piece queen -time 20ms", open(24))
	var low, high, pieces int
	_, err := fmt.Sscanf(stderr, "solve: the fewest is between %d and %d; the best placement found has %d pieces:", &low, &high, &pieces)
	if status != exitRefused || stdout != "" || err != nil || low < 1 || low >= high || pieces != high || strings.Count(stderr, "[") != 1+high {
		t.Errorf("status %d, %q and %q", status, stdout, stderr)
	}
}

func TestAnInterruptedSearchKeepsItsBoundsAndItsBestPlacement(t *testing.T) {
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	p := solver.Problem{Board: board.MustParse(open(24)).WithGoal(board.Guard), Piece: board.Queen}
	options := solver.Options{Bounds: func(b solver.Bounds) {
		if b.Placement != nil {
			interrupt()
		}
	}}
	_, err := findOptimum(ctx, p, board.FewestK, options)
	if !errors.Is(err, context.Canceled) {
		t.Fatal(err)
	}
	var stdout, stderr strings.Builder
	r := request{json: true, out: &output{Writer: &stdout}, stderr: &stderr}
	r.refuse(err)
	wantAll(t, stderr.String(), "the fewest is between", "]]\nThe search was interrupted")
	wantAll(t, stdout.String(), `"low":`, `"high":`, `"placement":[[`, `"status":130`)
}
