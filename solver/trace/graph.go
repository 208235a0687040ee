package trace

import (
	"errors"
	"fmt"
	"slices"

	"rookery/solver/board"
	"rookery/solver/model"
)

// A graph is the bipartite one that a matching is found in.
type graph struct {
	*grid
	pairing     bool // the vertices are single squares, and not segments
	left, right []vertex
	edges       [][]int // for each left vertex, its right neighbours
}

// A vertex is a square or a whole segment, with the squares of it that pins attack.
type vertex struct {
	set
	ends [2]board.Square
}

func newGraph(squares *grid) (*graph, error) {
	g := &graph{grid: squares}
	if err := g.findVertices(); err != nil {
		return nil, err
	}
	g.edges = make([][]int, len(g.left))
	for u, from := range g.left {
		reach := from.set
		if g.pairing {
			reach = g.conflicts[from.first()]
		}
		for v, to := range g.right {
			if reach&to.set != 0 {
				g.edges[u] = append(g.edges[u], v)
			}
		}
	}
	return g, nil
}

// findVertices sets the two sides, or says why the rules have none.
func (g *graph) findVertices() error {
	free := setOf(g.open...)
	for _, pin := range g.pins {
		free &^= g.conflicts[pin]
	}
	m := g.model
	lines, pieces := m.Lines(), m.Kinds[0].Plural()
	isWiderThanPair := func(group model.Group) bool { return group.Kind != model.Pair }
	switch {
	case m.HasNeeds():
		return errors.New("matching finds the most pieces that keep apart, and knows nothing of guarding or of numbered walls")
	case m.Board.HasRegions():
		return errors.New("matching needs a graph with two sides, and a region would be a third")
	case len(lines) == 2 && m.OnlyFamilies():
		g.left, g.right = g.segments(lines[0], free), g.segments(lines[1], free)
		return nil
	case slices.ContainsFunc(m.Exclusions(), isWiderThanPair):
		return fmt.Errorf("matching works for pieces with two lines, such as rooks and bishops, and for leapers such as knights; "+
			"the attacks of %s form no two-sided graph", pieces)
	}
	sides, twoSided := g.colour(free)
	if !twoSided {
		return fmt.Errorf("here %s can leap back to a square in an odd number of moves, "+
			"so their attacks form no two-sided graph", pieces)
	}
	g.pairing = true
	g.left, g.right = singleSquares(sides[0]), singleSquares(sides[1])
	return nil
}

// segments returns those of one direction that have a free square.
func (g *grid) segments(family model.Family, free set) (found []vertex) {
	for _, line := range family.Groups() {
		if squares := g.setOf(line.Members); squares&free != 0 {
			along := g.model.Along(line)
			found = append(found, vertex{squares, [2]board.Square{along[0], along[len(along)-1]}})
		}
	}
	return found
}

func singleSquares(squares set) (vertices []vertex) {
	for _, s := range squares.spots() {
		vertices = append(vertices, vertex{setOf(s), [2]board.Square{s.square(), s.square()}})
	}
	return vertices
}

// colour puts the free squares on two sides with no attack within either, if
// it can. Where there is a choice, it follows the chequering.
func (g *grid) colour(free set) (sides [2]set, twoSided bool) {
	isPainted := func(s spot) bool { return (sides[0] | sides[1]).has(s) }
	var paint func(s spot, side int) bool
	paint = func(s spot, side int) bool {
		if isPainted(s) {
			return sides[side].has(s)
		}
		sides[side] |= setOf(s)
		for _, rival := range (g.conflicts[s] & free).spots() {
			if !paint(rival, 1-side) {
				return false
			}
		}
		return true
	}
	for _, s := range free.spots() {
		at := s.square()
		if !isPainted(s) && !paint(s, (at.Row+at.Col)%2) {
			return sides, false
		}
	}
	return sides, true
}
