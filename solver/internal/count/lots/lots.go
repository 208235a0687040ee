// Package lots counts a few mixed pieces by backtracking, one lot after another.
// It keeps a bit set of free squares for each kind, so the last piece is counted
// and never placed. Of the placements of the first lot it follows one in each
// symmetry class, and counts it once for each of its images.
//
// It needs no memory. Its time is the placements of all pieces but the last, over
// the number of symmetries. The lots that exclude most go first, which keeps those few.
package lots

import (
	"math/bits"
	"slices"

	"rookery/solver/internal/bitset"
	"rookery/solver/internal/plan/tally"
	"rookery/solver/internal/plan/work"
	"rookery/solver/internal/search/treesize"
	"rookery/solver/model"
)

const (
	placeTime = 6.0 // for a piece that others follow
	lastTime  = 1.0 // for the last that is placed
	wordTime  = 0.7 // and for each word that either reads
)

// Count is the engine for a graph whose only needs are its lots.
func Count(c *work.Crew, t work.Task, rival float64) *work.Plan {
	isOther := func(need model.Group) bool { return need.Kind != model.Lot }
	pieces, implied := t.ImpliedSize()
	if t.IsWeighted() || !implied || pieces < 3 || t.Unmeetable() || slices.ContainsFunc(t.Needs, isOther) {
		return nil
	}
	l := newLayout(c, t.Graph)
	return treesize.Offer(c, l.tree(), rival, func(time float64) *work.Plan {
		cost := work.Cost{Time: time}
		return &work.Plan{Cost: cost, Serial: time / 8, Run: func(c *work.Crew) tally.Tally {
			firsts := l.start.ofLot(l, 0).Members()
			return c.Sum(len(firsts), cost, func() func(int) tally.Numbers {
				s := l.newSearch(c)
				return func(unit int) tally.Numbers { return tally.Of(s.from(firsts[unit])).Shifted(pieces) }
			})
		}}
	})
}

// A search is one worker's state.
type search struct {
	*layout
	tab             work.Tab
	free            []freeSet // before each piece
	chosen, scratch []int     // the bits of the first lot
}

func (l *layout) newSearch(c *work.Crew) *search {
	s := &search{layout: l, tab: c.Tab(), chosen: make([]int, len(l.lotOf)), scratch: make([]int, l.firstSize)}
	for range l.lotOf {
		s.free = append(s.free, slices.Clone(l.start))
	}
	return s
}

// from counts the placements whose first piece is on a bit.
func (s *search) from(bit int) uint64 {
	defer s.tab.Pay()
	return s.place(0, bit)
}

// place counts the ways to go on from one piece on a bit.
func (s *search) place(piece, bit int) uint64 {
	s.chosen[piece] = bit
	copies := uint64(1)
	if piece+1 == s.firstSize {
		copies = s.copies(s.chosen[:s.firstSize], s.scratch)
	}
	if copies == 0 {
		return 0
	}
	next := piece + 1
	first := s.lotOf[next] * s.words
	free, leaves, left := s.free[piece], s.leaves[bit], s.free[next]
	for i := first; i < len(free); i++ {
		left[i] = free[i] & leaves[i]
	}
	if next == len(s.lotOf)-2 {
		return copies * s.lastTwo(left, first)
	}
	ways := uint64(0)
	for i := first; i < first+s.words; i++ {
		for word := left[i]; word != 0; word &= word - 1 {
			ways += s.place(next, i<<6+bits.TrailingZeros64(word))
		}
	}
	s.tab.Charge(s.placeTime())
	return copies * ways
}

// lastTwo counts the ways to place the last two pieces, of which the former's lot starts at a word.
func (s *search) lastTwo(free freeSet, first int) uint64 {
	last, ways, tries := len(free)-s.words, 0, 0
	for i := first; i < first+s.words; i++ {
		leaves := s.leaves[i<<6:][:64]
		for j := last; j < len(free); j++ {
			for word, lastFree := free[i], free[j]; word != 0 && lastFree != 0; word &= word - 1 {
				ways += bits.OnesCount64(lastFree & leaves[bits.TrailingZeros64(word)&63][j])
			}
		}
		tries += bits.OnesCount64(free[i])
	}
	s.tab.Charge(s.placeTime() + float64(tries)*s.lastTime())
	return uint64(ways)
}

func (l *layout) placeTime() float64 { return placeTime + wordTime*float64(len(l.start))/2 }
func (l *layout) lastTime() float64  { return lastTime + wordTime*float64(l.words) }

// A position is a partial placement, for estimating the search.
type position struct {
	pieces int
	free   freeSet
}

func (l *layout) tree() treesize.Tree[position] {
	return treesize.Tree[position]{
		Root: func() position { return position{free: l.start} },
		Expand: func(p position, offer func(int, float64)) float64 {
			lot := l.lotOf[p.pieces]
			squares, time := p.free.ofLot(l, lot), l.placeTime()
			if p.pieces == len(l.lotOf)-2 {
				time += float64(squares.Len()) * l.lastTime()
			} else {
				for bit := range squares.All() {
					offer(64*l.words*lot+bit, 1)
				}
			}
			if p.pieces >= l.firstSize {
				return time / float64(len(l.images)+1)
			}
			return time
		},
		Child: func(p position, bit int) position {
			free := slices.Clone(p.free)
			bitset.Set(free).And(bitset.Set(l.leaves[bit]))
			return position{p.pieces + 1, free}
		},
		ChildTime: 40 + 2*float64(len(l.start)),
	}
}
