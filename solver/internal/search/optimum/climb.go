package optimum

import (
	"math/rand/v2"

	"rookery/solver/internal/bitset"
	"rookery/solver/internal/graph"
	"rookery/solver/internal/plan/work"
)

// A climber improves a placement by local search. It adds a piece where none
// attacks, else moves a piece to a square that only it attacks, and now and
// then forces a piece onto any square.
type climber struct {
	attacks            []bitset.Set
	among              bitset.Set
	placed, free, once bitset.Set // once holds the squares with one attacker
	attackers          []int16
	near               bitset.Set
	effort             float64
}

// climb returns the largest placement that it meets in some moves for each
// square, starting from the given one. It stops on reaching goal.
func climb(crew *work.Crew, g *graph.Graph, among, start bitset.Set, goal, movesPerSquare int) []int {
	sets := bitset.Many(4, g.Len())
	c := climber{attacks: g.Conflicts(), among: among, placed: sets[0], free: sets[1], once: sets[2], near: sets[3],
		attackers: make([]int16, g.Len())}
	copy(c.free, among)
	for v := range start.All() {
		if among.Has(v) {
			c.change(v, 1)
		}
	}
	random, squares := rand.New(rand.NewPCG(1, 1)), among.Len()
	best := []int{}
	for move := 0; ; move++ {
		for c.free.First() >= 0 {
			if move == 0 {
				c.change(c.free.First(), 1) // packing from one corner suits kings
			} else {
				c.change(c.free.Pick(random.IntN(c.free.Len())), 1)
			}
		}
		size := c.placed.Len()
		if size > len(best) {
			best = c.placed.Members()
		}
		if len(best) >= goal || move >= movesPerSquare*squares || size == squares {
			crew.Spend(c.effort)
			return best
		}
		if n := c.once.Len(); n > 0 && (size < len(best) && random.IntN(squares) > 0 || random.IntN(4*n) > 0 && size == len(best)) {
			c.force(c.once.Pick(random.IntN(n)))
		} else if v := among.Pick(random.IntN(squares)); !c.placed.Has(v) {
			c.force(v)
		}
		if c.effort += float64(8 * len(among)); c.effort > 100*work.Microsecond {
			crew.Spend(c.effort)
			c.effort = 0
		}
	}
}

// force puts a piece on v and takes away its attackers.
func (c *climber) force(v int) {
	for c.attackers[v] > 0 {
		copy(c.near, c.attacks[v])
		c.near.And(c.placed)
		c.change(c.near.First(), -1)
	}
	c.change(v, 1)
}

// change adds a piece on v, or with a delta of -1 takes it away.
func (c *climber) change(v int, delta int16) {
	if delta > 0 {
		c.placed.Add(v)
		c.free.Remove(v)
	} else {
		c.placed.Remove(v)
		c.free.Add(v)
	}
	copy(c.near, c.attacks[v])
	c.near.And(c.among)
	for u := range c.near.All() {
		c.attackers[u] += delta
		c.free.Remove(u)
		c.once.Remove(u)
		switch c.attackers[u] {
		case 0:
			c.free.Add(u)
		case 1:
			c.once.Add(u)
		}
		c.effort += 6
	}
}
