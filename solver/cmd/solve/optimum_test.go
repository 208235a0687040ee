package main

import (
	"fmt"
	"strings"
	"testing"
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
