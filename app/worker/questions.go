package worker

import (
	"context"
	"encoding/json"

	"rookery/app/internal/protocol"
	"rookery/solver"
)

// questions has a row for each kind of question that protocol defines.
var questions = []row{
	numbers(protocol.Count, solver.AskCount),
	numbers(protocol.Polynomial, solver.AskPolynomial),
	numbers(protocol.Heat, solver.AskHeat),
	numbers(protocol.Classes, solver.AskClasses),
	typed(protocol.Estimate, estimate),
	typed(protocol.Draw, draw),
	plain(protocol.WarmUp, warmUp),
	plain(protocol.List, list),
	plain(protocol.Representatives, list),
	plain(protocol.Export, export),
	typed(protocol.Optimum, optimum),
	typed(protocol.Survey, survey),
	typed(protocol.Working, derive),
	typed(protocol.Named, named),
	typed(protocol.Hits, hits),
	typed(protocol.Read, read),
	typed(protocol.Check, checkText),
	typed(protocol.TestFile, testFile),
	typed(protocol.Puzzle, makePuzzle),
}

type row struct {
	ask    protocol.Ask
	answer func(context.Context, *call) (protocol.Reply, error)
}

// plain is the row of a question that fills Answer's own fields.
func plain(ask protocol.Ask, answer func(context.Context, *call) (protocol.Answer, error)) row {
	return row{ask, func(ctx context.Context, c *call) (reply protocol.Reply, err error) {
		reply.Answer, err = answer(ctx, c)
		return reply, err
	}}
}

// typed is the row of a question with arguments and a result of its own.
func typed[A, R any](kind protocol.Kind[A, R], answer func(context.Context, *call, A) (R, error)) row {
	return row{kind.Ask, func(ctx context.Context, c *call) (reply protocol.Reply, err error) {
		var args A
		if err := json.Unmarshal([]byte(c.Args), &args); err != nil {
			return reply, err
		}
		reply.Value, err = answer(ctx, c, args)
		return reply, err
	}}
}
