package picture

// Which grid to read. Package grid finds one and lists its flaws. Here the
// user's options overrule it, and each flaw becomes a refusal or a doubt.

import (
	"cmp"
	"fmt"
	"image"

	"rookery/solver/picture/internal/grid"
	"rookery/solver/picture/internal/raster"
)

// locate finds the grid, or makes the one that the options describe.
func locate(pixels *raster.Raster, options Options) (grid.Found, error) {
	found, exists := grid.Find(pixels)
	rows := cmp.Or(options.Rows, found.Y.Count)
	cols := cmp.Or(options.Cols, found.X.Count)
	isAsFound := rows == found.Y.Count && cols == found.X.Count
	if !isAsFound && rows > 0 && cols > 0 {
		area := image.Rect(0, 0, pixels.Width, pixels.Height)
		if exists && options.Crop.Empty() {
			area = found.Bounds()
		}
		return grid.Found{Grid: grid.Even(area, rows, cols), IsImposed: true}, nil
	}
	if !exists || isAccident(found, pixels) {
		return found, cmp.Or(skewError(grid.Tilt(pixels)), ErrNoGrid)
	}
	// Of a skewed board, a part may look straight.
	if found.GoesOn || !found.IsFramed {
		return found, skewError(grid.Lean(pixels, found.Grid))
	}
	return found, nil
}

// skewError is nil for lines that lean too little to lose a row.
func skewError(degrees float64) error {
	if degrees < 1.5 {
		return nil
	}
	return fmt.Errorf("%w: its lines lean by about %.0f°, so take a screenshot or straighten it", ErrSkewed, degrees)
}

// Buttons, icons and letters make small grids. So the fewer lines a grid has, the more of the picture
// it must fill to be read at all, and to be read without a doubt.
func leastShares(found grid.Found) (toRead, toTrust float64) {
	switch min(found.X.Count, found.Y.Count) {
	case 2:
		return 0.25, 0.5
	case 3:
		return 0.05, 0.2
	}
	return 0, 0.005
}

func isAccident(found grid.Found, pixels *raster.Raster) bool {
	toRead, _ := leastShares(found)
	return shareOf(found, pixels) < toRead
}

func isSpeck(found grid.Found, pixels *raster.Raster) bool {
	_, toTrust := leastShares(found)
	return shareOf(found, pixels) < toTrust
}

func shareOf(found grid.Found, pixels *raster.Raster) float64 {
	size := found.Bounds().Size()
	return float64(size.X*size.Y) / float64(pixels.Width*pixels.Height)
}

func (r *reader) doubtGrid(found grid.Found) {
	const smallestSure = 13 // pixels
	if found.IsImposed {
		r.doubt("no grid of that size was found, so the area was divided evenly")
		return
	}
	if found.GoesOn {
		r.doubt("the grid seems to go on, so a part of the board may be cut off or covered")
	}
	if found.IsUneven && !found.GoesOn && !r.Board.HasRegions() { // regions are checked by their number
		r.doubt("the grid meets the edge of the picture without a frame or a margin, so a part of the board may be cut off")
	}
	if found.HasRival {
		r.doubt("the picture has more than one grid, and the largest was read")
	}
	if min(found.X.Pitch, found.Y.Pitch) < smallestSure {
		r.doubt("the squares are only a few pixels wide, so lines may have been missed, or marks taken for them")
	}
	if isSpeck(found, r.pixels) {
		r.doubt("the grid is a small part of the picture, and may not be a board")
	}
	r.doubtSquares("a line runs through a square, so the grid may be misplaced", r.openAmong(found.Crossed))
	r.doubtSquares("a line is missing, so something may cover the board", r.openAmong(found.Unruled))
}

// openAmong tells the given squares, but for walls, whose lines may be hidden or be those of bricks.
func (r *reader) openAmong(squares []image.Point) func(i int) bool {
	isAmong := make([]bool, r.size())
	for _, p := range squares {
		isAmong[p.Y*r.cols+p.X] = true
	}
	return func(i int) bool { return isAmong[i] && !r.isWall(i) }
}
