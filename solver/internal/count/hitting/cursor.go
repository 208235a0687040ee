package hitting

import (
	"slices"

	"rookery/solver/internal/bitset"
	"rookery/solver/internal/plan/work"
	"rookery/solver/internal/search/stream"
)

// A Referee says whether a task has a placement, after a short search has
// failed to. It may search for longer.
type Referee func(t work.Task, search func(time float64) (found, decided bool)) bool

// A Cursor lists placements by size, and then in lexicographic order. It tries
// the squares in order, under the bounds, while that finds placements. When it
// stalls, it asks before each step whether a placement lies that way.
type Cursor struct {
	stream.Position

	*walker
	referee Referee
	largest int
	frames  []frame    // for each piece
	depth   int        // the piece that moves next, or -1 at the end of a size
	proved  bool       // this size has a placement
	witness bitset.Set // the one that the latest search found
}

// A frame is the placement before some piece. Its free squares are those still to try.
type frame struct {
	*node
	latest int // a piece on a later square would leave a need behind
}

// NewCursor returns a cursor before the first placement of t, which has no weights.
func NewCursor(c *work.Crew, t work.Task, referee Referee) *Cursor {
	cursor := &Cursor{walker: newTree(t).walker(c), referee: referee, largest: min(t.High, t.Len()), depth: -1}
	cursor.High = t.Low - 1
	return cursor
}

// begin starts on the placements of k pieces, and reports whether the bounds allow any.
func (c *Cursor) begin(k int) bool {
	c.Low, c.High, c.Chosen, c.Kept, c.proved, c.witness = k, k, make([]int, k), 0, false, nil
	for len(c.frames) <= k {
		c.frames = append(c.frames, frame{node: c.newNode()})
	}
	c.frames[0].node = c.root()
	return c.open(0)
}

// open prepares a frame, and reports whether the bounds allow it.
func (c *Cursor) open(depth int) bool {
	f := &c.frames[depth]
	k := c.expand(f.node)
	if f.latest = c.Len(); k == inner {
		for e := range f.unmet.All() {
			copy(c.rest, c.sets[e])
			c.rest.And(f.free)
			f.latest = min(f.latest, c.rest.Last())
		}
		c.spend(2 * wordTime * float64(f.unmet.Len()*len(f.free)))
	}
	return k != dead && f.free.Len() >= c.High-depth
}

// place moves a piece to its first untried square, and reports whether the bounds allow the rest.
func (c *Cursor) place(depth int) bool {
	v := c.frames[depth].free.First()
	c.Chosen[depth], c.Kept = v, min(c.Kept, depth)
	c.take(c.frames[depth].node, v, c.frames[depth+1].node)
	return c.open(depth + 1)
}

// Seek moves a new cursor onto the given placement.
func (c *Cursor) Seek(placement []int) {
	c.begin(len(placement))
	for depth, v := range placement {
		for u := range v {
			c.frames[depth].free.Remove(u)
		}
		c.place(depth)
	}
	c.depth, c.proved = len(placement)-1, true
}

// Next moves to the next placement and reports whether there is one.
func (c *Cursor) Next() bool {
	c.Kept = len(c.Chosen)
	for !c.advance() {
		if c.High >= c.largest {
			return false
		}
		if c.begin(c.High + 1) {
			if c.depth = min(0, c.High-1); c.High == 0 {
				return true
			}
		}
	}
	c.proved = true
	return true
}

const (
	// Blind steps are far cheaper than questions, so they get this long first.
	patience = 300 * work.Microsecond
	// A question is searched for this long before it goes to the referee.
	shortSearch = 2 * work.Millisecond
)

// advance is Next within one size.
func (c *Cursor) advance() bool {
	// Going straight down to a placement is no stall, however long it takes.
	for wasted := 0.0; c.depth >= 0; {
		f, before := &c.frames[c.depth], c.spent
		switch v := f.free.First(); {
		case v < 0 || v > f.latest:
			c.depth--
		case c.depth == c.High-1:
			f.free.Remove(v)
			c.Chosen[c.depth], c.Kept = v, min(c.Kept, c.depth)
			c.spend(nodeTime)
			return true
		case wasted > patience:
			return c.carefully()
		case c.place(c.depth):
			c.depth++
		default:
			wasted += c.spent - before
		}
	}
	return false
}

// carefully backs up to the last piece that has a future, and from there takes
// only steps that lead to a placement.
func (c *Cursor) carefully() bool {
	if !c.proved && !c.fits(0, c.root()) {
		c.depth = -1
		return false
	}
	for !c.fits(c.depth, c.frames[c.depth].node) {
		if c.depth--; c.depth < 0 {
			return false
		}
	}
	for c.depth < c.High {
		if c.place(c.depth) && c.fits(c.depth+1, c.frames[c.depth+1].node) {
			c.depth++
		}
	}
	c.depth--
	return true
}

// fits reports whether n, which holds the first pieces of Chosen, can be completed.
func (c *Cursor) fits(pieces int, n *node) bool {
	chosen := c.Chosen[:pieces]
	if c.witness != nil && c.witness.Common(n.free) == c.High-pieces && !slices.ContainsFunc(chosen, func(v int) bool { return !c.witness.Has(v) }) {
		return true
	}
	search := func(time float64) (found, decided bool) {
		start := &node{chosen: n.chosen, size: n.size, free: slices.Clone(n.free), unmet: n.unmet, owed: n.owed, prices: slices.Clone(n.prices)}
		witness, decided := c.find(start, time)
		if witness != nil {
			c.witness = witness
		}
		return witness != nil, decided
	}
	if found, decided := search(shortSearch); decided {
		return found
	}
	return c.referee(work.Task{Graph: c.Given(chosen, n.free.Members()), Low: c.High - pieces, High: c.High - pieces}, search)
}
