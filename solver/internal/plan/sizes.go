package plan

import (
	"rookery/solver/internal/bitset"
	"rookery/solver/internal/plan/work"
	"rookery/solver/internal/search/optimum"
	"rookery/solver/model"
)

// A task's size and its needs can each imply the other. These functions restate a task by that.

// simplified drops what the rest of t implies. It reports false if t plainly has no placement.
func simplified(t work.Task) (work.Task, bool) {
	t = withoutImplied(t)
	t.Low = max(t.Low, 0)
	if t.High < t.Low || t.Unmeetable() {
		return t, false
	}
	size, implied := t.ImpliedSize()
	switch {
	case !implied:
		return t, true
	case size < t.Low || size > t.High:
		return t, false
	}
	return work.Task{Graph: t.Graph, Low: size, High: size, Lumped: true}, true
}

// withoutImplied drops t's needs if its size meets them anyway: where no more
// pieces fit, every square that could take one is attacked.
func withoutImplied(t work.Task) work.Task {
	if t.HasNeeds() && !t.Lumped && t.Low > 0 && t.Low >= optimum.Bound(t.Graph) && t.MetWhenFull() {
		t.Graph = t.WithoutNeeds()
	}
	return t
}

// filled states t's size by needs, if it can. Where K groups of one piece each
// cover all vertices, as the rows do for n queens, each of them needs its piece.
// An engine can then see at once that a group has no free square left.
func filled(t work.Task) (work.Task, bool) {
	if t.IsWeighted() || t.Lumped || t.Low == 0 {
		return t, false
	}
	var full [][]int
	for _, family := range t.Families() {
		if groups := t.Groups(family); len(groups) == t.Low {
			full = append(full, groups...)
		}
	}
	if cover := optimum.Cliques(t.Graph); full == nil && len(cover) == t.Low {
		full = cover
	}
	needs := make([]model.Group, len(full))
	for i, members := range full {
		needs[i] = model.Group{Kind: model.Line, Members: members, Least: 1, Most: model.Unlimited}
	}
	if len(needs) == 0 {
		return t, false
	}
	return work.Task{Graph: t.WithNeeds(needs), Low: t.Low, High: t.Low, Lumped: true}, true
}

// byFilling is the engine for a task that can be filled.
func byFilling(c *work.Crew, t work.Task, _ float64) *work.Plan {
	full, possible := filled(t)
	if !possible {
		return nil
	}
	return cheapest(c, full, full.Len(), counters(full))
}

// given returns what remains of t on some vertices when others are taken, and the pieces on those.
func given(t work.Task, taken []int, among bitset.Set) (rest work.Task, pieces int) {
	for _, v := range taken {
		among = t.Beside(v, among)
		pieces += t.Weight(v)
	}
	rest = work.Task{Graph: t.Given(taken, among.Members()), Lumped: t.Lumped, Extreme: t.Extreme}
	rest.Low, rest.High = max(0, t.Low-pieces), t.High-pieces
	return rest, pieces
}
