package solver

import (
	"context"
	"fmt"
	"iter"
	"math/big"
	"slices"

	"rookery/solver/internal/plan/work"
)

// RepresentativesFrom is [PlacementsFrom] for one placement of each class that
// [Classes] counts: the first in order. It reaches the offset by listing, so
// it refuses a large one.
func RepresentativesFrom(ctx context.Context, p Problem, offset *big.Int, o Options) (iter.Seq[Placement], error) {
	if offset.Sign() < 0 {
		return nil, fmt.Errorf("the offset cannot be %v", offset)
	}
	const advice = "earlier classes, or the same offset among all placements"
	z, first, err := p.find(ctx, o, advice, func(c *work.Crew, z instance) ([]int, bool) {
		const testTime = 100 // to list one placement and compare it with its images
		passed, _ := offset.Float64()
		c.Claim(work.Cost{Time: passed * testTime})
		isFirst := z.firstOfClass()
		return z.listTo(c, offset.Int64(), func(vertices []int) bool {
			c.Spend(testTime)
			return isFirst(vertices)
		})
	})
	return o.sequence(func(yield func(Placement) bool) { z.list(ctx, first, z.firstOfClass())(yield) }, err)
}

// firstOfClass returns a test of whether no symmetry moves a placement to an
// earlier one. The symmetries keep the pins, so only the other pieces decide.
func (z instance) firstOfClass() func(vertices []int) bool {
	symmetries := z.task.Symmetries()
	var image []int
	return func(vertices []int) bool {
		for _, images := range symmetries {
			image = image[:0]
			for _, v := range vertices {
				image = append(image, images[v])
			}
			slices.Sort(image)
			if slices.Compare(image, vertices) < 0 {
				return false
			}
		}
		return true
	}
}
