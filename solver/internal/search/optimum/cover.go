package optimum

import (
	"rookery/solver/internal/bitset"
	"rookery/solver/internal/graph"
)

// A coverer bounds the pieces that fit on any subset of one graph's vertices, by
// dividing it into groups that hold one piece each.
type coverer interface {
	// cover returns the number of groups, and sets groupOf[v] for each v among.
	cover(among bitset.Set, groupOf []int) (groups int)
	// time is that of one cover.
	time() float64
}

// A perfect coverer also has a piece for each group of its last cover, so its bound is the most that fit.
type perfect interface {
	placement(among bitset.Set) []int
}

func newCoverer(g *graph.Graph) coverer {
	if twoLines, has := g.Lines(); has {
		return crossings{newLines(twoLines)}
	}
	families := g.Families()
	if len(families) > 0 && len(families) <= 2 && g.Model.OnlyFamilies() {
		return crossings{newLines(g.Crossings(families...))}
	}
	if dark := twoColours(g); dark != nil {
		return newPairs(g, dark)
	}
	if len(families) >= 2 {
		return newLines(g.Crossings(families[:2]...))
	}
	return newBlocks(g)
}

// Bound returns a size that no placement on g exceeds. It is exact where a
// matching is, and g has no needs.
func Bound(g *graph.Graph) int {
	if g.IsWeighted() {
		return g.TotalWeight()
	}
	if twoLines, has := g.Lines(); has {
		return twoLines.MostEdges()
	}
	return newCoverer(g).cover(g.All(), make([]int, g.Len()))
}

// Cliques divides the vertices of g, which has no weights, into as many groups as Bound. Each holds at most one piece.
func Cliques(g *graph.Graph) [][]int { return cliquesBy(newCoverer(g), g) }

func cliquesBy(c coverer, g *graph.Graph) [][]int {
	groupOf := make([]int, g.Len())
	cliques := make([][]int, c.cover(g.All(), groupOf))
	for v, group := range groupOf {
		cliques[group] = append(cliques[group], v)
	}
	return cliques
}
