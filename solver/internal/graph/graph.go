// Package graph is what the engines see of the model once some pieces stand.
// The variables still usable are vertices, and two that exclude each other are
// joined. A placement is an independent set that meets the needs.
//
// Every graph has that one meaning. Its methods say which further structure it
// happens to have, such as being the matchings of two families of lines.
package graph

import (
	"slices"
	"sync"

	"rookery/solver/board"
	"rookery/solver/internal/bitset"
	"rookery/solver/model"
)

// A Graph never changes, so workers may share it. Its vertices are in the
// model's order, unless it was Induced in another.
type Graph struct {
	Model     *model.Model
	Variables []int          // each vertex's number in the model; of an orbit, the least
	Squares   []board.Square // each vertex's square
	// Needs are the groups that still ask for pieces, with vertices for members.
	// Each wants at least one piece, or an exact number. An exact need lists an
	// orbit once for each of its squares that count.
	Needs []model.Group

	weights  []int // see Weight
	families []model.Family
	// Where two families hold all conflicts, these name each vertex's two lines.
	ends  [][2]int
	lines *Bipartite // the same, if no two vertices share both lines
	// Conflicts are made on first use, since the engines for lines need none.
	conflicts func() []bitset.Set
}

// New returns the graph of what the pins leave, or false if two pins exclude each other.
func New(m *model.Model) (*Graph, bool) {
	g := &Graph{
		Model:     m,
		Variables: bitset.Full(m.Len()).Members(),
		Squares:   m.Squares,
		Needs:     needsOf(m),
		families:  m.Families(),
		conflicts: sync.OnceValue(m.Conflicts),
	}
	g.findLines()
	usable := bitset.Full(g.Len())
	for _, pin := range m.Pins {
		if !usable.Has(pin) {
			return nil, false
		}
		usable = g.Beside(pin, usable)
	}
	return g.Given(m.Pins, usable.Members()), true
}

// Len returns the number of vertices.
func (g *Graph) Len() int { return len(g.Variables) }

// All returns the set of every vertex.
func (g *Graph) All() bitset.Set { return bitset.Full(g.Len()) }

// IsWeighted reports whether the vertices are the orbits of a symmetry.
func (g *Graph) IsWeighted() bool { return g.weights != nil }

// Weight returns the number of pieces that v stands for: one, or the size of its orbit.
func (g *Graph) Weight(v int) int {
	if g.weights == nil {
		return 1
	}
	return g.weights[v]
}

// TotalWeight returns the pieces that all vertices stand for together.
func (g *Graph) TotalWeight() int {
	total := 0
	for v := range g.Len() {
		total += g.Weight(v)
	}
	return total
}

// Conflicts returns for each vertex the others that it excludes.
func (g *Graph) Conflicts() []bitset.Set { return g.conflicts() }

func (g *Graph) setConflicts(sets []bitset.Set) { g.conflicts = func() []bitset.Set { return sets } }

// Clash reports whether two different vertices exclude each other.
func (g *Graph) Clash(u, v int) bool {
	if g.lines == nil {
		return g.Conflicts()[u].Has(v)
	}
	a, b := g.lines.Edges[u], g.lines.Edges[v]
	return a.Left == b.Left || a.Right == b.Right
}

// Beside returns the members of among that can share a placement with v.
func (g *Graph) Beside(v int, among bitset.Set) bitset.Set {
	rest := slices.Clone(among)
	rest.AndNot(g.Conflicts()[v])
	rest.Remove(v)
	return rest
}

// Induced returns the graph on the given vertices, numbered in their order.
// The others stay empty, so the needs fall on these.
func (g *Graph) Induced(vertices []int) *Graph {
	if len(vertices) == g.Len() && slices.IsSorted(vertices) {
		return g
	}
	sub := &Graph{
		Model:     g.Model,
		Variables: pick(g.Variables, vertices),
		Squares:   pick(g.Squares, vertices),
		weights:   pick(g.weights, vertices),
		families:  g.families,
		ends:      pick(g.ends, vertices),
	}
	number := newNumbering(g.Len())
	for i, v := range vertices {
		number.set(v, i)
	}
	sub.Needs = number.needs(g.Needs)
	if g.lines != nil {
		sub.lines = g.lines.Only(vertices)
		sub.conflicts = sync.OnceValue(sub.lines.conflicts)
	} else {
		sub.setConflicts(number.conflicts(g.Conflicts(), vertices))
	}
	return sub
}

// Given is Induced for when the taken vertices hold pieces. None of kept may be
// taken, or in conflict with one that is.
func (g *Graph) Given(taken, kept []int) *Graph {
	if len(taken) == 0 || !g.HasNeeds() {
		return g.Induced(kept)
	}
	pieces := bitset.New(g.Len())
	for _, v := range taken {
		pieces.Add(v)
	}
	return g.withOnly(g.needsAfter(pieces)).Induced(kept)
}

// Locate returns for each group of the model those of its members that are vertices of g.
func (g *Graph) Locate(groups []model.Group) [][]int {
	number := g.numberOfVariables()
	lists := make([][]int, len(groups))
	for i, group := range groups {
		lists[i] = number.members(group.Members)
	}
	return lists
}

func (g *Graph) numberOfVariables() numbering {
	number := newNumbering(g.Model.Len())
	for v, variable := range g.Variables {
		number.set(variable, v)
	}
	return number
}

func pick[T any](all []T, indices []int) []T {
	if all == nil {
		return nil
	}
	some := make([]T, len(indices))
	for i, index := range indices {
		some[i] = all[index]
	}
	return some
}
