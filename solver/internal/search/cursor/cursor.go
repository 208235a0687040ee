// Package cursor lists placements by size, and then in lexicographic order, in
// constant memory.
//
// It backtracks blindly while that finds placements, since a blind step takes
// nanoseconds. When it stalls, it asks before each step whether a placement lies
// that way. For rooks, bishops and knights a matching answers, which bounds the
// delay by a polynomial. For anything else one answer can be a long search.
//
// For each piece the cursor holds its untried vertices: those after its present
// one that the pieces before it allow. Every later placement goes through one of them.
package cursor

import (
	"iter"
	"math/bits"

	"rookery/solver/internal/bitset"
	"rookery/solver/internal/plan/work"
)

// A Position is the placement on which a cursor stands.
type Position struct {
	Chosen []int // its vertices, in rising order
	Kept   int   // how many of them the last move left in place
}

type cursor struct {
	Position

	untried []bitset.Set // for each piece, and after the last
	depth   int          // the piece that moves next, or -1 at the end
	exists  bool         // the guide need not be asked whether this size has a placement

	conflicts []bitset.Set
	guide     guide
	needs     *needsGuide // the guide, if the task has needs; it then takes the steps too
	tab       work.Tab
	stepTime  float64
	patience  float64 // how long blind steps may waste before a question
}

// Walk stands a cursor on each placement of a task without weights in turn, from
// first on, or on all of them if that is nil. Only a task with needs consults the oracle.
func Walk(c *work.Crew, t work.Task, first []int, oracle Oracle) iter.Seq[*Position] {
	return func(yield func(*Position) bool) {
		cur := newCursor(c, t, oracle)
		defer cur.tab.Pay()
		for k := max(t.Low, len(first)); k <= min(t.High, t.Len()); k++ {
			found := cur.begin(k)
			if first != nil && k == len(first) {
				cur.seek(first)
			} else if found && k > 0 {
				found = cur.next()
			}
			if !found && !t.HasNeeds() {
				return // lifting a piece from a larger placement would give one
			}
			for ; found; found = cur.next() {
				cur.exists = true
				if !yield(&cur.Position) {
					return
				}
			}
		}
	}
}

func newCursor(c *work.Crew, t work.Task, oracle Oracle) *cursor {
	cur := &cursor{conflicts: t.Conflicts(), tab: c.Tab(), stepTime: 8 + float64(t.Len()/64)}
	if t.HasNeeds() {
		cur.needs = newNeedsGuide(c, t, oracle)
		cur.guide = cur.needs
	} else {
		cur.guide = &packingGuide{crew: c, graph: t.Graph}
	}
	cur.patience = cur.guide.patience()
	return cur
}

// begin moves before the first placement of k pieces, and reports whether there may be one.
func (c *cursor) begin(k int) bool {
	c.Position = Position{Chosen: make([]int, k)}
	c.depth = min(0, k-1)
	c.exists = false
	untried, possible := c.guide.begin(k)
	c.untried = untried
	return possible
}

// seek moves from the beginning onto the given placement.
func (c *cursor) seek(placement []int) {
	for depth, v := range placement {
		for earlier := range v {
			c.untried[depth].Remove(earlier)
		}
		c.place(depth, v)
	}
	c.depth = len(placement) - 1
}

// place moves a piece to v, its first untried vertex, and reports whether that may leave room for the rest.
func (c *cursor) place(depth, v int) bool {
	c.Chosen[depth] = v
	c.Kept = min(c.Kept, depth)
	if c.needs != nil {
		return c.needs.place(depth, v)
	}
	untried, next := c.untried[depth], c.untried[depth+1]
	untried.Remove(v)
	room := 0
	for i, rivals := range c.conflicts[v] {
		next[i] = untried[i] &^ rivals
		room += bits.OnesCount64(next[i])
	}
	return room >= len(c.Chosen)-depth-1
}

// next moves to the next placement of the same size, and reports whether there is one.
func (c *cursor) next() bool {
	last := len(c.Chosen) - 1
	c.Kept = last
	for wasted := 0.0; c.depth >= 0; {
		c.tab.Charge(c.stepTime)
		untried := c.untried[c.depth]
		v := untried.First()
		switch {
		case v < 0:
			c.depth--
		case c.depth == last:
			untried.Remove(v)
			c.Chosen[last] = v
			return true
		case c.needs != nil && v > c.needs.latest[c.depth]:
			c.depth--
		case c.place(c.depth, v):
			c.depth++
		case wasted > c.patience:
			return c.nextByAsking()
		default:
			wasted += c.deadEndTime()
		}
	}
	return false
}

// deadEndTime is that of the last step, and of the one that it takes to back out.
func (c *cursor) deadEndTime() float64 {
	if c.needs != nil {
		return c.needs.lastStep
	}
	return 2 * c.stepTime
}

// nextByAsking backs up to the last piece that has a placement ahead of it, and
// from there takes only steps that lead to one.
func (c *cursor) nextByAsking() bool {
	for !c.completes(c.depth) {
		c.depth--
		if c.depth < 0 || !c.exists && c.guide.isEmpty() {
			return false
		}
		c.exists = true
	}
	for c.depth < len(c.Chosen) {
		if c.place(c.depth, c.untried[c.depth].First()) && c.completes(c.depth+1) {
			c.depth++
		}
	}
	c.depth--
	return true
}

// completes reports whether the first pieces, and others on the next one's untried vertices, make a placement.
func (c *cursor) completes(pieces int) bool {
	return c.guide.completes(c.Chosen[:pieces], c.untried[pieces])
}
