package graph

import (
	"slices"

	"rookery/solver/board"
	"rookery/solver/internal/bitset"
)

// A Symmetry is a rotation or reflection: a choice of the three moves below.
type Symmetry int

// The moves, in the order in which they apply.
const (
	Transpose Symmetry = 1 << iota
	FlipRows
	FlipCols
)

// Apply returns the square of b to which s moves.
func (y Symmetry) Apply(b board.Board, s board.Square) board.Square {
	if y&Transpose != 0 {
		s.Row, s.Col = s.Col, s.Row
	}
	if y&FlipRows != 0 {
		s.Row = b.Rows() - 1 - s.Row
	}
	if y&FlipCols != 0 {
		s.Col = b.Cols() - 1 - s.Col
	}
	return s
}

// Symmetries returns those that map b onto itself, the identity first.
func Symmetries(b board.Board) []Symmetry {
	var found []Symmetry
	for y := range Symmetry(8) {
		if y&Transpose != 0 && b.Rows() != b.Cols() {
			continue
		}
		if b == b.Map(func(s board.Square, _ board.Cell) board.Cell { return b.At(y.Apply(b, s)) }) {
			found = append(found, y)
		}
	}
	return found
}

// Images returns the vertex to which a symmetry of the board moves each
// vertex. It needs the whole graph, as New returns it.
func (g *Graph) Images(y Symmetry) []int {
	images, vertexAt := make([]int, g.Len()), g.locator()
	for v, s := range g.Squares {
		images[v] = vertexAt(y.Apply(g.Board, s))
	}
	return images
}

// Orbits returns the graph whose placements are those of g that y leaves
// unchanged. Its vertices are the orbits that do not attack themselves.
func (g *Graph) Orbits(y Symmetry) *Graph {
	images, attacks := g.Images(y), g.Attacks()
	quotient := &Graph{Board: g.Board, Piece: g.Piece, Weights: []int{}}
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
	quotient.attacks = bitset.Many(len(leaders), len(leaders))
	for i, v := range leaders {
		for u := range attacks[v].All() {
			if number[u] > 0 {
				quotient.attacks[i].Add(number[u] - 1)
			}
		}
	}
	return quotient
}
