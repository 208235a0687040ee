package backtrack

import (
	"slices"

	"rookery/solver/internal/bitset"
	"rookery/solver/internal/graph"
	"rookery/solver/internal/plan/work"
)

// newTight returns nil unless two families have as many groups as there are pieces.
func newTight(c *work.Crew, g *graph.Graph, pieces int) *tight {
	if g.IsWeighted() || pieces < 2 {
		return nil
	}
	s := &tight{attacks: g.Conflicts(), pieces: pieces}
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
