package graph

import (
	"rookery/solver/board"
	"rookery/solver/model"
)

// Families returns the model's families of groups that hold one piece each.
// Their Of is by the model's variables; GroupsIn gives it by vertex.
func (g *Graph) Families() []model.Family { return g.families }

// GroupsIn returns each vertex's group in a family, numbered in order of
// appearance, and how many there are. A vertex that is in none has its own.
func (g *Graph) GroupsIn(f model.Family) (of []int, groups int) {
	of = make([]int, g.Len())
	number := newNumbering(f.Len)
	for v, variable := range g.Variables {
		group := f.Of[variable]
		if group >= 0 && number.of(group) != dropped {
			of[v] = number.of(group)
			continue
		}
		if group >= 0 {
			number.set(group, groups)
		}
		of[v] = groups
		groups++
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

// Lines returns the vertices as the edges of a simple bipartite graph, if two
// of them conflict exactly when they share one of its lines. Edge i is vertex i.
func (g *Graph) Lines() (*Bipartite, bool) { return g.lines, g.lines != nil }

// IsMatching reports whether the placements are just the matchings of Lines, as for rooks and bishops.
func (g *Graph) IsMatching() bool { return g.lines != nil && !g.HasNeeds() }

// findLines sets the lines, or else the ends, if one or two families hold all conflicts.
func (g *Graph) findLines() {
	if len(g.families) == 0 || len(g.families) > 2 || !g.Model.OnlyFamilies() {
		return
	}
	crossings := g.Crossings(g.families...)
	if crossings.hasParallelEdges() {
		g.ends = crossings.allEnds()
	} else {
		g.lines = crossings
	}
}

// Crossings returns the vertices as edges between the groups of two families.
// With one family, each vertex has a right line of its own.
func (g *Graph) Crossings(families ...model.Family) *Bipartite {
	b := &Bipartite{Edges: make([]Edge, g.Len()), Right: g.Len()}
	var left []int
	left, b.Left = g.GroupsIn(families[0])
	right, rightStep := g.All().Members(), board.Square{Row: 1}
	if len(families) > 1 {
		right, b.Right = g.GroupsIn(families[1])
		rightStep = families[1].Step
	}
	b.Position = make([]int, b.Len())
	for v, s := range g.Squares {
		b.Edges[v] = Edge{left[v], right[v]}
		b.Position[left[v]] = across(s, families[0].Step)
		b.Position[b.Left+right[v]] = across(s, rightStep)
	}
	return b
}

// across returns a number that is the same all along a line, and rises from one parallel line to the next.
func across(s, step board.Square) int {
	offset := s.Row*step.Col - s.Col*step.Row
	if step.Col <= 0 {
		return -offset
	}
	return offset
}
