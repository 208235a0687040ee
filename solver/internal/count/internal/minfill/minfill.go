// Package minfill orders the vertices of a graph for elimination. Eliminating a
// vertex joins its neighbours to each other, and those neighbours are its bag:
// what a table must remember when the vertex is summed out. The heuristic takes
// next the vertex that adds the fewest edges. It costs about width³ a vertex.
package minfill

import (
	"math"
	"math/rand/v2"
	"slices"

	"rookery/solver/internal/bitset"
	"rookery/solver/internal/plan/work"
)

// An Order is the result of eliminating every vertex.
type Order struct {
	Vertices []int
	Bags     [][]int32 // by vertex; each rises, and holds only vertices that come later
}

// Options shape the search.
type Options struct {
	// Vertices with more neighbours than this are ranked by degree alone, which is quicker.
	Widest int
	// GiveUp ends the search, with no order, once only such vertices are left.
	GiveUp bool
	// Random, if set, disturbs the scores, so that each call gives another good order.
	Random *rand.Rand
	// Start is the beginning of the order, if that is given.
	Start []int
}

type eliminator struct {
	Options
	joined []bitset.Set
	near   [][]int32 // the same, as lists
	queue  tournament
	tab    work.Tab
}

const tooWide = 1 << 24 // a score from which the degree alone counts

// Find returns an order for the graph with the given neighbours, or nil if it gives up.
func Find(c *work.Crew, neighbours []bitset.Set, o Options) *Order {
	n := len(neighbours)
	e := eliminator{Options: o, joined: bitset.Many(n, n), near: make([][]int32, n), queue: newTournament(n), tab: c.Tab()}
	defer e.tab.Pay()
	for v, set := range neighbours {
		copy(e.joined[v], set)
		e.near[v] = make([]int32, 0, set.Len()+4)
		for u := range set.All() {
			e.near[v] = append(e.near[v], int32(u))
		}
		e.tab.Charge(float64(50 + 3*len(set) + 4*len(e.near[v])))
	}
	order := &Order{Vertices: slices.Clone(o.Start), Bags: e.near}
	left := bitset.Full(n)
	for _, v := range o.Start {
		e.eliminate(v)
		left.Remove(v)
	}
	for v := range left.All() {
		e.queue.set(v, e.score(v))
	}
	for len(order.Vertices) < n {
		v := e.queue.least()
		if o.GiveUp && len(e.near[v]) > o.Widest {
			return nil
		}
		order.Vertices = append(order.Vertices, v)
		e.eliminate(v)
		e.queue.set(v, math.MaxInt)
		// Only the neighbours are scored again, though the new edges also help some vertices further off.
		for _, u := range e.near[v] {
			e.queue.set(int(u), e.score(int(u)))
		}
	}
	return order
}

// score ranks by the edges that v's neighbours lack, and then by its degree.
func (e *eliminator) score(v int) int {
	near := e.near[v]
	if len(near) > e.Widest {
		return tooWide + len(near)
	}
	missing := e.missingEdges(v)
	e.tab.Charge(40 + 0.6*float64(len(near)*len(near)))
	const perEdge = 128 // more than any degree that is scored
	if e.Random == nil {
		return missing*perEdge + len(near)
	}
	return int(float64(missing*perEdge) * (1 + 0.3*e.Random.Float64()))
}

// missingEdges counts the pairs of v's neighbours that are not joined: by words in a small graph, and otherwise one by one.
func (e *eliminator) missingEdges(v int) (missing int) {
	near := e.near[v]
	if 2*len(e.joined[v]) < len(near) {
		for _, u := range near {
			missing += len(near) - 1 - e.joined[v].Common(e.joined[u])
		}
		return missing / 2
	}
	for i, u := range near {
		joined := e.joined[u]
		for _, w := range near[:i] {
			missing += int(^joined[w>>6] >> (w & 63) & 1)
		}
	}
	return missing
}

// eliminate leaves v's list as its bag.
func (e *eliminator) eliminate(v int) {
	bag := e.near[v]
	slices.Sort(bag)
	for _, u := range bag {
		at := slices.Index(e.near[u], int32(v))
		near, joined := slices.Delete(e.near[u], at, at+1), e.joined[u]
		joined.Remove(v)
		for _, w := range bag {
			if w != u && !joined.Has(int(w)) {
				joined.Add(int(w))
				near = append(near, w)
			}
		}
		e.near[u] = near
	}
	e.tab.Charge(100 + 3*float64(len(bag)*len(bag)))
}

// A tournament knows the vertex with the least score, and of equals the first.
// Entry i of winners is the better of entries 2i and 2i+1, and the second half holds the vertices.
type tournament struct {
	scores  []int
	winners []int32
}

func newTournament(n int) tournament {
	size := 1
	for size < n {
		size *= 2
	}
	t := tournament{slices.Repeat([]int{math.MaxInt}, size), make([]int32, 2*size)}
	for v := range size {
		t.winners[size+v] = int32(v)
	}
	for i := size - 1; i > 0; i-- {
		t.winners[i] = t.winners[2*i]
	}
	return t
}

func (t tournament) set(v, score int) {
	t.scores[v] = score
	for i := (len(t.scores) + v) / 2; i > 0; i /= 2 {
		winner, other := t.winners[2*i], t.winners[2*i+1]
		if t.scores[other] < t.scores[winner] {
			winner = other
		}
		t.winners[i] = winner
	}
}

func (t tournament) least() int { return int(t.winners[1]) }
