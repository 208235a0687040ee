package sweep

import (
	"math"

	"rookery/solver/internal/graph"
)

const (
	// Smaller parts are quick in any order, and larger ones too wide in all.
	fewestGrown, mostGrown = 32, 1000
	// So are those whose needs have more squares than this, on average.
	widestGrown = 20
	seeds       = 12
)

// grown returns orders that start from various squares and follow the shape of
// the graph. Each takes next the square that keeps the fewest needs open.
func grown(g *graph.Graph) (orders [][]int) {
	through, size := make([][]int, g.Len()), 0
	for e, need := range g.Needs {
		size += len(need.Members)
		for _, v := range need.Members {
			through[v] = append(through[v], e)
		}
	}
	if g.Len() < fewestGrown || g.Len() > mostGrown || size > widestGrown*g.Len() {
		return nil
	}
	for seed := range seeds {
		orders = append(orders, grow(g, through, seed*(g.Len()-1)/(seeds-1)))
	}
	return orders
}

func grow(g *graph.Graph, through [][]int, v int) (order []int) {
	// An open need costs most when half of it is decided, so a square that nears the end of some is preferred.
	cost := func(decided, size int) float64 { return math.Sqrt(float64(decided*(size-decided))) / float64(size) }
	decided, rise := make([]int, len(g.Needs)), make([]float64, g.Len())
	apply := func(e int, sign float64) {
		vertices := g.Needs[e].Members
		if decided[e] < len(vertices) {
			change := sign * (cost(decided[e]+1, len(vertices)) - cost(decided[e], len(vertices)))
			for _, u := range vertices {
				rise[u] += change
			}
		}
	}
	for e := range g.Needs {
		apply(e, 1)
	}
	near := make([]bool, g.Len())
	for len(order) < g.Len() {
		order, rise[v] = append(order, v), math.Inf(1)
		for _, e := range through[v] {
			apply(e, -1)
			decided[e]++
			apply(e, 1)
			for _, u := range g.Needs[e].Members {
				near[u] = true
			}
		}
		least := math.Inf(1)
		for u, score := range rise {
			if !near[u] {
				score += float64(len(g.Needs)) // a jump comes last
			}
			if score < least {
				v, least = u, score
			}
		}
	}
	return order
}
