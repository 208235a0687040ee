package trace

import (
	"errors"
	"fmt"
	"slices"

	"rookery/solver/board"
	"rookery/solver/model"
)

// A graph is bipartite.
type graph struct {
	*grid
	pairing     bool // the vertices are single squares
	left, right []vertex
	edges       [][]int // for each left vertex, its right neighbours
}

// A vertex is a square or a whole segment, with the squares of it that pins attack.
type vertex struct {
	set
	ends [2]board.Square
}

func newGraph(g *grid) (*graph, error) {
	m, free := g.model, setOf(g.open...)
	for _, pin := range g.pins {
		free &^= g.attacks[pin]
	}
	shape, lines := &graph{grid: g}, m.Lines()
	switch {
	case m.HasNeeds():
		return nil, errors.New("matching finds the most pieces that keep apart, and knows nothing of guarding or of numbered walls")
	case m.Board.HasRegions():
		return nil, errors.New("matching needs a graph with two sides, and a region would be a third")
	case len(lines) == 2 && m.OnlyFamilies():
		shape.left, shape.right = g.segments(lines[0], free), g.segments(lines[1], free)
	case slices.ContainsFunc(m.Exclusions(), func(group model.Group) bool { return group.Kind != model.Pair }):
		return nil, fmt.Errorf("matching works for pieces with two lines, such as rooks and bishops, and for leapers such as knights; the attacks of %s form no two-sided graph", m.Kinds[0].Plural())
	case !shape.colour(free):
		return nil, fmt.Errorf("here %s can leap back to a square in an odd number of moves, so their attacks form no two-sided graph", m.Kinds[0].Plural())
	}
	shape.edges = make([][]int, len(shape.left))
	for u, from := range shape.left {
		reach := from.set
		if shape.pairing {
			reach = g.attacks[from.first()]
		}
		for v, to := range shape.right {
			if reach&to.set != 0 {
				shape.edges[u] = append(shape.edges[u], v)
			}
		}
	}
	return shape, nil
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

// colour puts the free squares on two sides with no attack within either, if
// it can. Where there is a choice, it follows the chequering.
func (g *graph) colour(free set) bool {
	var sides [2]set
	var paint func(s spot, side int) bool
	paint = func(s spot, side int) bool {
		if (sides[0] | sides[1]).has(s) {
			return sides[side].has(s)
		}
		sides[side] |= setOf(s)
		return !slices.ContainsFunc((g.attacks[s] & free).spots(), func(other spot) bool { return !paint(other, 1-side) })
	}
	for _, s := range free.spots() {
		at := s.square()
		if !(sides[0] | sides[1]).has(s) && !paint(s, (at.Row+at.Col)%2) {
			return false
		}
		if v := (vertex{setOf(s), [2]board.Square{at, at}}); sides[0].has(s) {
			g.left = append(g.left, v)
		} else {
			g.right = append(g.right, v)
		}
	}
	g.pairing = true
	return true
}
