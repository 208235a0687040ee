package worker

import (
	"context"

	"rookery/app/internal/protocol"
	"rookery/solver"
)

// numbers is the row of a question that the page may spread over several workers.
func numbers(ask protocol.Ask, question solver.Ask) row {
	return row{ask, func(ctx context.Context, c *call) (reply protocol.Reply, err error) {
		job, parts, options := solver.Job{Problem: c.problem, Ask: question}, c.Parts, c.options()
		if c.Shares > 0 {
			reply.Part, err = solver.RunShare(ctx, job, c.Share, c.Shares, options)
			return reply, err
		}
		if parts == nil {
			options.Workers = max(1, c.Workers)
			shares, err := solver.Split(ctx, job, options)
			if err != nil || shares > 1 {
				return protocol.Reply{Split: shares}, err
			}
			whole, err := solver.RunShare(ctx, job, 0, 1, options)
			if err != nil {
				return reply, err
			}
			parts = [][]byte{whole}
		}
		numbers, err := solver.Join(job, parts)
		for _, number := range numbers {
			reply.Numbers = append(reply.Numbers, number.String())
		}
		return reply, err
	}}
}
