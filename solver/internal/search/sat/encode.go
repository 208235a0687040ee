package sat

import (
	"rookery/solver/internal/bitset"
	"rookery/solver/internal/plan/work"
	"rookery/solver/model"
)

// New returns a solver for the task's placements.
func New(c *work.Crew, t work.Task) *Solver {
	s := &Solver{tab: c.Tab(), conflicts: t.Conflicts(), schedule: newSchedule()}
	s.order.increment = 1
	for range t.Len() {
		s.newVariable()
	}
	for _, need := range t.Needs {
		s.encode(need)
		s.pay()
	}
	if !t.Lumped {
		s.between(t.Low, t.High, sizeTerms(t))
	}
	if !t.IsWeighted() { // an orbit can be in two lines, or twice in one
		s.addImplied(t.Needs)
	}
	s.pay()
	s.given = len(s.clauses)
	// Other methods, and garbage, need the rest of the memory.
	s.mostBytes = s.bytes + int(max(1<<20, min(c.Memory/8, 1<<28)))
	s.analysis.seen = make([]bool, len(s.assignments))
	s.analysis.levels = bitset.New(len(s.assignments) + 1)
	return s
}

func (s *Solver) newVariable() int {
	s.values = append(s.values, unset, unset)
	s.watches = append(s.watches, nil, nil)
	s.counted = append(s.counted, nil, nil)
	s.assignments = append(s.assignments, assignment{})
	s.phases = append(s.phases, true)
	s.order.add()
	s.visits += 20
	return len(s.assignments) - 1
}

func (s *Solver) encode(need model.Group) {
	if need.IsExact() {
		s.between(need.Least, need.Most, termsOf(need.Members))
	} else {
		s.require(literalsOf(need.Members))
	}
}

func literalsOf(variables []int) []literal {
	literals := make([]literal, len(variables))
	for i, v := range variables {
		literals[i] = is(v, true)
	}
	return literals
}

// termsOf weighs each of some rising variables by how often it is listed.
func termsOf(variables []int) (terms []term) {
	for i, v := range variables {
		if i == 0 || v != variables[i-1] {
			terms = append(terms, term{literal: is(v, true)})
		}
		terms[len(terms)-1].weight++
	}
	return terms
}

func sizeTerms(t work.Task) []term {
	terms := make([]term, t.Len())
	for v := range terms {
		terms[v] = term{is(v, true), int32(t.Weight(v))}
	}
	return terms
}

// require adds a clause. Nothing has been propagated yet, so any two literals may be watched.
func (s *Solver) require(literals []literal) {
	s.visits += 4 + len(literals)/4
	switch {
	case len(literals) > 1:
		s.store(clause{literals: literals})
	case len(literals) == 0 || s.values[literals[0]] == no:
		s.refuted = true
	case s.values[literals[0]] == unset:
		s.assign(literals[0], reason{})
	}
}

// between keeps the weight of the true terms from least to most. The lower limit is an upper one on the false terms.
func (s *Solver) between(least, most int, terms []term) {
	total := 0
	negated := make([]term, len(terms))
	for i, t := range terms {
		total += int(t.weight)
		negated[i] = term{t.literal.not(), t.weight}
	}
	if most < total {
		s.atMost(most, terms)
	}
	if least > 0 {
		s.atMost(total-least, negated)
	}
}

func (s *Solver) atMost(limit int, terms []term) {
	index := int32(len(s.counters))
	c := counter{terms: terms, slack: int32(limit)}
	for _, t := range terms {
		s.counted[t.literal] = append(s.counted[t.literal], counted{index, t.weight})
		c.heaviest = max(c.heaviest, t.weight)
		if s.values[t.literal] == yes {
			c.slack -= t.weight
		}
	}
	s.counters = append(s.counters, c)
	s.visits += 4 * len(terms)
	if c.slack < 0 {
		s.refuted = true
	}
	s.saturate(index)
}
