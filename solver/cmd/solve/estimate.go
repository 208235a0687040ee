package main

import (
	"context"
	"fmt"
	"math"
	"strings"

	"rookery/solver"
)

var estimateVerb = verb{
	name:   "estimate",
	prints: "about how many placements there are, by sampling, and a 95% interval",
	example: `
$ solve estimate -size 8 -piece king -k 4 -seed 1
3.…e5 3.…e5 3.…e5`,
	flags:  []anyFlag{seedFlag},
	answer: (*request).estimate,
	needsK: true,
}

func (r *request) estimate(ctx context.Context, p solver.Problem) error {
	found, err := solver.Estimate(ctx, p, r.seed(), r.options, nil)
	if err != nil {
		return err
	}
	numbers := fields(strings.Fields(found.Count.String()))
	if found.Count.Trusted {
		return r.print(reply{answer: numbers})
	}
	low, high := numbers[1], numbers[2]
	if math.IsInf(found.Count.Low, -1) {
		return unsettled{fmt.Errorf("sampling met no placement, so it gives no estimate; "+
			"there are at most %s, and max or min shows whether there are any", high)}
	}
	return unsettled{fmt.Errorf("the samples are too few, or disagree too much, to trust an estimate; "+
		"there are very probably at least %s placements, and at most %s", low, high)}
}
