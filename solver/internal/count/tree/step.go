package tree

import "rookery/solver/internal/bitset"

// A state's key has a bit for each undecided vertex that may be banned, set if
// it is; a bit for each open need of at least one piece, set once it is met;
// and a few bits for the pieces that each open exact need holds. All of those
// start at zero, so a key says nothing of what no decision has touched yet.

// A role is what a step does, and what the level of the diagram before it is.
type role uint8

const (
	deciding role = iota // whether a vertex holds a piece
	asking               // whether some vertices hold any piece, to settle a line or need that a fork cuts
	forking
	ending // a branch without children
)

// A step turns the states of one level into those of the next.
type step struct {
	role   role
	vertex int
	words  int // of a key during the step

	no, yes  outcome
	banned   int // the bit that forbids yes, or noBit
	counters []counter
	// If a question's answer would only meet needs, it is not asked once all their
	// bits are set. Its vertices then stay free, and the step sets only unasked.
	settled, unasked bitset.Set

	// These give states with the same future the same key.
	implied []implication
	merged  []merger

	kept, keptRight bitset.Set // the bits that the next level has; and after a fork, the right child
	hasRules        bool       // it does more than set bits
	time            float64    // for one state
}

const noBit = -1

// An outcome is one of a step's two answers.
type outcome struct {
	sets    bitset.Set
	starved []pattern // a key that matches one has an unmet need whose vertices are all banned
}

// A pattern says what some bits of a key are.
type pattern struct{ bits, values bitset.Set }

func (p *pattern) matches(key bitset.Set) bool {
	for i, word := range key {
		if word&p.bits[i] != p.values[i] {
			return false
		}
	}
	return true
}

// A counter is the bits of an exact need, which a piece on the step's vertex adds to.
type counter struct {
	word, shift uint
	mask        uint64
	adds        uint64
	least, most uint64 // that it may hold after the step, given its undecided vertices
}

// An implication marks needs as met while one that lies within them is not, as meeting that one meets them.
type implication struct {
	unmet int
	sets  bitset.Set
}

// A merger hands a need over to another with the same undecided vertices.
type merger struct{ from, to int }

// apply puts a key that has an answer's bits through the step's rules, and reports whether any placement can follow.
func (s *step) apply(key bitset.Set, answer *outcome, piece bool) bool {
	for i := range answer.starved {
		if answer.starved[i].matches(key) {
			return false
		}
	}
	for i := range s.counters {
		c := &s.counters[i]
		held := key[c.word] >> c.shift & c.mask
		if piece {
			held += c.adds
			key[c.word] += c.adds << c.shift
		}
		if held < c.least || held > c.most {
			return false
		}
	}
	for _, m := range s.merged {
		if !key.Has(m.from) {
			key.Remove(m.to)
		}
	}
	for i := range s.implied {
		if !key.Has(s.implied[i].unmet) {
			key.Or(s.implied[i].sets)
		}
	}
	return true
}

// isPlain reports whether the step only bans vertices, in keys of one word.
func (s *step) isPlain() bool { return s.role == deciding && s.words == 1 && !s.hasRules }

// seal notes what the finished step does, and how long that takes.
func (s *step) seal() *step {
	const plainTime, baseTime, perWord, perRule = 22, 35, 5, 1.5
	rules := len(s.no.starved) + len(s.yes.starved) + 2*(len(s.counters)+len(s.merged)+len(s.implied)*s.words)
	s.hasRules = rules > 0
	s.time = baseTime + perWord*float64(s.words) + perRule*float64(rules)
	if s.isPlain() {
		s.time = plainTime
	}
	return s
}
