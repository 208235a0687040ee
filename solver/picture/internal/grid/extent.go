package grid

// Where the board ends. There are two first tries. One is the ruled part: each
// square scores by its drawn sides, and Kadane's algorithm finds the rectangle
// with the largest sum. The other is the whole box, for lines may be hidden
// between walls or never drawn within a region. Both are then trimmed.

import (
	"image"
	"iter"
	"math"
)

// extent returns the squares of the lattice that make the board.
func (l *lattice) extent(g guess) image.Rectangle {
	const sparse = 0.5 // of the sides
	whole := l.squaresOf(g.box)
	isOwnFrame := g.isFrame && l.isFramed(whole) && !l.isFramed(whole.Inset(1)) // and not that of a card
	if isOwnFrame && l.drawnShare(whole) < sparse {
		return whole
	}
	whole = l.trimmed(whole)
	ruled := l.trimmed(l.ruledPart())
	if l.isFramed(whole) && l.lineScore(whole) > l.lineScore(ruled) {
		return whole
	}
	return ruled
}

// squaresOf rounds a box of pixels to squares.
func (l *lattice) squaresOf(box image.Rectangle) image.Rectangle {
	return image.Rect(l.x.nearest(box.Min.X), l.y.nearest(box.Min.Y), l.x.nearest(box.Max.X), l.y.nearest(box.Max.Y))
}

func (a Axis) nearest(pixel int) (line int) {
	line = int(math.Round((float64(pixel) - a.Start) / a.Pitch))
	return min(max(line, 0), a.Count)
}

// ruledPart returns the rectangle whose squares score most.
func (l *lattice) ruledPart() image.Rectangle {
	var best image.Rectangle
	bestSum := 0.0
	for top := range l.y.Count {
		columns := make([]float64, l.x.Count)
		for bottom := top; bottom < l.y.Count; bottom++ {
			left, sum := 0, 0.0
			for col := range columns {
				columns[col] += l.squareScore(col, bottom)
				if sum <= 0 {
					left, sum = col, 0
				}
				sum += columns[col]
				if sum > bestSum {
					best, bestSum = image.Rect(left, top, col+1, bottom+1), sum
				}
			}
		}
	}
	return best
}

// squareScore is negative for a square beside the board, which has lines in one direction at most.
func (l *lattice) squareScore(col, row int) float64 {
	upright, level := l.drawnSides(col, row)
	switch {
	case upright == 0 || level == 0:
		return -0.6
	case upright+level == 4:
		return 1
	case upright+level == 3:
		return 0.5
	}
	return 0.1
}

func points(r image.Rectangle) iter.Seq[image.Point] {
	return func(yield func(image.Point) bool) {
		for y := r.Min.Y; y < r.Max.Y; y++ {
			for x := r.Min.X; x < r.Max.X; x++ {
				if !yield(image.Pt(x, y)) {
					return
				}
			}
		}
	}
}
