package backtrack

import (
	"math/rand/v2"
	"slices"

	"rookery/solver/internal/bitset"
	"rookery/solver/internal/graph"
	"rookery/solver/internal/tally"
	"rookery/solver/internal/work"
)

// CountTight is the engine for as many pieces as some families have groups, so
// that each of those groups must hold one, as in the puzzle Queens. It always
// fills the group with the fewest free squares. A step costs more than in
// Count, but on a well-constrained board there are almost none.
func CountTight(c *work.Crew, t work.Task, rival float64) *work.Plan {
	s := newTight(c, t.Graph, t.Low)
	if s == nil {
		return nil
	}
	firsts := slices.Clone(s.narrowest(0))
	cost := work.Cost{Time: s.estimate(rival)}
	return &work.Plan{Cost: cost, Serial: cost.Time / float64(max(len(firsts), 1)), Run: func(c *work.Crew) tally.Tally {
		return sum(c, len(firsts), cost, func() func(int) []uint64 {
			own := *s
			own.start(c)
			return func(unit int) []uint64 { return append(make([]uint64, s.pieces), own.count(0, firsts[unit])) }
		})
	}}
}

// newTight returns nil unless two families have as many groups as there are pieces.
func newTight(c *work.Crew, g *graph.Graph, pieces int) *tight {
	if g.Weights != nil || pieces < 2 {
		return nil
	}
	s := &tight{attacks: g.Attacks(), pieces: pieces}
	for _, family := range g.Families() {
		if groups := g.Groups(family); len(groups) == pieces {
			for _, members := range groups {
				s.groups = append(s.groups, spanOf(members))
			}
		}
	}
	if len(s.groups) < 2*pieces {
		return nil
	}
	s.stepTime = 30 + 4*float64(len(s.attacks[0]))
	for _, group := range s.groups {
		s.stepTime += 3 + float64(len(group.bits))
	}
	s.start(c)
	return s
}

// A span is a set without its empty words at either end.
type span struct {
	first int
	bits  bitset.Set
}

func spanOf(members []int) span {
	set := bitset.New(members[len(members)-1] + 1)
	for _, v := range members {
		set.Add(v)
	}
	return span{members[0] >> 6, set[members[0]>>6:]}
}

func (s *span) has(v int) bool {
	v -= s.first << 6
	return v >= 0 && v < len(s.bits)<<6 && s.bits.Has(v)
}

type tight struct {
	attacks  []bitset.Set
	groups   []span
	pieces   int
	stepTime float64

	crew    *work.Crew
	free    []bitset.Set // by depth
	empty   [][]*span    // by depth, the groups without a piece
	squares [][]int      // by depth, those being tried
	steps   int
}

func (s *tight) start(c *work.Crew) {
	s.crew, s.free = c, bitset.Many(s.pieces+1, len(s.attacks))
	s.empty, s.squares = make([][]*span, s.pieces+1), make([][]int, s.pieces+1)
	copy(s.free[0], bitset.Full(len(s.attacks)))
	for i := range s.groups {
		s.empty[0] = append(s.empty[0], &s.groups[i])
	}
}

// narrowest returns the free squares of the empty group that has the fewest.
func (s *tight) narrowest(depth int) []int {
	free, fewest := s.free[depth], len(s.attacks)+1
	var best *span
	for _, group := range s.empty[depth] {
		if n := group.bits.Common(free[group.first:]); n < fewest {
			if best, fewest = group, n; n == 0 {
				return nil
			}
		}
	}
	squares := s.squares[depth][:0]
	for bit := range best.bits.All() {
		if v := best.first<<6 + bit; free.Has(v) {
			squares = append(squares, v)
		}
	}
	s.squares[depth] = squares
	return squares
}

func (s *tight) place(depth, v int) {
	const stepsAtOnce = 256
	if s.steps++; s.steps%stepsAtOnce == 0 {
		s.crew.Spend(stepsAtOnce * s.stepTime)
	}
	next := s.free[depth+1]
	copy(next, s.free[depth])
	next.AndNot(s.attacks[v])
	next.Remove(v)
	s.empty[depth+1] = slices.DeleteFunc(append(s.empty[depth+1][:0], s.empty[depth]...), func(group *span) bool { return group.has(v) })
}

// count returns the ways to finish after a piece on v.
func (s *tight) count(depth, v int) (ways uint64) {
	if depth+1 == s.pieces {
		return 1
	}
	s.place(depth, v)
	for _, next := range s.narrowest(depth + 1) {
		ways += s.count(depth+1, next)
	}
	return ways
}

// estimate follows random paths, by Knuth's method.
func (s *tight) estimate(rival float64) float64 {
	random, total, drawn := rand.New(rand.NewPCG(1, 1)), 0.0, 0.0
	for ; drawn < samples && (drawn < 8 || float64(s.steps)*s.stepTime < min(rival, total/drawn, work.Second)/20); drawn++ {
		for depth, paths := 0, 1.0; depth+1 < s.pieces; depth++ {
			squares := s.narrowest(depth)
			if squares == nil {
				break
			}
			paths = min(paths*float64(len(squares)), 1e100)
			total += paths * s.stepTime
			s.place(depth, squares[random.IntN(len(squares))])
		}
	}
	return total / drawn
}
