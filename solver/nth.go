package solver

import (
	"cmp"
	"context"
	"math/big"

	"rookery/solver/internal/plan"
	"rookery/solver/internal/work"
)

// Nth returns the placement with the given 0-based index, without listing
// those before it. It returns [ErrNoPlacement] for an index out of range.
func Nth(ctx context.Context, p Problem, index *big.Int, o Options) (Placement, error) {
	z, vertices, err := p.nth(ctx, index, o)
	if err != nil {
		return nil, err
	}
	return z.placement(vertices), nil
}

// Below listedIndices, listing is quicker than counting. Below listableIndices
// it is still a way forward where counting is beyond the budget.
const listedIndices, listableIndices = 1000, 10_000_000

func (p Problem) nth(ctx context.Context, index *big.Int, o Options) (z instance, vertices []int, err error) {
	if index.Cmp(big.NewInt(listedIndices)) >= 0 {
		z, vertices, err = p.find(ctx, o, "", func(c *work.Crew, z instance) ([]int, bool) {
			return plan.Nth(c, z.task(), index)
		})
		if _, refused := err.(*BudgetError); !refused || index.Cmp(big.NewInt(listableIndices)) >= 0 {
			return z, vertices, err
		}
		o.Progress = nil // it may have risen already
	}
	return p.find(ctx, o, "placements of fewer pieces", func(c *work.Crew, z instance) ([]int, bool) {
		skip := index.Int64()
		if index.Sign() < 0 {
			return nil, false
		}
		for cursor := range z.walk(c, nil) {
			if skip--; skip < 0 {
				return cursor.Chosen, true
			}
		}
		return nil, false
	})
}

// find runs a search for one placement. Its vertices are not nil if it
// succeeds. A refusal gives the advice, or by default the easier questions.
func (p Problem) find(ctx context.Context, o Options, advice string, search func(*work.Crew, instance) ([]int, bool)) (z instance, vertices []int, err error) {
	if z, err = p.prepare(); err != nil {
		return z, nil, err
	}
	found := false
	if !z.impossible() {
		err = o.run(ctx, cmp.Or(advice, z.easierQuestions()), func(c *work.Crew) { vertices, found = search(c, z) })
	}
	if err == nil && !found {
		err = ErrNoPlacement
	}
	return z, append([]int{}, vertices...), err
}
