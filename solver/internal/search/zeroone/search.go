package zeroone

import (
	"slices"

	"rookery/solver/internal/plan/work"
	"rookery/solver/model"
)

// A Search closes in on the optimum of a program, a step at a time.
type Search struct {
	// Exact, if set before the first step, gets a turn on each part that proves hard.
	Exact ExactMethod

	crew      *work.Crew
	whole     progress
	presolved bool
	chosen    []int // by the presolve
	parts     []*part
}

// An ExactMethod returns the best choice of a part, or nil if it has none, unless
// that takes longer than the given time. The part has the given items of the
// whole program, with their conflicts there. Its needs and the choice number them from 0.
type ExactMethod func(items []int, needs []model.Group, time float64) (choice []int, decided bool)

// New returns a search that has done no work yet. It must be closed.
func New(c *work.Crew, p Program) *Search { return &Search{crew: c, whole: newProgress(p)} }

// Offer tells the search of a choice that the program allows.
func (s *Search) Offer(choice []int) { s.whole.record(choice) }

// Limit tells the search of a Bound that the caller has proved.
func (s *Search) Limit(items int) { s.whole.raise(s.whole.itemCost() * items) }

// Best returns the best choice so far in rising order, or nil if there is none.
func (s *Search) Best() []int { return s.whole.best }

// Bound returns a number of items that no choice betters.
func (s *Search) Bound() int { return s.whole.itemCost() * min(s.whole.bound, s.whole.bestCost) }

// Done reports whether Best is optimal, or nil because the program allows nothing.
func (s *Search) Done() bool { return s.whole.isSolved() }

// Close frees the search.
func (s *Search) Close() {
	for _, p := range s.parts {
		p.stop()
	}
}

// Step gives each open part a turn of a fraction of a millisecond.
func (s *Search) Step() {
	if !s.presolved && !s.presolve() {
		s.whole.refute()
		return
	}
	for _, p := range s.parts {
		if !p.isSolved() {
			p.advance(s.crew, s.Exact)
		}
	}
	s.addUpParts()
}

// presolve makes the parts, and reports false if the program plainly allows nothing.
func (s *Search) presolve() (possible bool) {
	s.presolved = true
	// Copies of the groups in several forms, and some square tables of bits.
	s.crew.Claim(work.Cost{Memory: 100*float64(s.whole.size()) + float64(s.whole.Len*s.whole.Len)})
	s.chosen, s.parts, possible = presolve(s.crew, s.whole.Program)
	for _, p := range s.parts {
		for i, v := range p.items {
			if _, isChosen := slices.BinarySearch(s.whole.best, v); isChosen {
				p.hint = append(p.hint, i)
			}
		}
	}
	return possible
}

func (s *Search) addUpParts() {
	cost, bound := s.whole.cost(s.chosen), s.whole.cost(s.chosen)
	allHaveChoices := true
	for _, p := range s.parts {
		if p.best == nil && p.isSolved() {
			s.whole.refute()
			return
		}
		allHaveChoices = allHaveChoices && p.best != nil
		cost += p.bestCost
		bound += min(p.bound, p.bestCost)
	}
	s.whole.raise(bound)
	if !allHaveChoices || cost >= s.whole.bestCost {
		return
	}
	choice := slices.Clone(s.chosen)
	for _, p := range s.parts {
		for _, v := range p.best {
			choice = append(choice, p.items[v])
		}
	}
	s.whole.record(choice)
}

// A progress is a program with what is known of its optimum.
type progress struct {
	Program
	best     []int // nil until a choice is found
	bestCost int   // or one more than the worst
	bound    int   // no choice costs less
}

func newProgress(p Program) progress {
	return progress{Program: p, bestCost: p.worstCost() + 1, bound: min(p.itemCost()*p.Len, 0)}
}

func (p *progress) isSolved() bool { return p.bound >= p.bestCost }

func (p *progress) raise(bound int) { p.bound = max(p.bound, bound) }

// refute notes that no choice is allowed.
func (p *progress) refute() { p.raise(p.worstCost() + 1) }

// record keeps an allowed choice if it is the best so far.
func (p *progress) record(choice []int) {
	if p.cost(choice) < p.bestCost {
		p.best = append([]int{}, choice...)
		p.bestCost = p.cost(choice)
		slices.Sort(p.best)
	}
}
