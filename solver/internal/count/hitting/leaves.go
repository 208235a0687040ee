package hitting

import (
	"math/big"

	"rookery/solver/internal/plan/tally"
)

const leafTime = 40

// A leafCounter adds up the placements at one worker's leaves.
type leafCounter interface {
	// add returns the time that it took.
	add(leaf *node, found verdict) float64
	// drain returns the sum so far, and starts a new one.
	drain() tally.Numbers
}

// A shape is all that the counts of a leaf depend on: its pieces, and how many
// free vertices it has of each weight. An orbit has 1, 2 or 4 squares.
type shape struct {
	size int16
	free [3]int16
}

// A sizeCounter counts the placements of each size.
type sizeCounter struct {
	*tree
	leaves map[shape]uint64
	counts map[shape]tally.Numbers // of one leaf
}

func newSizeCounter(t *tree) leafCounter {
	return &sizeCounter{tree: t, leaves: map[shape]uint64{}, counts: map[shape]tally.Numbers{}}
}

func (s *sizeCounter) add(n *node, found verdict) float64 {
	leaf := shape{size: int16(n.size)}
	switch {
	case found == anyOne:
		leaf.size++
		s.leaves[leaf] += uint64(n.free.Len())
		return leafTime
	case s.IsWeighted():
		for v := range n.free.All() {
			leaf.free[s.Weight(v)/2]++
		}
	default:
		leaf.free[0] = int16(n.free.Len())
	}
	s.leaves[leaf]++
	return leafTime
}

func (s *sizeCounter) drain() tally.Numbers {
	var total tally.Numbers
	var times, term big.Int
	for leaf, n := range s.leaves {
		counts := s.countsOf(leaf)
		total = append(total, tally.Zeros(max(0, int(leaf.size)+len(counts)-len(total)))...)
		times.SetUint64(n)
		for added, count := range counts {
			sum := total[int(leaf.size)+added]
			sum.Add(sum, term.Mul(count, &times))
		}
	}
	clear(s.leaves)
	return total
}

// countsOf counts the subsets of a leaf's free vertices by their pieces.
func (s *sizeCounter) countsOf(leaf shape) tally.Numbers {
	counts, known := s.counts[leaf]
	if known {
		return counts
	}
	room := s.High - int(leaf.size)
	counts = tally.Of(1)
	for i, free := range leaf.free {
		counts = counts.Times(subsets(int(free), 1<<i, room), room)
	}
	s.counts[leaf] = counts
	return counts
}

// subsets counts the subsets of n things of one weight by their total, up to high.
func subsets(n, weight, high int) tally.Numbers {
	counts := tally.Zeros(min(n*weight, high) + 1)
	counts[0].SetInt64(1)
	for k := 1; k*weight < len(counts); k++ {
		ways := counts[k*weight]
		ways.Mul(counts[(k-1)*weight], big.NewInt(int64(n-k+1)))
		ways.Quo(ways, big.NewInt(int64(k)))
	}
	return counts
}

// A heatCounter counts the placements that use each vertex, of a task without weights.
type heatCounter struct {
	*tree
	heat    tally.Numbers       // nil while it is all zero
	choices map[[3]int]*big.Int // the results of waysToChoose
}

func newHeatCounter(t *tree) leafCounter {
	return &heatCounter{tree: t, choices: map[[3]int]*big.Int{}}
}

func (h *heatCounter) add(n *node, found verdict) float64 {
	if h.heat == nil {
		h.heat = tally.Zeros(h.Len())
	}
	low, high := h.Low-n.size, h.High-n.size
	if found == anyOne {
		low, high = 1, 1
	}
	free := n.free.Len()
	all := h.waysToChoose(free, low, high)
	for c := n.chosen; c != nil; c = c.before {
		h.heat[c.vertex].Add(h.heat[c.vertex], all)
	}
	withEach := h.waysToChoose(free-1, low-1, high-1)
	for v := range n.free.All() {
		h.heat[v].Add(h.heat[v], withEach)
	}
	return leafTime + 12*float64(n.size+free)
}

// waysToChoose counts the ways to choose from low to high of n vertices.
func (h *heatCounter) waysToChoose(n, low, high int) *big.Int {
	low, high = max(low, 0), min(high, n)
	key := [3]int{n, low, high}
	if h.choices[key] == nil {
		h.choices[key] = new(big.Int)
		if low <= high {
			h.choices[key] = subsets(n, 1, high).Total(low, high)
		}
	}
	return h.choices[key]
}

func (h *heatCounter) drain() tally.Numbers {
	heat := h.heat
	h.heat = nil
	return heat
}
