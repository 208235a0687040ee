package twins

import (
	"math/rand/v2"
	"slices"

	"rookery/solver/board"
	"rookery/solver/internal/bitset"
	"rookery/solver/internal/graph"
	"rookery/solver/internal/work"
)

const (
	// Improving an order may take this part of the time that it will run,
	searchShare = 0.15
	// and at most this long while it is beyond the budget.
	refusalEffort = 50 * work.Millisecond
	// An order this many times dearer than its rival or the budget is not improved.
	hopeless = 1000
)

// natural returns the best of some natural orders, with the open block left in and out.
func natural(c *work.Crew, t work.Task, rival float64) (owner *scheduler, best *schedule) {
	limit := rival * min(hopeless, 1+rival/(100*work.Millisecond))
	block := openBlock(t.Lines)
	for _, deferred := range [][]int{block, nil} {
		s := &scheduler{crew: c, near: without(t.Lines, deferred), left: t.Lines.Left, high: t.High}
		for _, order := range naturalOrders(t, deferred) {
			if found := s.schedule(order, limit); found != nil {
				best, owner, limit = found, s, found.cost.Time
			}
		}
	}
	return owner, best
}

// openBlock returns lines that all cross each other, with many crossings. It
// tries the longest lines of each side.
func openBlock(g *graph.Bipartite) []int {
	near, degrees := g.Neighbours(), g.Degrees()
	var block []int
	area := 0
	for _, side := range sides(g) {
		slices.SortStableFunc(side, func(a, b int) int { return degrees[b] - degrees[a] })
		common := slices.Clone(near[side[0]])
		for i, line := range side {
			if common.And(near[line]); (i+1)*common.Len() > area {
				area, block = (i+1)*common.Len(), append(common.Members(), side[:i+1]...)
			}
		}
	}
	return block
}

func sides(g *graph.Bipartite) [2][]int {
	all := bitset.Full(g.Len()).Members()
	return [2][]int{all[:g.Left:g.Left], all[g.Left:]}
}

// without returns each line's crossings outside the block. The block's lines
// cross an extra one that never arrives, which keeps them to the end.
func without(g *graph.Bipartite, block []int) []bitset.Set {
	near, inBlock := bitset.Many(g.Len(), g.Len()+2), bitset.New(g.Len())
	for _, line := range block {
		inBlock.Add(line)
		near[line].Add(g.Len() + min(line/g.Left, 1))
	}
	for i := range g.Edges {
		if ends := g.Ends(i); !inBlock.Has(ends[0]) || !inBlock.Has(ends[1]) {
			near[ends[0]].Add(ends[1])
			near[ends[1]].Add(ends[0])
		}
	}
	return near
}

// naturalOrders brings one side first, which costs nothing, and then the other
// across the board or by length. A block's lines on the first side come last.
func naturalOrders(t work.Task, block []int) (orders [][]int) {
	g := t.Lines
	degrees, position := g.Degrees(), make([]int, g.Len())
	steps := [2]board.Square{{Col: 1}, {Row: 1}}
	for side, family := range t.Families() {
		steps[side] = family.Step
	}
	for v, s := range t.Squares {
		for side, line := range g.Ends(v) {
			// This is the same all along a line, and rises across the board.
			if position[line] = s.Row*steps[side].Col - s.Col*steps[side].Row; steps[side].Col <= 0 {
				position[line] = -position[line]
			}
		}
	}
	for first := range 2 {
		lines := sides(g)
		var early, late []int
		for _, line := range lines[first] {
			if slices.Contains(block, line) {
				late = append(late, line)
			} else {
				early = append(early, line)
			}
		}
		second := lines[1-first]
		slices.SortStableFunc(second, func(a, b int) int { return position[a] - position[b] })
		orders = append(orders, slices.Concat(early, second, late))
		slices.SortStableFunc(second, func(a, b int) int { return degrees[a] - degrees[b] })
		orders = append(orders, slices.Concat(early, second, late))
	}
	return orders
}

// improve moves runs of lines at random, and keeps each move that is no worse.
func (s *scheduler) improve(best *schedule, rival float64) *schedule {
	random, n := rand.New(rand.NewPCG(1, 1)), len(best.order)
	for start := s.effort; ; {
		allowance := searchShare * min(best.cost.Time, rival)
		if !best.cost.Within(s.crew.Limit()) {
			allowance = min(allowance, refusalEffort)
		}
		if s.effort-start >= min(allowance, 10*refusalEffort) || best.cost.Time > hopeless*min(rival, s.crew.Budget.Time) {
			return best
		}
		from := random.IntN(n)
		to := from + 1
		for to < n && slices.Equal(s.near[best.order[to]], s.near[best.order[from]]) {
			to++
		}
		rest := slices.Concat(best.order[:from], best.order[to:])
		order := slices.Insert(rest, random.IntN(len(rest)+1), best.order[from:to]...)
		if found := s.schedule(order, best.cost.Time); found != nil && found.cost.Time <= best.cost.Time {
			best = found
		}
	}
}
