// Package backtrack counts any piece whose vertices fall into lines or regions,
// by trying a piece in each such group in turn. The free vertices are a bit set,
// so a branch ends as soon as too few groups have one.
//
// It needs no memory, and its time is that of visiting every partial placement
// that passes this test. Pieces are placed in the order of their groups, so each
// placement is reached once.
package backtrack

import (
	"math/bits"

	"rookery/solver/internal/bitset"
	"rookery/solver/internal/plan/tally"
	"rookery/solver/internal/plan/work"
	"rookery/solver/internal/search/treesize"
)

const (
	tryTime  = 13.0 // to try one piece
	wordTime = 1.3  // and for each word of free vertices that it changes
	// Each first piece's work is cut into this many units, by the bit of the second.
	slices     = 4
	firstSlice = 0x1111111111111111
	everyBit   = ^uint64(0)
	// Spare room after a worker's counts keeps another's out of their cache line.
	padding = 32
)

// Count is the engine.
func Count(c *work.Crew, t work.Task, rival float64) *work.Plan {
	if len(t.Families()) == 0 || t.High < 1 {
		return nil
	}
	s := &search{layout: newLayout(c, t.Graph), low: t.Low, high: t.High}
	return treesize.Offer(c, s.described(), rival, func(time float64) *work.Plan {
		cost := work.Cost{Time: time + 400*float64(t.Len())}
		run := func(c *work.Crew) tally.Tally { return s.run(c, cost) }
		return &work.Plan{Cost: cost, Serial: cost.Time / 16, Run: run}
	})
}

// A search is for the sizes from low to high. It never changes, so workers share it.
type search struct {
	*layout
	low, high int
}

// groupsNeeded returns how many more groups must hold a piece, and at least one.
func (s *search) groupsNeeded(placed int) int {
	if s.heaviest == 1 { // a division would cost as much as the rest of a try
		return max(s.low-placed, 1)
	}
	return max((s.low-placed+s.heaviest-1)/s.heaviest, 1)
}

// eachMove visits the free bits that may hold the next piece: those that leave enough groups after their own.
func (s *search) eachMove(free bitset.Set, placed int, visit func(bit int)) {
	spare, previous := s.room(free)-s.groupsNeeded(placed)+1, -1
	for bit := range free.All() {
		if previous < 0 || !s.together(previous, bit) {
			spare--
		}
		if spare < 0 {
			return
		}
		visit(bit)
		previous = bit
	}
}

func (s *search) run(c *work.Crew, cost work.Cost) tally.Tally {
	var firsts []int
	s.eachMove(s.all, 0, func(bit int) { firsts = append(firsts, bit) })
	empty := c.Alone(func() tally.Numbers { return tally.Of(1) })
	others := c.Sum(len(firsts)*slices, cost, func() func(int) tally.Numbers {
		w := &walker{
			search: *s,
			tab:    c.Tab(),
			free:   bitset.Many(min(s.high, s.groups)+2, 64*len(s.all)),
			counts: make([]uint64, s.high+s.heaviest+1, s.high+padding),
		}
		return func(unit int) tally.Numbers { return w.count(firsts[unit/slices], unit%slices) }
	})
	return tally.Plus([]tally.Tally{empty, others})
}

// A walker is one worker's way through a search.
type walker struct {
	search
	tab    work.Tab
	free   []bitset.Set // by depth
	counts []uint64     // by size
}

// count counts the placements that begin at first and go on in one slice of the bits.
func (w *walker) count(first, slice int) tally.Numbers {
	clear(w.counts)
	placed := int(w.weights[first])
	if slice == 0 {
		w.counts[placed] = 1
	}
	if placed < w.high {
		w.after(w.free[0], w.all, first)
		w.walk(0, first>>6, placed, w.room(w.free[0]), firstSlice<<slice)
	}
	w.tab.Pay()
	return tally.Of(w.counts...)
}

// walk counts what can follow a partial placement, with its next piece among the
// bits of only. The free bits start at the given word, and room groups have one.
func (w *walker) walk(depth, word, placed, room int, only uint64) {
	free, next := w.free[depth], w.free[depth+1]
	for needed := w.groupsNeeded(placed); room >= needed; room-- {
		for free[word] == 0 {
			word++
		}
		group := w.group[word<<6+bits.TrailingZeros64(free[word])]
		choices := free[word] & group & only
		free[word] &^= group
		w.tab.Charge(float64(bits.OnesCount64(choices)) * w.timeOfTry(word))
		for ; choices != 0; choices &= choices - 1 {
			bit := word<<6 + bits.TrailingZeros64(choices)
			size := placed + int(w.weights[bit])
			w.counts[size]++
			if size >= w.high {
				continue
			}
			if w.isLastButOne(size) {
				w.counts[w.high] += uint64(w.freeBeside(free[word:], bit, word))
				continue
			}
			roomLeft := w.exclude(next[word:], free[word:], bit, word)
			if roomLeft >= w.groupsNeeded(size) {
				w.walk(depth+1, word, size, roomLeft, everyBit)
			}
		}
	}
}

func (s *search) timeOfTry(word int) float64 { return tryTime + wordTime*float64(len(s.all)-word) }

// isLastButOne reports whether any one free bit completes a placement of this size, so that they need only be counted.
func (s *search) isLastButOne(size int) bool { return size+1 == s.high && s.heaviest == 1 }

// A node is a call of walk, for the estimator.
type node struct {
	free   bitset.Set
	placed int
}

func (s *search) described() treesize.Tree[node] {
	next := make(bitset.Set, len(s.all))
	expand := func(n node, offer func(int, float64)) (time float64) {
		s.eachMove(n.free, n.placed, func(bit int) {
			time += s.timeOfTry(bit >> 6)
			size := n.placed + int(s.weights[bit])
			if size >= s.high || n.placed > 0 && s.isLastButOne(size) {
				return
			}
			s.after(next, n.free, bit)
			if spare := s.room(next) - s.groupsNeeded(size); spare >= 0 {
				offer(bit, promise(spare, next.Len()))
			}
		})
		return time
	}
	child := func(parent node, bit int) node {
		free := make(bitset.Set, len(s.all))
		s.after(free, parent.free, bit)
		return node{free, parent.placed + int(s.weights[bit])}
	}
	root := func() node { return node{free: s.all} }
	return treesize.Tree[node]{Root: root, Expand: expand, Child: child, ChildTime: 200 + 5*float64(len(s.all))}
}

// promise guesses at a subtree's size, which grows fast with the groups that may stay empty.
func promise(spareGroups, freeBits int) float64 {
	spare, free := float64(spareGroups+1), float64(freeBits)
	return spare * spare * free * free
}
