package optimum

import (
	"math/rand/v2"
	"slices"

	"rookery/solver/internal/bitset"
	"rookery/solver/internal/graph"
	"rookery/solver/internal/plan/work"
)

// A tightSearch applies where two families have only as many groups as there are
// pieces, as for n queens on n by n. Each of those groups must then hold a piece,
// and it always fills the one with the fewest free vertices.
type tightSearch struct {
	conflicts []bitset.Set
	pieces    int
	stepTime  float64

	// By the number of pieces placed:
	free     []bitset.Set
	unfilled [][]*bitset.Span
	choices  [][]int

	chosen   []int
	random   *rand.Rand
	tab      work.Tab
	deadline float64 // the tab's total at which this attempt ends
}

const (
	firstAttempt = 2000 // steps
	// A search that has lasted this long is taken as a measure of those to come.
	tellingTime = 200 * work.Millisecond
)

// findTight returns a placement of so many pieces, or nil if there is none, where
// a tightSearch applies. A bad early choice can cost a whole subtree, so it starts
// again in a new order, with ever more steps.
func findTight(c *work.Crew, g *graph.Graph, pieces int) (placement []int, applies bool) {
	s := newTightSearch(c, g, pieces)
	if s == nil {
		return nil, false
	}
	defer s.tab.Pay()
	for steps := float64(firstAttempt); ; steps *= 3 {
		s.deadline = s.tab.Total() + steps*s.stepTime
		if s.extend(0) || s.tab.Total() < s.deadline {
			return s.chosen, true
		}
		// A list asks again for about half of the vertices of each group that remains.
		questions := float64(pieces*pieces) / 2
		if s.tab.Total() > tellingTime && questions*s.tab.Total() > c.Budget.Time {
			c.OutOfTime()
		}
	}
}

func newTightSearch(c *work.Crew, g *graph.Graph, pieces int) *tightSearch {
	var groups []*bitset.Span
	for _, family := range g.Families() {
		if members := g.Groups(family); len(members) == pieces {
			for _, vertices := range members {
				groups = append(groups, spanOf(vertices, g.Len()))
			}
		}
	}
	if pieces < 2 || len(groups) < 2*pieces {
		return nil
	}
	s := &tightSearch{
		conflicts: g.Conflicts(),
		pieces:    pieces,
		stepTime:  30 + float64(g.Len())/16,
		free:      bitset.Many(pieces+1, g.Len()),
		unfilled:  make([][]*bitset.Span, pieces+1),
		choices:   make([][]int, pieces+1),
		random:    rand.New(rand.NewPCG(1, 1)),
		tab:       c.Tab(),
	}
	for _, group := range groups {
		s.stepTime += 3 + float64(group.Words())
	}
	copy(s.free[0], g.All())
	s.unfilled[0] = groups
	return s
}

func spanOf(members []int, vertices int) *bitset.Span {
	set := bitset.New(vertices)
	for _, v := range members {
		set.Add(v)
	}
	return new(bitset.SpanOf(set))
}

func (s *tightSearch) extend(placed int) bool {
	if placed == s.pieces {
		return true
	}
	choices := s.narrowest(placed)
	first := s.random.IntN(len(choices) + 1)
	for i := 0; i < len(choices) && s.tab.Total() < s.deadline; i++ {
		v := choices[(first+i)%len(choices)]
		s.place(placed, v)
		if s.extend(placed + 1) {
			s.chosen = append(s.chosen, v)
			return true
		}
	}
	return false
}

// narrowest returns the free vertices of the unfilled group that has the fewest.
func (s *tightSearch) narrowest(placed int) []int {
	free := s.free[placed]
	var best *bitset.Span
	fewest := len(s.conflicts) + 1
	for _, group := range s.unfilled[placed] {
		n := group.Common(free)
		if n == 0 {
			return nil
		}
		if n < fewest {
			best, fewest = group, n
		}
	}
	s.choices[placed] = slices.AppendSeq(s.choices[placed][:0], best.Within(free))
	return s.choices[placed]
}

func (s *tightSearch) place(placed, v int) {
	s.tab.Charge(s.stepTime)
	free := s.free[placed+1]
	copy(free, s.free[placed])
	free.AndNot(s.conflicts[v])
	free.Remove(v)
	unfilled := s.unfilled[placed+1][:0]
	for _, group := range s.unfilled[placed] {
		if !group.Has(v) {
			unfilled = append(unfilled, group)
		}
	}
	s.unfilled[placed+1] = unfilled
}
