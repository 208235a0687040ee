package grid

// A board cut off at a line leaves no evidence outside itself. But the sides of
// a whole board end alike: each has a frame or a margin, or after a tight crop
// none has. So a bare side at the picture's edge is suspect if others are not bare.

import (
	"image"
	"slices"

	"rookery/solver/picture/internal/raster"
)

// A rim is what lies between one side of the squares and the picture's edge.
type rim struct {
	width  float64 // in pixels, beyond those of an inner line
	isBare bool    // it is no frame and no margin: it has no width, or the lines run on through it
}

// endsUnevenly reports whether a side of r is bare, where the others lead one to expect a rim.
func (l *lattice) endsUnevenly(r image.Rectangle) bool {
	across := l.rims(r)
	down := l.transposed().rims(transpose(r))
	if r.Dx() != r.Dy() {
		return areUneven(slices.Concat(across, down), 2*l.slack())
	}
	// A cut seldom leaves a square, and on a phone a whole one often fills the width.
	margin := l.x.Pitch / 4
	return areUneven(across, margin) || areUneven(down, margin)
}

func areUneven(rims []rim, wide float64) bool {
	hasBare := slices.ContainsFunc(rims, func(r rim) bool { return r.isBare })
	hasWide := slices.ContainsFunc(rims, func(r rim) bool { return r.width > wide })
	return hasBare && hasWide
}

// slack is the pixels by which blur and rounding may widen a rim.
func (l *lattice) slack() float64 { return 1 + 0.02*l.x.Pitch }

// rims returns the rims to the left and the right of r.
func (l *lattice) rims(r image.Rectangle) []rim {
	first, last := r.Min.X, r.Max.X-1
	edge := float64(l.picture.Width)
	left := l.groundEnd(r, first, -1) - l.lineWidth(r, first)
	right := edge - l.groundEnd(r, last, 1) - l.lineWidth(r, last-1)
	measured := func(width, outermostPixel float64) rim {
		isNarrow := width < l.x.Pitch/2
		isCrossed := isNarrow && l.transposed().linesCross(transpose(r), outermostPixel, outermostPixel+1)
		return rim{width: width, isBare: width < l.slack() || isCrossed}
	}
	return []rim{measured(left, 0), measured(right, edge-1)}
}

// lineWidth returns the pixels between a column of r and the next.
func (l *lattice) lineWidth(r image.Rectangle, col int) float64 {
	return max(l.groundEnd(r, col+1, -1)-l.groundEnd(r, col, 1), 0)
}

// groundEnd returns where the colour of a column's squares typically ends, in a direction of -1 or 1.
func (l *lattice) groundEnd(r image.Rectangle, col, direction int) float64 {
	line := l.x.At(float64(col + max(direction, 0)))
	var insets []float64
	for row := r.Min.Y; row < r.Max.Y; row++ {
		ground := l.colour(image.Pt(col, row))
		top, bottom := l.y.At(float64(row)+corner), l.y.At(float64(row)+1-corner)
		inset := 0.0
		for ; inset < reach*l.x.Pitch; inset++ {
			x := int(line - float64(direction)*(inset+0.5))
			if l.picture.Mean(x, top, bottom).Distance(ground) < 2*alike {
				break
			}
		}
		insets = append(insets, inset)
	}
	return line - float64(direction)*raster.Quantile(insets, 0.5)
}
