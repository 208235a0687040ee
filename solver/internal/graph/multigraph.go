package graph

import (
	"slices"

	"rookery/solver/board"
	"rookery/solver/model"
)

// Ends returns each vertex's two lines, which may be the same one, if sharing
// a line is the only conflict. Placements are then matchings of a multigraph.
// Unlike Lines, it allows for lines that cross twice, and for orbits.
func (g *Graph) Ends() (ends [][2]int, lines int) {
	if ends = g.ends; g.Lines != nil {
		ends = g.Lines.allEnds()
	}
	number, renumbered := map[int]int{}, make([][2]int, len(ends))
	for v, pair := range ends {
		for side, line := range pair {
			if _, seen := number[line]; !seen {
				number[line] = len(number)
			}
			renumbered[v][side] = number[line]
		}
	}
	return renumbered, len(number)
}

func (b *Bipartite) allEnds() [][2]int {
	ends := make([][2]int, len(b.Edges))
	for i := range ends {
		ends[i] = b.Ends(i)
	}
	return ends
}

// lineOrbits returns each vertex's ends, with every line replaced by the least that y leads to from it.
func (g *Graph) lineOrbits(y model.Symmetry, images []int) [][2]int {
	ends, lines := g.Ends()
	if lines == 0 {
		return nil
	}
	// The symmetry either keeps the two families or exchanges them.
	exchange, b, step := 0, g.Model.Board, g.families[0].Step
	from, to := y.Apply(b, board.Square{}), y.Apply(b, step)
	if (to.Row-from.Row)*step.Col != (to.Col-from.Col)*step.Row {
		exchange = 1
	}
	next := make([]int, lines)
	for v, pair := range ends {
		next[pair[0]], next[pair[1]] = ends[images[v]][exchange], ends[images[v]][1-exchange]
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

// AsLines returns a connected graph of orbits as plain rooks on an imagined
// board, if its Ends allow that and every orbit has the same weight.
func (g *Graph) AsLines() (rooks *Graph, weight int) {
	ends, lines := g.Ends()
	if lines == 0 || g.Weights == nil || slices.Min(g.Weights) != slices.Max(g.Weights) {
		return nil, 0
	}
	const left, right = 1, -1
	side, edges := make([]int, lines), make([]Edge, len(ends))
	side[0] = left
	for changed := true; changed; {
		changed = false
		for _, pair := range ends {
			if a, b := &side[pair[0]], &side[pair[1]]; (*a == 0) != (*b == 0) {
				*a, *b, changed = *a-*b, *b-*a, true
			}
		}
	}
	for v, pair := range ends {
		if side[pair[0]] == side[pair[1]] {
			return nil, 0
		}
		if edges[v] = (Edge{pair[0], pair[1]}); side[pair[0]] == right {
			edges[v] = Edge{pair[1], pair[0]}
		}
	}
	if b := renumbered(edges, lines, lines); !b.hasParallelEdges() {
		return FromLines(b), g.Weights[0]
	}
	return nil, 0
}
