package treesize

import (
	"math"
	"math/bits"
	"testing"

	"rookery/solver/internal/plan/work"
)

// queens is the textbook search for n queens, with a microsecond for each node.
// Nearly all of its random paths end early, and most of its nodes are deep.
func queens(n int) Tree[[3]uint] {
	return Tree[[3]uint]{
		Root: func() (attacks [3]uint) { return attacks },
		Expand: func(attacks [3]uint, offer func(int, float64)) float64 {
			for free := (1<<n - 1) &^ (attacks[0] | attacks[1] | attacks[2]); free != 0; free &= free - 1 {
				offer(bits.TrailingZeros(free), float64(1+bits.OnesCount(free)))
			}
			return work.Microsecond
		},
		Child: func(attacks [3]uint, column int) [3]uint {
			queen := uint(1) << column
			return [3]uint{attacks[0] | queen, (attacks[1] | queen) << 1, (attacks[2] | queen) >> 1}
		},
	}
}

func measure[Node any](tree Tree[Node], node Node) float64 {
	var below float64
	return tree.Expand(node, func(branch int, _ float64) { below += measure(tree, tree.Child(node, branch)) }) + below
}

func newCrew(t *testing.T) *work.Crew {
	return work.NewCrew(work.NewMeter(t.Context(), work.Cost{Time: 100 * work.Second}, nil), 1)
}

func TestANarrowTreeIsMeasuredExactly(t *testing.T) {
	tree := queens(4)
	if got := Estimate(newCrew(t), tree, work.Second); got != 17*work.Microsecond {
		t.Errorf("got %v, want the 17 nodes", got)
	}
}

func TestNarrowSamplesAreUnbiased(t *testing.T) {
	const samples = 2000
	tree := queens(8)
	e, mean := newEstimator(newCrew(t), tree), 0.0
	for range samples {
		e.sample(3, endless)
		mean += e.time / samples
	}
	if want := measure(tree, tree.Root()); math.Abs(mean/want-1) > 0.05 {
		t.Errorf("the mean is %v, want %v", mean, want)
	}
}

func TestAnOfferCostsASmallPartOfItsSearch(t *testing.T) {
	tree, c := queens(12), newCrew(t)
	plan := Offer(c, tree, math.Inf(1), func(time float64) *work.Plan { return &work.Plan{Cost: work.Cost{Time: time}} })
	got, want := plan.Best().Time, measure(tree, tree.Root())
	if math.Abs(got/want-1) > 0.2 || c.Spent() > want/20 {
		t.Errorf("estimated %v for %v, by spending %v", got, want, c.Spent())
	}
}
