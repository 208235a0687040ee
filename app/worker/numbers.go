package worker

import (
	"context"
	"math/big"

	"rookery/app/internal/protocol"
	"rookery/solver"
)

// numbers is the row of a question that the page may spread over several workers.
func numbers(ask protocol.Ask, question solver.Ask) row {
	return row{ask, func(ctx context.Context, c *call) (reply protocol.Reply, err error) {
		job, options := solver.Job{Problem: c.problem, Ask: question}, c.options()
		var numbers []*big.Int
		switch {
		case c.Shares > 0:
			reply.Part, err = solver.RunShare(ctx, job, c.Share, c.Shares, options)
		case c.Parts != nil:
			numbers, err = solver.Join(job, c.Parts)
		default:
			options.Workers = max(1, c.Workers)
			if numbers, reply.Split, err = solver.RunOrSplit(ctx, job, options); reply.Split == 1 {
				reply.Split = 0
			}
		}
		for _, number := range numbers {
			reply.Numbers = append(reply.Numbers, number.String())
		}
		return reply, err
	}}
}
