package worker

import (
	"context"
	"fmt"
	"iter"
	"math/big"
	"slices"

	"rookery/app/internal/protocol"
	"rookery/solver"
	"rookery/solver/board"
	"rookery/solver/notation"
)

func list(ctx context.Context, c *call) (answer protocol.Answer, err error) {
	placements, err := c.placements(ctx)
	if err != nil {
		return answer, err
	}
	for placement := range placements {
		answer.Placements = append(answer.Placements, slices.Clone(protocol.Squares(placement)))
		// A quick list is sent whole, which spares the page a drawing.
		c.laterAnswer(answer)
	}
	return answer, ctx.Err()
}

func export(ctx context.Context, c *call) (protocol.Answer, error) {
	file := notation.NewPlacementWriter(c.port, c.Format)
	if err := c.writeEach(ctx, file.Write); err != nil {
		return protocol.Answer{}, err
	}
	return protocol.Answer{}, file.Close()
}

// writeEach hands the question's range to write, and reports its progress.
func (c *call) writeEach(ctx context.Context, write func([]board.Square) error) error {
	const clockEvery = 1024 // reading the clock costs more than writing a placement
	placements, err := c.placements(ctx)
	if err != nil {
		return err
	}
	written := 0
	for placement := range placements {
		if err := write(placement); err != nil {
			return err
		}
		if written++; c.Limit > 0 && written%clockEvery == 0 {
			c.progress(float64(written) / float64(c.Limit))
		}
	}
	return ctx.Err()
}

// placements streams the question's range. It overwrites one slice.
func (c *call) placements(ctx context.Context) (iter.Seq[solver.Placement], error) {
	offset, ok := new(big.Int).SetString("0"+c.Offset, 10)
	if !ok {
		return nil, fmt.Errorf("the offset %q is no whole number", c.Offset)
	}
	options := c.options()
	options.ReusePlacement = true
	from := solver.PlacementsFrom
	if c.Ask == protocol.Representatives {
		from = solver.RepresentativesFrom
	}
	all, err := from(ctx, c.problem, offset, options)
	return func(yield func(solver.Placement) bool) {
		sent := 0
		for placement := range all {
			if sent++; !yield(placement) || sent == c.Limit {
				return
			}
		}
	}, err
}
