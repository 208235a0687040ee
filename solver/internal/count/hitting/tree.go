// Package hitting searches for placements that meet a graph's needs: its
// hitting sets. It takes the need with the fewest free squares and tries each
// as the first that meets it, so no placement is reached twice. It needs almost
// no memory, and wins where the pieces are few or barely enough.
package hitting

import (
	"math"
	"math/bits"
	"slices"

	"rookery/solver/internal/bitset"
	"rookery/solver/internal/plan/work"
)

// A tree is the search for one task. It never changes, so workers share it.
type tree struct {
	work.Task
	attacks  []bitset.Set
	clashing bool         // some vertices attack each other
	sets     []bitset.Set // for each need its vertices
	meets    []bitset.Set // for each vertex its needs
	clues    []clue
	cluesAt  [][]int // for each vertex, once for each piece that it adds
}

// A clue is an exact need.
type clue struct {
	need     int
	vertices []int
}

func newTree(t work.Task) *tree {
	tr := &tree{Task: t, attacks: t.Conflicts(), sets: bitset.Many(len(t.Needs), t.Len()),
		meets: bitset.Many(t.Len(), len(t.Needs)), cluesAt: make([][]int, t.Len())}
	tr.clashing = slices.ContainsFunc(tr.attacks, func(s bitset.Set) bool { return s.First() >= 0 })
	for e, need := range t.Needs {
		for _, v := range need.Members {
			tr.sets[e].Add(v)
			tr.meets[v].Add(e)
			if need.IsExact() {
				tr.cluesAt[v] = append(tr.cluesAt[v], len(tr.clues))
			}
		}
		if need.IsExact() {
			tr.clues = append(tr.clues, clue{e, need.Members})
		}
	}
	return tr
}

// A node is a partial placement.
type node struct {
	chosen      *choice
	size        int
	free, unmet bitset.Set
	owed        []int16   // the pieces that each clue still wants
	prices      []float32 // of the needs, for the bound; empty until it is first used
	branches    []int     // set by expand

	own choice
}

// A choice is a piece, linked to those placed before it.
type choice struct {
	vertex int
	before *choice
}

// stop is the branch that adds no more pieces.
const stop = -1

func (t *tree) newNode() *node {
	return &node{free: bitset.New(t.Len()), unmet: bitset.New(len(t.Needs)), owed: make([]int16, len(t.clues))}
}

func (t *tree) root() *node {
	n := &node{free: bitset.Full(t.Len()), unmet: bitset.Full(len(t.Needs)), owed: make([]int16, len(t.clues))}
	for i, c := range t.clues {
		n.owed[i] = int16(t.Needs[c.need].Least)
		t.settle(n, i)
	}
	return n
}

// settle rules out the squares that would overfill clue i, and notes whether it is met.
func (t *tree) settle(n *node, i int) {
	vertices := t.clues[i].vertices
	for j, v := range vertices {
		if owed := int(n.owed[i]); owed < 0 || j+owed < len(vertices) && vertices[j+owed] == v {
			n.free.Remove(v)
		}
	}
	if n.owed[i] == 0 {
		n.unmet.Remove(t.clues[i].need)
	} else {
		n.unmet.Add(t.clues[i].need)
	}
}

// take makes child the branch of n that has a piece on v, and rules v out for
// the later branches.
func (t *tree) take(n *node, v int, child *node) {
	child.prices = append(child.prices[:0], n.prices...)
	copy(child.owed, n.owed)
	if v == stop {
		clear(child.free)
		copy(child.unmet, n.unmet)
		child.chosen, child.size = n.chosen, n.size
		return
	}
	n.free.Remove(v)
	child.own = choice{v, n.chosen}
	child.chosen, child.size = &child.own, n.size+t.Weight(v)
	for i, attacked := range t.attacks[v] {
		child.free[i] = n.free[i] &^ attacked
	}
	for i, met := range t.meets[v] {
		child.unmet[i] = n.unmet[i] &^ met
	}
	for _, i := range t.cluesAt[v] {
		child.owed[i]--
		t.settle(child, i)
	}
}

// A kind says what expand found.
type kind int

const (
	dead  kind = iota
	loose      // every subset of the free squares completes the placement
	last       // any one free square completes it
	inner      // it has branches
)

const (
	nodeTime = 30
	wordTime = 1.6
	// The crew is told after this much work.
	batch = 50 * work.Microsecond
)

// A walker is one worker's way through a tree.
type walker struct {
	*tree
	crew           *work.Crew
	stack          []*node
	spent, pending float64
	limit          float64 // on spent, at which visit gives up
	scratch
}

func (t *tree) walker(c *work.Crew) *walker {
	return &walker{tree: t, crew: c, limit: math.Inf(1), scratch: newScratch(t.Len(), len(t.Needs))}
}

// at returns the node that the walker reuses at a depth.
func (w *walker) at(depth int) *node {
	for len(w.stack) <= depth {
		w.stack = append(w.stack, w.newNode())
	}
	return w.stack[depth]
}

func (w *walker) spend(time float64) {
	w.spent += time
	if w.pending += time; w.pending > batch {
		w.flush()
	}
}

func (w *walker) flush() {
	w.crew.Spend(w.pending)
	w.pending = 0
}

// expand drops the free squares that lead nowhere, and chooses n's branches.
func (w *walker) expand(n *node) kind {
	w.spend(nodeTime + wordTime*float64(len(n.free)+len(n.unmet)) + float64(len(n.prices)+len(n.owed))/8)
	n.branches = n.branches[:0]
	left, met := w.High-n.size, n.unmet.First() < 0
	switch {
	case left < 0 || left == 0 && !met:
		return dead
	case met && (left == 0 || left == 1 && !w.IsWeighted() || !w.clash(n.free)):
		return loose
	case left == 1 && !w.IsWeighted():
		return w.finishers(n)
	case !w.roomFor(n, w.Low-n.size):
		return dead
	case met:
		n.branches = append(slices.AppendSeq(n.branches, n.free.All()), stop)
		return inner
	case !w.enough(n, left):
		return dead
	}
	return w.branch(n)
}

// finishers keeps the free squares that meet every need at once.
func (w *walker) finishers(n *node) kind {
	if n.size+1 < w.Low || slices.ContainsFunc(n.owed, func(owed int16) bool { return owed > 1 || owed < 0 }) {
		return dead
	}
	looks, some := 0, uint64(1)
	for i := 0; i < len(n.unmet) && some != 0; i++ {
		for word := n.unmet[i]; word != 0 && some != 0; word &= word - 1 {
			some = 0
			for j, members := range w.sets[i<<6+bits.TrailingZeros64(word)] {
				n.free[j] &= members
				some |= n.free[j]
			}
			looks++
		}
	}
	if w.spend(wordTime * float64(looks*(1+len(n.free)))); some == 0 {
		return dead
	}
	return last
}

// branch chooses the unmet need with the fewest free squares.
func (w *walker) branch(n *node) kind {
	best, fewest, looks := 0, w.Len()+1, 0
	for i := 0; i < len(n.unmet) && fewest > 0; i++ {
		for word := n.unmet[i]; word != 0; word &= word - 1 {
			e := i<<6 + bits.TrailingZeros64(word)
			if ways := w.sets[e].Common(n.free); ways < fewest {
				best, fewest = e, ways
			}
			looks++
		}
	}
	if w.spend(wordTime * float64(looks*(1+len(n.free)))); fewest == 0 {
		return dead
	}
	for i, members := range w.sets[best] {
		for word := members & n.free[i]; word != 0; word &= word - 1 {
			n.branches = append(n.branches, i<<6+bits.TrailingZeros64(word))
		}
	}
	// The most useful squares go first: they lead to a placement soonest, and the rest do without them.
	for _, v := range n.branches {
		w.gains[v] = w.meets[v].Common(n.unmet)
	}
	slices.SortStableFunc(n.branches, func(u, v int) int { return w.gains[v] - w.gains[u] })
	w.spend(float64(fewest) * (20 + wordTime*float64(len(n.unmet))))
	return inner
}

// clash reports whether two of the vertices attack each other.
func (w *walker) clash(among bitset.Set) bool {
	if w.clashing {
		for v := range among.All() {
			if w.attacks[v].Common(among) > 0 {
				return true
			}
		}
	}
	return false
}

// visit calls leaf for each node below n that is loose or last. It reports
// whether it got to the end, as it does unless leaf returns false or time runs out.
func (w *walker) visit(n *node, depth int, leaf func(*node, kind) bool) bool {
	switch k := w.expand(n); {
	case k == dead:
		return true
	case k != inner:
		return leaf(n, k)
	}
	child := w.at(depth)
	for _, v := range n.branches {
		if w.take(n, v, child); w.spent > w.limit || !w.visit(child, depth+1, leaf) {
			return false
		}
	}
	return true
}
