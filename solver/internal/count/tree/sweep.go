package tree

import (
	"math"
	"slices"

	"rookery/solver/internal/graph"
	"rookery/solver/internal/plan/work"
)

// inOrder returns the sweep that decides the vertices in the given order.
func inOrder(order []int) *shape {
	return &shape{order: order, root: &branch{fork: len(order), end: len(order)}}
}

// A smaller graph is quick in any order.
const worthTurning, worthTurningWithNeeds = 64, 24

// sweeps returns the straight sweep that promises the fewest states, and for guards a grown one if that promises fewer still.
func sweeps(c *work.Crew, t work.Task, q question) []*shape {
	isSmall := t.Len() <= worthTurningWithNeeds || t.Len() <= worthTurning && !t.HasNeeds()
	if isSmall || bansWidely(t.Graph) && !t.HasNeeds() {
		return []*shape{inOrder(t.All().Members())}
	}
	gauge := newGauge(c, t.Graph, q.mostPieces(t))
	straight, straightStates := gauge.narrowest(straightOrders(t.Graph))
	shapes := []*shape{inOrder(straight)}
	if !gauge.guards {
		return shapes
	}
	if grown, states := gauge.narrowest(grownOrders(c, t.Graph)); states < straightStates {
		shapes = append(shapes, inOrder(grown))
	}
	return shapes
}

// narrowest returns the order with the fewest states on some sampled levels, and that number.
func (g *gauge) narrowest(orders [][]int) (best []int, least float64) {
	bitsAt := g.frontierBits
	if g.guards {
		bitsAt = g.guardBits
	}
	least = math.Inf(1)
	for _, order := range orders {
		position := positions(order)
		middle := bitsAt(position, g.Len()/2)
		states := math.Exp2(middle)
		if middle < hopelessBits {
			for _, eighths := range []int{2, 3, 5, 6} {
				states += math.Exp2(bitsAt(position, g.Len()*eighths/8))
			}
		}
		// The gauge is rough, so rows give way only to what is clearly narrower.
		if best == nil || states < 0.8*least {
			best, least = order, states
		}
		if middle > 2*hopelessBits && g.NeedsSize() > 100*g.Len() {
			break // the others are as hopeless, and slow to gauge
		}
	}
	return best, least
}

// straightOrders go by rows, by columns and along either diagonal.
func straightOrders(g *graph.Graph) (orders [][]int) {
	for _, slope := range [][2]int{{64, 1}, {1, 64}, {65, 64}, {65, -64}} {
		order := g.All().Members()
		slices.SortStableFunc(order, func(u, v int) int {
			a, b := g.Squares[u], g.Squares[v]
			return slope[0]*(a.Row-b.Row) + slope[1]*(a.Col-b.Col)
		})
		orders = append(orders, order)
	}
	return orders
}

// bansWidely reports whether a piece claims lines in more than two directions, as a queen does.
func bansWidely(g *graph.Graph) bool { return len(g.Families()) > 2 }

// piecesAhead returns for each position of a sweep a number of needs that share
// no vertex and lie wholly from there on. At least as many pieces must follow.
func piecesAhead(g *graph.Graph) []int {
	startingAt := make([][]int, g.Len())
	for i, need := range g.Needs {
		if need.Least > 0 {
			startingAt[need.Members[0]] = append(startingAt[need.Members[0]], i)
		}
	}
	ahead, used := make([]int, g.Len()+1), make([]bool, g.Len())
	for v := g.Len() - 1; v >= 0; v-- {
		ahead[v] = ahead[v+1]
		for _, i := range startingAt[v] {
			members := g.Needs[i].Members
			if slices.ContainsFunc(members, func(u int) bool { return used[u] }) {
				continue
			}
			for _, u := range members {
				used[u] = true
			}
			ahead[v]++
		}
	}
	return ahead
}
