package core

import (
	"context"

	"rookery/app/internal/protocol"
	"rookery/app/worker"
	"rookery/solver"
)

// numbers is the row of a question that the page may spread over several workers.
// It is asked whole at first. If it proves long it is asked again in shares, and
// then once more to join them.
func numbers(ask protocol.Ask, question solver.Ask) worker.Row {
	answer := func(ctx context.Context, c *worker.Call) (protocol.Reply, error) {
		job := solver.Job{Problem: c.Problem, Ask: question}
		switch {
		case c.Shares > 0:
			part, err := solver.RunShare(ctx, job, c.Share, c.Shares, c.Options())
			return protocol.Reply{Part: part}, err
		case c.Parts != nil:
			joined, err := solver.Join(job, c.Parts)
			return protocol.Reply{Answer: protocol.Answer{Numbers: protocol.Decimals(joined)}}, err
		default:
			return runOrSplit(ctx, c, job)
		}
	}
	return worker.Row{Ask: ask, Answer: answer}
}

func runOrSplit(ctx context.Context, c *worker.Call, job solver.Job) (protocol.Reply, error) {
	options := c.Options()
	options.Workers = max(1, c.Workers)
	found, shares, err := solver.RunOrSplit(ctx, job, options)
	if shares > 1 {
		return protocol.Reply{Split: shares}, err
	}
	return protocol.Reply{Answer: protocol.Answer{Numbers: protocol.Decimals(found)}}, err
}
