package graph

import (
	"slices"

	"rookery/solver/internal/bitset"
	"rookery/solver/model"
)

// Components returns the vertices of each part that conflicts and needs connect, in rising order.
func (g *Graph) Components() [][]int {
	if g.IsMatching() {
		return g.lines.Components()
	}
	if !g.HasNeeds() {
		return g.ComponentsOf(g.All())
	}
	sets := newPartition(g.Len())
	join := func(vertices []int) {
		for _, v := range vertices {
			sets.join(v, vertices[0])
		}
	}
	for _, component := range g.ComponentsOf(g.All()) {
		join(component)
	}
	for _, need := range g.Needs {
		join(need.Members)
	}
	return sets.classes(g.Len(), func(v int) int { return v })
}

// ComponentsOf is Components for some of the vertices, by their conflicts alone.
func (g *Graph) ComponentsOf(among bitset.Set) [][]int {
	var parts [][]int
	unseen, found, conflicts := slices.Clone(among), bitset.New(g.Len()), g.Conflicts()
	for start := unseen.First(); start >= 0; start = unseen.First() {
		part := []int{start}
		unseen.Remove(start)
		for i := 0; i < len(part); i++ {
			copy(found, conflicts[part[i]])
			found.And(unseen)
			unseen.AndNot(found)
			part = slices.AppendSeq(part, found.All())
		}
		slices.Sort(part)
		parts = append(parts, part)
	}
	return parts
}

// Parts returns the graph of each of the Components, with its own needs only.
// g must not be Unmeetable.
func (g *Graph) Parts() []*Graph {
	components := g.Components()
	if len(components) <= 1 {
		return []*Graph{g}
	}
	partOf := make([]int, g.Len())
	for i, vertices := range components {
		for _, v := range vertices {
			partOf[v] = i
		}
	}
	own := make([][]model.Group, len(components))
	for _, need := range g.Needs {
		if len(need.Members) > 0 {
			part := partOf[need.Members[0]]
			own[part] = append(own[part], need)
		}
	}
	parts := make([]*Graph, len(components))
	for i, vertices := range components {
		parts[i] = g.withOnly(own[i]).Induced(vertices)
	}
	return parts
}

// A partition is a union-find forest: each element's parent.
type partition []int

func newPartition(n int) partition { return bitset.Full(n).Members() }

func (p partition) root(x int) int {
	for p[x] != x {
		p[x] = p[p[x]]
		x = p[x]
	}
	return x
}

func (p partition) join(x, y int) { p[p.root(x)] = p.root(y) }

// classes groups the items 0 to n-1 by the set that holds each one's element, in order of appearance.
func (p partition) classes(n int, element func(item int) int) [][]int {
	var classes [][]int
	number := newNumbering(len(p))
	for item := range n {
		root := p.root(element(item))
		if number.of(root) == dropped {
			number.set(root, len(classes))
			classes = append(classes, nil)
		}
		classes[number.of(root)] = append(classes[number.of(root)], item)
	}
	return classes
}
