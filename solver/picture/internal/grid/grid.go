// Package grid finds a grid of squares among whatever else a picture shows.
//
// It guesses and then tests (search.go). Long straight edges say where to look
// (edges.go), and their spacing gives a few guesses at the size of a square
// (pitch.go, frames.go). Each guess is laid over the picture to see which sides
// are drawn (lattice.go) and where they end (extent.go, trim.go). The one that
// explains the most line wins (score.go), and is then searched for signs that
// it is not the whole board (flaws.go, tilt.go).
package grid

import (
	"image"
	"math"
	"slices"

	"rookery/solver/picture/internal/raster"
)

// searchPixels is the most pixels that are searched. A larger picture is shrunk first:
// it comes from a dense screen, where lines are thick and squares large.
const searchPixels = 2_200_000

// An Axis is a row of equal squares, measured in pixels.
type Axis struct {
	Start, Pitch float64
	Count        int
}

// At returns the place that lies so many squares from the start.
func (a Axis) At(squares float64) float64 { return a.Start + squares*a.Pitch }

func (a Axis) times(factor int) Axis {
	return Axis{a.Start * float64(factor), a.Pitch * float64(factor), a.Count}
}

// A Grid says where the squares of a board are.
type Grid struct{ X, Y Axis }

// Even divides an area into equal squares.
func Even(area image.Rectangle, rows, cols int) Grid {
	return Grid{
		X: Axis{float64(area.Min.X), float64(area.Dx()) / float64(cols), cols},
		Y: Axis{float64(area.Min.Y), float64(area.Dy()) / float64(rows), rows},
	}
}

// Bounds returns the area that the squares cover.
func (g Grid) Bounds() image.Rectangle {
	line := func(a Axis, i int) int { return int(math.Round(a.At(float64(i)))) }
	return image.Rect(line(g.X, 0), line(g.Y, 0), line(g.X, g.X.Count), line(g.Y, g.Y.Count))
}

// Transposed exchanges rows and columns.
func (g Grid) Transposed() Grid { return Grid{g.Y, g.X} }

// Found is a grid, with the reasons to doubt it.
type Found struct {
	Grid
	IsImposed bool          // it comes from Even, and the picture's lines do not bear it out
	IsFramed  bool          // it is drawn all the way round
	GoesOn    bool          // its lines go on beyond it, as if a part were cut off or covered
	IsUneven  bool          // one side meets the picture's edge without the frame or the margin that others have
	HasRival  bool          // there is another grid of a like size
	Crossed   []image.Point // the squares that a long line runs through
	Unruled   []image.Point // the squares that lack the lines which the others have
}

// Find returns the most prominent grid of at least two rows and columns, if there is one.
func Find(picture *raster.Raster) (Found, bool) {
	factor := shrinkFactor(picture, searchPixels)
	s, candidates := search(picture.Shrunk(factor))
	if len(candidates) == 0 {
		return Found{}, false
	}
	best := candidates[0]
	small := best.grid()
	return Found{
		Grid:     Grid{small.X.times(factor), small.Y.times(factor)},
		IsFramed: best.lattice.isFramed(best.squares),
		GoesOn:   s.widened(best).goesOn(),
		IsUneven: best.lattice.endsUnevenly(best.squares),
		HasRival: slices.ContainsFunc(candidates, best.isRivalledBy),
		Crossed:  s.crossed(small),
		Unruled:  best.unruled(),
	}, true
}

// shrinkFactor returns the least divisor of both sides that leaves at most so many pixels.
func shrinkFactor(picture *raster.Raster, pixels float64) int {
	return max(int(math.Ceil(math.Sqrt(float64(picture.Width*picture.Height)/pixels))), 1)
}
