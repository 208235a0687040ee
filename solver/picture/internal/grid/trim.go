package grid

// What is not part of the board. A row of buttons, of labels or of margin can
// lie just where the next row of squares would. But the board's lines do not
// cross it. Such rows and columns are taken off, from the outside in. Lines
// cannot be seen between walls either, so there they count as drawn.

import (
	"image"
	"math"
	"slices"

	"rookery/solver/picture/internal/raster"
)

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
	middle := rowOf(r, (r.Min.Y+r.Max.Y)/2)
	straddlesAnEdge := 2*l.flatShare(strip) < l.flatShare(middle)
	if straddlesAnEdge && l.uprightShare(strip) < most && !l.isHatched(strip) {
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
	isRuled := raster.Quantile(shares, some) >= most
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
	if drawn < 1 && l.isHatched(strip) {
		return 1
	}
	isOuter := row == r.Min.Y || row == r.Max.Y-1
	if drawn == 1 || len(l.walls) == 0 || isOuter && l.meltsIntoPage(strip) {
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
	inner := r.Inset(1)
	isWall := func(col int) bool {
		colour := l.colour(image.Pt(col, strip.Min.Y))
		return colour.Luma() < dark && slices.ContainsFunc(l.walls, func(w wall) bool {
			return w.at.In(inner) && w.colour.Distance(colour) <= alike
		})
	}
	hidden := 0
	for line := strip.Min.X + 1; line < strip.Max.X; line++ {
		if !l.upright.isDrawn(line, strip.Min.Y) && isWall(line-1) && isWall(line) {
			hidden++
		}
	}
	return float64(hidden) / float64(strip.Dx()-1)
}

// isHatched reports whether a strip within the frame is striped along both its sides, as a game marks a row with a mistake.
func (l *lattice) isHatched(strip image.Rectangle) bool {
	const (
		probes = 12 // in a square
		step   = 40 // luma
	)
	isStriped := func(down float64) bool {
		y := int(l.y.At(float64(strip.Min.Y) + down))
		luma := func(probe int) float64 {
			return l.picture.At(int(l.x.At(float64(strip.Min.X)+float64(probe)/probes)), y).Luma()
		}
		changes := 0
		for probe := range probes * strip.Dx() {
			if math.Abs(luma(probe+1)-luma(probe)) > step {
				changes++
			}
		}
		return changes >= 3*strip.Dx()
	}
	hasEnds := l.upright.isDrawn(strip.Min.X, strip.Min.Y) && l.upright.isDrawn(strip.Max.X, strip.Min.Y)
	return hasEnds && isStriped(0.2) && isStriped(0.8)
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
