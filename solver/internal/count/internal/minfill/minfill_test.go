package minfill

import (
	"math/rand/v2"
	"slices"
	"testing"

	"rookery/solver/internal/bitset"
	"rookery/solver/internal/plan/work"
)

// Vertices without edges go first, and make the sets so long that edges are counted one by one.
func TestBothWaysOfCountingEdgesGiveOneOrder(t *testing.T) {
	const joined, isolated = 40, 2000
	c := work.NewCrew(work.NewMeter(t.Context(), work.Cost{Time: 100 * work.Second}, nil), 1)
	for seed := range uint64(10) {
		order := func(vertices int) []int {
			random := rand.New(rand.NewPCG(seed, 1))
			neighbours := bitset.Many(vertices, vertices)
			for u := range joined {
				for v := range u {
					if random.IntN(5) == 0 {
						neighbours[u].Add(v)
						neighbours[v].Add(u)
					}
				}
			}
			all := Find(c, neighbours, Options{Widest: joined}).Vertices
			return slices.DeleteFunc(all, func(v int) bool { return v >= joined })
		}
		if byWords, oneByOne := order(joined), order(joined+isolated); !slices.Equal(byWords, oneByOne) {
			t.Errorf("seed %d: by words %v, one by one %v", seed, byWords, oneByOne)
		}
	}
}
