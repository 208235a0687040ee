package hitting

import (
	"math/bits"

	"rookery/solver/internal/bitset"
)

// scratch is the room that the bounds work in.
type scratch struct {
	rest, clique bitset.Set
	gains        []int // the unmet needs that each vertex meets
	byGain       []int

	// The free squares of the unmet needs, end to end.
	needs, ends, members []int32
	vertices             []int32
	trial, slopes        []float32
	profits, bestProfits []float64
}

func newScratch(vertices, needs int) scratch {
	return scratch{rest: bitset.New(vertices), clique: bitset.New(vertices), gains: make([]int, vertices),
		byGain: make([]int, needs+1), trial: make([]float32, needs), slopes: make([]float32, needs),
		profits: make([]float64, vertices), bestProfits: make([]float64, vertices)}
}

// roomFor reports whether the free squares may hold so many pieces. It covers
// them greedily with cliques, each of which holds one.
func (w *walker) roomFor(n *node, pieces int) bool {
	if pieces <= 0 || !w.clashing && !w.IsWeighted() {
		return pieces <= 0 || n.free.Len() >= pieces
	}
	copy(w.rest, n.free)
	looks := 0
	for ; pieces > 0 && w.rest.First() >= 0; looks++ {
		heaviest := 0
		copy(w.clique, w.rest)
		for v := w.clique.First(); v >= 0; v = w.clique.First() {
			heaviest = max(heaviest, w.Weight(v))
			w.rest.Remove(v)
			w.clique.And(w.attacks[v])
			looks++
		}
		pieces -= heaviest
	}
	w.spend(float64(looks) * (5 + wordTime*float64(len(n.free))))
	return pieces <= 0
}

const (
	// With fewer pieces left than this, searching is quicker than pricing.
	worthPricing = 4
	// Needs with more free squares than this, on average, make prices slow and their bound weak.
	widestPriced = 16
)

// enough reports whether left more pieces may meet n's needs, and drops the
// free squares that would waste too much.
func (w *walker) enough(n *node, left int) bool {
	unmet := n.unmet.Len()
	if left >= unmet && !w.IsWeighted() {
		return true
	}
	reached, total := w.reach(n, left, unmet)
	return reached && (left < worthPricing || total > widestPriced*unmet || w.price(n, left))
}

// reach adds up what the most useful squares would meet if they did not
// overlap. It also returns the total over all free squares.
func (w *walker) reach(n *node, left, unmet int) (reached bool, total int) {
	most, looks := 0, 0
	for i, word := range n.free {
		for ; word != 0; word &= word - 1 {
			v := i<<6 + bits.TrailingZeros64(word)
			gain := w.meets[v].Common(n.unmet)
			w.gains[v], most, total = gain, max(most, gain), total+gain
			w.byGain[gain]++
			looks++
		}
	}
	w.spend(float64(looks) * (4 + wordTime*float64(len(n.unmet))))
	others := 0 // what all pieces but one can meet
	for gain, pieces := most, left-1; gain > 0 && pieces > 0; gain-- {
		some := min(pieces, w.byGain[gain])
		others, pieces = others+some*gain, pieces-some
	}
	clear(w.byGain[:most+1])
	if others+most < unmet {
		return false, total
	}
	for i, word := range n.free {
		for ; word != 0 && others < unmet; word &= word - 1 {
			if v := i<<6 + bits.TrailingZeros64(word); others+w.gains[v] < unmet {
				n.free.Remove(v)
			}
		}
	}
	return true, total
}

const (
	// Subgradient steps for a first pricing, and for one that starts from the parent's.
	firstSteps, laterSteps = 150, 12
	// Far above the rounding error of a float64 sum over every square and need.
	margin = 1e-6
)

// price is the Lagrangian bound. Give each need any price: a placement has at
// least as many pieces as the prices add up to, less the profit of each square
// whose needs pay more than it costs. Subgradient steps improve the prices.
func (w *walker) price(n *node, left int) bool {
	if !w.list(n) {
		return false
	}
	steps := laterSteps
	if len(n.prices) == 0 {
		steps, n.prices = firstSteps, append(n.prices, make([]float32, len(w.Needs))...)
		start := int32(0)
		for i, e := range w.needs {
			most := 1
			for _, v := range w.members[start:w.ends[i]] {
				most = max(most, w.gains[v])
			}
			n.prices[e], start = 1/float32(most), w.ends[i]
		}
	}
	for i, e := range w.needs {
		w.trial[i] = n.prices[e]
	}
	limit, best, pace := float64(left)+margin, -1.0, 1.0
	for step := range steps {
		bound := w.evaluate()
		if bound > limit {
			return false
		}
		if bound > best {
			best, w.profits, w.bestProfits = bound, w.bestProfits, w.profits
			for i, e := range w.needs {
				n.prices[e] = w.trial[i]
			}
			w.move(w.bestProfits, pace*(limit+0.5-bound))
		} else {
			pace *= 1 - 2/float64(steps)
			w.move(w.profits, pace*(limit+0.5-bound))
		}
		// No prices will close so wide a gap.
		if step >= steps/8 && 1.5*best+1 < limit {
			break
		}
	}
	for _, v := range w.vertices {
		if best >= 0 && best-w.bestProfits[v] > limit {
			n.free.Remove(int(v))
		}
	}
	return true
}

// list writes out the free squares of the unmet needs, and reports whether each has one.
func (w *walker) list(n *node) bool {
	w.needs, w.ends, w.members, w.vertices = w.needs[:0], w.ends[:0], w.members[:0], w.vertices[:0]
	for v := range n.free.All() {
		w.vertices = append(w.vertices, int32(v))
	}
	for e := range n.unmet.All() {
		start := len(w.members)
		for i, members := range w.sets[e] {
			for word := members & n.free[i]; word != 0; word &= word - 1 {
				w.members = append(w.members, int32(i<<6+bits.TrailingZeros64(word)))
			}
		}
		if len(w.members) == start {
			return false
		}
		w.needs, w.ends = append(w.needs, int32(e)), append(w.ends, int32(len(w.members)))
	}
	w.spend(3*float64(len(w.members)) + wordTime*float64(len(w.needs)*len(n.free)))
	return true
}

// evaluate returns the bound at the trial prices, and sets the profits.
func (w *walker) evaluate() (bound float64) {
	profits, start := w.profits, int32(0)
	for _, v := range w.vertices {
		profits[v] = -float64(w.Weight(int(v)))
	}
	for i, end := range w.ends {
		price := float64(w.trial[i])
		for _, v := range w.members[start:end] {
			profits[v] += price
		}
		bound, start = bound+price, end
	}
	for _, v := range w.vertices {
		if profits[v] > 0 {
			bound -= profits[v]
		}
	}
	w.spend(3*float64(len(w.members)) + 12*float64(len(w.needs)) + 5*float64(len(w.vertices)))
	return bound
}

// move raises the prices of the needs that no profitable square meets, and
// lowers those that several do, so as to gain about the given amount.
func (w *walker) move(profits []float64, gain float64) {
	start, norm := int32(0), float32(0)
	for i, end := range w.ends {
		slope := int32(1)
		for _, v := range w.members[start:end] {
			if profits[v] > 0 {
				slope--
			}
		}
		if slope < 0 && w.trial[i] == 0 {
			slope = 0
		}
		w.slopes[i], start, norm = float32(slope), end, norm+float32(slope*slope)
	}
	length := float32(gain) / max(norm, 1)
	for i, slope := range w.slopes[:len(w.ends)] {
		if w.trial[i] += length * slope; w.trial[i] < 0 {
			w.trial[i] = 0
		}
	}
}
