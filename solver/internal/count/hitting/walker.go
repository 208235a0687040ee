package hitting

import (
	"math"
	"slices"

	"rookery/solver/internal/bitset"
	"rookery/solver/internal/plan/work"
)

// A verdict says what expand found.
type verdict int

const (
	dead      verdict = iota
	anySubset         // every subset of the free vertices completes the placement
	anyOne            // any one free vertex completes it
	branching
)

const (
	nodeTime = 30
	wordTime = 1.6
)

// A walker is one worker's way through a tree.
type walker struct {
	*tree
	tab      work.Tab
	time     float64 // of the steps that are not on the tab yet
	deadline float64 // the tab's total at which visit gives up
	stack    []*node

	// Room for the bounds to work in.
	uncovered, clique bitset.Set
	gains             []int // the unmet needs that each vertex meets
	withGain          []int // how many free vertices have each gain
	pricer            pricer
}

func (t *tree) newWalker(c *work.Crew) *walker {
	return &walker{
		tree:      t,
		tab:       c.Tab(),
		deadline:  math.Inf(1),
		uncovered: bitset.New(t.Len()),
		clique:    bitset.New(t.Len()),
		gains:     make([]int, t.Len()),
		withGain:  make([]int, len(t.Needs)+1),
	}
}

// lap returns the time of the steps since the last lap.
func (w *walker) lap() float64 {
	time := w.time
	w.time = 0
	return time
}

// visit calls leaf for each node below n that is anySubset or anyOne. It reports
// whether it got to the end, as it does unless leaf returns false or time runs out.
func (w *walker) visit(n *node, depth int, leaf func(*node, verdict) bool) bool {
	found := w.expand(n)
	w.tab.Charge(w.lap())
	if found == dead {
		return true
	}
	if found != branching {
		return leaf(n, found)
	}
	if depth == len(w.stack) {
		w.stack = append(w.stack, w.newNode())
	}
	child := w.stack[depth]
	for _, v := range n.branches {
		w.take(n, v, child)
		if w.tab.Total() > w.deadline || !w.visit(child, depth+1, leaf) {
			return false
		}
	}
	return true
}

// expand drops the free vertices that lead nowhere, and chooses n's branches.
func (w *walker) expand(n *node) verdict {
	w.time += nodeTime + wordTime*float64(len(n.free)+len(n.unmet)) + float64(len(n.prices)+len(n.owed))/8
	n.branches = n.branches[:0]
	left := w.High - n.size
	allMet := n.unmet.First() < 0
	oneVertexLeft := left == 1 && !w.IsWeighted()
	switch {
	case left < 0, left == 0 && !allMet:
		return dead
	case allMet && (left == 0 || oneVertexLeft || w.isIndependent(n.free)):
		return anySubset
	case oneVertexLeft:
		return w.keepFinishers(n)
	case w.checksRoom && !w.hasRoom(n.free, w.Low-n.size):
		return dead
	case allMet:
		n.branches = slices.AppendSeq(n.branches, n.free.All())
		n.branches = append(n.branches, noMore)
		return branching
	case !w.mayMeetNeeds(n, left):
		return dead
	}
	return w.branch(n)
}

func (w *walker) isIndependent(vertices bitset.Set) bool {
	if !w.hasConflicts {
		return true
	}
	for v := range vertices.All() {
		if w.conflicts[v].Common(vertices) > 0 {
			return false
		}
	}
	return true
}

// keepFinishers keeps the free vertices that meet every need at once.
func (w *walker) keepFinishers(n *node) verdict {
	isBeyondOnePiece := func(owed int16) bool { return owed > 1 || owed < 0 }
	if n.size+1 < w.Low || slices.ContainsFunc(n.owed, isBeyondOnePiece) {
		return dead
	}
	lookTime := wordTime * float64(1+len(n.free))
	for need := range n.unmet.All() {
		w.time += lookTime
		var remaining uint64
		for i, members := range w.members[need] {
			n.free[i] &= members
			remaining |= n.free[i]
		}
		if remaining == 0 {
			return dead
		}
	}
	return anyOne
}

// branch gives n a branch for each vertex that can be the first to meet its narrowest need.
func (w *walker) branch(n *node) verdict {
	need, choices := w.narrowestNeed(n)
	if choices <= 0 {
		return dead
	}
	n.branches = slices.AppendSeq(n.branches, w.spans[need].Within(n.free))
	// The most useful vertices go first: they lead to a placement soonest, and the rest do without them.
	for _, v := range n.branches {
		w.gains[v] = w.needsOf[v].Common(n.unmet)
	}
	slices.SortStableFunc(n.branches, func(u, v int) int { return w.gains[v] - w.gains[u] })
	w.time += float64(len(n.branches)) * (20 + wordTime*float64(len(n.unmet)))
	n.branches = n.branches[:choices]
	return branching
}

// narrowestNeed returns the unmet need with the fewest choices for its next piece,
// which must leave a vertex for each further one. There are none if it cannot be met.
func (w *walker) narrowestNeed(n *node) (narrowest, choices int) {
	choices = math.MaxInt
	for need := range n.unmet.All() {
		members, wanted := w.spans[need], w.wanted(n, need)
		w.time += wordTime * float64(2+members.Words())
		ways := members.Common(n.free) - (wanted - 1)
		if ways <= 0 || wanted > 1 && !w.hasRoomIn(need, n) {
			return need, 0
		}
		if ways < choices {
			narrowest, choices = need, ways
		}
	}
	return narrowest, choices
}
