package sat

import (
	"math/bits"
	"slices"

	"rookery/solver/internal/bitset"
	"rookery/solver/internal/graph"
	"rookery/solver/internal/plan/work"
	"rookery/solver/model"
)

// A Survey is what the placements of a graph, of every size, have in common.
type Survey struct {
	Examples      []bitset.Set // two different placements, or all if there are fewer
	Always, Never bitset.Set   // vertices proved to hold a piece in every placement, and in none
	Varying       bitset.Set   // vertices seen both with a piece and without
	Complete      bool         // every vertex is in one of the three, or there is no placement
}

// Note adds a placement that differs from the first. The second example stays
// the one nearest to it, since a small difference is the easiest to see.
func (s *Survey) Note(pieces bitset.Set) {
	if s.Examples == nil {
		s.Examples = []bitset.Set{pieces}
		return
	}
	first := s.Examples[0]
	for i := range pieces {
		s.Varying[i] |= first[i] ^ pieces[i]
	}
	distance := func(other bitset.Set) int { return other.Len() - 2*other.Common(first) }
	if len(s.Examples) == 1 || distance(pieces) < distance(s.Examples[1]) {
		s.Examples = append(s.Examples[:1], pieces)
	}
}

// Explore surveys g for about the given time. It takes each vertex that has
// looked the same in all placements so far, and asks for one in which it differs.
func Explore(c *work.Crew, g *graph.Graph, time float64) Survey {
	s := newSolver(c, g.Conflicts())
	for _, need := range g.Needs {
		s.encode(need)
	}
	n := g.Len()
	survey := Survey{Always: bitset.New(n), Never: bitset.New(n), Varying: bitset.New(n)}
	first, decided := s.solve(time)
	if first != nil {
		survey.Note(first)
	}
	for v := 0; v < n && first != nil && decided; v++ {
		if survey.Varying.Has(v) || s.values[holds(v, true)] != unset {
			continue
		}
		s.leanAway(first, survey.Varying)
		var other bitset.Set
		if other, decided = s.solve(time, holds(v, !first.Has(v))); other != nil {
			survey.Note(other)
		}
	}
	for _, l := range s.trail {
		if l.piece() {
			survey.Always.Add(l.vertex())
		} else {
			survey.Never.Add(l.vertex())
		}
	}
	survey.Complete = decided
	return survey
}

// leanAway steers the next search towards what has not been seen, so that each
// placement settles many vertices. It leaves squares empty only where they
// attack none: emptying whole lines sets pigeonhole problems, which have no short proof.
func (s *solver) leanAway(first, varying bitset.Set) {
	var unseen []int
	for v := range s.prefer {
		s.prefer[v] = !first.Has(v) || varying.Has(v) || s.attacks[v].First() >= 0
		if !first.Has(v) && !varying.Has(v) {
			unseen = append(unseen, v)
		}
	}
	s.order.promote(unseen)
	s.visits += len(s.prefer)
}

// encode turns a need into clauses. An exact need has at most four vertices, so
// each subset that would overfill it, or whose loss would starve it, gets one.
func (s *solver) encode(need model.Group) {
	vertices := slices.Compact(slices.Clone(need.Members))
	some := func(subset uint, piece bool) (c clause) {
		for ; subset != 0; subset &= subset - 1 {
			c = append(c, holds(vertices[bits.TrailingZeros(subset)], piece))
		}
		return c
	}
	if !need.IsExact() {
		c := make(clause, len(vertices))
		for i, v := range vertices {
			c[i] = holds(v, true)
		}
		s.require(c)
		return
	}
	for subset := range uint(1) << len(vertices) {
		weight := 0
		for _, v := range need.Members {
			weight += int(subset >> slices.Index(vertices, v) & 1)
		}
		// A subset larger than these holds a smaller one that says more.
		size, spare := bits.OnesCount(subset), len(need.Members)-need.Least
		if weight > need.Least && size <= max(need.Least+1, 0) {
			s.require(some(subset, false))
		}
		if weight > spare && size <= max(spare+1, 0) {
			s.require(some(subset, true))
		}
	}
}
