// Package sat finds a placement, or shows that there is none, by conflict-driven
// clause learning. It counts nothing, but it settles puzzles far too wide to count.
//
// Each vertex is a variable. A conflict of the graph is a clause of two that is
// never stored, a need for one piece or more is a clause, and an exact need is two
// cardinality constraints, which keep a counter and explain themselves on demand.
// Further variables say which cliques hold a piece; see cliques.go and bands.go.
//
// The time is exponential at worst, and is so for any proof that rests on
// counting, such as that nine rooks do not fit in eight rows. The memory is that
// of the needs and of the learned clauses, which are thinned at restarts.
//
// Between searches the solver is at level 0, and all that it has learned follows
// from the task alone. So one solver serves many questions, and each helps the next.
package sat

import (
	"rookery/solver/internal/bitset"
	"rookery/solver/internal/plan/work"
)

// A literal is 2v if it says that variable v is true, and 2v+1 if false.
type literal int32

const noLiteral literal = -1

func is(variable int, value bool) literal {
	if value {
		return literal(2 * variable)
	}
	return literal(2*variable + 1)
}

func (l literal) not() literal   { return l ^ 1 }
func (l literal) variable() int  { return int(l >> 1) }
func (l literal) positive() bool { return l&1 == 0 }

// A truth is the present value of a literal.
type truth int8

const (
	unset truth = iota
	yes
	no
)

// An assignment says when and why a variable got its value.
type assignment struct {
	level    int32
	position int32 // on the trail
	reason   reason
}

// A Solver answers questions about the placements of one task.
type Solver struct {
	conflicts []bitset.Set // by vertex; later variables stand for cliques

	clauses   []clause
	given     int         // the clauses that are not learned, which come first
	bytes     int         // of all clauses
	mostBytes int         // beyond which learned ones are forgotten early
	watches   [][]watch   // by literal: the clauses to look at when it becomes false
	counters  []counter   // the cardinality constraints
	counted   [][]counted // by literal: the counters to look at when it becomes true
	refuted   bool        // the task has no placement

	values      []truth // by literal
	assignments []assignment
	trail       []literal
	levels      []int // where each level above 0 begins on the trail
	propagated  int   // how much of the trail

	order    activityHeap
	phases   []bool // the value to try first, which is then the last one held
	analysis analysis
	schedule schedule

	tab    work.Tab
	visits int // that are not on the tab yet
}

// visitTime is for one look at a clause, a conflict or a counter.
const visitTime = 13

// Find returns a placement, or nil if there is none. It reports false if the time ran out first.
func (s *Solver) Find(time float64) (pieces bitset.Set, decided bool) {
	return s.solve(noLiteral, time)
}

// FindWith is Find for the placements that have a piece on v, or that have none.
func (s *Solver) FindWith(v int, piece bool, time float64) (pieces bitset.Set, decided bool) {
	return s.solve(is(v, piece), time)
}

// Forced reports whether v is known to be the same in every placement, and if so whether it holds a piece.
func (s *Solver) Forced(v int) (piece, forced bool) {
	value := s.values[is(v, true)]
	return value == yes, value != unset
}

// Favour steers the next search towards pieces on the given vertices. It leaves
// others empty by choice only where they exclude none: emptying whole lines sets
// pigeonhole problems.
func (s *Solver) Favour(vertices bitset.Set) {
	for v, conflicts := range s.conflicts {
		s.phases[v] = vertices.Has(v) || conflicts.First() >= 0
	}
	s.order.promote(vertices)
	s.visits += 3 * len(s.conflicts)
}

// solve looks for a solution in which the assumed literal, if any, is true.
func (s *Solver) solve(assumed literal, time float64) (pieces bitset.Set, decided bool) {
	defer s.backtrack(0)
	deadline := s.Spent() + time
	hasAssumption := assumed != noLiteral
	for !s.refuted {
		conflict := s.propagate()
		s.pay()
		switch {
		case conflict != nil && len(s.levels) == 0:
			s.refuted = true
		case conflict != nil:
			s.learn(conflict)
		case hasAssumption && s.values[assumed] == no:
			return nil, true
		case len(s.trail) == len(s.assignments):
			return s.pieces(), true
		case s.Spent() > deadline:
			return nil, false
		case s.schedule.restartIsDue(), s.bytes > s.mostBytes:
			s.restart()
		case hasAssumption && s.values[assumed] == unset:
			s.decide(assumed)
		default:
			s.decide(s.nextDecision())
		}
	}
	return nil, true
}

func (s *Solver) pay() {
	s.tab.Charge(visitTime * float64(s.visits))
	s.visits = 0
}

// Spent returns the time of all that the solver has done.
func (s *Solver) Spent() float64 { return s.tab.Total() }

// nextDecision returns the most active variable that has no value, with its saved phase.
func (s *Solver) nextDecision() literal {
	for {
		v := s.order.pop()
		s.visits += 4
		if s.values[is(v, true)] == unset {
			return is(v, s.phases[v])
		}
	}
}

func (s *Solver) decide(l literal) {
	s.levels = append(s.levels, len(s.trail))
	s.assign(l, reason{})
}

func (s *Solver) assign(l literal, why reason) {
	s.values[l] = yes
	s.values[l.not()] = no
	s.assignments[l.variable()] = assignment{level: int32(len(s.levels)), position: int32(len(s.trail)), reason: why}
	s.trail = append(s.trail, l)
	for _, in := range s.counted[l] {
		s.counters[in.counter].slack -= in.weight
	}
}

// backtrack undoes the levels above the given one.
func (s *Solver) backtrack(level int) {
	if level >= len(s.levels) {
		return
	}
	start := s.levels[level]
	for _, l := range s.trail[start:] {
		s.values[l] = unset
		s.values[l.not()] = unset
		s.phases[l.variable()] = l.positive()
		s.order.push(l.variable())
		for _, in := range s.counted[l] {
			s.counters[in.counter].slack += in.weight
		}
	}
	s.visits += 2 * (len(s.trail) - start)
	s.trail = s.trail[:start]
	s.levels = s.levels[:level]
	s.propagated = start
}

func (s *Solver) pieces() bitset.Set {
	pieces := bitset.New(len(s.conflicts))
	for v := range s.conflicts {
		if s.values[is(v, true)] == yes {
			pieces.Add(v)
		}
	}
	return pieces
}
