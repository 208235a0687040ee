package solver

import (
	"context"
	"encoding/binary"
	"math/rand/v2"

	"rookery/solver/internal/plan"
	"rookery/solver/internal/plan/work"
)

// Random returns a placement drawn uniformly, or [ErrNoPlacement]. The same
// seed gives the same placement. Where it is refused, [Estimate] still draws one almost uniformly.
func Random(ctx context.Context, p Problem, seed uint64, o Options) (Placement, error) {
	var key [32]byte
	binary.LittleEndian.PutUint64(key[:], seed)
	dice := work.Dice{ChaCha8: rand.NewChaCha8(key)}
	z, vertices, err := p.find(ctx, o, "", func(c *work.Crew, z instance) (vertices []int, found bool) {
		refusal := work.Guard(func() { vertices, found = plan.Draw(c, z.task, dice) })
		if refusal == nil {
			return vertices, found
		}
		all, complete := listFew(c, z)
		if !complete {
			c.Stop(refusal)
		}
		if len(all) == 0 {
			return nil, false
		}
		return all[rand.New(dice).IntN(len(all))], true
	})
	if err != nil {
		return nil, err
	}
	return z.placement(vertices), nil
}
