package optimum

import (
	"math/rand/v2"

	"rookery/solver/internal/bitset"
	"rookery/solver/internal/graph"
	"rookery/solver/internal/plan/work"
)

// A climber improves a placement by local search. It adds a piece where none
// conflicts, else moves a piece to a vertex that only it excludes, and now and
// then forces a piece onto any vertex.
type climber struct {
	conflicts []bitset.Set
	among     bitset.Set // the vertices that it may use
	vertices  int        // how many those are

	placed    bitset.Set
	excluders []int16    // the pieces that exclude each vertex
	free      bitset.Set // the empty vertices that none does
	swappable bitset.Set // those that just one does

	near   bitset.Set // room to work in
	random *rand.Rand
	tab    work.Tab
}

// climb returns the largest placement that it meets in so many moves,
// starting from the given one. It stops on reaching goal.
func climb(crew *work.Crew, g *graph.Graph, among, start bitset.Set, goal, moves int) []int {
	c := newClimber(crew, g, among)
	defer c.tab.Pay()
	for v := range start.All() {
		if among.Has(v) {
			c.add(v)
		}
	}
	for c.free.First() >= 0 {
		c.add(c.free.First()) // packing from one corner suits kings
	}
	best := c.placed.Members()
	for range moves {
		if len(best) >= min(goal, c.vertices) {
			break
		}
		c.perturb(c.placed.Len() == len(best))
		for c.free.First() >= 0 {
			c.add(c.pick(c.free))
		}
		if c.placed.Len() > len(best) {
			best = c.placed.Members()
		}
		c.tab.Charge(8 * float64(len(among)))
	}
	return best
}

func newClimber(crew *work.Crew, g *graph.Graph, among bitset.Set) *climber {
	sets := bitset.Many(4, g.Len())
	c := &climber{
		conflicts: g.Conflicts(),
		among:     among,
		vertices:  among.Len(),
		placed:    sets[0],
		excluders: make([]int16, g.Len()),
		free:      sets[1],
		swappable: sets[2],
		near:      sets[3],
		random:    rand.New(rand.NewPCG(1, 1)),
		tab:       crew.Tab(),
	}
	copy(c.free, among)
	return c
}

func (c *climber) pick(vertices bitset.Set) int { return vertices.Pick(c.random.IntN(vertices.Len())) }

// perturb swaps one piece for another, or rarely jumps: it forces one in at the cost
// of several. At the best size it jumps once each swap has had a few chances.
func (c *climber) perturb(atBest bool) {
	swaps := c.swappable.Len()
	swapsPerJump := c.vertices
	if atBest {
		swapsPerJump = 4 * swaps
	}
	if swaps > 0 && c.random.IntN(swapsPerJump) > 0 {
		c.force(c.swappable.Pick(c.random.IntN(swaps)))
		return
	}
	v := c.among.Pick(c.random.IntN(c.vertices))
	if !c.placed.Has(v) {
		c.force(v)
	}
}

// force puts a piece on v and lifts those that exclude it.
func (c *climber) force(v int) {
	for c.excluders[v] > 0 {
		copy(c.near, c.conflicts[v])
		c.near.And(c.placed)
		c.lift(c.near.First())
	}
	c.add(v)
}

func (c *climber) add(v int) {
	c.placed.Add(v)
	c.free.Remove(v)
	c.countAround(v, 1)
}

func (c *climber) lift(v int) {
	c.placed.Remove(v)
	c.free.Add(v)
	c.countAround(v, -1)
}

// countAround changes the excluders of the vertices that conflict with v.
func (c *climber) countAround(v int, change int16) {
	copy(c.near, c.conflicts[v])
	c.near.And(c.among)
	for u := range c.near.All() {
		c.excluders[u] += change
		c.free.Remove(u)
		c.swappable.Remove(u)
		switch c.excluders[u] {
		case 0:
			c.free.Add(u)
		case 1:
			c.swappable.Add(u)
		}
	}
	c.tab.Charge(6 * float64(c.near.Len()))
}
