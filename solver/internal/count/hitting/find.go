package hitting

import (
	"sort"

	"rookery/solver/internal/bitset"
	"rookery/solver/internal/graph"
	"rookery/solver/internal/plan/work"
)

// A Finder looks for single placements of a task without weights.
type Finder struct{ *walker }

// NewFinder returns a finder for the sizes t.Low to t.High.
func NewFinder(c *work.Crew, t work.Task) Finder { return Finder{newTree(t).walker(c)} }

// Find returns a placement, or nil if there is none. It reports false if the
// time ran out first.
func (f Finder) Find(time float64) (pieces bitset.Set, decided bool) { return f.find(f.root(), time) }

// FindWith is Find for the placements that have a piece on v, or that have none.
func (f Finder) FindWith(v int, piece bool, time float64) (pieces bitset.Set, decided bool) {
	n := f.root()
	switch {
	case !piece:
		n.free.Remove(v)
	case n.free.Has(v):
		child := f.newNode()
		f.take(n, v, child)
		n = child
	default:
		return nil, true
	}
	return f.find(n, time)
}

// All visits every placement, in no useful order, of a task in which every
// vertex is in an exact need. It gives up, and reports false, past the given number or a short time.
func (f Finder) All(most int, visit func(pieces []int)) bool {
	defer f.flush()
	f.limit = f.spent + float64(most)*10*work.Microsecond
	return f.visit(f.root(), 0, func(n *node, k kind) bool {
		var pieces []int
		for c := n.chosen; c != nil; c = c.before {
			pieces = append(pieces, c.vertex)
		}
		switch k {
		case loose:
			visit(pieces)
			most--
		case last:
			for v := range n.free.All() {
				visit(append([]int{v}, pieces...))
				most--
			}
		}
		return most >= 0
	})
}

// Floor returns a size below which g has no placement.
func Floor(c *work.Crew, g *graph.Graph) int {
	if !g.HasNeeds() {
		return 0
	}
	w := newTree(work.Task{Graph: g}).walker(c)
	defer w.flush()
	// Whatever size the bounds refute, they refute all below it.
	return sort.Search(min(len(g.Needs), g.Len()), func(k int) bool {
		w.High = k
		return w.expand(w.root()) != dead
	})
}

// find searches below a node, which it uses up.
func (w *walker) find(n *node, time float64) (pieces bitset.Set, decided bool) {
	defer w.flush()
	w.limit = w.spent + time
	exhausted := w.visit(n, 0, func(n *node, k kind) bool {
		more := max(w.Low-n.size, 0)
		if k == last {
			more = 1
		}
		if more > n.free.Len() {
			return true
		}
		pieces = bitset.New(w.Len())
		for c := n.chosen; c != nil; c = c.before {
			pieces.Add(c.vertex)
		}
		for _, v := range n.free.Members()[:more] {
			pieces.Add(v)
		}
		return false
	})
	return pieces, exhausted || pieces != nil
}
