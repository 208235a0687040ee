package sat

import (
	"slices"

	"rookery/solver/internal/bitset"
	"rookery/solver/model"
)

// A cover with more cliques than this for each piece is too loose to force anything.
const cliquesPerPiece = 4

// addCliqueCovers states some exact needs again, by cliques: those for several
// pieces, and neighbouring lines in pairs. Two rows of Star Battle thus become a
// strip of 2 by 2 blocks, of which a known number hold a star. That follows from
// the other constraints, but only by counting.
func (s *Solver) addCliqueCovers(needs []model.Group) {
	c := coverer{Solver: s, byFirst: map[int][]namedClique{}}
	for i, need := range needs {
		if need.IsExact() && need.Least > 1 {
			c.cover(need.Members, need.Least)
		}
		isLine := need.Kind == model.Row || need.Kind == model.Column
		if isLine && i > 0 && needs[i-1].Kind == need.Kind {
			previous := needs[i-1]
			c.cover(slices.Concat(previous.Members, need.Members), previous.Least+need.Least)
		}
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
	if uncovered.Len() < len(vertices) {
		return // an orbit counts more than once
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
	terms := make([]term, len(cliques))
	for i, clique := range cliques {
		terms[i] = term{is(c.variableFor(clique), true), 1}
	}
	c.between(pieces, pieces, terms)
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
