package backtrack

import (
	"math/bits"

	"rookery/solver/internal/bitset"
	"rookery/solver/internal/graph"
	"rookery/solver/internal/plan/work"
)

// A layout gives each vertex a bit, so that a group's bits are together in one word.
type layout struct {
	squares, groups int
	heaviest        int

	all, tops []uint64     // by word: the bits in use, and the last of each group
	group     []uint64     // by bit: its group's part of the word
	weights   []uint8      // by bit
	attacks   []bitset.Set // by bit
}

// newLayout uses the family with the fewest groups, which bounds the pieces best.
func newLayout(c *work.Crew, g *graph.Graph) *layout {
	var groups [][]int
	for _, family := range g.Families() {
		if members := g.Groups(family); groups == nil || len(members) < len(groups) {
			groups = members
		}
	}
	l, bitOf := &layout{squares: g.Len(), heaviest: 1}, make([]int, g.Len())
	for _, members := range groups {
		// Part of a group is a group too.
		for ; len(members) > 0; members = members[min(len(members), 64):] {
			l.add(g, members[:min(len(members), 64)], bitOf)
		}
	}
	l.attacks = bitset.Many(len(l.group), len(l.group))
	pairs := 0
	for v, attacks := range g.Conflicts() {
		for u := range attacks.All() {
			l.attacks[bitOf[v]].Add(bitOf[u])
			pairs++
		}
	}
	c.Spend(float64(3*pairs + 100*g.Len()))
	return l
}

func (l *layout) add(g *graph.Graph, members, bitOf []int) {
	if n := len(l.all); n == 0 || bits.LeadingZeros64(l.all[n-1]) < len(members) {
		l.all, l.tops = append(l.all, 0), append(l.tops, 0)
		l.group, l.weights = append(l.group, make([]uint64, 64)...), append(l.weights, make([]uint8, 64)...)
	}
	w := len(l.all) - 1
	start := bits.Len64(l.all[w])
	mask := ^uint64(0) >> (64 - len(members)) << start
	l.all[w] |= mask
	l.tops[w] |= 1 << (start + len(members) - 1)
	for i, v := range members {
		bitOf[v] = w<<6 + start + i
		l.group[bitOf[v]], l.weights[bitOf[v]] = mask, uint8(g.Weight(v))
		l.heaviest = max(l.heaviest, g.Weight(v))
	}
	l.groups++
}

func (l *layout) together(a, b int) bool { return a>>6 == b>>6 && l.group[a] == l.group[b] }

// occupied counts the groups of one word that have a bit set: adding all of a
// group's lower bits to it carries into its last.
func occupied(word, tops uint64) int {
	return bits.OnesCount64((word&^tops + ^tops | word) & tops)
}

func (l *layout) room(free []uint64) (groups int) {
	for w, word := range free {
		groups += occupied(word, l.tops[w])
	}
	return groups
}

// after sets next to the free squares past bit that a piece there leaves.
func (l *layout) after(next, free []uint64, bit int) {
	w := bit >> 6
	clear(next[:w])
	l.exclude(next[w:], free[w:], bit, w)
	next[w] &^= 2<<(bit&63) - 1
}

// exclude sets next to what a piece on bit leaves of free, and returns the
// groups that still have a square. Both start at word w.
func (l *layout) exclude(next, free []uint64, bit, w int) (room int) {
	attacks, tops := l.attacks[bit][w:][:len(free)], l.tops[w:][:len(free)]
	next = next[:len(free)]
	for i, word := range free {
		next[i] = word &^ attacks[i]
		room += occupied(next[i], tops[i])
	}
	return room
}

// left counts what a piece on bit leaves of free, which starts at word w.
func (l *layout) left(free []uint64, bit, w int) (squares int) {
	attacks := l.attacks[bit][w:][:len(free)]
	for i, word := range free {
		squares += bits.OnesCount64(word &^ attacks[i])
	}
	return squares
}
