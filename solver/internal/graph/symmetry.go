package graph

import (
	"slices"

	"rookery/solver/model"
)

// Images returns the vertex to which a symmetry of the board moves each vertex.
// It reports false if one leaves g, which cannot happen in the graph that New returns.
func (g *Graph) Images(y model.Symmetry) ([]int, bool) {
	m, vertexOf := g.Model, g.numberOfVariables()
	images := make([]int, g.Len())
	for v, variable := range g.Variables {
		image := m.Index(y.Apply(m.Board, g.Squares[v])) + m.KindOf(variable)
		images[v] = vertexOf.of(image)
	}
	return images, !slices.Contains(images, dropped)
}

// Symmetries returns the Images under each symmetry of the board that keeps
// g's vertices, but for the identity. They keep the conflicts too, and in the
// graph that New returns, the needs.
func (g *Graph) Symmetries() [][]int {
	var all [][]int
	for _, y := range g.Model.Symmetries()[1:] {
		if images, kept := g.Images(y); kept {
			all = append(all, images)
		}
	}
	return all
}

// Orbits returns the graph whose placements are those of g that y leaves
// unchanged. Its vertices are the orbits that hold no conflict. It needs the
// graph that New returns.
func (g *Graph) Orbits(y model.Symmetry) *Graph {
	images, _ := g.Images(y)
	conflicts, number := g.Conflicts(), newNumbering(g.Len())
	leaders, weights := []int{}, []int{}
	for v := range g.Len() {
		orbit := []int{v}
		for u := images[v]; u != v; u = images[u] {
			orbit = append(orbit, u)
		}
		if slices.Min(orbit) < v || slices.ContainsFunc(orbit, conflicts[v].Has) {
			continue
		}
		for _, u := range orbit {
			number.set(u, len(leaders))
		}
		leaders = append(leaders, v)
		weights = append(weights, len(orbit))
	}
	quotient := &Graph{
		Model:     g.Model,
		Variables: pick(g.Variables, leaders),
		Squares:   pick(g.Squares, leaders),
		Needs:     number.needs(g.Needs),
		weights:   weights,
		families:  g.families,
		ends:      pick(g.lineOrbits(y, images), leaders),
	}
	quotient.setConflicts(number.conflicts(conflicts, leaders))
	return quotient
}
