package main

import (
	"context"
	"errors"
	"math/rand/v2"
	"strconv"

	"rookery/solver"
)

var randomVerb = verb{
	name:   "random",
	prints: "one placement, drawn uniformly",
	example: `
$ solve random -size 6 -piece queen -k 6 -seed 1
[[0,…]]`,
	flags:  []anyFlag{seedFlag},
	answer: (*request).random,
	needsK: true,
}

func (r *request) random(ctx context.Context, p solver.Problem) error {
	placement, err := solver.Random(ctx, p, r.seed(), r.options)
	if errors.Is(err, solver.ErrNoPlacement) {
		r.notice("there is no placement")
		return r.print(reply{answer: noPlacement})
	}
	if err != nil {
		return err
	}
	return r.print(reply{answer: placementJSON(placement, p.Board.Mix())})
}

// seed returns that of -seed or else a fresh one, and records it in the question.
func (r *request) seed() uint64 {
	seed := seedFlag.or(r, rand.Uint64())
	r.question["seed"] = strconv.FormatUint(seed, 10)
	return seed
}
