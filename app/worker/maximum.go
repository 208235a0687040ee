package worker

import (
	"context"
	"errors"

	"rookery/app/internal/protocol"
	"rookery/solver"
)

func maximum(ctx context.Context, c *call) (answer protocol.Answer, err error) {
	most, err := solver.Maximum(ctx, c.problem, c.options())
	if errors.Is(err, solver.ErrNoPlacement) {
		return answer, nil
	}
	answer.Placements = []protocol.Squares{protocol.Squares(most.Placement)}
	for _, group := range most.Proof {
		answer.Proof = append(answer.Proof, group)
	}
	return answer, err
}
