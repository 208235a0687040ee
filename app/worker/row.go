package worker

import (
	"context"
	"encoding/json"

	"rookery/app/internal/protocol"
)

// A Row says how a program answers one kind of question.
type Row struct {
	Ask    protocol.Ask
	Answer func(context.Context, *Call) (protocol.Reply, error)
}

// Plain is the row of a question that fills Answer's own fields.
func Plain(ask protocol.Ask, answer func(context.Context, *Call) (protocol.Answer, error)) Row {
	return Row{ask, func(ctx context.Context, c *Call) (protocol.Reply, error) {
		found, err := answer(ctx, c)
		return protocol.Reply{Answer: found}, err
	}}
}

// Typed is the row of a question with arguments and a result of its own.
func Typed[A, R any](kind protocol.Kind[A, R], answer func(context.Context, *Call, A) (R, error)) Row {
	return Plain(kind.Ask, func(ctx context.Context, c *Call) (protocol.Answer, error) {
		var args A
		if err := json.Unmarshal([]byte(c.Args), &args); err != nil {
			return protocol.Answer{}, err
		}
		result, err := answer(ctx, c, args)
		return protocol.Answer{Value: result}, err
	})
}
