package graph

import (
	"slices"

	"rookery/solver/internal/bitset"
	"rookery/solver/model"
)

// Images returns the vertex to which a symmetry of the board moves each
// vertex. It needs the whole graph, as New returns it.
func (g *Graph) Images(y model.Symmetry) []int {
	images, vertexAt := make([]int, g.Len()), g.locator()
	for v, s := range g.Squares {
		images[v] = vertexAt(y.Apply(g.Model.Board, s))
	}
	return images
}

// Orbits returns the graph whose placements are those of g that y leaves
// unchanged. Its vertices are the orbits that do not attack themselves.
func (g *Graph) Orbits(y model.Symmetry) *Graph {
	images, attacks := g.Images(y), g.Attacks()
	quotient := &Graph{Model: g.Model, families: g.families, Weights: []int{}}
	var leaders []int
	number := make([]int, g.Len())
	for v := range g.Squares {
		orbit := []int{v}
		for u := images[v]; u != v; u = images[u] {
			orbit = append(orbit, u)
		}
		if slices.Min(orbit) < v || slices.ContainsFunc(orbit, attacks[v].Has) {
			continue
		}
		leaders = append(leaders, v)
		quotient.Squares = append(quotient.Squares, g.Squares[v])
		quotient.Weights = append(quotient.Weights, len(orbit))
		for _, u := range orbit {
			number[u] = len(leaders)
		}
	}
	quotient.ends = pick(g.lineOrbits(y, images), leaders)
	quotient.Needs, quotient.attacks = renumberedNeeds(g.Needs, number), bitset.Many(len(leaders), len(leaders))
	for i, v := range leaders {
		for u := range attacks[v].All() {
			if number[u] > 0 {
				quotient.attacks[i].Add(number[u] - 1)
			}
		}
	}
	return quotient
}
