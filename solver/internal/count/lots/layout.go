package lots

import (
	"slices"

	"rookery/solver/internal/bitset"
	"rookery/solver/internal/graph"
	"rookery/solver/internal/plan/work"
	"rookery/solver/model"
)

// A layout gives each lot a run of words, with a bit for each of its vertices.
type layout struct {
	words  int   // of one lot
	lotOf  []int // by piece, in the order of placing
	start  freeSet
	leaves []freeSet // by bit, what a piece there leaves free; of its own lot, only later bits
	// The first lot's bits under each symmetry but the identity. There are none unless the lot is placed whole.
	images    [][]int
	firstSize int
}

// A freeSet holds the words of every lot.
type freeSet []uint64

func (f freeSet) ofLot(l *layout, lot int) bitset.Set { return bitset.Set(f[lot*l.words:][:l.words]) }

func newLayout(c *work.Crew, g *graph.Graph) *layout {
	lots := slices.DeleteFunc(slices.Clone(g.Needs), func(lot model.Group) bool { return lot.Least == 0 })
	reach := func(lot model.Group) int { return g.Conflicts()[lot.Members[len(lot.Members)/2]].Len() }
	slices.SortStableFunc(lots, func(a, b model.Group) int { return reach(b) - reach(a) })

	l := &layout{firstSize: lots[0].Least}
	for i, lot := range lots {
		l.words = max(l.words, (len(lot.Members)+63)/64)
		l.lotOf = append(l.lotOf, slices.Repeat([]int{i}, lot.Least)...)
	}
	width := 64 * l.words * len(lots)
	bitOf, start := slices.Repeat([]int{-1}, g.Len()), bitset.New(width)
	for i, lot := range lots {
		for place, v := range lot.Members {
			bitOf[v] = 64*l.words*i + place
			start.Add(bitOf[v])
		}
	}
	l.start = freeSet(start)
	for _, set := range bitset.Many(width, width) {
		l.leaves = append(l.leaves, freeSet(set))
	}
	for v, bit := range bitOf {
		if bit >= 0 {
			c.Spend(l.setLeaves(bit, g.Conflicts()[v], bitOf))
		}
	}
	if l.firstSize <= len(l.lotOf)-2 {
		l.findImages(g, lots, bitOf)
	}
	return l
}

func (l *layout) setLeaves(bit int, conflicts bitset.Set, bitOf []int) (time float64) {
	leaves := bitset.Set(l.leaves[bit])
	copy(leaves[bit>>6:], l.start[bit>>6:])
	leaves[bit>>6] &^= 2<<(bit&63) - 1
	for u := range conflicts.All() {
		if bitOf[u] >= 0 {
			leaves.Remove(bitOf[u])
		}
		time += 3
	}
	return time + float64(2*len(leaves))
}

// findImages relies on a symmetry's keeping each vertex's kind, and so each lot.
func (l *layout) findImages(g *graph.Graph, lots []model.Group, bitOf []int) {
	for _, images := range g.Symmetries() {
		ofBits := make([]int, len(lots[0].Members))
		for bit, v := range lots[0].Members {
			ofBits[bit] = bitOf[images[v]]
		}
		l.images = append(l.images, ofBits)
	}
}

// copies returns the size of the class of a placement of the first lot, or 0 unless it is the first of its class.
func (l *layout) copies(chosen, scratch []int) uint64 {
	keeping := 1
	for _, images := range l.images {
		image := scratch[:0]
		for _, bit := range chosen {
			image = append(image, images[bit])
		}
		slices.Sort(image)
		switch slices.Compare(image, chosen) {
		case -1:
			return 0
		case 0:
			keeping++
		}
	}
	return uint64((len(l.images) + 1) / keeping)
}
