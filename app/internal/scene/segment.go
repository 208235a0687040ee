package scene

import "math"

// A Point is a place on the board in units of one square, x to the right.
type Point struct{ X, Y float64 }

// Points returns the corners of the line as it is drawn: clear of the pieces
// at its ends, and touching whatever blocks it.
func (l Line) Points() []Point {
	points := make([]Point, len(l.Through))
	for i, s := range l.Through {
		points[i] = Point{float64(s.Col) + 0.5, float64(s.Row) + 0.5}
	}
	if len(points) == 1 {
		return []Point{points[0], points[0]} // a round cap makes this a dot
	}
	const clearOfPiece, edgeOfSquare = 0.36, 0.5
	from, to := points[0], points[1]
	switch l.Class {
	case Ray:
		points[0] = towards(from, to, clearOfPiece)
	case BlockedRay:
		points[0] = towards(from, to, clearOfPiece)
		points[1] = towards(to, from, edgeOfSquare)
	case TakingRay, Conflict:
		points[0] = towards(from, to, clearOfPiece)
		points[1] = towards(to, from, clearOfPiece)
	}
	if l.within != (Point{}) {
		points[0], points[1] = l.clipped(points[0], points[1]), l.clipped(points[1], points[0])
	}
	return points
}

// clipped moves an end that is off the board along the line, to the edge.
func (l Line) clipped(end, other Point) Point {
	outside := func(from, to, size float64) float64 {
		if from == to {
			return 0
		}
		return (min(max(from, 0), size) - from) / (to - from)
	}
	share := min(1, max(0, outside(end.X, other.X, l.within.X), outside(end.Y, other.Y, l.within.Y)))
	return Point{end.X + (other.X-end.X)*share, end.Y + (other.Y-end.Y)*share}
}

// towards moves from by so many squares along its longer axis.
func towards(from, to Point, squares float64) Point {
	dx, dy := to.X-from.X, to.Y-from.Y
	share := squares / max(math.Abs(dx), math.Abs(dy))
	return Point{from.X + dx*share, from.Y + dy*share}
}
