package zeroone

import (
	"slices"

	"rookery/solver/internal/plan/work"
)

// A Search closes in on the optimum of a model, a step at a time.
type Search struct {
	whole  part
	crew   *work.Crew
	begun  bool
	chosen []int // by the presolve
	parts  []*part
}

// New returns a search that has done no work yet. It must be closed.
func New(c *work.Crew, m Program) *Search {
	s := &Search{whole: part{Program: m}, crew: c}
	s.whole.reset()
	return s
}

// Offer tells the search of a choice that the model allows.
func (s *Search) Offer(choice []int) { s.whole.record(choice) }

// Limit tells the search of a Bound that the caller has proved.
func (s *Search) Limit(items int) { s.whole.raise(s.whole.itemCost() * items) }

// Best returns the best choice so far in rising order, or nil if there is none.
func (s *Search) Best() []int { return s.whole.best }

// Bound returns a number of items that no choice betters.
func (s *Search) Bound() int { return s.whole.itemCost() * min(s.whole.bound, s.whole.bestCost) }

// Done reports whether Best is optimal, or nil because the model allows nothing.
func (s *Search) Done() bool { return s.whole.solved() }

// Close frees the search.
func (s *Search) Close() {
	for _, p := range s.parts {
		p.stop()
	}
}

// Step gives each open part a turn of a fraction of a millisecond.
func (s *Search) Step() {
	whole, possible := &s.whole, true
	if !s.begun {
		s.crew.Claim(work.Cost{Memory: whole.memory()})
		s.begun = true
		s.chosen, s.parts, possible = presolve(whole.Program, s.crew.Spend)
		for _, p := range s.parts {
			for i, v := range p.items {
				if _, has := slices.BinarySearch(whole.best, v); has {
					p.hint = append(p.hint, i)
				}
			}
		}
	}
	cost, bound, complete := whole.cost(s.chosen), whole.cost(s.chosen), true
	for _, p := range s.parts {
		if !p.solved() {
			p.advance(s.crew)
		}
		possible, complete = possible && (p.best != nil || !p.solved()), complete && p.best != nil
		cost, bound = cost+p.bestCost, bound+min(p.bound, p.bestCost)
	}
	if !possible {
		whole.raise(whole.worst() + 1)
	} else if whole.raise(bound); complete && cost < whole.bestCost {
		choice := slices.Clone(s.chosen)
		for _, p := range s.parts {
			for _, v := range p.best {
				choice = append(choice, p.items[v])
			}
		}
		whole.record(choice)
	}
}

// memory estimates the bytes of a search: copies of the groups, and some square tables of bits.
func (m *Program) memory() float64 { return 100*float64(m.size()) + float64(m.Len*m.Len) }
