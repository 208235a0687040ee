package plan

import (
	"math"
	"math/big"
	"slices"

	"rookery/solver/internal/count/tree"
	"rookery/solver/internal/plan/work"
)

// A choice picks an index, given the number of placements.
type choice func(count *big.Int) *big.Int

func fixed(index *big.Int) choice { return func(*big.Int) *big.Int { return index } }

// Nth returns the vertices of the task's placement that has index others
// before it, or false if there is none.
func Nth(c *work.Crew, t work.Task, index *big.Int) ([]int, bool) {
	return unrankAny(c, t, fixed(index))
}

func unrankAny(c *work.Crew, t work.Task, choose choice) ([]int, bool) {
	t, possible := Settled(c, t)
	if !possible {
		return nil, false
	}
	if t.Low < t.High {
		t, choose = chooseSize(c, t, choose)
	}
	return unrank(c, t, choose)
}

// chooseSize turns a choice among placements of several sizes into a size and a choice among those.
func chooseSize(c *work.Crew, t work.Task, choose choice) (work.Task, choice) {
	t.Lumped = false
	counts := c.Resolve(Counts(c, t).Best())
	index := new(big.Int).Set(choose(counts.Total(t.Low, t.High)))
	k, last := t.Low, min(t.High, len(counts)-1)
	for ; k < last && index.Cmp(counts[k]) >= 0; k++ {
		index.Sub(index, counts[k])
	}
	return work.OfSize(t.Graph, k), fixed(index)
}

// unrank finds one piece at a time, by counting the placements that use only
// the vertices from some point on. Once the rest is small, one sweep finishes it.
func unrank(c *work.Crew, t work.Task, choose choice) ([]int, bool) {
	before := c.Spent()
	first := Total(c, t).Best()
	planning := c.Spent() - before
	u := unranker{crew: c, rest: t, vertices: t.All().Members(), countTime: first.Time + planning + setupTime(t.Graph)}
	c.Claim(work.Cost{Time: first.Time * (1 + u.countsLeft()), Memory: first.Memory})
	c.Expect(u.countTime * (1 + u.countsLeft()))
	u.count = c.Resolve(first).At(0)
	index := choose(u.count)
	if index.Cmp(u.count) >= 0 {
		return nil, false
	}
	u.fromEnd = new(big.Int).Sub(u.count, index)
	for u.rest.High > 0 && !u.finish() {
		c.Expect(u.countTime * u.countsLeft())
		u.placeFirst()
	}
	return u.chosen, true
}

type unranker struct {
	crew     *work.Crew
	chosen   []int
	rest     work.Task // the pieces and vertices that remain
	vertices []int     // their numbers in the whole graph
	count    *big.Int  // of its placements
	fromEnd  *big.Int  // the wanted one's position, where the last is 1

	countTime float64 // of the latest count
	sweepAt   float64 // the countTime below which the sweep is worth another look; 0 before the first
}

// countsLeft estimates the remaining work, in counts like the latest. They
// get cheaper as the board shrinks, the more so where they were dear.
func (u *unranker) countsLeft() float64 {
	const countsPerPiece = 3
	pieces := float64(u.rest.High)
	if u.countTime > 20*setupTime(u.rest.Graph) {
		return countsPerPiece * (1 + pieces/8)
	}
	return countsPerPiece * pieces / 2
}

// finish places all remaining pieces, if listing or a sweep is the quicker way.
func (u *unranker) finish() bool {
	index := new(big.Int).Sub(u.count, u.fromEnd)
	isNearTheStart := index.IsUint64() && index.Uint64() < 16
	var rest []int
	switch {
	case u.rest.High == 1, isNearTheStart && u.rest.IsMatching():
		rest = u.list(index.Int64())
	case u.count.BitLen() < 62 && (u.sweepAt == 0 || u.countTime < u.sweepAt):
		u.sweepAt = u.countTime / 2
		rest = tree.Unrank(u.crew, u.rest, index.Uint64(), u.countTime*u.countsLeft())
	}
	for _, v := range rest {
		u.chosen = append(u.chosen, u.vertices[v])
	}
	return rest != nil
}

func (u *unranker) list(skip int64) []int {
	for cursor := range Walk(u.crew, u.rest, nil) {
		if skip == 0 {
			return slices.Clone(cursor.Chosen)
		}
		skip--
	}
	return nil
}

// countFrom counts the placements that use no vertex before start.
func (u *unranker) countFrom(start int) *big.Int {
	before, later := u.crew.Spent(), u.rest
	u.crew.Spend(setupTime(later.Graph) / 2)
	later.Graph = later.Induced(later.All().Members()[start:])
	count := u.crew.Resolve(Total(u.crew, later).Best()).At(0)
	u.countTime = u.crew.Spent() - before
	return count
}

// placeFirst finds the last vertex from which at least fromEnd placements
// remain. The counts fall almost geometrically, so their logarithms guide the search.
func (u *unranker) placeFirst() {
	low, high := 0, u.rest.Len()
	atLow, atHigh := u.count, new(big.Int)
	for probes := 0; high-low > 1; probes++ {
		span := float64(high - low)
		fall := float64(u.rest.High) // a guess, until some count is known to be too small
		if atHigh.Sign() > 0 {
			fall = logRatio(atLow, atHigh)
		}
		step := span * logRatio(atLow, u.fromEnd) / fall
		// Every fourth probe doubles or halves, in case the counts are far from geometric.
		if probes%4 == 3 || math.IsNaN(step) {
			step = min(span/2, float64(low+1))
		}
		probe := low + int(max(1, min(math.Round(step), span-1)))
		if count := u.countFrom(probe); count.Cmp(u.fromEnd) >= 0 {
			low, atLow = probe, count
		} else {
			high, atHigh = probe, count
		}
	}
	u.count = new(big.Int).Sub(atLow, atHigh)
	u.fromEnd.Sub(u.fromEnd, atHigh)
	u.place(low)
}

// place puts a piece on v, and none on the vertices before it.
func (u *unranker) place(v int) {
	u.chosen = append(u.chosen, u.vertices[v])
	var kept, vertices []int
	for later := v + 1; later < u.rest.Len(); later++ {
		if !u.rest.Clash(v, later) {
			kept = append(kept, later)
			vertices = append(vertices, u.vertices[later])
		}
	}
	u.vertices = vertices
	u.rest.Graph = u.rest.Given([]int{v}, kept)
	u.rest.Low--
	u.rest.High--
}

// logRatio returns the natural logarithm of a/b.
func logRatio(a, b *big.Int) float64 {
	log := func(n *big.Int) float64 {
		shift := max(0, n.BitLen()-60)
		leading := new(big.Int).Rsh(n, uint(shift)).Uint64()
		return math.Log(float64(leading)) + float64(shift)*math.Ln2
	}
	return log(a) - log(b)
}
