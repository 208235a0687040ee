package trace

import (
	"fmt"
	"slices"

	"rookery/solver/board"
)

// Matching traces Kuhn's algorithm, which finds the most pieces that fit in
// O(V·E). For rooks and bishops the vertices are segments and the edges are
// squares, and the matching is the placement. For knights the vertices are
// squares and the edges are attacks, and one knight is lost for each matched
// pair. Queens and kings give no bipartite graph, and are refused.
//
// Segment finds the segment Focus (for knights, all squares of one colour).
// Choose starts a search from Focus. Try extends Path to Square. Conflict
// finds that Other must move first; straight after Start it means that two
// pins attack each other. DeadEnd gives up on Focus. Solution flips Path,
// which enlarges the matching. At Done, Pieces is a largest placement.
func Matching(b board.Board, piece board.Piece) (*Trace, error) {
	g, err := newGrid(b, piece, 0)
	if err != nil {
		return nil, err
	}
	if piece == board.Queen || piece == board.King {
		return nil, fmt.Errorf("matching works for rooks, bishops and knights; the attacks of %ss form no two-sided graph", piece)
	}
	shape := newGraph(g, b, piece)
	return newReplay(func(r *recorder) { (&kuhn{graph: shape, recorder: r}).run() }), nil
}

// A graph is bipartite. Each vertex is a set of squares.
type graph struct {
	*grid
	knights     bool
	left, right []set
	edges       [][]int // for each left vertex, its right neighbours
}

func newGraph(g *grid, b board.Board, piece board.Piece) *graph {
	free := setOf(g.open...)
	for _, pin := range g.pins {
		free &^= g.attacks[pin]
	}
	shape := &graph{grid: g, knights: piece == board.Knight}
	switch piece {
	case board.Rook:
		shape.left, shape.right = segments(b, free, 0, 1), segments(b, free, 1, 0)
	case board.Bishop:
		shape.left, shape.right = segments(b, free, 1, 1), segments(b, free, 1, -1)
	default:
		for _, s := range free.spots() {
			if at := s.square(); (at.Row+at.Col)%2 == 0 {
				shape.left = append(shape.left, setOf(s))
			} else {
				shape.right = append(shape.right, setOf(s))
			}
		}
	}
	shape.edges = make([][]int, len(shape.left))
	for u, reach := range shape.left {
		if shape.knights {
			reach = g.attacks[reach.first()]
		}
		for v, squares := range shape.right {
			if reach&squares != 0 {
				shape.edges[u] = append(shape.edges[u], v)
			}
		}
	}
	return shape
}

// segments groups the free squares that see each other in one direction.
func segments(b board.Board, free set, down, right int) (found []set) {
	for free != 0 {
		var segment set
		for s := free.first().square(); b.At(s) != board.Wall; s.Row, s.Col = s.Row+down, s.Col+right {
			segment |= free & setOf(spotOf(s))
		}
		found, free = append(found, segment), free&^segment
	}
	return found
}

const unmatched = -1

// kuhn is one run of the algorithm.
type kuhn struct {
	*graph
	*recorder
	mate    []int  // for each right vertex, its left one
	visited []bool // the right vertices seen in this search
}

func (k *kuhn) run() {
	k.pieces = setOf(k.pins...)
	k.emit(Start)
	if i, j, found := k.firstConflict(k.pins); found {
		k.Square, k.Other = k.pins[j].square(), k.pins[i].square()
		k.emit(Conflict)
		k.pieces = 0
		k.emit(Done)
		return
	}
	k.showVertices(k.left)
	k.showVertices(k.right)
	k.mate, k.visited = slices.Repeat([]int{unmatched}, len(k.right)), make([]bool, len(k.right))
	for u := 0; u < len(k.left) && !k.stopped(); u++ {
		clear(k.visited)
		k.focus, k.Path = k.left[u], nil
		k.Work.Candidates++
		k.emit(Choose)
		if k.augment(u) {
			k.showMatching()
			k.focus = k.left[u]
			k.emit(Solution)
		}
	}
	if k.knights {
		k.pieces |= k.independent()
	}
	k.focus, k.Path = 0, nil
	k.emit(Done)
}

func (k *kuhn) showVertices(side []set) {
	k.focus = 0
	for i, vertex := range side {
		if k.focus |= vertex; !k.knights || i == len(side)-1 {
			k.emit(Segment)
			k.focus = 0
		}
	}
}

// augment looks for an alternating path from u to an unmatched right vertex,
// and flips it.
func (k *kuhn) augment(u int) bool {
	if k.knights {
		k.Path = append(k.Path, k.left[u].first().square())
	}
	depth := len(k.Path)
	for _, v := range k.edges[u] {
		k.Work.Checks++
		if k.visited[v] {
			continue
		}
		k.visited[v] = true
		k.focus, k.Square = k.left[u], k.end(u, v)
		k.Path = append(k.Path[:depth], k.Square)
		k.emit(Try)
		if holder := k.mate[v]; holder != unmatched {
			if k.knights {
				k.Other = k.left[holder].first().square()
			} else {
				k.Other = k.end(holder, v)
				k.Path = append(k.Path, k.Other)
			}
			k.focus = k.right[v]
			k.emit(Conflict)
			if !k.augment(holder) {
				continue
			}
		}
		k.mate[v] = u
		return true
	}
	k.focus, k.Path = k.left[u], k.Path[:depth]
	k.emit(DeadEnd)
	return false
}

// end is the square that the edge from u to v leads to.
func (k *kuhn) end(u, v int) board.Square {
	if k.knights {
		return k.right[v].first().square()
	}
	return (k.left[u] & k.right[v]).first().square()
}

func (k *kuhn) showMatching() {
	k.pieces, k.Pairs = setOf(k.pins...), nil
	for v, u := range k.mate {
		if u != unmatched && k.knights {
			k.Pairs = append(k.Pairs, [2]board.Square{k.left[u].first().square(), k.end(u, v)})
		} else if u != unmatched {
			k.pieces |= k.left[u] & k.right[v]
		}
	}
}

// independent is König's construction: the left vertices that alternating
// paths reach from unmatched ones, and the right vertices that they do not.
func (k *kuhn) independent() (chosen set) {
	for _, vertex := range k.right {
		chosen |= vertex
	}
	var reach func(u int)
	reach = func(u int) {
		chosen |= k.left[u]
		for _, v := range k.edges[u] {
			if chosen&k.right[v] != 0 && k.mate[v] != unmatched {
				chosen &^= k.right[v]
				reach(k.mate[v])
			}
		}
	}
	for u := range k.left {
		if !slices.Contains(k.mate, u) {
			reach(u)
		}
	}
	return chosen
}
