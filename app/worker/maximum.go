package worker

import (
	"context"

	"rookery/app/internal/protocol"
	"rookery/solver"
)

func init() { questions = append(questions, typed(protocol.Optimum, optimum)) }

func maximum(ctx context.Context, c *call) (protocol.Answer, error) {
	most, err := solver.Maximum(ctx, c.problem, c.options())
	return protocol.Answer{Placements: []protocol.Squares{protocol.Squares(most.Placement)}}, err
}
