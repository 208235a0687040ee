package sat

// A clause wants one of its literals to be true. The first two are watched.
type clause struct {
	literals []literal
	glue     int // of a learned clause, the levels that it spanned; fewer are better
}

// A watch names a clause, and one of its literals whose truth saves looking at it.
type watch struct {
	clause  int32
	blocker literal
}

// A counter is a cardinality constraint: it limits the weight of its true literals.
type counter struct {
	terms    []term
	slack    int32 // the limit, less the weight that is true now
	heaviest int32
}

// A term weighs more than 1 only where its vertex is an orbit of several squares.
type term struct {
	literal literal
	weight  int32
}

// counted is a term as seen from its literal.
type counted struct{ counter, weight int32 }

// A reason names the constraint that forced a value. The zero reason is a decision.
type reason struct {
	kind  reasonKind
	index int32 // of a vertex, a clause or a counter
}

type reasonKind uint8

const (
	byDecision reasonKind = iota
	byVertex
	byClause
	byCounter
)

// propagate draws every direct consequence of the trail. If a constraint fails,
// it returns false literals of which one would have to be true.
func (s *Solver) propagate() (conflict []literal) {
	for conflict == nil && s.propagated < len(s.trail) {
		l := s.trail[s.propagated]
		s.propagated++
		if l.positive() && l.variable() < len(s.conflicts) {
			conflict = s.emptyRivals(l.variable())
		}
		if conflict == nil {
			conflict = s.checkCounters(l)
		}
		if conflict == nil {
			conflict = s.moveWatches(l.not())
		}
	}
	return conflict
}

// emptyRivals empties the vertices that a piece on v excludes.
func (s *Solver) emptyRivals(v int) (conflict []literal) {
	s.visits += len(s.conflicts[v]) / 8
	for rival := range s.conflicts[v].All() {
		s.visits++
		empty := is(rival, false)
		switch s.values[empty] {
		case no:
			return []literal{is(v, false), empty}
		case unset:
			s.assign(empty, reason{byVertex, int32(v)})
		}
	}
	return nil
}

// checkCounters follows a literal that has become true.
func (s *Solver) checkCounters(l literal) (conflict []literal) {
	s.visits += len(s.counted[l])
	for _, in := range s.counted[l] {
		c := &s.counters[in.counter]
		if c.slack < 0 {
			return s.explainCounter(c, int32(len(s.trail)))
		}
		if c.slack < c.heaviest {
			s.saturate(in.counter)
		}
	}
	return nil
}

// saturate makes false the terms that a counter has no slack for.
func (s *Solver) saturate(index int32) {
	c := &s.counters[index]
	s.visits += len(c.terms) / 4
	for _, t := range c.terms {
		if t.weight > c.slack && s.values[t.literal] == unset {
			s.assign(t.literal.not(), reason{byCounter, index})
		}
	}
}

// moveWatches moves the watches off a literal that has become false.
func (s *Solver) moveWatches(falsified literal) (conflict []literal) {
	watching := s.watches[falsified]
	kept := watching[:0]
	s.visits += 1 + len(watching)/2
	for _, w := range watching {
		if conflict != nil || s.values[w.blocker] == yes {
			kept = append(kept, w)
			continue
		}
		literals := s.clauses[w.clause].literals
		other := literals[0] ^ literals[1] ^ falsified
		w.blocker = other
		if s.values[other] == yes {
			kept = append(kept, w)
			continue
		}
		literals[0], literals[1] = other, falsified
		if s.findWatch(literals) {
			s.watches[literals[1]] = append(s.watches[literals[1]], w)
			continue
		}
		kept = append(kept, w)
		if s.values[other] == no {
			conflict = literals
		} else {
			s.assign(other, reason{byClause, w.clause})
		}
	}
	s.watches[falsified] = kept
	return conflict
}

// findWatch swaps a literal that is not false into the second place, if there is one after it.
func (s *Solver) findWatch(literals []literal) bool {
	i := 2
	for i < len(literals) && s.values[literals[i]] == no {
		i++
	}
	s.visits += 2 + i/8
	if i >= len(literals) {
		return false
	}
	literals[1], literals[i] = literals[i], literals[1]
	return true
}

// store keeps a clause of two literals or more, and returns its number.
func (s *Solver) store(c clause) int32 {
	index := int32(len(s.clauses))
	s.clauses = append(s.clauses, c)
	s.bytes += 64 + 4*len(c.literals)
	first, second := c.literals[0], c.literals[1]
	s.watches[first] = append(s.watches[first], watch{index, second})
	s.watches[second] = append(s.watches[second], watch{index, first})
	return index
}

// explain returns the false literals that forced a variable's value, which was no
// decision. They may include the variable's own, and last until the next explanation.
func (s *Solver) explain(variable int) []literal {
	a := &s.assignments[variable]
	switch a.reason.kind {
	case byVertex:
		s.analysis.explanation = append(s.analysis.explanation[:0], is(int(a.reason.index), false))
		return s.analysis.explanation
	case byCounter:
		return s.explainCounter(&s.counters[a.reason.index], a.position)
	}
	return s.clauses[a.reason.index].literals
}

// explainCounter negates the terms that were true before a position on the trail.
func (s *Solver) explainCounter(c *counter, before int32) []literal {
	literals := s.analysis.explanation[:0]
	for _, t := range c.terms {
		if s.values[t.literal] == yes && s.assignments[t.literal.variable()].position < before {
			literals = append(literals, t.literal.not())
		}
	}
	s.visits += len(c.terms) / 2
	s.analysis.explanation = literals
	return literals
}
