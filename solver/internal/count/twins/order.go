package twins

import (
	"math"
	"math/rand/v2"
	"slices"

	"rookery/solver/internal/bitset"
	"rookery/solver/internal/graph"
	"rookery/solver/internal/plan/work"
)

// openBlock returns lines that all cross each other, with many crossings. It
// tries the longest lines of each side.
func openBlock(g *graph.Bipartite) []int {
	near, degrees := g.Neighbours(), g.Degrees()
	var block []int
	largest := 0
	for _, side := range sides(g) {
		slices.SortStableFunc(side, func(a, b int) int { return degrees[b] - degrees[a] })
		common := slices.Clone(near[side[0]])
		for i, line := range side {
			common.And(near[line])
			if area := (i + 1) * common.Len(); area > largest {
				largest = area
				block = append(common.Members(), side[:i+1]...)
			}
		}
	}
	return block
}

func sides(g *graph.Bipartite) [2][]int {
	all := bitset.Full(g.Len()).Members()
	return [2][]int{all[:g.Left:g.Left], all[g.Left:]}
}

// naturalOrders brings one side first, which costs nothing, and then the other
// across the board or by length. A block's lines on the first side come last.
func naturalOrders(g *graph.Bipartite, block []int) (orders [][]int) {
	degrees := g.Degrees()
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
		for _, rank := range [][]int{g.Position, degrees} {
			slices.SortStableFunc(second, func(a, b int) int { return rank[a] - rank[b] })
			orders = append(orders, slices.Concat(early, second, late))
		}
	}
	return orders
}

// ordersFromTheEnd offers the board's own order, which suits sparse boards, and
// two greedy ones: by the fewest classes, which suits staircases, and by the fewest states.
func (n *network) ordersFromTheEnd(c *work.Crew) [][]int {
	fewestClasses := func(sizes []int) float64 { return float64(len(sizes)*n.lines() + sizes[0]) }
	fewestStates := func(sizes []int) float64 {
		states := 1.0
		for _, size := range sizes[1:] {
			states *= float64(size + 1)
		}
		return states
	}
	return [][]int{bitset.Full(n.lines()).Members(), n.greedyOrder(c, fewestClasses), n.greedyOrder(c, fewestStates)}
}

// greedyOrder puts last, each time, the line that splits the others into the classes with the least score.
func (n *network) greedyOrder(c *work.Crew, score func(sizes []int) float64) []int {
	order := bitset.Full(n.lines()).Members()
	class, scratch := make([]int, n.lines()), make([]int, n.lines())
	for last := n.lines() - 1; last > 0; last-- {
		swap := func(i int) { order[i], order[last] = order[last], order[i] }
		best, least := last, math.Inf(1)
		for i := last; i >= 0; i-- {
			swap(i)
			if s := score(n.refine(scratch, class, order[:last], order[last])); s < least {
				best, least = i, s
			}
			swap(i)
		}
		swap(best)
		n.refine(class, class, order[:last], order[last])
		c.Spend(float64(last * (150 + 5*n.lines())))
	}
	return order
}

// refine splits the classes of the given lines by how they cross another, and
// returns the new classes' sizes. Class 0 stays that of lines that cross no later one.
func (n *network) refine(next, class, lines []int, by int) (sizes []int) {
	ways := len(n.kinds) + 1 // to cross it, or not to
	number := make([]int16, (slices.Max(class)+1)*ways)
	sizes = []int{0}
	for _, line := range lines {
		i := class[line]*ways + n.kind(n.crossings[by], line) + 1
		if i > 0 && number[i] == 0 {
			number[i] = int16(len(sizes))
			sizes = append(sizes, 0)
		}
		next[line] = int(number[i])
		sizes[number[i]]++
	}
	return sizes
}

const (
	// Improving an order may take this part of the time that it will run, up to a limit,
	searchShare   = 0.15
	longestEffort = 500 * work.Millisecond
	// and at most this long while it is beyond the budget.
	refusalEffort = 50 * work.Millisecond
)

// improve is hill climbing. It moves a run of twins at random, and keeps each move that is no worse.
func (s *schedule) improve(rival float64) *schedule {
	random, best, lines := rand.New(rand.NewPCG(1, 1)), s, len(s.order)
	for start := s.effort; s.effort-start < best.allowance(rival); {
		from := random.IntN(lines)
		to := from + 1
		for to < lines && slices.Equal(s.crossings[best.order[to]], s.crossings[best.order[from]]) {
			to++
		}
		rest := slices.Concat(best.order[:from], best.order[to:])
		order := slices.Insert(rest, random.IntN(len(rest)+1), best.order[from:to]...)
		if found := s.schedule(order, best.cost.Time); found != nil && found.cost.Time <= best.cost.Time {
			best = found
		}
	}
	return best
}

// allowance returns how much climbing the schedule is worth in all.
func (s *schedule) allowance(rival float64) float64 {
	share := searchShare * min(s.cost.Time, rival)
	switch {
	case s.cost.Time > hopeless*min(rival, s.crew.Budget.Time):
		return 0
	case !s.cost.Within(s.crew.Limit()):
		return min(share, refusalEffort)
	}
	return min(share, longestEffort)
}
