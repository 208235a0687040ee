package worker

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"math/big"
	"slices"
	"time"

	"rookery/app/internal/protocol"
	"rookery/solver"
	"rookery/solver/notation"
)

// numbers answers a question that the page may spread over several workers.
func (c *call) numbers(ctx context.Context, ask solver.Ask) (reply protocol.Reply, err error) {
	job, parts := solver.Job{Problem: c.problem, Ask: ask}, c.Parts
	if c.Shares > 0 {
		reply.Part, err = solver.RunShare(ctx, job, c.Share, c.Shares, c.options())
		return reply, err
	}
	if parts == nil {
		shares, err := solver.Split(ctx, job, c.options())
		if err != nil || shares > 1 {
			return protocol.Reply{Split: shares}, err
		}
		whole, err := solver.RunShare(ctx, job, 0, 1, c.options())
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
}

func (c *call) maximum(ctx context.Context) (answer protocol.Answer, err error) {
	most, err := solver.Maximum(ctx, c.problem, c.alone())
	if errors.Is(err, solver.ErrNoPlacement) {
		return answer, nil
	}
	answer.Placements = []protocol.Squares{protocol.Squares(most.Placement)}
	for _, group := range most.Proof {
		answer.Proof = append(answer.Proof, group)
	}
	return answer, err
}

func (c *call) list(ctx context.Context) (answer protocol.Answer, err error) {
	// On a hard board the next placement may be long in coming, so the first
	// is sent at once, and later ones if the search is no longer quick.
	const quick = 30 * time.Millisecond
	start := time.Now()
	placements, err := c.placements(ctx)
	if err != nil {
		return answer, err
	}
	for placement := range placements {
		answer.Placements = append(answer.Placements, slices.Clone(protocol.Squares(placement)))
		if n := len(answer.Placements); n == 1 || n < c.Limit && time.Since(start) > quick {
			c.send(protocol.Reply{Answer: answer})
		}
	}
	return answer, ctx.Err()
}

func (c *call) export(ctx context.Context) error {
	const clockEvery = 1024 // reading the clock costs more than writing a placement
	placements, err := c.placements(ctx)
	if err != nil {
		return err
	}
	file, written := notation.NewPlacementWriter(c.port, c.Format), 0
	for placement := range placements {
		if err := file.Write(placement); err != nil {
			return err
		}
		if written++; c.Limit > 0 && written%clockEvery == 0 {
			c.progress(float64(written) / float64(c.Limit))
		}
	}
	return errors.Join(file.Close(), ctx.Err())
}

// placements streams the question's range. It overwrites one slice.
func (c *call) placements(ctx context.Context) (iter.Seq[solver.Placement], error) {
	offset, ok := new(big.Int).SetString("0"+c.Offset, 10)
	if !ok {
		return nil, fmt.Errorf("the offset %q is no whole number", c.Offset)
	}
	options := c.alone()
	options.ReusePlacement = true
	all, err := solver.PlacementsFrom(ctx, c.problem, offset, options)
	return func(yield func(solver.Placement) bool) {
		sent := 0
		for placement := range all {
			if sent++; !yield(placement) || sent == c.Limit {
				return
			}
		}
	}, err
}

// alone is options for a question that stays on this one thread.
func (c *call) alone() solver.Options {
	options := c.options()
	options.Workers = 1
	return options
}
