package tree

import (
	"math"

	"rookery/solver/internal/graph"
	"rookery/solver/internal/plan/work"
)

// grownOrders returns sweeps that start from various squares and follow the walls,
// where a straight one would cut through many needs.
func grownOrders(c *work.Crew, g *graph.Graph) (orders [][]int) {
	const (
		seeds = 12
		// Smaller graphs are quick in any order. Larger ones, and those with larger needs, are too wide in all.
		fewestVertices, mostVertices, largestNeed = 32, 400, 20
	)
	if g.Len() < fewestVertices || g.Len() > mostVertices || g.NeedsSize() > largestNeed*g.Len() {
		return nil
	}
	through := make([][]int, g.Len())
	for i, need := range g.Needs {
		for _, v := range need.Members {
			through[v] = append(through[v], i)
		}
	}
	for seed := range seeds {
		orders = append(orders, grow(g, through, seed*(g.Len()-1)/(seeds-1)))
		c.Spend(float64(2*g.Len()*g.Len() + 3*g.NeedsSize()*g.NeedsSize()/len(g.Needs)))
	}
	return orders
}

// grow begins at v, and takes next the vertex that adds least to the openness of the needs through it.
func grow(g *graph.Graph, through [][]int, v int) (order []int) {
	decided := make([]int, len(g.Needs)) // members of each
	rise := make([]float64, g.Len())     // in openness, if the vertex came next
	addRise := func(need int, sign float64) {
		members := g.Needs[need].Members
		if decided[need] == len(members) {
			return
		}
		change := openness(decided[need]+1, len(members)) - openness(decided[need], len(members))
		for _, u := range members {
			rise[u] += sign * change
		}
	}
	for need := range g.Needs {
		addRise(need, 1)
	}
	isNear := make([]bool, g.Len())
	for len(order) < g.Len() {
		order = append(order, v)
		rise[v] = math.Inf(1)
		for _, need := range through[v] {
			addRise(need, -1)
			decided[need]++
			addRise(need, 1)
			for _, u := range g.Needs[need].Members {
				isNear[u] = true
			}
		}
		least := math.Inf(1)
		for u, score := range rise {
			if !isNear[u] {
				score += float64(len(g.Needs)) // a jump comes last
			}
			if score < least {
				v, least = u, score
			}
		}
	}
	return order
}

// openness is greatest for a need that is half decided, so a sweep prefers to finish those it has begun.
func openness(decided, size int) float64 {
	return math.Sqrt(float64(decided*(size-decided))) / float64(size)
}
