package worker

import (
	"context"
	"fmt"
	"iter"
	"math/big"

	"rookery/app/internal/protocol"
	"rookery/solver"
)

// Placements streams the question's range. It overwrites one slice.
func (c *Call) Placements(ctx context.Context) (iter.Seq[solver.Placement], error) {
	offset, ok := new(big.Int).SetString("0"+c.Offset, 10)
	if !ok {
		return nil, fmt.Errorf("the offset %q is no whole number", c.Offset)
	}
	options := c.Options()
	options.ReusePlacement = true
	from := solver.PlacementsFrom
	if c.Ask == protocol.Representatives || c.OnePerClass {
		from = solver.RepresentativesFrom
	}
	all, err := from(ctx, c.Problem, offset, options)
	if err != nil {
		return nil, err
	}
	return func(yield func(solver.Placement) bool) {
		sent := 0
		for placement := range all {
			sent++
			if !yield(placement) || sent == c.Limit {
				return
			}
		}
	}, nil
}
