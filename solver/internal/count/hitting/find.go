package hitting

import (
	"sort"

	"rookery/solver/internal/bitset"
	"rookery/solver/internal/graph"
	"rookery/solver/internal/plan/work"
)

// A Finder looks for single placements of a task without weights.
type Finder struct{ walker *walker }

// NewFinder returns a finder for the sizes t.Low to t.High.
func NewFinder(c *work.Crew, t work.Task) Finder { return Finder{newTree(c, t).newWalker(c)} }

// Spent returns the time of all its searches.
func (f Finder) Spent() float64 { return f.walker.tab.Total() }

// Find returns a placement, or nil if there is none. It reports false if the time ran out first.
func (f Finder) Find(time float64) (pieces bitset.Set, decided bool) {
	return f.walker.findBelow(f.walker.root(), time)
}

// FindWith is Find for the placements that have a piece on v, or that have none.
func (f Finder) FindWith(v int, piece bool, time float64) (pieces bitset.Set, decided bool) {
	w := f.walker
	root := w.root()
	if !piece {
		root.free.Remove(v)
		return w.findBelow(root, time)
	}
	if !root.free.Has(v) {
		return nil, true
	}
	child := w.newNode()
	w.take(root, v, child)
	return w.findBelow(child, time)
}

// findBelow searches below a node, which it uses up.
func (w *walker) findBelow(n *node, time float64) (pieces bitset.Set, decided bool) {
	w.deadline = w.tab.Total() + time
	exhausted := w.visit(n, 0, func(leaf *node, found verdict) bool {
		missing := max(w.Low-leaf.size, 0)
		if found == anyOne {
			missing = 1
		}
		if missing > leaf.free.Len() {
			return true
		}
		pieces = bitset.New(w.Len())
		for _, v := range append(leaf.pieces(), leaf.free.Members()[:missing]...) {
			pieces.Add(v)
		}
		return false
	})
	return pieces, exhausted || pieces != nil
}

// All gives up if a placement takes longer than this, on average.
const timePerPlacement = 10 * work.Microsecond

// All visits every placement, in no useful order, of a task in which every vertex
// is in an exact need. It gives up, and reports false, past the given number or a short time.
func (f Finder) All(most int, visit func(pieces []int)) bool {
	w := f.walker
	defer w.tab.Pay()
	w.deadline = w.tab.Total() + float64(most)*timePerPlacement
	return w.visit(w.root(), 0, func(leaf *node, found verdict) bool {
		if found == anySubset { // the needs are full, so no vertex is free
			visit(leaf.pieces())
			most--
			return most >= 0
		}
		for v := range leaf.free.All() {
			visit(append(leaf.pieces(), v))
			most--
		}
		return most >= 0
	})
}

// Floor returns a size below which g has no placement.
func Floor(c *work.Crew, g *graph.Graph) int {
	if !g.HasNeeds() {
		return 0
	}
	w := newTree(c, work.Task{Graph: g}).newWalker(c)
	// Whatever size the bounds refute, they refute all below it.
	return sort.Search(min(len(g.Needs), g.Len()), func(k int) bool {
		w.High = k
		found := w.expand(w.root())
		c.Spend(w.lap())
		return found != dead
	})
}
