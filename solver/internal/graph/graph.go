// Package graph turns the rules into what the engines count. The squares still
// usable beside the pins are vertices, two that exclude each other are joined,
// and a placement is an independent set. Where every square is in two lines
// and no other group, it is also a matching of lines.
package graph

import (
	"slices"

	"rookery/solver/board"
	"rookery/solver/internal/bitset"
	"rookery/solver/model"
)

// A Graph numbers some squares of a board, in row-major order unless it was
// Induced in another.
type Graph struct {
	Model   *model.Model // of the whole board; nil for one that is imagined
	Squares []board.Square
	// Lines is set if two families of groups hold all conflicts, and no two
	// squares share both their groups. Edge i is square i.
	Lines   *Bipartite
	Weights []int // the pieces that each vertex stands for; nil means one each
	// Needs are the groups that must hold pieces, after the pins. With any, a
	// placement is an independent set that meets them, and Lines is nil.
	Needs []Need

	families []model.Family // the model's
	ends     [][2]int       // for Ends, where there are no Lines
	attacks  []bitset.Set   // made on demand where there are Lines, since most engines need only those
}

// New returns the squares that no pin holds or excludes, and the pins. The
// graph is nil if two pins exclude each other.
func New(b board.Board, piece board.Piece) (*Graph, []board.Square) {
	m := model.New(b, piece)
	g := &Graph{Model: m, Squares: m.Squares, families: m.Families(), Needs: needsOf(m)}
	if g.findLines(); g.Lines == nil {
		g.attacks = m.Conflicts()
	}
	if m.Pins == nil {
		return g, nil
	}
	pins, usable := pick(m.Squares, m.Pins), bitset.Full(g.Len())
	for _, pin := range m.Pins {
		if !usable.Has(pin) {
			return nil, pins
		}
		usable = g.Beside(pin, usable)
	}
	return g.Given(m.Pins, usable.Members()), pins
}

// findLines sets Lines, or else the ends, if the rules allow.
func (g *Graph) findLines() {
	if g.Needs != nil || g.Weights != nil || len(g.families) > 2 || len(g.families) == 0 || !g.Model.OnlyFamilies() {
		return
	}
	if g.Lines = g.Crossings(g.families...); g.Lines.hasParallelEdges() {
		g.Lines, g.ends = nil, g.Lines.allEnds()
	}
}

// FromLines returns rooks on an imagined board with a row for each left line
// and a column for each right one.
func FromLines(lines *Bipartite) *Graph {
	g := &Graph{Lines: lines}
	for _, e := range lines.Edges {
		g.Squares = append(g.Squares, board.Square{Row: e.Left, Col: e.Right})
	}
	return g
}

// Len returns the number of vertices.
func (g *Graph) Len() int { return len(g.Squares) }

// Weight returns the number of pieces that v stands for.
func (g *Graph) Weight(v int) int {
	if g.Weights == nil {
		return 1
	}
	return g.Weights[v]
}

// Attacks returns for each vertex the others that it excludes, by an attack or
// a shared region. The first call must not race with another.
func (g *Graph) Attacks() []bitset.Set {
	if g.attacks == nil && g.Lines != nil {
		g.attacks = bitset.Many(g.Len(), g.Len())
		g.Lines.addAttacks(g.attacks)
	}
	return g.attacks
}

// Clash reports whether two different vertices attack each other.
func (g *Graph) Clash(u, v int) bool {
	if g.Lines == nil {
		return g.attacks[u].Has(v)
	}
	a, b := g.Lines.Edges[u], g.Lines.Edges[v]
	return a.Left == b.Left || a.Right == b.Right
}

// Induced returns the graph on the given vertices, numbered in their order.
// The others stay empty, so the needs fall on these.
func (g *Graph) Induced(vertices []int) *Graph {
	sub := &Graph{Model: g.Model, families: g.families, Squares: pick(g.Squares, vertices), Weights: pick(g.Weights, vertices)}
	if g.Lines != nil {
		sub.Lines = renumbered(pick(g.Lines.Edges, vertices), g.Lines.Left, g.Lines.Right)
		return sub
	}
	sub.ends = pick(g.ends, vertices)
	number := make([]int16, g.Len())
	for i, v := range vertices {
		number[v] = int16(i + 1)
	}
	sub.Needs, sub.attacks = renumberedNeeds(g.Needs, number), bitset.Many(len(vertices), len(vertices))
	for i, v := range vertices {
		for u := range g.attacks[v].All() {
			if number[u] > 0 {
				sub.attacks[i].Add(int(number[u] - 1))
			}
		}
	}
	return sub
}

// Beside returns the members of among that can share a placement with v.
func (g *Graph) Beside(v int, among bitset.Set) bitset.Set {
	rest := slices.Clone(among)
	rest.AndNot(g.Attacks()[v])
	rest.Remove(v)
	return rest
}

// Components returns the vertices of each part that attacks and needs connect, in rising order.
func (g *Graph) Components() [][]int {
	if g.Lines != nil {
		return g.Lines.components()
	}
	if g.Needs != nil {
		g = g.linked()
	}
	return g.ComponentsOf(bitset.Full(g.Len()))
}

// ComponentsOf is Components for some of the vertices, by their attacks alone.
func (g *Graph) ComponentsOf(among bitset.Set) [][]int {
	var parts [][]int
	unseen, found := slices.Clone(among), bitset.New(g.Len())
	for start := unseen.First(); start >= 0; start = unseen.First() {
		part := []int{start}
		unseen.Remove(start)
		for i := 0; i < len(part); i++ {
			copy(found, g.Attacks()[part[i]])
			found.And(unseen)
			unseen.AndNot(found)
			part = slices.AppendSeq(part, found.All())
		}
		slices.Sort(part)
		parts = append(parts, part)
	}
	return parts
}

// locator returns a function that finds the vertex on a square of the model, or -1.
func (g *Graph) locator() func(board.Square) int {
	number := make([]int, g.Model.Len())
	for v, s := range g.Squares {
		number[g.Model.Index(s)] = v + 1
	}
	return func(s board.Square) int { return number[g.Model.Index(s)] - 1 }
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
