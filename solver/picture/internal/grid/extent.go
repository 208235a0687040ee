package grid

// Where the board ends. There are two first tries. One is the ruled part: each
// square scores by its drawn sides, and Kadane's algorithm finds the rectangle
// with the largest sum. The other is the whole box, for lines may be hidden
// between walls or never drawn within a region. Both are then trimmed of outer
// rows and columns that the lines do not cross: buttons, labels and margins.

import (
	"image"
	"iter"
	"math"

	"rookery/solver/picture/internal/raster"
)

// extent returns the squares of the lattice that make the board.
func (l *lattice) extent(g guess) image.Rectangle {
	const sparse = 0.5 // of the sides
	whole := l.squaresOf(g.box)
	if g.isFrame && l.isFramed(whole) && l.drawnShare(whole) < sparse {
		return whole
	}
	whole = l.trimmed(whole)
	ruled := l.trimmed(l.ruledPart())
	if l.isFramed(whole) && l.score(whole) > l.score(ruled) {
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

func (l *lattice) trimmed(r image.Rectangle) image.Rectangle {
	for {
		next := l.withoutForeignRows(r)
		next = transpose(l.transposed().withoutForeignRows(transpose(next)))
		if next == r {
			return r
		}
		r = next
	}
}

// withoutForeignRows takes off the top row and the bottom row, where they are no part of the board.
func (l *lattice) withoutForeignRows(r image.Rectangle) image.Rectangle {
	if r.Dx() < 2 || r.Dy() < 3 {
		return r
	}
	rest := r
	if l.isForeign(r, r.Min.Y, r.Min.Y+1, r.Min.Y+1) {
		rest.Min.Y++
	}
	if l.isForeign(r, r.Max.Y-1, r.Max.Y-2, r.Max.Y-1) {
		rest.Max.Y--
	}
	return rest
}

// isForeign judges an outer row of r, given the next row and the line that parts the two.
func (l *lattice) isForeign(r image.Rectangle, row, next, parting int) bool {
	const most, some = 0.8, 0.6 // shares
	strip := rowOf(r, row)
	if l.uprightShare(strip) < 1 && 2*l.flatShare(strip) < l.flatShare(rowOf(r, (r.Min.Y+r.Max.Y)/2)) {
		return true
	}
	// Text may have a few strokes in the right places, but the lines do not lead to it.
	crossed := l.crossedShare(r, row)
	if crossed >= some && crossed+l.crossedShare(r, next) >= 2*some {
		return false
	}
	var shares []float64
	for y := r.Min.Y; y < r.Max.Y; y++ {
		shares = append(shares, l.uprightShare(rowOf(r, y)))
	}
	isRuled := raster.Quantile(shares, 0.6) >= most
	if isRuled {
		return true
	}
	// No row of this board has many lines. But its frame is drawn, and so gives away what lies outside.
	isParted := l.level.share(parting, r.Min.X, r.Max.X) > some
	return crossed < some && isParted && !l.sharesColours(strip, r.Inset(1))
}

func rowOf(r image.Rectangle, row int) image.Rectangle {
	return image.Rect(r.Min.X, row, r.Max.X, row+1)
}

// crossedShare returns how many of the upright sides in a row of r are drawn, or would be but for walls.
func (l *lattice) crossedShare(r image.Rectangle, row int) float64 {
	strip := rowOf(r, row)
	drawn := l.uprightShare(strip)
	isOuter := row == r.Min.Y || row == r.Max.Y-1
	if drawn == 1 || isOuter && l.meltsIntoPage(strip) {
		return drawn
	}
	return drawn + l.hiddenShare(strip, r)
}

// ruledShare is crossedShare for all of r, in the direction in which it is less.
func (l *lattice) ruledShare(r image.Rectangle) float64 {
	mean := func(l *lattice, r image.Rectangle) float64 {
		sum := 0.0
		for row := r.Min.Y; row < r.Max.Y; row++ {
			sum += l.crossedShare(r, row)
		}
		return sum / float64(r.Dy())
	}
	return min(mean(l, r), mean(l.transposed(), transpose(r)))
}

// hiddenShare returns how many upright sides of a row cannot be seen, since they lie between walls like those of r.
func (l *lattice) hiddenShare(strip, r image.Rectangle) float64 {
	isWall := func(col int) bool {
		colour := l.colour(image.Pt(col, strip.Min.Y))
		return colour.Luma() < dark && l.hasSquareLike(r.Inset(1), colour)
	}
	hidden := 0
	for line := strip.Min.X + 1; line < strip.Max.X; line++ {
		if !l.upright.isDrawn(line, strip.Min.Y) && isWall(line-1) && isWall(line) {
			hidden++
		}
	}
	return float64(hidden) / float64(strip.Dx()-1)
}

// hasSquareLike reports whether r has a square of a colour, with enough sides drawn that it is surely on the board.
func (l *lattice) hasSquareLike(r image.Rectangle, colour raster.Colour) bool {
	for p := range points(r) {
		upright, level := l.drawnSides(p.X, p.Y)
		if upright+level >= 3 && colour.Distance(l.colour(p)) <= alike {
			return true
		}
	}
	return false
}

// meltsIntoPage reports whether a strip is all dark, and so is what lies beyond its ends.
// On a dark page that is more likely a row of buttons than one of walls.
func (l *lattice) meltsIntoPage(strip image.Rectangle) bool {
	for col := strip.Min.X - 1; col <= strip.Max.X; col++ {
		if l.colour(image.Pt(col, strip.Min.Y)).Luma() >= dark {
			return false
		}
	}
	return true
}

// sharesColours reports whether a strip has more than one colour, of which one is also in inner.
func (l *lattice) sharesColours(strip, inner image.Rectangle) bool {
	isVaried, isShared := false, false
	for p := range points(strip) {
		isVaried = isVaried || l.colour(p).Distance(l.colour(strip.Min)) > alike
		isShared = isShared || l.hasColour(inner, l.colour(p))
	}
	return isVaried && isShared
}

func (l *lattice) hasColour(r image.Rectangle, colour raster.Colour) bool {
	for p := range points(r) {
		if colour.Distance(l.colour(p)) <= alike {
			return true
		}
	}
	return false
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

// score is about the length in pixels of the inner lines that are drawn, less that of those that are not.
// So half the true pitch and twice it both score less, and a large board beats a small one.
func (l *lattice) score(r image.Rectangle) float64 {
	if r.Dx() < 2 || r.Dy() < 2 {
		return 0
	}
	return min(l.uprightScore(r), l.transposed().uprightScore(transpose(r)))
}

func (l *lattice) uprightScore(r image.Rectangle) float64 {
	const breakEven = 0.22
	sum := 0.0
	for line := r.Min.X + 1; line < r.Max.X; line++ {
		// The root credits a line that shows only where regions meet.
		sum += math.Sqrt(l.clearShare(line, r)) - breakEven
	}
	return sum * float64(r.Dy()) * l.y.Pitch
}

// clearShare is how much of a line is drawn, without the sides so much fainter
// than the next line that they may be its echo in a JPEG.
func (l *lattice) clearShare(line int, r image.Rectangle) float64 {
	const (
		echo      = 0.15 // of the contrast that causes it
		echoReach = 16   // pixels
	)
	drawn := 0
	for row := r.Min.Y; row < r.Max.Y; row++ {
		nextLine := max(l.upright[line-1][row], l.upright[line+1][row])
		mayBeEcho := l.x.Pitch < echoReach && l.upright[line][row] < echo*nextLine
		if l.upright.isDrawn(line, row) && !mayBeEcho {
			drawn++
		}
	}
	return float64(drawn) / float64(r.Dy())
}
