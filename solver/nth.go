package solver

import (
	"context"
	"errors"
	"math/big"

	"rookery/solver/internal/plan"
	"rookery/solver/internal/plan/work"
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

func (p Problem) nth(ctx context.Context, index *big.Int, o Options) (instance, []int, error) {
	isBelow := func(limit int64) bool { return index.Cmp(big.NewInt(limit)) < 0 }
	if !isBelow(listedIndices) {
		z, vertices, err := p.find(ctx, o, "", func(c *work.Crew, z instance) ([]int, bool) { return plan.Nth(c, z.task, index) })
		if !isRefusal(err) || !isBelow(listableIndices) {
			return z, vertices, err
		}
		o.Progress = nil // it may have risen already
	}
	var settled instance // a list that goes on from here need not survey again
	_, vertices, err := p.find(ctx, o, "placements of fewer pieces", func(c *work.Crew, z instance) ([]int, bool) {
		z.task, z.possible = plan.Settled(c, z.task)
		if !z.possible || index.Sign() < 0 {
			return nil, false
		}
		settled = z
		return z.listTo(c, index.Int64(), everyPlacement)
	})
	return settled, vertices, err
}

func isRefusal(err error) bool {
	_, refused := errors.AsType[*BudgetError](err)
	return refused
}

// listTo returns the vertices of the placement that has skip others before it, of those that are wanted.
func (z instance) listTo(c *work.Crew, skip int64, wanted func(vertices []int) bool) ([]int, bool) {
	for cursor := range plan.Walk(c, z.task, nil) {
		if !wanted(cursor.Chosen) {
			continue
		}
		if skip == 0 {
			return cursor.Chosen, true
		}
		skip--
	}
	return nil, false
}

func everyPlacement([]int) bool { return true }

// find runs a search for one placement. Its vertices are not nil if it succeeds.
func (p Problem) find(ctx context.Context, o Options, advice string, search func(*work.Crew, instance) ([]int, bool)) (z instance, vertices []int, err error) {
	found := false
	err = p.solve(ctx, o, advice, func(c *work.Crew, prepared instance) {
		z = prepared
		if z.possible {
			vertices, found = search(c, z)
		}
	})
	if err == nil && !found {
		err = ErrNoPlacement
	}
	return z, append([]int{}, vertices...), err
}
