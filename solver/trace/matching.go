package trace

import (
	"slices"

	"rookery/solver/board"
)

// Matching traces Kuhn's algorithm, which finds the most pieces that fit in
// O(V·E). Where each square lies in two lines, as for rooks and bishops, the
// vertices are segments and the edges are squares, and the matching is the
// placement. Where pieces only leap, and always between two sets of squares, as
// knights do, the vertices are squares and the edges are attacks, and one piece
// is lost for each matched pair. Other rules give no bipartite graph, and are refused.
//
// Segment finds the segment Focus (for leapers, all squares of one side).
// Choose starts a search from Focus. Try extends Path to Square. Conflict
// finds that Other must move first; straight after Start it means that two
// pins attack each other. DeadEnd gives up on Focus. Solution flips Path,
// which enlarges the matching. At Done, Pieces is a largest placement.
func Matching(b board.Board, piece board.Piece) (*Trace, error) {
	g, err := newGrid(b, piece, 0)
	if err != nil {
		return nil, err
	}
	shape, err := newGraph(g)
	if err != nil {
		return nil, err
	}
	t := newReplay(func(r *recorder) { (&kuhn{graph: shape, recorder: r}).run() })
	t.pairing = shape.pairing
	return t, nil
}

// PairsSquares reports whether t is a Matching whose vertices are squares, not segments.
func (t *Trace) PairsSquares() bool { return t.pairing }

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
	if clash, found := k.firstConflict(k.pins); found {
		k.Square, k.Other = k.pins[clash.later].square(), k.pins[clash.earlier].square()
		k.emit(Conflict)
		k.pieces = 0
		k.emit(Done)
		return
	}
	k.showVertices(k.left)
	k.showVertices(k.right)
	k.mate = slices.Repeat([]int{unmatched}, len(k.right))
	k.visited = make([]bool, len(k.right))
	for u := 0; u < len(k.left) && !k.stopped(); u++ {
		clear(k.visited)
		k.focusOn(k.left[u])
		k.Path = nil
		k.Work.Candidates++
		k.emit(Choose)
		if k.augment(u) {
			k.showMatching()
			k.focusOn(k.left[u])
			k.emit(Solution)
		}
	}
	if k.pairing {
		k.pieces |= k.independent()
	}
	k.focusOn(vertex{})
	k.Path = nil
	k.emit(Done)
}

// focusOn makes v the vertex in hand.
func (k *kuhn) focusOn(v vertex) {
	k.focus = v.set
	k.Ends = v.ends
}

func (k *kuhn) showVertices(side []vertex) {
	var all vertex
	for _, v := range side {
		all.set |= v.set
		if !k.pairing {
			k.focusOn(v)
			k.emit(Segment)
		}
	}
	if k.pairing && all.set != 0 {
		k.focusOn(all)
		k.emit(Segment)
	}
}

// augment looks for an alternating path from u to an unmatched right vertex,
// and flips it.
func (k *kuhn) augment(u int) bool {
	if k.pairing {
		k.Path = append(k.Path, k.left[u].first().square())
	}
	depth := len(k.Path)
	for _, v := range k.edges[u] {
		k.Work.Checks++
		if k.visited[v] {
			continue
		}
		k.visited[v] = true
		k.focusOn(k.left[u])
		k.Square = k.end(u, v)
		k.Path = append(k.Path[:depth], k.Square)
		k.emit(Try)
		if k.mate[v] != unmatched && !k.displace(v) {
			continue
		}
		k.mate[v] = u
		return true
	}
	k.focusOn(k.left[u])
	k.Path = k.Path[:depth]
	k.emit(DeadEnd)
	return false
}

// displace finds another mate for the left vertex that holds v, if it can.
func (k *kuhn) displace(v int) bool {
	holder := k.mate[v]
	if k.pairing {
		k.Other = k.left[holder].first().square()
	} else {
		k.Other = k.end(holder, v)
		k.Path = append(k.Path, k.Other)
	}
	k.focusOn(k.right[v])
	k.emit(Conflict)
	return k.augment(holder)
}

// end is the square that the edge from u to v leads to.
func (k *kuhn) end(u, v int) board.Square {
	if k.pairing {
		return k.right[v].first().square()
	}
	return (k.left[u].set & k.right[v].set).first().square()
}

func (k *kuhn) showMatching() {
	k.pieces = setOf(k.pins...)
	k.Pairs = nil
	for v, u := range k.mate {
		if u == unmatched {
			continue
		}
		if k.pairing {
			k.Pairs = append(k.Pairs, [2]board.Square{k.left[u].first().square(), k.end(u, v)})
		} else {
			k.pieces |= setOf(spotOf(k.end(u, v)))
		}
	}
}

// independent is König's construction: the left vertices that alternating
// paths reach from unmatched ones, and the right vertices that they do not.
func (k *kuhn) independent() (chosen set) {
	for _, vertex := range k.right {
		chosen |= vertex.set
	}
	var reach func(u int)
	reach = func(u int) {
		chosen |= k.left[u].set
		for _, v := range k.edges[u] {
			if chosen&k.right[v].set != 0 && k.mate[v] != unmatched {
				chosen &^= k.right[v].set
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
