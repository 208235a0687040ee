package backtrack

import (
	"math/bits"

	"rookery/solver/internal/bitset"
	"rookery/solver/internal/graph"
	"rookery/solver/internal/plan/work"
)

// A layout gives each vertex a bit, so that a group's bits are together in one word.
type layout struct {
	groups   int
	heaviest int // of the vertices

	all       bitset.Set   // the bits in use
	tops      bitset.Set   // the last bit of each group
	group     []uint64     // by bit: its group's part of the word
	weights   []uint8      // by bit
	conflicts []bitset.Set // by bit
}

func newLayout(c *work.Crew, g *graph.Graph) *layout {
	l, bitOf := &layout{heaviest: 1}, make([]int, g.Len())
	for _, members := range fewestGroups(g) {
		// Part of a group is a group too.
		for len(members) > 0 {
			inWord := min(len(members), 64)
			l.addGroup(g, members[:inWord], bitOf)
			members = members[inWord:]
		}
	}
	l.conflicts = bitset.Many(len(l.group), len(l.group))
	pairs := 0
	for v, rivals := range g.Conflicts() {
		for u := range rivals.All() {
			l.conflicts[bitOf[v]].Add(bitOf[u])
			pairs++
		}
	}
	c.Spend(float64(3*pairs + 100*g.Len()))
	return l
}

// fewestGroups returns the groups of the family that has the fewest, which bounds the pieces best.
func fewestGroups(g *graph.Graph) (fewest [][]int) {
	for _, family := range g.Families() {
		groups := g.Groups(family)
		if fewest == nil || len(groups) < len(fewest) {
			fewest = groups
		}
	}
	return fewest
}

func (l *layout) addGroup(g *graph.Graph, members, bitOf []int) {
	fitsLastWord := len(l.all) > 0 && bits.LeadingZeros64(l.all[len(l.all)-1]) >= len(members)
	if !fitsLastWord {
		l.all = append(l.all, 0)
		l.tops = append(l.tops, 0)
		l.group = append(l.group, make([]uint64, 64)...)
		l.weights = append(l.weights, make([]uint8, 64)...)
	}
	word := len(l.all) - 1
	start := bits.Len64(l.all[word])
	mask := everyBit >> (64 - len(members)) << start
	l.all[word] |= mask
	l.tops[word] |= 1 << (start + len(members) - 1)
	for i, v := range members {
		bit := word<<6 + start + i
		bitOf[v] = bit
		l.group[bit] = mask
		l.weights[bit] = uint8(g.Weight(v))
		l.heaviest = max(l.heaviest, g.Weight(v))
	}
	l.groups++
}

func (l *layout) together(a, b int) bool { return a>>6 == b>>6 && l.group[a] == l.group[b] }

// occupied counts the groups of one word that have a bit set: adding all of a
// group's lower bits to it carries into its last.
func occupied(word, tops uint64) int {
	carried := word&^tops + ^tops
	return bits.OnesCount64((carried | word) & tops)
}

// room returns the groups that have a free bit.
func (l *layout) room(free bitset.Set) (groups int) {
	for i, word := range free {
		groups += occupied(word, l.tops[i])
	}
	return groups
}

// after sets next to the free bits past the given one that a piece there leaves.
func (l *layout) after(next, free bitset.Set, bit int) {
	word := bit >> 6
	clear(next[:word])
	l.exclude(next[word:], free[word:], bit, word)
	next[word] &^= 2<<(bit&63) - 1
}

// exclude sets next to what a piece on bit leaves of free, and returns its room. Both start at the given word.
func (l *layout) exclude(next, free bitset.Set, bit, start int) (room int) {
	// Slices of one length spare the loop its bounds checks.
	rivals, tops := l.conflicts[bit][start:][:len(free)], l.tops[start:][:len(free)]
	next = next[:len(free)]
	for i, word := range free {
		next[i] = word &^ rivals[i]
		room += occupied(next[i], tops[i])
	}
	return room
}

// freeBeside counts what a piece on bit leaves of free, which starts at the given word.
func (l *layout) freeBeside(free bitset.Set, bit, start int) (n int) {
	rivals := l.conflicts[bit][start:][:len(free)]
	for i, word := range free {
		n += bits.OnesCount64(word &^ rivals[i])
	}
	return n
}
