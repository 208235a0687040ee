package hitting

import (
	"rookery/solver/internal/bitset"
)

// hasRoom reports whether some vertices may hold so many pieces.
func (w *walker) hasRoom(vertices bitset.Set, pieces int) bool {
	if pieces <= 0 {
		return true
	}
	if !w.hasConflicts && !w.IsWeighted() {
		return vertices.Len() >= pieces
	}
	copy(w.uncovered, vertices)
	return w.cliquesHold(pieces)
}

// hasRoomIn is hasRoom for what a quota is still owed.
func (w *walker) hasRoomIn(need int, n *node) bool {
	if !w.hasConflicts {
		return true
	}
	copy(w.uncovered, n.free)
	w.uncovered.And(w.members[need])
	return w.cliquesHold(int(n.owed[w.quotaOf[need]]))
}

// cliquesHold covers the uncovered vertices greedily with cliques, each of which
// has one piece at most, and reports whether that leaves room for so many.
func (w *walker) cliquesHold(pieces int) bool {
	looks := 0
	for pieces > 0 && w.uncovered.First() >= 0 {
		heaviest := 0
		copy(w.clique, w.uncovered)
		for v := w.clique.First(); v >= 0; v = w.clique.First() {
			heaviest = max(heaviest, w.Weight(v))
			w.uncovered.Remove(v)
			w.clique.And(w.conflicts[v])
			looks++
		}
		pieces -= heaviest
		looks++
	}
	w.time += float64(looks) * (5 + wordTime*float64(len(w.clique)))
	return pieces <= 0
}

const (
	// With fewer pieces left than this, searching is quicker than pricing.
	worthPricing = 4
	// Needs with more free vertices than this, on average, make prices slow and their bound weak.
	widestPriced = 16
)

// mayMeetNeeds reports whether so many more pieces may meet n's needs, and drops
// the free vertices that would waste too much.
func (w *walker) mayMeetNeeds(n *node, left int) bool {
	unmet := n.unmet.Len()
	onePieceEach := left >= unmet && !w.IsWeighted()
	// Where exact needs alone decide the size, there are always just enough pieces.
	sizeFollows := w.Lumped && len(w.quotas) == len(w.Needs)
	if onePieceEach || sizeFollows {
		return true
	}
	largest, total := w.measureGains(n)
	if !w.gainsSuffice(n, left, unmet, largest) {
		return false
	}
	if left < worthPricing || total > widestPriced*unmet {
		return true
	}
	return w.pricesAllow(n, left)
}

// measureGains sets gains and withGain for the free vertices.
func (w *walker) measureGains(n *node) (largest, total int) {
	looks := 0
	for v := range n.free.All() {
		gain := w.needsOf[v].Common(n.unmet)
		w.gains[v] = gain
		w.withGain[gain]++
		largest = max(largest, gain)
		total += gain
		looks++
	}
	w.time += float64(looks) * (4 + wordTime*float64(len(n.unmet)))
	return largest, total
}

// gainsSuffice adds up what the most useful vertices would meet if they did not
// overlap. It drops those that fall short even beside the best others, and clears withGain.
func (w *walker) gainsSuffice(n *node, left, unmet, largest int) bool {
	byOthers, others := 0, left-1
	for gain := largest; gain > 0 && others > 0; gain-- {
		some := min(others, w.withGain[gain])
		byOthers += some * gain
		others -= some
	}
	clear(w.withGain[:largest+1])
	shortfall := unmet - byOthers
	if shortfall > largest {
		return false
	}
	if shortfall > 0 {
		for v := range n.free.All() {
			if w.gains[v] < shortfall {
				n.free.Remove(v)
			}
		}
	}
	return true
}
