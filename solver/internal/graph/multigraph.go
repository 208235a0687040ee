package graph

import (
	"slices"

	"rookery/solver/board"
	"rookery/solver/model"
)

// Ends returns each vertex's two lines, which may be the same one, and the
// number of lines, if sharing a line is the only conflict. Independent sets are
// then matchings of a multigraph. Unlike Lines, it allows for lines that cross
// twice, and for orbits. It returns no lines for any other graph.
func (g *Graph) Ends() (ends [][2]int, lines int) {
	ends = slices.Clone(g.ends)
	if g.lines != nil {
		ends = g.lines.allEnds()
	}
	number := map[int]int{}
	for v, pair := range ends {
		for side, line := range pair {
			if _, seen := number[line]; !seen {
				number[line] = len(number)
			}
			ends[v][side] = number[line]
		}
	}
	return ends, len(number)
}

// lineOrbits returns each vertex's ends, with every line replaced by the least that y leads to from it.
func (g *Graph) lineOrbits(y model.Symmetry, images []int) [][2]int {
	ends, lines := g.Ends()
	if lines == 0 {
		return nil
	}
	keepsFamilies := g.keepsDirection(y, g.families[0].Step)
	next := make([]int, lines)
	for v, pair := range ends {
		image := ends[images[v]]
		if !keepsFamilies {
			image = [2]int{image[1], image[0]}
		}
		next[pair[0]], next[pair[1]] = image[0], image[1]
	}
	for v, pair := range ends {
		for side, line := range pair {
			for other := next[line]; other != line; other = next[other] {
				ends[v][side] = min(ends[v][side], other)
			}
		}
	}
	return ends
}

func (g *Graph) keepsDirection(y model.Symmetry, step board.Square) bool {
	from, to := y.Apply(g.Model.Board, board.Square{}), y.Apply(g.Model.Board, step)
	return (to.Row-from.Row)*step.Col == (to.Col-from.Col)*step.Row
}

// OrbitsAsLines returns a connected graph of orbits as the edges of a simple
// bipartite graph, if its Ends allow that and every orbit has the same weight.
func (g *Graph) OrbitsAsLines() (*Bipartite, bool) {
	ends, lines := g.Ends()
	if lines == 0 || !g.IsWeighted() || slices.Min(g.weights) != slices.Max(g.weights) {
		return nil, false
	}
	side := alternateSides(ends, lines)
	edges := make([]Edge, len(ends))
	for v, pair := range ends {
		switch {
		case side[pair[0]] == side[pair[1]]:
			return nil, false
		case side[pair[0]] == leftSide:
			edges[v] = Edge{pair[0], pair[1]}
		default:
			edges[v] = Edge{pair[1], pair[0]}
		}
	}
	all := &Bipartite{Left: lines, Right: lines}
	for line := range all.Len() {
		all.Position = append(all.Position, line)
	}
	b := all.with(edges)
	return b, !b.hasParallelEdges()
}

const leftSide, noSide = 1, 0

// alternateSides puts the first line on the left, and each other line opposite one that it crosses.
func alternateSides(ends [][2]int, lines int) []int {
	side := make([]int, lines)
	side[0] = leftSide
	for changed := true; changed; {
		changed = false
		for _, pair := range ends {
			for i, line := range pair {
				if other := pair[1-i]; side[line] == noSide && side[other] != noSide {
					side[line] = -side[other]
					changed = true
				}
			}
		}
	}
	return side
}
