package sweep

import (
	"cmp"
	"math"
	"slices"

	"rookery/solver/internal/bitset"
	"rookery/solver/internal/graph"
	"rookery/solver/model"
)

// signatures hashes, for each of the first vertices of an order, what is left
// undecided of its needs. It is 0 for one whose needs are all closed. Vertices
// with one signature do the same for the future.
func signatures(g *graph.Graph, position []int, level int) []uint64 {
	signatures, names := make([]uint64, g.Len()), make([]uint64, g.Len())
	for v := range names {
		if g.HasNeeds() && position[v] >= level {
			names[v] = scramble(uint64(v + 1))
		}
	}
	for _, need := range g.Needs {
		var rest uint64
		for _, v := range need.Members {
			rest += names[v]
		}
		rest = scramble(rest)
		for _, v := range need.Members {
			signatures[v] += rest
		}
	}
	return signatures
}

// scramble spreads the bits of x, and keeps 0.
func scramble(x uint64) uint64 {
	for range 2 {
		x *= 0x9e3779b97f4a7c15
		x ^= x >> 29
	}
	return x
}

// Narrowest returns the order of g's vertices that promises the fewest states:
// by rows, by columns, or along either diagonal. With needs, which a survey
// cuts into ragged parts, it takes one part after another, and may follow its shape.
func Narrowest(g *graph.Graph) []int {
	if !g.HasNeeds() || g.Unmeetable() {
		return narrowestOf(g, straight(g), breadth)
	}
	var order []int
	components := g.Components()
	for i, part := range g.Parts() {
		for _, v := range narrowestOf(part, slices.Concat(straight(part), grown(part)), breadthOfNeeds) {
			order = append(order, components[i][v])
		}
	}
	return order
}

func narrowestOf(g *graph.Graph, orders [][]int, score func(g *graph.Graph, order []int) float64) (best []int) {
	least := math.Inf(1)
	for _, order := range orders {
		if score := score(g, order); best == nil || score < 0.8*least {
			best, least = order, score
		}
	}
	return best
}

func straight(g *graph.Graph) (orders [][]int) {
	for _, slope := range [][2]int{{64, 1}, {1, 64}, {65, 64}, {65, -64}} {
		order := bitset.Full(g.Len()).Members()
		slices.SortFunc(order, func(u, v int) int {
			a, b := g.Squares[u], g.Squares[v]
			return cmp.Compare(slope[0]*(a.Row-b.Row)+slope[1]*(a.Col-b.Col), 0)
		})
		orders = append(orders, order)
	}
	return orders
}

func positions(order []int) []int {
	position := make([]int, len(order))
	for i, v := range order {
		position[v] = i
	}
	return position
}

// breadth scores an order by the decided squares that still attack undecided ones.
func breadth(g *graph.Graph, order []int) float64 {
	position, change := positions(order), make([]int, len(order))
	for i, v := range order {
		last := i
		for u := range g.Conflicts()[v].All() {
			last = max(last, position[u])
		}
		change[i]++
		change[last]--
	}
	score, frontier := 0.0, 0
	for _, delta := range change {
		frontier += delta
		score += math.Exp2(0.7 * float64(min(frontier, 1000)))
	}
	return score
}

// breadthOfNeeds adds, on some levels, the kinds of decided squares that still meet an open need.
func breadthOfNeeds(g *graph.Graph, order []int) float64 {
	const levels = 15
	position, score := positions(order), 0.0
	for i := 1; i <= levels; i++ {
		level := i * len(order) / (levels + 1)
		all, kinds := signatures(g, position, level), map[uint64]bool{0: true}
		for _, v := range order[:level] {
			kinds[all[v]] = true
		}
		score += math.Exp2(0.7 * float64(min(len(kinds), 1000)))
	}
	if slices.ContainsFunc(g.Needs, func(need model.Group) bool { return !need.IsExact() }) {
		return score
	}
	return score + breadth(g, order)
}
