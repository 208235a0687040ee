// Package sat finds placements of any size that meet a graph's needs, by
// conflict-driven clause learning. A vertex is a variable, an attack is a
// clause of two that is never stored, and a need is one clause or a few. It
// counts nothing, but it settles puzzles far too wide to count.
package sat

import (
	"slices"
	"sort"

	"rookery/solver/internal/bitset"
	"rookery/solver/internal/plan/work"
)

// A literal is 2v if it says that vertex v holds a piece, and 2v+1 if not.
type literal int32

func holds(v int, piece bool) literal {
	if piece {
		return literal(2 * v)
	}
	return literal(2*v + 1)
}

func (l literal) not() literal { return l ^ 1 }
func (l literal) vertex() int  { return int(l >> 1) }
func (l literal) piece() bool  { return l&1 == 0 }

// A clause wants one of its literals to be true. The first two are watched.
type clause []literal

const (
	unset int8 = iota
	yes
	no
)

// A cause says when and why a variable got its value: by a clause, by the
// attack of another vertex, or else by a decision.
type cause struct {
	level    int
	clause   clause
	attacker literal
	attacked bool
}

const (
	visitTime = 12 // for one look at a clause or an attack
	// Restarts come after this many conflicts, times the Luby sequence.
	restartUnit = 64
	// Past this many learned clauses the longer half is forgotten, and the limit rises by a quarter of it.
	firstLimit = 2000
)

type solver struct {
	crew    *work.Crew
	attacks []bitset.Set
	visits  int     // since the last report to the crew
	spent   float64 // in all

	given, learned []clause
	watches        [][]clause // by literal
	forgettings    int
	refuted        bool // the clauses contradict each other

	values     []int8 // by literal
	causes     []cause
	trail      []literal
	decisions  []int // where each level begins on the trail
	propagated int

	order  queue
	prefer []bool // the value to try first, which is then the last one held
	seen   []bool
}

func newSolver(c *work.Crew, attacks []bitset.Set) *solver {
	n := len(attacks)
	return &solver{crew: c, attacks: attacks, watches: make([][]clause, 2*n), values: make([]int8, 2*n),
		causes: make([]cause, n), order: newQueue(n), prefer: slices.Repeat([]bool{true}, n), seen: make([]bool, n)}
}

// require adds a clause, before the first search.
func (s *solver) require(c clause) {
	switch {
	case len(c) > 1:
		s.given = append(s.given, c)
		s.watch(c)
	case len(c) == 0 || s.values[c[0]] == no:
		s.refuted = true
	case s.values[c[0]] == unset:
		s.assign(c[0], cause{})
	}
}

func (s *solver) watch(c clause) {
	s.watches[c[0]], s.watches[c[1]] = append(s.watches[c[0]], c), append(s.watches[c[1]], c)
}

func (s *solver) assign(l literal, why cause) {
	why.level = len(s.decisions)
	s.values[l], s.values[l.not()], s.causes[l.vertex()] = yes, no, why
	s.trail = append(s.trail, l)
}

func (s *solver) decide(l literal) {
	s.decisions = append(s.decisions, len(s.trail))
	s.assign(l, cause{})
}

// backtrack undoes the levels above the given one.
func (s *solver) backtrack(level int) {
	if level >= len(s.decisions) {
		return
	}
	start := s.decisions[level]
	for _, l := range s.trail[start:] {
		s.values[l], s.values[l.not()], s.prefer[l.vertex()] = unset, unset, l.piece()
		s.order.release(l.vertex())
	}
	s.trail, s.decisions, s.propagated = s.trail[:start], s.decisions[:level], start
}

// propagate draws every direct consequence, and returns a clause that fails, if one does.
func (s *solver) propagate() clause {
	for ; s.propagated < len(s.trail); s.propagated++ {
		l := s.trail[s.propagated]
		if l.piece() {
			for u := range s.attacks[l.vertex()].All() {
				s.visits++
				switch empty := holds(u, false); s.values[empty] {
				case no:
					return clause{l.not(), empty}
				case unset:
					s.assign(empty, cause{attacker: l, attacked: true})
				}
			}
		}
		if failed := s.falsify(l.not()); failed != nil {
			return failed
		}
	}
	return nil
}

// falsify moves the watches off a literal that has become false.
func (s *solver) falsify(l literal) (failed clause) {
	watching := s.watches[l]
	kept := watching[:0]
	s.visits += 2 + len(watching)
clauses:
	for _, c := range watching {
		if c[0] == l {
			c[0], c[1] = c[1], l
		}
		if failed == nil && s.values[c[0]] != yes {
			s.visits += len(c) / 8
			for i := 2; i < len(c); i++ {
				if s.values[c[i]] != no {
					c[1], c[i] = c[i], l
					s.watches[c[1]] = append(s.watches[c[1]], c)
					continue clauses
				}
			}
			if s.values[c[0]] == no {
				failed = c
			} else {
				s.assign(c[0], cause{clause: c})
			}
		}
		kept = append(kept, c)
	}
	s.watches[l] = kept
	return failed
}

// learn resolves a failed clause back to the first unique implication point,
// jumps back to where the result forces a value, and forces it.
func (s *solver) learn(failed clause) {
	lesson, open, at := clause{0}, 0, len(s.trail)
	var involved []int
	for reason := failed; ; {
		s.visits += len(reason)
		for _, l := range reason {
			v := l.vertex()
			if s.seen[v] || s.causes[v].level == 0 {
				continue
			}
			s.seen[v], involved = true, append(involved, v)
			if s.causes[v].level == len(s.decisions) {
				open++
			} else {
				lesson = append(lesson, l)
			}
		}
		for at--; !s.seen[s.trail[at].vertex()]; {
			at--
		}
		if open--; open == 0 {
			break
		}
		reason = s.causes[s.trail[at].vertex()].reason()
	}
	lesson[0] = s.trail[at].not()
	lesson = lesson[:1+len(slices.DeleteFunc(lesson[1:], s.redundant))]
	for _, v := range involved {
		s.seen[v] = false
	}
	s.order.promote(involved)

	level := 0
	for i := 1; i < len(lesson); i++ {
		if here := s.causes[lesson[i].vertex()].level; here > level {
			level, lesson[1], lesson[i] = here, lesson[i], lesson[1]
		}
	}
	s.backtrack(level)
	if len(lesson) > 1 {
		s.learned = append(s.learned, lesson)
		s.watch(lesson)
	}
	s.assign(lesson[0], cause{clause: lesson})
}

func (c cause) reason() clause {
	if c.attacked {
		return clause{c.attacker.not()}
	}
	return c.clause
}

// redundant reports whether the other literals of a lesson imply this one.
func (s *solver) redundant(l literal) bool {
	reason := s.causes[l.vertex()].reason()
	return reason != nil && !slices.ContainsFunc(reason, func(other literal) bool {
		return !s.seen[other.vertex()] && s.causes[other.vertex()].level > 0
	})
}

// restart goes back to level 0, where clauses can be forgotten safely.
func (s *solver) restart() {
	if s.backtrack(0); len(s.learned) < firstLimit+s.forgettings*firstLimit/4 {
		return
	}
	sort.SliceStable(s.learned, func(i, j int) bool { return len(s.learned[i]) < len(s.learned[j]) })
	s.learned, s.forgettings = s.learned[:len(s.learned)/2], s.forgettings+1
	for l := range s.watches {
		s.watches[l] = s.watches[l][:0]
	}
	for _, c := range slices.Concat(s.given, s.learned) {
		s.watch(c)
	}
}

// solve looks for a solution in which the assumed literal, if any, is true. It
// returns nil if there is none, and false if spent has passed the limit.
func (s *solver) solve(limit float64, assumed ...literal) (pieces bitset.Set, decided bool) {
	defer s.restart()
	for conflicts, run, length := 0, 1, 1; !s.refuted; {
		failed := s.propagate()
		if s.visits > 1<<10 || s.propagated == len(s.causes) {
			s.crew.Spend(visitTime * float64(s.visits))
			s.spent, s.visits = s.spent+visitTime*float64(s.visits), 0
		}
		switch {
		case failed != nil && len(s.decisions) == 0:
			s.refuted = true
		case failed != nil:
			s.learn(failed)
			conflicts++
		case len(assumed) > 0 && s.values[assumed[0]] == no:
			return nil, true
		case len(s.trail) == len(s.causes):
			return s.pieces(), true
		case s.spent > limit:
			return nil, false
		case conflicts >= restartUnit*length:
			s.restart()
			if conflicts, length = 0, 2*length; length > run&-run {
				run, length = run+1, 1
			}
		case len(assumed) > 0 && s.values[assumed[0]] == unset:
			s.decide(assumed[0])
		default:
			v := s.order.first(func(v int) bool { return s.values[holds(v, true)] == unset })
			s.decide(holds(v, s.prefer[v]))
		}
	}
	return nil, true
}

func (s *solver) pieces() bitset.Set {
	pieces := bitset.New(len(s.causes))
	for _, l := range s.trail {
		if l.piece() {
			pieces.Add(l.vertex())
		}
	}
	return pieces
}
