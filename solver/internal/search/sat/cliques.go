package sat

import (
	"slices"

	"rookery/solver/internal/bitset"
	"rookery/solver/model"
)

// A cover with more cliques than this for each piece is too loose to force anything.
const cliquesPerPiece = 4

// addImplied adds constraints that follow from the exact needs, but only by counting.
//
// It states the needs for several pieces again by cliques, and so too neighbouring
// lines in pairs. Two rows of Star Battle thus become a strip of 2 by 2 blocks, of
// which a known number hold a star.
func (s *Solver) addImplied(needs []model.Group) {
	c := coverer{Solver: s, byFirst: map[int][]namedClique{}}
	byKind := map[model.Kind][]model.Group{}
	for _, need := range needs {
		if need.IsExact() && need.Least > 1 {
			c.cover(need.Members, need.Least)
		}
		byKind[need.Kind] = append(byKind[need.Kind], need)
	}
	for _, lines := range [][]model.Group{byKind[model.Row], byKind[model.Column]} {
		for i := 1; i < len(lines); i++ {
			c.cover(slices.Concat(lines[i-1].Members, lines[i].Members), lines[i-1].Least+lines[i].Least)
		}
		c.addBands(lines, byKind[model.Region])
	}
}

// A coverer gives a clique the same variable in every cover that has it.
type coverer struct {
	*Solver
	byFirst map[int][]namedClique
}

type namedClique struct {
	vertices []int
	variable int
}

// cover divides vertices that hold so many pieces among cliques, and asks for as many of those to hold one.
func (c coverer) cover(vertices []int, pieces int) {
	uncovered := bitset.New(len(c.conflicts))
	for _, v := range vertices {
		uncovered.Add(v)
	}
	var cliques [][]int
	for uncovered.First() >= 0 {
		if len(cliques) >= cliquesPerPiece*pieces {
			return
		}
		cliques = append(cliques, c.takeClique(uncovered))
	}
	if len(cliques) == len(vertices) {
		return // the need says this already
	}
	c.between(pieces, pieces, c.termsFor(cliques, true))
}

// termsFor returns for each clique a term that says that it holds a piece, or that it holds none.
func (c coverer) termsFor(cliques [][]int, piece bool) []term {
	terms := make([]term, len(cliques))
	for i, clique := range cliques {
		terms[i] = term{is(c.variableFor(clique), piece), 1}
	}
	return terms
}

// cliquesOf divides some vertices among cliques, and uses up the set.
func (c coverer) cliquesOf(vertices bitset.Set) (cliques [][]int) {
	for vertices.First() >= 0 {
		cliques = append(cliques, c.takeClique(vertices))
	}
	return cliques
}

// takeClique removes the first vertex, and greedily others that exclude all before them.
func (c coverer) takeClique(among bitset.Set) (clique []int) {
	candidates := slices.Clone(among)
	for v := candidates.First(); v >= 0; v = candidates.First() {
		clique = append(clique, v)
		among.Remove(v)
		candidates.And(c.conflicts[v])
		c.visits += 1 + len(among)/8
	}
	return clique
}

// variableFor returns a variable that is true exactly when the clique holds a piece.
func (c coverer) variableFor(clique []int) int {
	first := clique[0]
	if len(clique) == 1 {
		return first
	}
	for _, known := range c.byFirst[first] {
		if slices.Equal(known.vertices, clique) {
			return known.variable
		}
	}
	held := c.newVariable()
	c.byFirst[first] = append(c.byFirst[first], namedClique{clique, held})
	c.require(append(literalsOf(clique), is(held, false)))
	for _, v := range clique {
		c.require([]literal{is(v, false), is(held, true)})
	}
	return held
}
