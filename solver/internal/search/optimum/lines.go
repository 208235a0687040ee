package optimum

import (
	"slices"

	"rookery/solver/internal/bitset"
	"rookery/solver/internal/graph"
)

// lines covers with the fewest lines of two directions: König's cover of a largest matching.
type lines struct {
	*graph.Matching
	groupOfLine []int // in the last cover, or noGroup
	lengths     []int // room to work in
}

const noGroup = -1

func newLines(b *graph.Bipartite) lines {
	return lines{graph.NewMatching(b), make([]int, b.Len()), make([]int, b.Len())}
}

func (l lines) time() float64 { return 100 + 12*float64(len(l.Edges)) }

func (l lines) cover(among bitset.Set, groupOf []int) (groups int) {
	l.Maximize(among)
	for line := range l.groupOfLine {
		l.groupOfLine[line] = noGroup
		if l.Covers(line) {
			l.groupOfLine[line] = groups
			groups++
		}
	}
	for v := range among.All() {
		ends := l.Ends(v)
		groupOf[v] = l.groupOfLine[ends[0]]
		if groupOf[v] == noGroup {
			groupOf[v] = l.groupOfLine[ends[1]]
		}
	}
	return groups
}

// secondGroup returns v's other group where two lines of the last cover cross on it, or noGroup.
func (l lines) secondGroup(v int) int {
	ends := l.Ends(v)
	if l.groupOfLine[ends[0]] == noGroup {
		return noGroup
	}
	return l.groupOfLine[ends[1]]
}

// shortestNeeded looks at the directions that have only as many lines left as
// pieces, so that each of those must hold one. It returns the vertices of the
// shortest such line, if they are fewer than limit.
func (l lines) shortestNeeded(among bitset.Set, pieces, limit int) (vertices []int) {
	clear(l.lengths)
	for v := range among.All() {
		for _, line := range l.Ends(v) {
			l.lengths[line]++
		}
	}
	best := -1
	for _, direction := range [2][2]int{{0, l.Left}, {l.Left, l.Len()}} {
		shortest, left := l.shortestOf(direction[0], direction[1])
		if left == pieces && l.lengths[shortest] < limit {
			best = shortest
			limit = l.lengths[shortest]
		}
	}
	for v := range among.All() {
		if ends := l.Ends(v); ends[0] == best || ends[1] == best {
			vertices = append(vertices, v)
		}
	}
	return vertices
}

// shortestOf returns the shortest of a range of lines that has a vertex, and how many have one.
func (l lines) shortestOf(first, end int) (shortest, left int) {
	for line := first; line < end; line++ {
		if l.lengths[line] == 0 {
			continue
		}
		if left == 0 || l.lengths[line] < l.lengths[shortest] {
			shortest = line
		}
		left++
	}
	return shortest, left
}

// crossings is lines for the pieces that attack along nothing else, where the matching is a placement.
type crossings struct{ lines }

func (c crossings) placement(bitset.Set) []int {
	var chosen []int
	for line := range c.Left {
		if v := c.Mate(line); v >= 0 {
			chosen = append(chosen, v)
		}
	}
	slices.Sort(chosen)
	return chosen
}
