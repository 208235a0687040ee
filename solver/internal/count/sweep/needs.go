package sweep

import (
	"slices"

	"rookery/solver/internal/bitset"
	"rookery/solver/internal/graph"
	"rookery/solver/model"
)

// A ledger gives each open need a place in the states. A need is open from its
// first square to its last. One that wants at least one piece has a bit, set
// while it is unmet; an exact one has four bits for the pieces still owed.
type ledger struct {
	needs     []model.Group
	rest      []bitset.Set // the undecided squares of each
	through   [][]int      // for each vertex, its needs
	place     []int        // for each need its first bit, or one of the values below
	open      []int        // those with one bit
	bits      int
	spareBits []int
	spareFour []int

	// floor[v] is a number of needs that share no square and lie wholly from v
	// on, so at least as many pieces must follow.
	floor []int
}

const unopened, closed = -1, -2

func newLedger(g *graph.Graph) *ledger {
	l := &ledger{needs: g.Needs, rest: bitset.Many(len(g.Needs), g.Len()), through: make([][]int, g.Len()),
		place: slices.Repeat([]int{unopened}, len(g.Needs)), floor: make([]int, g.Len()+1)}
	for e, need := range g.Needs {
		for _, v := range need.Members {
			if !l.rest[e].Has(v) {
				l.rest[e].Add(v)
				l.through[v] = append(l.through[v], e)
			}
		}
	}
	used := bitset.New(g.Len())
	for v := g.Len() - 1; v >= 0; v-- {
		l.floor[v] = l.floor[v+1]
		for _, e := range l.through[v] {
			if need := g.Needs[e]; need.Members[0] == v && (!need.IsExact() || need.Least > 0) && used.Common(l.rest[e]) == 0 {
				used.Or(l.rest[e])
				l.floor[v]++
			}
		}
	}
	return l
}

func (l *ledger) words() int { return (l.bits + 63) / 64 }

func (l *ledger) allocate(exact bool) (place int) {
	spare := &l.spareBits
	if exact {
		spare = &l.spareFour
	}
	if len(*spare) == 0 {
		if *spare = append(*spare, l.bits); !exact {
			*spare = append(*spare, l.bits+1, l.bits+2, l.bits+3)
		}
		l.bits += 4
	}
	place, *spare = (*spare)[0], (*spare)[1:]
	return place
}

func (l *ledger) close(e int) {
	if l.needs[e].IsExact() {
		l.spareFour = append(l.spareFour, l.place[e])
	} else {
		l.spareBits = append(l.spareBits, l.place[e])
	}
	l.place[e] = closed
}

// A step is what deciding one square does to the needs of a state.
type step struct {
	opened, met, ended bitset.Set
	counters           []counter
	implied            []mask   // while its bit is set, these needs hold its squares and may be forgotten
	merged             [][2]int // needs whose squares have become the same: the first takes over the second
	starved            []mask   // while its bit is set, these squares must not all be banned
	time               float64  // of making the step
}

type counter struct{ place, adds, room uint64 }

type mask struct {
	bit int
	set bitset.Set
}

// advance decides v. The banned squares of a key lie in the given words.
func (l *ledger) advance(v int, attacks bitset.Set, firstWord, words int) *step {
	touched := slices.DeleteFunc(slices.Clone(l.through[v]), func(e int) bool { return l.place[e] == closed })
	var fresh []int
	for _, e := range touched {
		if l.rest[e].Remove(v); l.place[e] == unopened {
			l.place[e], fresh = l.allocate(l.needs[e].IsExact()), append(fresh, e)
		}
	}
	s := &step{opened: bitset.New(l.bits), met: bitset.New(l.bits), ended: bitset.New(l.bits)}
	for _, e := range fresh {
		if need := l.needs[e]; need.IsExact() {
			s.opened[l.place[e]>>6] |= uint64(need.Least) << (l.place[e] & 63)
		} else {
			s.opened.Add(l.place[e])
			l.open = append(l.open, e)
		}
	}
	for _, e := range touched {
		need := l.needs[e]
		if need.IsExact() {
			from, _ := slices.BinarySearch(need.Members, v)
			to, _ := slices.BinarySearch(need.Members, v+1)
			s.counters = append(s.counters, counter{uint64(l.place[e]), uint64(to - from), uint64(len(need.Members) - to)})
		} else if s.met.Add(l.place[e]); l.rest[e].First() < 0 {
			s.ended.Add(l.place[e])
		}
		if l.rest[e].First() < 0 {
			l.close(e)
		}
	}
	l.compare(s)
	for _, e := range l.open {
		if rest := l.rest[e]; attacks != nil && rest.Last()>>6 < firstWord+words && (s.met.Has(l.place[e]) || rest.Common(attacks) > 0) {
			s.starved = append(s.starved, mask{l.place[e], rest[firstWord:min(len(rest), firstWord+words)]})
		}
	}
	return s
}

// compare finds the open needs that have come to imply or equal others. States
// that differ only in those have the same future.
func (l *ledger) compare(s *step) {
	isClosed := func(e int) bool { return l.place[e] == closed }
	l.open = slices.DeleteFunc(l.open, isClosed)
	var equal [][2]int
	for _, e := range l.open {
		var implied bitset.Set
		others, size := l.through[l.rest[e].First()], l.rest[e].Len()
		for _, f := range others {
			if f == e || l.place[f] < 0 || l.needs[f].IsExact() || !s.met.Has(l.place[e]) && !s.opened.Has(l.place[f]) {
				continue
			}
			if s.time += float64(len(l.rest[e])); l.rest[e].Common(l.rest[f]) < size {
				continue
			}
			if l.rest[f].Len() == size {
				equal = append(equal, [2]int{min(e, f), max(e, f)})
				continue
			}
			if implied == nil {
				implied = bitset.New(l.bits)
				s.implied = append(s.implied, mask{l.place[e], implied})
			}
			implied.Add(l.place[f])
		}
		s.time += 50 + 3*float64(len(others)+len(l.rest[e]))
	}
	for _, pair := range equal {
		if !isClosed(pair[0]) && !isClosed(pair[1]) {
			s.merged = append(s.merged, [2]int{l.place[pair[0]], l.place[pair[1]]})
			l.close(pair[1])
		}
	}
	l.open = slices.DeleteFunc(l.open, isClosed)
}

// stateTime is the time that the step adds to each node.
func (s *step) stateTime() float64 {
	return 20 + 2*float64(4*len(s.met)+2*len(s.counters)+len(s.implied)*(1+len(s.met))+len(s.merged)+2*len(s.starved))
}

// apply writes to after what becomes of the needs in before, and reports
// whether they can still be met, given the banned squares.
func (s *step) apply(after, before bitset.Set, piece bool, banned []uint64) bool {
	copy(after, s.opened)
	after.Or(before)
	if piece {
		after.AndNot(s.met)
	}
	for i, ended := range s.ended {
		if after[i]&ended != 0 {
			return false
		}
	}
	for _, c := range s.counters {
		word := &after[c.place>>6]
		owed := *word >> (c.place & 63) & 15
		if piece {
			owed, *word = owed-c.adds, *word-c.adds<<(c.place&63)
		}
		if owed > c.room { // as it is when it has wrapped below 0
			return false
		}
	}
	for _, m := range s.implied {
		if after.Has(m.bit) {
			after.AndNot(m.set)
		}
	}
	for _, pair := range s.merged {
		if after.Has(pair[1]) {
			after.Remove(pair[1])
			after.Add(pair[0])
		}
	}
	for _, m := range s.starved {
		if after.Has(m.bit) && within(m.set, banned) {
			return false
		}
	}
	return true
}

func within(some, all []uint64) bool {
	for i, word := range some {
		if word&^all[i] != 0 {
			return false
		}
	}
	return true
}
