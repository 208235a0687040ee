package sat

import (
	"cmp"
	"slices"

	"rookery/solver/internal/bitset"
)

// An analysis is the room in which conflicts are resolved.
type analysis struct {
	seen        []bool // by variable; all false between conflicts
	involved    []int  // those that are seen
	learned     []literal
	explanation []literal
	levels      bitset.Set
}

// learn derives a clause from a conflict, jumps back to the level at which that
// forces a value, and forces it.
func (s *Solver) learn(conflict []literal) {
	a := &s.analysis
	literals := s.resolve(conflict)
	literals = literals[:1+len(slices.DeleteFunc(literals[1:], s.isRedundant))]
	for _, v := range a.involved {
		a.seen[v] = false
		s.order.bump(v)
	}
	s.visits += 3 * len(a.involved)
	s.order.decay()
	s.schedule.conflicts++

	if len(literals) == 1 {
		s.backtrack(0)
		s.assign(literals[0], reason{})
		return
	}
	learned := clause{literals: slices.Clone(literals), glue: s.glue(literals)}
	s.putDeepestSecond(learned.literals)
	s.backtrack(s.levelOf(learned.literals[1]))
	s.assign(learned.literals[0], reason{byClause, s.store(learned)})
}

func (s *Solver) levelOf(l literal) int { return int(s.assignments[l.variable()].level) }

// resolve replaces the conflict's literals by their reasons, the latest first,
// until one alone is of the present level: the first unique implication point.
// That one comes first in the result.
func (s *Solver) resolve(conflict []literal) []literal {
	a := &s.analysis
	a.learned = append(a.learned[:0], noLiteral)
	a.involved = a.involved[:0]
	unresolved := s.involve(conflict)
	for position := len(s.trail) - 1; ; position-- {
		l := s.trail[position]
		if !a.seen[l.variable()] {
			continue
		}
		unresolved--
		if unresolved == 0 {
			a.learned[0] = l.not()
			return a.learned
		}
		unresolved += s.involve(s.explain(l.variable()))
	}
}

// involve marks the literals that are new to the analysis. Those of earlier
// levels join the learned clause, and it returns the number of the others.
func (s *Solver) involve(literals []literal) (ofThisLevel int) {
	a := &s.analysis
	s.visits += len(literals)
	for _, l := range literals {
		v, level := l.variable(), s.levelOf(l)
		if a.seen[v] || level == 0 {
			continue
		}
		a.seen[v] = true
		a.involved = append(a.involved, v)
		if level == len(s.levels) {
			ofThisLevel++
		} else {
			a.learned = append(a.learned, l)
		}
	}
	return ofThisLevel
}

// isRedundant reports whether the other literals of the learned clause imply this one.
func (s *Solver) isRedundant(l literal) bool {
	if s.assignments[l.variable()].reason.kind == byDecision {
		return false
	}
	s.visits += 2
	isOutside := func(other literal) bool { return !s.analysis.seen[other.variable()] && s.levelOf(other) > 0 }
	return !slices.ContainsFunc(s.explain(l.variable()), isOutside)
}

// glue returns the number of levels among the literals.
func (s *Solver) glue(literals []literal) int {
	levels := s.analysis.levels
	clear(levels)
	for _, l := range literals {
		levels.Add(s.levelOf(l))
	}
	return levels.Len()
}

// putDeepestSecond makes the second watch the literal that will be the first to lose its value.
func (s *Solver) putDeepestSecond(literals []literal) {
	for i := 2; i < len(literals); i++ {
		if s.levelOf(literals[i]) > s.levelOf(literals[1]) {
			literals[1], literals[i] = literals[i], literals[1]
		}
	}
}

const (
	// Restarts come after this many conflicts, times the Luby sequence 1 1 2 1 1 2 4 ...
	restartUnit = 64
	// Past this many learned clauses the worse half is forgotten, and the limit rises by a step.
	firstLimit, limitStep = 2000, 300
)

// A schedule says when to restart, and how many learned clauses to keep.
type schedule struct {
	conflicts  int // since the last restart
	run, value int // the Luby sequence's state, as in Knuth's reluctant doubling
	limit      int
}

func newSchedule() schedule { return schedule{run: 1, value: 1, limit: firstLimit} }

func (p *schedule) restartIsDue() bool { return p.conflicts >= restartUnit*p.value }

func (p *schedule) advance() {
	p.conflicts = 0
	p.value *= 2
	if p.value > p.run&-p.run {
		p.run++
		p.value = 1
	}
}

// restart goes back to level 0, where no clause is a reason that will be asked for.
func (s *Solver) restart() {
	s.backtrack(0)
	s.schedule.advance()
	if len(s.clauses)-s.given > s.schedule.limit {
		s.schedule.limit += limitStep
		s.forget()
	}
	for s.bytes > s.mostBytes {
		s.forget()
	}
}

// forget drops the half of the learned clauses that has more glue.
func (s *Solver) forget() {
	learned := s.clauses[s.given:]
	slices.SortStableFunc(learned, func(a, b clause) int {
		return cmp.Or(a.glue-b.glue, len(a.literals)-len(b.literals))
	})
	kept := s.clauses[:s.given+len(learned)/2]
	clear(s.clauses[len(kept):])
	for l := range s.watches {
		s.watches[l] = s.watches[l][:0]
	}
	s.clauses = s.clauses[:0]
	s.bytes = 0
	for _, c := range kept {
		s.store(c)
	}
	s.visits += 20*len(learned) + 2*len(kept)
}
