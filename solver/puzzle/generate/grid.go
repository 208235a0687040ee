package generate

import "rookery/solver/board"

// A grid numbers the squares of a rectangle in row-major order, and walks between those that share a side.
type grid struct {
	rows, cols int
	beside     [][]int

	cameFrom []int // for each square that the last flood reached, the one before it; else unreached
	queue    []int
}

const unreached = -1

func newGrid(rows, cols int) *grid {
	g := &grid{rows: rows, cols: cols, cameFrom: make([]int, rows*cols)}
	open, _ := board.New(rows, cols)
	for s := range open.All() {
		var beside []int
		for _, next := range open.Beside(s) {
			beside = append(beside, g.number(next))
		}
		g.beside = append(g.beside, beside)
	}
	return g
}

func (g *grid) area() int                 { return g.rows * g.cols }
func (g *grid) number(s board.Square) int { return s.Row*g.cols + s.Col }
func (g *grid) square(s int) board.Square { return board.Square{Row: s / g.cols, Col: s % g.cols} }

// flood returns the starts and all that they reach through squares that are
// inside, nearest first. The list lasts until the next flood.
func (g *grid) flood(inside func(int) bool, starts ...int) []int {
	for s := range g.cameFrom {
		g.cameFrom[s] = unreached
	}
	g.queue = append(g.queue[:0], starts...)
	for _, s := range starts {
		g.cameFrom[s] = s
	}
	for i := 0; i < len(g.queue); i++ {
		for _, next := range g.beside[g.queue[i]] {
			if g.cameFrom[next] == unreached && inside(next) {
				g.cameFrom[next] = g.queue[i]
				g.queue = append(g.queue, next)
			}
		}
	}
	return g.queue
}

// holdsTogether reports whether the neighbours that s leaves behind in an area still reach each other.
func (g *grid) holdsTogether(s int, inside func(int) bool) bool {
	flooded := false
	for _, neighbour := range g.beside[s] {
		switch {
		case !inside(neighbour):
		case !flooded:
			g.flood(inside, neighbour)
			flooded = true
		case g.cameFrom[neighbour] == unreached:
			return false
		}
	}
	return true
}
