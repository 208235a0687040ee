package tree

import (
	"math"

	"rookery/solver/internal/bitset"
	"rookery/solver/internal/graph"
	"rookery/solver/internal/plan/work"
	"rookery/solver/model"
)

// A gauge guesses the base-2 logarithm of the states at a separator, before any
// is built. It counts the ways to put pieces on the separator, though many have
// the same future, so a forecast scales it by what the first levels show.
type gauge struct {
	*graph.Graph
	tab    work.Tab
	high   int
	guards bool // some needs are for at least one piece

	seen   bitset.Set
	chance []float64 // by vertex, that it is empty
}

// No scaling brings so wide a separator within any budget.
const hopelessBits = 120

func newGauge(c *work.Crew, g *graph.Graph, high int) *gauge {
	gauge := &gauge{Graph: g, tab: c.Tab(), high: high, seen: bitset.New(g.Len()), chance: make([]float64, g.Len())}
	for _, need := range g.Needs {
		gauge.guards = gauge.guards || need.Kind == model.Watch
	}
	return gauge
}

// placementBits is about the logarithm of the placements of fewer than high pieces on some vertices.
// For any x up to 1, they are at most Z(x)/x^high, where Z is the vertices' polynomial.
func (g *gauge) placementBits(vertices []int) float64 {
	least := g.logPolynomial(vertices, 1)
	for log := -1.0; g.high < len(vertices) && float64(g.high)*-log < least; log -= 1.5 {
		least = min(least, g.logPolynomial(vertices, math.Exp2(log))-float64(g.high)*log)
	}
	return least
}

// logPolynomial takes each vertex to be free if its earlier neighbours are
// empty, as if those were independent. That is exact for a clique and for a path.
func (g *gauge) logPolynomial(vertices []int, x float64) float64 {
	clear(g.seen)
	conflicts, bits, product := g.Conflicts(), 0.0, 1.0
	for i, v := range vertices {
		free := 1.0
		if i < 4*len(g.seen) {
			for _, u := range vertices[:i] {
				if conflicts[v].Has(u) {
					free *= g.chance[u]
				}
			}
		} else {
			for u := range conflicts[v].Within(g.seen) {
				free *= g.chance[u]
			}
		}
		g.seen.Add(v)
		g.chance[v] = 1 / (1 + x*free)
		product *= 1 + x*free
		if product > 0x1p500 {
			bits, product = bits+500, product*0x1p-500
		}
		g.tab.Charge(float64(10 + min(i, 4*len(g.seen))))
	}
	return bits + math.Log2(product)
}

// separatorBits is for a separator of a tree: some vertices, and some hubs of lines or needs.
func (g *gauge) separatorBits(vertices []int, hubs int) float64 {
	bits := g.placementBits(vertices) + float64(hubs)
	if g.guards {
		// A square or line may also be still unguarded.
		bits += 0.5 * float64(len(vertices)+hubs)
	}
	return bits
}

// insideBits is about all that a state can say of so many undecided vertices.
func (g *gauge) insideBits(vertices int) float64 {
	if g.HasNeeds() {
		return 2 * float64(vertices)
	}
	return float64(vertices)
}

// frontierBits is for a sweep that has decided the vertices whose position is
// below level. Its separator is those that still exclude a later vertex or
// meet an open need. Twins, which do the same for the future, count as one.
func (g *gauge) frontierBits(position []int, level int) float64 {
	undecided, names := g.undecidedAt(position, level)
	futures, counterBits := g.openNeeds(names)
	members, leaders := map[uint64]int{}, []int(nil)
	for v, at := range position {
		if at >= level {
			continue
		}
		for u := range g.Conflicts()[v].Within(undecided) {
			futures[v] += names[u]
			g.tab.Charge(3)
		}
		if futures[v] != 0 && members[futures[v]] == 0 {
			leaders = append(leaders, v)
		}
		members[futures[v]]++
	}
	g.tab.Charge(float64(g.Len()*(30+len(undecided)) + 3*g.NeedsSize()))
	// Of several twins, one is usually free whatever the others exclude.
	var alone []int
	for _, v := range leaders {
		if members[futures[v]] == 1 {
			alone = append(alone, v)
		}
	}
	twinBits := choiceBits(len(leaders)-len(alone), g.high)
	return min(g.placementBits(alone)+twinBits, choiceBits(len(leaders), g.high)) + counterBits
}

// guardBits ranks sweeps of guards better than frontierBits, though it says less of their size.
// It counts the kinds of decided vertices, by what is left of the needs that they meet.
func (g *gauge) guardBits(position []int, level int) float64 {
	const bitsPerKind = 0.7
	_, names := g.undecidedAt(position, level)
	futures, counterBits := g.openNeeds(names)
	kinds := map[uint64]bool{}
	for v, at := range position {
		if at < level && futures[v] != 0 {
			kinds[futures[v]] = true
		}
	}
	g.tab.Charge(float64(30*g.Len() + 3*g.NeedsSize()))
	return bitsPerKind*float64(len(kinds)) + counterBits
}

// undecidedAt returns the vertices from a level on, and a name for each that is 0 for the others.
func (g *gauge) undecidedAt(position []int, level int) (undecided bitset.Set, names []uint64) {
	undecided, names = bitset.New(g.Len()), make([]uint64, g.Len())
	for v, at := range position {
		if at >= level {
			undecided.Add(v)
			names[v] = scramble(uint64(v + 1))
		}
	}
	return undecided, names
}

// openNeeds hashes for each vertex what is undecided of its needs for at least
// one piece. It also returns the bits in the counters of the exact needs.
func (g *gauge) openNeeds(names []uint64) (futures []uint64, counterBits float64) {
	futures = make([]uint64, g.Len())
	for _, need := range g.Needs {
		rest, undecided := uint64(0), 0
		for _, v := range need.Members {
			rest += names[v]
			if names[v] != 0 {
				undecided++
			}
		}
		if need.IsExact() {
			counts := min(need.Least, len(need.Members)-need.Least, undecided, len(need.Members)-undecided)
			counterBits += math.Log2(float64(max(counts, 0) + 1))
			continue
		}
		rest = scramble(rest)
		for _, v := range need.Members {
			futures[v] += rest
		}
	}
	return futures, counterBits
}

// choiceBits bounds the logarithm of the ways to choose at most k of n.
func choiceBits(n, k int) float64 {
	if 2*k >= n {
		return float64(n)
	}
	if k <= 0 {
		return 0
	}
	p := float64(k) / float64(n)
	return -float64(n) * (p*math.Log2(p) + (1-p)*math.Log2(1-p))
}

// scramble spreads the bits of x, and keeps 0.
func scramble(x uint64) uint64 {
	for range 2 {
		x *= 0x9e3779b97f4a7c15
		x ^= x >> 29
	}
	return x
}
