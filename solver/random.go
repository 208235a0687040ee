package solver

import (
	"context"
	"encoding/binary"
	"math/big"
	"math/rand/v2"

	"rookery/solver/internal/plan"
	"rookery/solver/internal/work"
)

// Random returns a placement drawn uniformly, or [ErrNoPlacement]. The same
// seed gives the same placement.
func Random(ctx context.Context, p Problem, seed uint64, o Options) (Placement, error) {
	z, vertices, err := p.find(ctx, o, "", func(c *work.Crew, z instance) ([]int, bool) {
		return plan.Any(c, z.task(), func(count *big.Int) *big.Int { return below(count, seed) })
	})
	if err != nil {
		return nil, err
	}
	return z.placement(vertices), nil
}

// below draws a number less than limit by rejection, or 0 if there is none.
func below(limit *big.Int, seed uint64) *big.Int {
	var key [32]byte
	binary.LittleEndian.PutUint64(key[:], seed)
	source, digits, n := rand.NewChaCha8(key), make([]byte, limit.BitLen()/8+1), new(big.Int)
	for limit.Sign() > 0 {
		source.Read(digits)
		if n.Rsh(n.SetBytes(digits), uint(8*len(digits)-limit.BitLen())).Cmp(limit) < 0 {
			break
		}
	}
	return n
}
