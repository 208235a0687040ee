package main

import (
	"context"

	"rookery/solver"
	"rookery/solver/board"
)

var uniqueVerb = verb{
	name:   "unique",
	prints: "none, one or many, then up to two placements, and where placements differ",
	example: `
$ printf '..\n~.\n' | solve unique -k 2
one
[[0,0],[1,1]]`,
	answer: (*request).unique,
	needsK: true,
}

func (r *request) unique(ctx context.Context, p solver.Problem) error {
	variety, err := solver.Survey(ctx, p, r.options)
	if err != nil {
		return err
	}
	examples := []any{}
	for _, placement := range variety.Examples {
		examples = append(examples, placementJSON(placement, p.Board.Mix()))
	}
	howMany := [...]string{"none", "one", "many"}[len(examples)]
	result := reply{answer: howMany, more: examples, keys: object{"placements": examples}}
	if howMany == "many" {
		differ := placementJSON(variety.Differ, board.Mix{})
		result.more = append(result.more, differ)
		result.keys["differ"] = differ
		if !variety.Complete {
			r.notice("the placements may differ on more squares than those listed")
		}
	}
	return r.print(result)
}
