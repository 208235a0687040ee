package graph

import "rookery/solver/internal/bitset"

// A Bipartite graph has lines for vertices and their crossings for edges. A
// line is a group of a family, such as a stretch of a row between walls.
type Bipartite struct {
	Left, Right int // the number of lines in each direction
	Edges       []Edge
	Position    []int // where each line lies among those of its direction, numbered as by Ends
}

// An Edge names the two lines that cross on a square.
type Edge struct{ Left, Right int }

// Len returns the number of lines.
func (b *Bipartite) Len() int { return b.Left + b.Right }

// Ends returns the lines of edge i in one numbering: left lines, then right ones.
func (b *Bipartite) Ends(i int) [2]int { return [2]int{b.Edges[i].Left, b.Left + b.Edges[i].Right} }

func (b *Bipartite) allEnds() [][2]int {
	ends := make([][2]int, len(b.Edges))
	for i := range ends {
		ends[i] = b.Ends(i)
	}
	return ends
}

// IsComplete reports whether every left line crosses every right one, as on an open board of rooks.
func (b *Bipartite) IsComplete() bool { return len(b.Edges) == b.Left*b.Right }

// hasParallelEdges reports whether two lines cross twice, as diagonals do round a torus.
func (b *Bipartite) hasParallelEdges() bool {
	crossed := bitset.New(b.Left * b.Right)
	for _, e := range b.Edges {
		crossed.Add(e.Left*b.Right + e.Right)
	}
	return crossed.Len() < len(b.Edges)
}

// Only returns the graph of some edges, in the order given.
func (b *Bipartite) Only(edges []int) *Bipartite { return b.with(pick(b.Edges, edges)) }

// with returns other edges between b's lines. It numbers the lines in order of appearance, and drops those unused.
func (b *Bipartite) with(edges []Edge) *Bipartite {
	number := newNumbering(b.Len())
	var left, right []int // the positions of those kept
	for i, e := range edges {
		if number.of(e.Left) == dropped {
			number.set(e.Left, len(left))
			left = append(left, b.Position[e.Left])
		}
		if number.of(b.Left+e.Right) == dropped {
			number.set(b.Left+e.Right, len(right))
			right = append(right, b.Position[b.Left+e.Right])
		}
		edges[i] = Edge{number.of(e.Left), number.of(b.Left + e.Right)}
	}
	return &Bipartite{Left: len(left), Right: len(right), Edges: edges, Position: append(left, right...)}
}

// Neighbours returns for each line those that cross it, numbered as by Ends.
func (b *Bipartite) Neighbours() []bitset.Set {
	near := bitset.Many(b.Len(), b.Len())
	for i := range b.Edges {
		ends := b.Ends(i)
		near[ends[0]].Add(ends[1])
		near[ends[1]].Add(ends[0])
	}
	return near
}

// Degrees returns the number of squares on each line, numbered as by Ends.
func (b *Bipartite) Degrees() []int {
	degrees := make([]int, b.Len())
	for _, e := range b.Edges {
		degrees[e.Left]++
		degrees[b.Left+e.Right]++
	}
	return degrees
}

// Complement returns the crossings that b lacks.
func (b *Bipartite) Complement() *Bipartite {
	var missing []Edge
	for left, near := range b.Neighbours()[:b.Left] {
		for right := range b.Right {
			if !near.Has(b.Left + right) {
				missing = append(missing, Edge{left, right})
			}
		}
	}
	return b.with(missing)
}

// conflicts returns for each edge the others that share a line with it.
func (b *Bipartite) conflicts() []bitset.Set {
	on := bitset.Many(b.Len(), len(b.Edges))
	for i := range b.Edges {
		for _, line := range b.Ends(i) {
			on[line].Add(i)
		}
	}
	conflicts := bitset.Many(len(b.Edges), len(b.Edges))
	for i := range b.Edges {
		for _, line := range b.Ends(i) {
			conflicts[i].Or(on[line])
		}
		conflicts[i].Remove(i)
	}
	return conflicts
}

// Components returns the edges of each connected part, in rising order.
func (b *Bipartite) Components() [][]int {
	lines := newPartition(b.Len())
	for _, e := range b.Edges {
		lines.join(b.Left+e.Right, e.Left)
	}
	return lines.classes(len(b.Edges), func(i int) int { return b.Edges[i].Left })
}
