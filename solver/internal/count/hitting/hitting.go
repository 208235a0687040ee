// Package hitting searches for the placements that meet a graph's needs: its
// hitting sets. It takes the need that leaves the fewest choices, and tries each of
// its free vertices as the first that meets it, so no placement is reached twice.
// Once all needs are met and no free vertices conflict, binomial coefficients count the rest.
//
// Its time is that of the partial placements that the bounds allow, and it needs
// almost no memory. It wins where the pieces are few or barely enough.
//
// A node's free vertices conflict with none of its pieces, and overfill no exact
// need. A bound may remove others, but only those that are in no placement below the node.
package hitting

import (
	"slices"

	"rookery/solver/internal/bitset"
	"rookery/solver/internal/plan/work"
	"rookery/solver/model"
)

// A tree is the search for one task. It never changes, so workers share it.
type tree struct {
	work.Task
	conflicts    []bitset.Set
	hasConflicts bool
	members      []bitset.Set  // for each need its vertices
	spans        []bitset.Span // the same
	needsOf      []bitset.Set  // for each vertex its needs
	// checksRoom is false where meeting the needs brings the right number of pieces
	// anyway. A lot only restates a size, so it does not count.
	checksRoom bool

	quotas   []quota
	quotaOf  []int   // for each need its quota, or noQuota
	quotasAt [][]int // for each vertex, once for each piece that it adds
}

// A quota is an exact need.
type quota struct {
	need     int
	heaviest int // the most pieces that one vertex adds to it, which is 1 but for orbits
}

const noQuota = -1

func newTree(c *work.Crew, t work.Task) *tree {
	tr := &tree{
		Task:       t,
		conflicts:  t.Conflicts(),
		members:    bitset.Many(len(t.Needs), t.Len()),
		needsOf:    bitset.Many(t.Len(), len(t.Needs)),
		quotaOf:    slices.Repeat([]int{noQuota}, len(t.Needs)),
		quotasAt:   make([][]int, t.Len()),
		checksRoom: !t.Lumped,
	}
	tr.hasConflicts = slices.ContainsFunc(tr.conflicts, func(rivals bitset.Set) bool { return rivals.First() >= 0 })
	for i, need := range t.Needs {
		for _, v := range need.Members {
			tr.members[i].Add(v)
			tr.needsOf[v].Add(i)
		}
		tr.spans = append(tr.spans, bitset.SpanOf(tr.members[i]))
		tr.checksRoom = tr.checksRoom || need.Kind == model.Lot
		if need.IsExact() {
			tr.addQuota(i)
		}
	}
	c.Spend(4 * float64(t.NeedsSize()))
	return tr
}

func (t *tree) addQuota(need int) {
	q := quota{need: need, heaviest: 1}
	t.quotaOf[need] = len(t.quotas)
	vertices := t.Needs[need].Members
	for i, v := range vertices {
		t.quotasAt[v] = append(t.quotasAt[v], len(t.quotas))
		if i >= q.heaviest && vertices[i-q.heaviest] == v {
			q.heaviest++
		}
	}
	t.quotas = append(t.quotas, q)
}

// A node is a partial placement.
type node struct {
	chosen      *choice
	size        int // its pieces
	free, unmet bitset.Set
	owed        []int16   // the pieces that each quota still wants
	prices      []float32 // of the needs, for the Lagrangian bound; empty until that is first used
	branches    []int     // set by expand

	own choice
}

// A choice is a piece, linked to those placed before it.
type choice struct {
	vertex int
	before *choice
}

// pieces lists the vertices that hold n's pieces, the latest first.
func (n *node) pieces() (vertices []int) {
	for c := n.chosen; c != nil; c = c.before {
		vertices = append(vertices, c.vertex)
	}
	return vertices
}

func (n *node) clone() *node {
	return &node{
		chosen: n.chosen,
		size:   n.size,
		free:   slices.Clone(n.free),
		unmet:  slices.Clone(n.unmet),
		owed:   slices.Clone(n.owed),
		prices: slices.Clone(n.prices),
	}
}

func (t *tree) newNode() *node {
	return &node{free: bitset.New(t.Len()), unmet: bitset.New(len(t.Needs)), owed: make([]int16, len(t.quotas))}
}

func (t *tree) root() *node {
	n := &node{free: t.All(), unmet: bitset.Full(len(t.Needs)), owed: make([]int16, len(t.quotas))}
	for i, q := range t.quotas {
		n.owed[i] = int16(t.Needs[q.need].Least)
		t.updateQuota(n, i)
	}
	return n
}

// updateQuota notes whether a quota is met, and rules out the vertices that would overfill it.
func (t *tree) updateQuota(n *node, i int) {
	q, owed := t.quotas[i], int(n.owed[i])
	if owed == 0 {
		n.unmet.Remove(q.need)
	} else {
		n.unmet.Add(q.need)
	}
	switch {
	case owed <= 0:
		n.free.AndNot(t.members[q.need])
	case owed < q.heaviest:
		vertices := t.Needs[q.need].Members
		for j := owed; j < len(vertices); j++ {
			if vertices[j] == vertices[j-owed] {
				n.free.Remove(vertices[j])
			}
		}
	}
}

// wanted returns the fewest vertices that an unmet need must still get.
func (t *tree) wanted(n *node, need int) int {
	i := t.quotaOf[need]
	if i == noQuota || n.owed[i] <= 1 {
		return 1
	}
	heaviest := t.quotas[i].heaviest
	return (int(n.owed[i]) + heaviest - 1) / heaviest
}

// noMore is the branch that adds no more pieces.
const noMore = -1

// take makes child the branch of n that has a piece on v, and rules v out for the later branches.
func (t *tree) take(n *node, v int, child *node) {
	child.prices = append(child.prices[:0], n.prices...)
	copy(child.owed, n.owed)
	if v == noMore {
		clear(child.free)
		copy(child.unmet, n.unmet)
		child.chosen = n.chosen
		child.size = n.size
		return
	}
	n.free.Remove(v)
	child.own = choice{v, n.chosen}
	child.chosen = &child.own
	child.size = n.size + t.Weight(v)
	for i, rivals := range t.conflicts[v] {
		child.free[i] = n.free[i] &^ rivals
	}
	for i, met := range t.needsOf[v] {
		child.unmet[i] = n.unmet[i] &^ met
	}
	for _, i := range t.quotasAt[v] {
		child.owed[i]--
		t.updateQuota(child, i)
	}
}

// child returns a branch of an expanded node, and leaves the node as it is.
func (t *tree) child(n *node, branch int) *node {
	parent := *n
	parent.free = slices.Clone(n.free)
	for _, v := range n.branches[:branch] {
		parent.free.Remove(v)
	}
	child := t.newNode()
	t.take(&parent, n.branches[branch], child)
	return child
}
