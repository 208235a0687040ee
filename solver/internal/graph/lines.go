package graph

import (
	"rookery/solver/internal/bitset"
	"rookery/solver/model"
)

// A Bipartite graph has lines for vertices and their crossings for edges. A
// line is a group of a family, such as a stretch of a row between walls.
type Bipartite struct {
	Left, Right int // the number of lines in each direction
	Edges       []Edge
}

// An Edge names the two lines that cross on a square.
type Edge struct{ Left, Right int }

// Families returns the model's families of groups that hold one piece each.
// Their Of is by the model's squares; GroupsIn gives it by vertex.
func (g *Graph) Families() []model.Family { return g.families }

// Slides reports whether conflicts run along lines or regions, and so reach across the board.
func (g *Graph) Slides() bool { return g.Lines != nil || len(g.families) > 0 }

// GroupsIn returns each vertex's group in a family, numbered in order of
// appearance, and how many there are. A square that is in none has its own.
func (g *Graph) GroupsIn(f model.Family) (of []int, groups int) {
	of, number := make([]int, g.Len()), make([]int, f.Len)
	for v, s := range g.Squares {
		group := f.Of[g.Model.Index(s)]
		if group >= 0 && number[group] > 0 {
			of[v] = number[group] - 1
			continue
		}
		of[v] = groups
		if groups++; group >= 0 {
			number[group] = groups
		}
	}
	return of, groups
}

// Groups returns the vertices of each group that GroupsIn numbers.
func (g *Graph) Groups(f model.Family) [][]int {
	of, n := g.GroupsIn(f)
	groups := make([][]int, n)
	for v, group := range of {
		groups[group] = append(groups[group], v)
	}
	return groups
}

// Crossings returns the vertices as edges between the groups of two families.
// With one family, each vertex has a right line of its own.
func (g *Graph) Crossings(families ...model.Family) *Bipartite {
	lines := &Bipartite{Edges: make([]Edge, g.Len()), Right: g.Len()}
	left, right := []int(nil), bitset.Full(g.Len()).Members()
	if left, lines.Left = g.GroupsIn(families[0]); len(families) > 1 {
		right, lines.Right = g.GroupsIn(families[1])
	}
	for v := range lines.Edges {
		lines.Edges[v] = Edge{left[v], right[v]}
	}
	return lines
}

// hasParallelEdges reports whether two lines cross twice, as diagonals do round a torus.
func (b *Bipartite) hasParallelEdges() bool {
	crossed := bitset.New(b.Left * b.Right)
	for _, e := range b.Edges {
		crossed.Add(e.Left*b.Right + e.Right)
	}
	return crossed.Len() < len(b.Edges)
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
