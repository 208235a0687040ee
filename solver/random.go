package solver

import (
	"context"
	"encoding/binary"
	"errors"
	"math/rand/v2"

	"rookery/solver/internal/plan"
	"rookery/solver/internal/work"
)

// Random returns a placement drawn uniformly, or [ErrNoPlacement]. The same
// seed gives the same placement. Where it is refused, [Estimate] still draws one almost uniformly.
func Random(ctx context.Context, p Problem, seed uint64, o Options) (Placement, error) {
	var key [32]byte
	binary.LittleEndian.PutUint64(key[:], seed)
	dice := plan.Dice{ChaCha8: rand.NewChaCha8(key)}
	z, vertices, err := p.find(ctx, o, "", func(c *work.Crew, z instance) ([]int, bool) { return plan.Draw(c, z.task(), dice) })
	if refusal, refused := errors.AsType[*BudgetError](err); refused {
		complete := true
		o.Progress = nil // it may have risen already
		z, vertices, err = p.find(ctx, o, "", func(c *work.Crew, z instance) (_ []int, found bool) {
			var all [][]int
			if all, complete = plan.Few(c, z.task(), listingTime); !complete || all == nil {
				return nil, false
			}
			return all[rand.New(dice).IntN(len(all))], true
		})
		if !complete {
			err = refusal
		}
	}
	if err != nil {
		return nil, err
	}
	return z.placement(vertices), nil
}
