// Package stream lists placements in lexicographic order, in constant memory.
// It backtracks blindly while that finds placements. When it stalls, it asks
// before each step whether the remaining pieces still fit, which for rooks,
// bishops and knights bounds the delay by a polynomial.
package stream

import (
	"math/bits"

	"rookery/solver/internal/bitset"
	"rookery/solver/internal/graph"
	"rookery/solver/internal/plan/work"
	"rookery/solver/internal/search/optimum"
)

const (
	stepTime = 8 // and 1 for each word of a set
	batch    = 1 << 12
)

// A Position is the placement on which a cursor stands.
type Position struct {
	Chosen []int // its vertices, in rising order
	Kept   int   // how many of them the last move left in place
}

// A Cursor lists the placements of a graph without needs.
type Cursor struct {
	Position

	graph   *graph.Graph
	crew    *work.Crew
	attacks []bitset.Set
	untried []bitset.Set // for each piece, the squares to which it may still move
	depth   int          // the piece that moves next, or -1 at the end
	fitter  *optimum.Fitter
	steps   int
}

// New returns a cursor before the first placement of k pieces, for k up to g.Len().
func New(c *work.Crew, g *graph.Graph, k int) *Cursor {
	cursor := &Cursor{Position: Position{Chosen: make([]int, k)}, graph: g, crew: c, attacks: g.Conflicts(), untried: bitset.Many(k+1, g.Len())}
	copy(cursor.untried[0], bitset.Full(g.Len()))
	return cursor
}

// Seek moves a new cursor onto the given placement.
func (c *Cursor) Seek(placement []int) {
	for depth, v := range placement {
		for u := range v {
			c.untried[depth].Remove(u)
		}
		c.place(depth)
	}
	c.depth = len(placement) - 1
}

// place moves a piece to its first untried square, and returns how many
// squares that leaves for the next piece.
func (c *Cursor) place(depth int) (room int) {
	untried, next := c.untried[depth], c.untried[depth+1]
	v := untried.First()
	untried.Remove(v)
	c.Chosen[depth], c.Kept = v, min(c.Kept, depth)
	for i, attacked := range c.attacks[v] {
		next[i] = untried[i] &^ attacked
		room += bits.OnesCount64(next[i])
	}
	return room
}

// Next moves to the next placement and reports whether there is one.
func (c *Cursor) Next() bool {
	last := len(c.Chosen) - 1
	if last < 0 {
		c.depth--
		return c.depth == -1
	}
	c.Kept = last
	// A blind step is far cheaper than a question, so this many are tried first.
	patience := 2*last + 4*c.graph.Len()
	for c.depth >= 0 {
		if c.steps++; c.steps == batch {
			c.steps = 0
			c.crew.Spend(batch * float64(stepTime+len(c.untried[0])))
		}
		untried := c.untried[c.depth]
		v := untried.First()
		patience--
		switch {
		case v < 0:
			c.depth--
		case c.depth == last:
			untried.Remove(v)
			c.Chosen[last] = v
			return true
		case patience < 0:
			return c.carefully()
		case c.place(c.depth) >= last-c.depth:
			c.depth++
		}
	}
	return false
}

// carefully backs up to the last piece that has a future, and from there takes
// only steps that lead to a placement.
func (c *Cursor) carefully() bool {
	if c.fitter == nil {
		c.fitter = optimum.NewFitter(c.crew, c.graph)
	}
	k := len(c.Chosen)
	for !c.fitter.Fits(c.untried[c.depth], k-c.depth) {
		if c.depth--; c.depth < 0 {
			return false
		}
	}
	for c.depth < k {
		if need := k - c.depth - 1; c.place(c.depth) >= need && c.fitter.Fits(c.untried[c.depth+1], need) {
			c.depth++
		}
	}
	c.depth--
	return true
}
