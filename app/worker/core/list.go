package core

import (
	"context"
	"slices"

	"rookery/app/internal/protocol"
	"rookery/app/worker"
)

func list(ctx context.Context, c *worker.Call) (answer protocol.Answer, err error) {
	placements, err := c.Placements(ctx)
	if err != nil {
		return answer, err
	}
	for placement := range placements {
		answer.Placements = append(answer.Placements, slices.Clone(protocol.Squares(placement)))
		// A quick list is sent whole, which spares the page a drawing.
		c.PartialIfSlow(answer)
	}
	return answer, ctx.Err()
}
