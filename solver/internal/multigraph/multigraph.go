// Package multigraph counts matchings of lines that may cross more than once or
// cross themselves, with squares that stand for several pieces. That is what a
// symmetry leaves of rooks and bishops, and what a torus makes of bishops.
//
// As in package twins, lines arrive one at a time, and earlier lines that cross
// the later ones alike are interchangeable. A state holds how many of each such
// class are used, so the cost is polynomial where the classes are few.
package multigraph

import (
	"math/big"

	"rookery/solver/internal/tally"
	"rookery/solver/internal/work"
)

const (
	// Choosing an order takes time cubic in the lines. An open board has at most this many.
	maxLines   = 256
	moveTime   = 170.0
	stateBytes = 200.0
	// A key holds the number of pieces below this unit, and each class's used lines above it.
	firstUnit = 1 << 13
	batch     = 1 << 9
)

// Count is the engine.
func Count(c *work.Crew, t work.Task, _ float64) *work.Plan {
	if t.Lines != nil {
		return nil
	}
	ends, lines := t.Ends()
	if lines == 0 || lines > maxLines {
		return nil
	}
	m := newCrossings(t.Graph, ends, lines)
	var best *schedule
	for _, order := range m.orders(c) {
		if s := m.schedule(order, t.High); s != nil && (best == nil || s.cost.Time < best.cost.Time) {
			best = s
		}
	}
	if best == nil {
		return nil
	}
	return &work.Plan{Cost: best.cost, Serial: best.cost.Time, Run: func(c *work.Crew) tally.Tally {
		return c.Alone(func() tally.Numbers { return best.run(c, t.High) })
	}}
}

// A layer maps each state's key to its number of ways.
type layer map[uint64]*big.Int

func (s *schedule) run(c *work.Crew, high int) tally.Numbers {
	now, term := layer{0: big.NewInt(1)}, new(big.Int)
	for _, step := range s.steps {
		next, moves := layer{}, 0
		for key, ways := range now {
			step.moves(key, high, func(to, factor uint64) {
				if next[to] == nil {
					next[to] = new(big.Int)
				}
				next[to].Add(next[to], term.Mul(ways, term.SetUint64(factor)))
				if moves++; moves%batch == 0 {
					c.Spend(batch * moveTime)
				}
			})
		}
		now = next
	}
	// No line is left to tell states apart, so a key is its number of pieces.
	counts := tally.Zeros(high + 1)
	for pieces, ways := range now {
		counts[pieces] = ways
	}
	return counts
}

// moves visits the states that can follow key when the step's line arrives, with the ways to reach each.
func (s *step) moves(key uint64, high int, visit func(to, factor uint64)) {
	pieces := key % firstUnit
	base := pieces
	for _, class := range s.classes {
		base += class.used(key) * class.nextUnit
	}
	visit(base, 1)
	take := func(squares crossing, lines, unit uint64) {
		for weight, n := range squares {
			if n > 0 && lines > 0 && int(pieces)+weight <= high {
				visit(base+uint64(weight)+s.unit+unit, lines*uint64(n))
			}
		}
	}
	take(s.loops, 1, 0)
	for _, class := range s.classes {
		take(class.squares, class.size-class.used(key), class.nextUnit)
	}
}
