package graph

import (
	"slices"

	"rookery/solver/internal/bitset"
)

const none = -1

// A Matching is a set of edges of which no two share a line. It is kept
// between calls of Maximize, so that a small change costs a small repair.
type Matching struct {
	*Bipartite
	first, next []int // each left line's edges, as a linked list
	mate        []int // each line's edge in the matching
	via         []int // the edge by which the last search reached each right line
	root        []int // the free left line from which it reached each left line
	queue       []int
}

// NewMatching returns an empty matching.
func NewMatching(b *Bipartite) *Matching {
	nones := func(n int) []int { return slices.Repeat([]int{none}, n) }
	m := &Matching{
		Bipartite: b,
		first:     nones(b.Left),
		next:      nones(len(b.Edges)),
		mate:      nones(b.Len()),
		via:       nones(b.Right),
		root:      nones(b.Left),
		queue:     make([]int, 0, b.Left),
	}
	for i, e := range slices.Backward(b.Edges) {
		m.next[i] = m.first[e.Left]
		m.first[e.Left] = i
	}
	return m
}

// Maximize makes m a largest matching of the usable edges and returns its size.
func (m *Matching) Maximize(usable bitset.Set) int {
	size := 0
	for left, i := range m.mate[:m.Left] {
		if i == none {
			continue
		}
		if usable.Has(i) {
			size++
		} else {
			m.mate[left] = none
			m.mate[m.Left+m.Edges[i].Right] = none
		}
	}
	for {
		gained := m.augment(usable)
		if gained == 0 {
			return size
		}
		size += gained
	}
}

// augment grows a tree of alternating paths from every free left line at
// once, and flips one path in each tree that reaches a free right line.
func (m *Matching) augment(usable bitset.Set) (gained int) {
	queue := m.queue[:0]
	for left := range m.root {
		m.root[left] = none
		if m.mate[left] == none {
			m.root[left] = left
			queue = append(queue, left)
		}
	}
	for right := range m.via {
		m.via[right] = none
	}
	for head := 0; head < len(queue); head++ {
		root := m.root[queue[head]]
		for i := m.first[queue[head]]; i != none && m.mate[root] == none; i = m.next[i] {
			right := m.Edges[i].Right
			if m.via[right] != none || !usable.Has(i) {
				continue
			}
			m.via[right] = i
			if held := m.mate[m.Left+right]; held != none {
				m.root[m.Edges[held].Left] = root
				queue = append(queue, m.Edges[held].Left)
			} else {
				m.flip(i)
				gained++
			}
		}
	}
	return gained
}

// flip exchanges the matched and unmatched edges on the path that ends with edge i.
func (m *Matching) flip(i int) {
	for {
		e := m.Edges[i]
		old := m.mate[e.Left]
		m.mate[e.Left] = i
		m.mate[m.Left+e.Right] = i
		if old == none {
			return
		}
		i = m.via[m.Edges[old].Right]
	}
}

// Mate returns the matched edge on a line, numbered as by Ends, or -1.
func (m *Matching) Mate(line int) int { return m.mate[line] }

// Covers reports whether a line is in König's cover after Maximize: a set of
// as many lines as the matching has edges, which touches every usable edge.
func (m *Matching) Covers(line int) bool {
	if line < m.Left {
		return m.root[line] == none
	}
	return m.via[line-m.Left] != none
}

// MostEdges returns the size of a largest matching.
func (b *Bipartite) MostEdges() int { return NewMatching(b).Maximize(bitset.Full(len(b.Edges))) }
