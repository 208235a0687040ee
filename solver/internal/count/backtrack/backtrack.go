// Package backtrack counts any piece whose squares fall into lines or regions,
// by trying a piece in each group in turn. The free squares are a bit set, so a
// branch ends as soon as too few groups have one. It needs no memory, and its
// time is that of visiting every partial placement that passes this test.
package backtrack

import (
	"math/bits"
	"math/rand/v2"
	"sync"

	"rookery/solver/internal/bitset"
	"rookery/solver/internal/plan/tally"
	"rookery/solver/internal/plan/work"
)

const (
	tryTime  = 9.0 // to try one piece
	wordTime = 1.3 // and for each word of free squares that it changes
	batch    = 200 * work.Microsecond
	// Each first piece's work is cut into this many units, by the square of the second.
	cuts       = 4
	firstSlice = 0x1111111111111111
	samples    = 2000
)

// Count is the engine.
func Count(c *work.Crew, t work.Task, rival float64) *work.Plan {
	if len(t.Families()) == 0 || t.High < 1 {
		return nil
	}
	s := search{layout: newLayout(c, t.Graph), low: t.Low, high: t.High}
	var firsts []int
	s.moves(bitset.Set(s.all).Members(), 0, func(bit, _ int) { firsts = append(firsts, bit) })
	cost := work.Cost{Time: s.estimate(c, rival)}
	return &work.Plan{Cost: cost, Serial: cost.Time / 16, Run: func(c *work.Crew) tally.Tally {
		return sum(c, len(firsts)*cuts, cost, func() func(int) []uint64 {
			own := s
			own.crew, own.free = c, bitset.Many(min(s.high, s.groups)+2, 64*len(s.all))
			// The spare capacity keeps two workers' counts out of one cache line.
			own.counts = make([]uint64, s.high+s.heaviest+1, s.high+32)
			return func(unit int) []uint64 { return own.run(firsts[unit/cuts], unit%cuts) }
		})
	}}
}

// sum adds the counts of this share's units to the one empty placement.
func sum(c *work.Crew, units int, cost work.Cost, newWorker func() func(unit int) []uint64) tally.Tally {
	total := tally.Zeros(1)
	if c.Share == 0 {
		total = tally.Of(1)
	}
	var lock sync.Mutex
	c.Each(units, cost, func() func(int) {
		count := newWorker()
		return func(unit int) {
			counts := tally.Of(count(unit)...)
			lock.Lock()
			defer lock.Unlock()
			total = total.Plus(counts)
		}
	})
	return tally.Sum(total)
}

type search struct {
	*layout
	low, high int

	crew   *work.Crew
	free   []bitset.Set // by depth
	counts []uint64     // by size
	unpaid float64
}

// groupsNeeded returns how many more groups must hold a piece, and at least one.
func (s *search) groupsNeeded(placed int) int {
	if s.heaviest == 1 { // a division would cost as much as the rest of a try
		return max(s.low-placed, 1)
	}
	return max((s.low-placed+s.heaviest-1)/s.heaviest, 1)
}

// run counts the placements that begin at first and go on in one slice of the squares.
func (s *search) run(first, slice int) []uint64 {
	clear(s.counts)
	placed := int(s.weights[first])
	if slice == 0 {
		s.counts[placed] = 1
	}
	if placed < s.high {
		s.after(s.free[0], s.all, first)
		s.walk(0, first>>6, placed, s.room(s.free[0]), firstSlice<<slice)
	}
	s.crew.Spend(s.unpaid)
	s.unpaid = 0
	return s.counts
}

// walk counts what can follow a partial placement, with its next piece among
// only. The free squares start at word w, and room groups have one.
func (s *search) walk(depth, w, placed, room int, only uint64) {
	free, next := s.free[depth], s.free[depth+1]
	if s.unpaid > batch {
		s.crew.Spend(s.unpaid)
		s.unpaid = 0
	}
	for needed := s.groupsNeeded(placed); room >= needed; room-- {
		for free[w] == 0 {
			w++
		}
		group := s.group[w<<6+bits.TrailingZeros64(free[w])]
		squares := free[w] & group & only
		free[w] &^= group
		s.unpaid += float64(bits.OnesCount64(squares)) * (tryTime + wordTime*float64(len(free)-w))
		for ; squares != 0; squares &= squares - 1 {
			bit := w<<6 + bits.TrailingZeros64(squares)
			size := placed + int(s.weights[bit])
			if s.counts[size]++; size >= s.high {
				continue
			}
			if size+1 == s.high && s.heaviest == 1 {
				s.counts[s.high] += uint64(s.left(free[w:], bit, w))
			} else if left := s.exclude(next[w:], free[w:], bit, w); left >= s.groupsNeeded(size) {
				s.walk(depth+1, w, size, left, ^uint64(0))
			}
		}
	}
}

// moves calls visit for each of the free bits that may hold the next piece, with the groups to spare.
func (s *search) moves(free []int, placed int, visit func(bit, spare int)) {
	startsGroup := func(i int) bool { return i == 0 || !s.together(free[i-1], free[i]) }
	spare := 1 - s.groupsNeeded(placed)
	for i := range free {
		if startsGroup(i) {
			spare++
		}
	}
	for i, bit := range free {
		if startsGroup(i) {
			spare--
		}
		if spare < 0 {
			return
		}
		visit(bit, spare)
	}
}

// estimate is Knuth's: follow random paths, and weigh each position by the
// choices that led to it. Early groups have most of the tree below them, so
// they are drawn more often.
func (s *search) estimate(c *work.Crew, rival float64) float64 {
	random, free := rand.New(rand.NewPCG(1, 1)), bitset.New(64*len(s.all))
	total, effort, drawn := 0.0, 0.0, 0.0
	for ; drawn < samples && (drawn < 16 || effort < min(rival, total/drawn, work.Second)/20); drawn++ {
		copy(free, s.all)
		for paths, placed := 1.0, 0; placed < s.high && (placed == 0 || placed+1 < s.high || s.heaviest > 1); {
			odds, chosen, next, members := 0.0, 0.0, -1, free.Members()
			s.moves(members, placed, func(bit, spare int) {
				weight := float64((spare + 1) * (spare + 1) * (spare + 1))
				if odds += weight; random.Float64()*odds <= weight {
					next, chosen = bit, weight
				}
				total += paths * (tryTime + wordTime*float64(len(free)-bit>>6))
				effort += 15
			})
			if effort += 100 + 12*float64(len(members)); next < 0 {
				break
			}
			s.after(free, free, next)
			paths, placed = min(paths*odds/chosen, 1e100), placed+int(s.weights[next])
		}
	}
	c.Spend(effort)
	return total/drawn + 400*float64(s.squares)
}
