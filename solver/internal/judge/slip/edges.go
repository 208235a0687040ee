package slip

import "rookery/solver/board"

// edges is a set of the board's outer lines, which a bound that is off by one leaves out.
type edges int

const (
	top edges = 1 << iota
	left
	bottom
	right
)

// usualEdges are the sets that one wrong bound, or one wrong habit, leaves out.
var usualEdges = []struct {
	edges
	name, bound string
}{
	{top, "row 0", "0 < r where 0 <= r is meant"},
	{left, "column 0", "0 < c where 0 <= c is meant"},
	{top | left, "row 0 and column 0", "0 < r and 0 < c where <= is meant"},
	{bottom, "the last row", "r < n - 1 where r < n is meant"},
	{right, "the last column", "c < n - 1 where c < n is meant"},
	{bottom | right, "the last row and column", "< n - 1 where < n is meant"},
	{top | bottom, "the first and the last row", "0 < r < n - 1 where 0 <= r < n is meant"},
	{left | right, "the first and the last column", "0 < c < n - 1 where 0 <= c < n is meant"},
	{top | left | bottom | right, "the squares on the edge", "0 < r < n - 1 where 0 <= r < n is meant"},
}

// edgesAt returns the edges that s lies on.
func edgesAt(s board.Square, rows, cols int) edges {
	return where(s.Row == 0, top) | where(s.Col == 0, left) | where(s.Row == rows-1, bottom) | where(s.Col == cols-1, right)
}

// edgesAhead returns the edges that a step goes towards.
func edgesAhead(step board.Square) edges {
	return where(step.Row < 0, top) | where(step.Col < 0, left) | where(step.Row > 0, bottom) | where(step.Col > 0, right)
}

func where(condition bool, e edges) edges {
	if condition {
		return e
	}
	return 0
}

// A bound is where a walk from a piece ends too early.
type bound struct {
	edges edges
	// oneTest is set where one test bounds all four directions, so that a walk along a
	// left-out edge ends at once too. Otherwise each direction has a loop of its own.
	oneTest bool
}

// endsAt reports whether a walk by such steps stops short of a square on these edges.
func (b bound) endsAt(on edges, step board.Square) bool {
	if !b.oneTest {
		on &= edgesAhead(step)
	}
	return on&b.edges != 0
}
