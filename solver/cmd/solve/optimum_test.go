package main

import (
	"context"
	"fmt"
	"strings"
	"testing"

	"rookery/solver"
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
	for _, args := range []string{"min -size 24", "count -size 24 -goal guard -k min", "table -n 24 -ask min"} {
		var stdout, stderr strings.Builder
		r := request{out: &output{Writer: &stdout}, stderr: &stderr}
		if err := r.parse(strings.Fields(args + " -piece queen -json -time 5s")); err != nil {
			t.Fatal(err)
		}
		ctx, interrupt := context.WithCancel(t.Context())
		record := r.options.Bounds
		r.options.Bounds = func(b solver.Bounds) {
			record(b)
			if b.Placement != nil {
				interrupt()
			}
		}
		if err := r.serve(ctx); err != nil {
			r.refuse(err)
		}
		interrupt()
		wantAll(t, stderr.String(), "the fewest is between", "]]\nThe search was interrupted")
		wantAll(t, stdout.String(), `"low":`, `"high":`, `"placement":[[`, `"status":130`)
	}
}
