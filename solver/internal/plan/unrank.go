package plan

import (
	"math"
	"math/big"
	"slices"

	"rookery/solver/internal/bitset"
	"rookery/solver/internal/count/eliminate"
	"rookery/solver/internal/count/tree"
	"rookery/solver/internal/graph"
	"rookery/solver/internal/plan/work"
)

// Nth returns the vertices of the task's placement that has index others
// before it, or false if there is none.
func Nth(c *work.Crew, t work.Task, index *big.Int) ([]int, bool) {
	t, possible := settled(c, t)
	if !possible {
		return nil, false
	}
	k, choose := chooseSize(c, t, func(*big.Int) *big.Int { return index })
	return unrank(c, t.Graph, k, choose)
}

// chooseSize turns a choice among placements of several sizes into a size and a choice among those.
func chooseSize(c *work.Crew, t work.Task, choose func(count *big.Int) *big.Int) (int, func(*big.Int) *big.Int) {
	if t.Low == t.High {
		return t.Low, choose
	}
	t.Lumped = false
	counts := c.Resolve(Counts(c, t).Best())
	k, index := t.Low, new(big.Int).Set(choose(counts.Total(t.Low, t.High)))
	for ; k < min(t.High, len(counts)-1) && index.Cmp(counts[k]) >= 0; k++ {
		index.Sub(index, counts[k])
	}
	return k, func(*big.Int) *big.Int { return index }
}

// On more squares than this, rooks and bishops are too wide for one sweep.
const sweptSquares = 150

// Any is Nth in whichever fixed order is quickest, with an index that choose
// takes from the count.
func Any(c *work.Crew, t work.Task, choose func(count *big.Int) *big.Int) ([]int, bool) {
	t, possible := settled(c, t)
	if !possible {
		return nil, false
	}
	k, choose := chooseSize(c, t, choose)
	g := t.Graph
	lines, _ := g.Lines()
	var order []int
	switch {
	case g.IsMatching() && g.Len() > sweptSquares:
		order = eliminate.SeparatorsFirst(c, lines)
	default:
		return unrank(c, g, k, choose)
	}
	chosen, found := unrank(c, g.Induced(order), k, choose)
	for i, v := range chosen {
		chosen[i] = order[v]
	}
	slices.Sort(chosen)
	return chosen, found
}

// unrank finds one piece at a time, by counting the placements that use only
// the squares from some point on. Once the rest is small, one sweep finishes it.
func unrank(c *work.Crew, g *graph.Graph, k int, choose func(count *big.Int) *big.Int) ([]int, bool) {
	before := c.Spent()
	first := Counts(c, work.OfSize(g, k)).Best()
	u := unranker{crew: c, graph: g, vertices: bitset.Full(g.Len()).Members(), k: k}
	u.countTime = first.Time + c.Spent() - before + setupTime(g)
	c.Claim(work.Cost{Time: first.Time * (1 + u.countsLeft()), Memory: first.Memory})
	c.Expect(u.countTime * (1 + u.countsLeft()))
	u.count = c.Resolve(first).At(k)
	index := choose(u.count)
	if index.Cmp(u.count) >= 0 {
		return nil, false
	}
	u.fromEnd = new(big.Int).Sub(u.count, index)
	for u.k > 0 && !u.finish() {
		c.Expect(u.countTime * u.countsLeft())
		u.placeFirst()
	}
	return u.chosen, true
}

type unranker struct {
	crew     *work.Crew
	chosen   []int
	graph    *graph.Graph // the squares that remain
	vertices []int        // their numbers in the whole graph
	k        int
	count    *big.Int // of the placements of k pieces on them
	fromEnd  *big.Int // the wanted one's position, where the last is 1

	countTime float64 // of the latest count
	sweepAt   float64 // the countTime below which the sweep is worth another look
}

// countsLeft estimates the remaining work, in counts like the latest. They
// get cheaper as the board shrinks, the more so where they were dear.
func (u *unranker) countsLeft() float64 {
	pieces := float64(u.k) / 2
	if u.countTime > 20*setupTime(u.graph) {
		pieces = 1 + float64(u.k)/8
	}
	return 3 * pieces
}

// finish places all remaining pieces, if listing or a sweep is the quicker way.
func (u *unranker) finish() bool {
	index := new(big.Int).Sub(u.count, u.fromEnd)
	var rest []int
	if index.IsUint64() && index.Uint64() < 16 && u.graph.IsMatching() || u.k == 1 {
		skip := index.Int64()
		for cursor := range Walk(u.crew, work.Task{Graph: u.graph, Low: u.k, High: u.k}, nil) {
			if rest, skip = cursor.Chosen, skip-1; skip < 0 {
				break
			}
		}
	} else if u.count.BitLen() < 62 && (u.sweepAt == 0 || u.countTime < u.sweepAt) {
		u.sweepAt = u.countTime / 2
		rest = tree.Unrank(u.crew, work.Task{Graph: u.graph, Low: u.k, High: u.k}, index.Uint64(), u.countTime*u.countsLeft())
	}
	for _, v := range rest {
		u.chosen = append(u.chosen, u.vertices[v])
	}
	return rest != nil
}

// countFrom counts the placements that use no square before start.
func (u *unranker) countFrom(start int) *big.Int {
	before := u.crew.Spent()
	u.crew.Spend(setupTime(u.graph))
	rest := u.graph.Induced(bitset.Full(u.graph.Len()).Members()[start:])
	count := u.crew.Resolve(Counts(u.crew, work.OfSize(rest, u.k)).Best()).At(u.k)
	u.countTime = u.crew.Spent() - before
	return count
}

// placeFirst finds the last square from which at least fromEnd placements
// remain. The counts fall almost geometrically, so their logarithms guide the search.
func (u *unranker) placeFirst() {
	low, high := 0, u.graph.Len()
	atLow, atHigh := u.count, new(big.Int)
	for probes := 0; high-low > 1; probes++ {
		step := logRatio(atLow, u.fromEnd) * float64(high-low)
		if atHigh.Sign() > 0 {
			step /= logRatio(atLow, atHigh)
		} else {
			step /= float64(u.k)
		}
		if probes%4 == 3 || math.IsNaN(step) {
			step = min(float64(high-low)/2, float64(low+1))
		}
		probe := low + int(max(1, min(math.Round(step), float64(high-low-1))))
		if count := u.countFrom(probe); count.Cmp(u.fromEnd) >= 0 {
			low, atLow = probe, count
		} else {
			high, atHigh = probe, count
		}
	}
	u.chosen = append(u.chosen, u.vertices[low])
	u.count, u.fromEnd = new(big.Int).Sub(atLow, atHigh), u.fromEnd.Sub(u.fromEnd, atHigh)
	var kept, vertices []int
	for v := low + 1; v < u.graph.Len(); v++ {
		if !u.graph.Clash(low, v) {
			kept, vertices = append(kept, v), append(vertices, u.vertices[v])
		}
	}
	u.graph, u.vertices, u.k = u.graph.Given([]int{low}, kept), vertices, u.k-1
}

// logRatio returns the natural logarithm of a/b.
func logRatio(a, b *big.Int) float64 {
	log := func(n *big.Int) float64 {
		shift := max(0, n.BitLen()-60)
		return math.Log(float64(new(big.Int).Rsh(n, uint(shift)).Uint64())) + float64(shift)*math.Ln2
	}
	return log(a) - log(b)
}
