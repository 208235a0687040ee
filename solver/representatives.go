package solver

import (
	"context"
	"fmt"
	"iter"
	"math/big"
	"slices"

	"rookery/solver/board"
	"rookery/solver/internal/work"
)

// RepresentativesFrom is [PlacementsFrom] for one placement of each class that
// [Classes] counts: the first in order. It reaches the offset by listing, so
// it refuses a large one.
func RepresentativesFrom(ctx context.Context, p Problem, offset *big.Int, o Options) (iter.Seq[Placement], error) {
	if offset.Sign() < 0 {
		return nil, fmt.Errorf("the offset cannot be %v", offset)
	}
	z, first, err := p.find(ctx, o, "earlier classes, or the same offset among all placements", func(c *work.Crew, z instance) ([]int, bool) {
		const testTime = 100 // to list one placement and compare it with its images
		passed, _ := offset.Float64()
		c.Claim(work.Cost{Time: passed * testTime})
		isFirst, skip := z.firstOfClass(), offset.Int64()
		for cursor := range z.walk(c, nil) {
			if c.Spend(testTime); isFirst(z.placement(cursor.Chosen)) {
				if skip--; skip < 0 {
					return cursor.Chosen, true
				}
			}
		}
		return nil, false
	})
	all := z.list(ctx, first)
	return o.sequence(func(yield func(Placement) bool) {
		isFirst := z.firstOfClass()
		all(func(placement Placement) bool { return !isFirst(placement) || yield(placement) })
	}, err)
}

// firstOfClass returns a test of whether no symmetry moves a placement to an earlier one.
func (z instance) firstOfClass() func(Placement) bool {
	b, symmetries := z.graph.Model.Board, z.graph.Model.Symmetries()[1:]
	inOrder := func(s, t board.Square) int { return (s.Row-t.Row)*board.MaxSide + s.Col - t.Col }
	var image Placement
	return func(placement Placement) bool {
		for _, y := range symmetries {
			image = image[:0]
			for _, s := range placement {
				image = append(image, y.Apply(b, s))
			}
			if slices.SortFunc(image, inOrder); slices.CompareFunc(image, placement, inOrder) < 0 {
				return false
			}
		}
		return true
	}
}
