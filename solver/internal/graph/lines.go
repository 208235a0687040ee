package graph

import (
	"rookery/solver/board"
	"rookery/solver/internal/bitset"
)

// A Bipartite graph has lines for vertices and their crossings for edges. A
// line is a stretch of a row, column or diagonal between walls.
type Bipartite struct {
	Left, Right int // the number of lines in each direction
	Edges       []Edge
}

// An Edge names the two lines that cross on a square.
type Edge struct{ Left, Right int }

// RookLines returns the rows and columns through g's squares.
func (g *Graph) RookLines() *Bipartite {
	return g.crossings(board.Square{Col: -1}, board.Square{Row: -1})
}

func (g *Graph) bishopLines() *Bipartite {
	return g.crossings(board.Square{Row: -1, Col: -1}, board.Square{Row: -1, Col: 1})
}

// crossings names each line by its first square, found by stepping backward.
func (g *Graph) crossings(leftStep, rightStep board.Square) *Bipartite {
	b := g.Board
	starts := make([]Edge, b.Rows()*b.Cols())
	for s := range b.All() {
		here := offset(b, s)
		starts[here] = Edge{here, here}
		if back := (board.Square{Row: s.Row + leftStep.Row, Col: s.Col + leftStep.Col}); b.At(back) != board.Wall {
			starts[here].Left = starts[offset(b, back)].Left
		}
		if back := (board.Square{Row: s.Row + rightStep.Row, Col: s.Col + rightStep.Col}); b.At(back) != board.Wall {
			starts[here].Right = starts[offset(b, back)].Right
		}
	}
	edges := make([]Edge, g.Len())
	for v, s := range g.Squares {
		edges[v] = starts[offset(b, s)]
	}
	return renumbered(edges, len(starts), len(starts))
}

// renumbered numbers the lines in order of appearance, dropping unused ones.
func renumbered(edges []Edge, left, right int) *Bipartite {
	lines, number := &Bipartite{Edges: edges}, make([]int16, left+right)
	for i, e := range edges {
		if number[e.Left] == 0 {
			lines.Left++
			number[e.Left] = int16(lines.Left)
		}
		if number[left+e.Right] == 0 {
			lines.Right++
			number[left+e.Right] = int16(lines.Right)
		}
		edges[i] = Edge{int(number[e.Left] - 1), int(number[left+e.Right] - 1)}
	}
	return lines
}

// Len returns the number of lines.
func (b *Bipartite) Len() int { return b.Left + b.Right }

// Ends returns the lines of edge i in one numbering: left lines, then right ones.
func (b *Bipartite) Ends(i int) [2]int { return [2]int{b.Edges[i].Left, b.Left + b.Edges[i].Right} }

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
	return renumbered(missing, b.Left, b.Right)
}

func (b *Bipartite) addAttacks(attacks []bitset.Set) {
	on := bitset.Many(b.Len(), len(b.Edges))
	for i := range b.Edges {
		for _, line := range b.Ends(i) {
			on[line].Add(i)
		}
	}
	for i := range b.Edges {
		for _, line := range b.Ends(i) {
			attacks[i].Or(on[line])
		}
		attacks[i].Remove(i)
	}
}

// components groups the edges by union and find.
func (b *Bipartite) components() [][]int {
	parent := make([]int, b.Len())
	for line := range parent {
		parent[line] = line
	}
	root := func(line int) int {
		for parent[line] != line {
			parent[line] = parent[parent[line]]
			line = parent[line]
		}
		return line
	}
	for _, e := range b.Edges {
		parent[root(b.Left+e.Right)] = root(e.Left)
	}
	var parts [][]int
	number := make([]int, b.Len())
	for i, e := range b.Edges {
		r := root(e.Left)
		if number[r] == 0 {
			parts = append(parts, nil)
			number[r] = len(parts)
		}
		parts[number[r]-1] = append(parts[number[r]-1], i)
	}
	return parts
}
