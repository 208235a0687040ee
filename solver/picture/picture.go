// Package picture reads a board from a screenshot.
//
// It finds the grid among whatever else is shown (internal/grid), and measures
// the colour of each square (squares.go) and the weight of each line
// (borders.go). Thick borders or many colours make regions (regions.go); on any
// other board the dark squares are walls (walls.go). It reads no digits and no
// pieces, and says where they are. Whatever it had to guess is a Doubt.
//
// Package imagefile decodes a file for it.
package picture

import (
	"cmp"
	"errors"
	"fmt"
	"image"

	"rookery/solver/board"
	"rookery/solver/picture/internal/grid"
	"rookery/solver/picture/internal/raster"
)

// The reasons for which a picture is refused.
var (
	ErrNoGrid = errors.New("the picture shows no board: it has no grid of squares with straight, upright lines")
	ErrSkewed = errors.New("the grid in the picture is skewed")
)

// Options say what the user knows better. The zero value leaves everything to Read.
type Options struct {
	// Crop is the part of the picture to look at.
	Crop image.Rectangle
	// Rows and Cols are the size of the board. If the grid that is found has
	// another, then Crop, or without one that grid, is divided evenly.
	Rows, Cols int
}

// A Reading is the board that a picture shows.
type Reading struct {
	Board  board.Board     // its walls and regions; a picture does not say how many stars it has
	Bounds image.Rectangle // where it is in the picture
	Doubts []Doubt         // what may be wrong with it
	Unread []board.Square  // the marks that may be clues or pieces, for the user to fill in
	Played []board.Square  // the marks in regions, which are taken for a player's crosses and crowns
}

// A Doubt is something that the reader had to guess. A program should show each to its user.
type Doubt struct {
	Why     string         // a clause
	Squares []board.Square // none if it concerns the whole board
}

// Read returns the board in a picture, or says why there is none.
func Read(picture image.Image, options Options) (Reading, error) {
	area := picture.Bounds()
	if !options.Crop.Empty() {
		area = area.Intersect(options.Crop)
	}
	if area.Empty() {
		return Reading{}, ErrNoGrid
	}
	pixels := raster.New(picture, area)
	found, err := locate(pixels, options)
	if err != nil {
		return Reading{}, err
	}
	open, err := board.New(found.Y.Count, found.X.Count)
	if err != nil {
		return Reading{}, fmt.Errorf("the picture's grid has %d rows and %d columns: %w", found.Y.Count, found.X.Count, err)
	}
	r := reader{
		Reading: Reading{Board: open, Bounds: found.Bounds().Add(area.Min)},
		shape:   shape{open.Rows(), open.Cols()},
		pixels:  pixels,
		grid:    found.Grid,
	}
	r.readSquares()
	r.doubtGrid(found)
	r.listMarks()
	return r.Reading, nil
}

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
	if !exists || isSlight(found) && shareOf(found, pixels) < 0.05 {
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

// isSpeck reports whether a grid is so small that it may be an icon or an accident.
func isSpeck(found grid.Found, pixels *raster.Raster) bool {
	if isSlight(found) {
		return shareOf(found, pixels) < 0.3
	}
	return shareOf(found, pixels) < 0.005
}

// isSlight reports whether a grid has so few lines that buttons or letters could make it.
func isSlight(found grid.Found) bool { return min(found.X.Count, found.Y.Count) < 4 }

func shareOf(found grid.Found, pixels *raster.Raster) float64 {
	size := found.Bounds().Size()
	return float64(size.X*size.Y) / float64(pixels.Width*pixels.Height)
}

// A reader fills in a Reading from the squares of a grid.
type reader struct {
	Reading
	shape
	pixels  *raster.Raster
	grid    grid.Grid
	squares []square
}

func (r *reader) readSquares() {
	r.squares = measureSquares(r.pixels, r.grid)
	colours := groupColours(r.squares, r.shape)
	plain := r.asPlain(colours.partition)
	if !r.readRegions(colours, plain) {
		r.readWalls(plain)
	}
}

// doubt records a doubt about the whole board.
func (r *reader) doubt(why string) {
	r.Doubts = append(r.Doubts, Doubt{Why: why})
}

// doubtSquares records a doubt about the squares that meet a condition, if any do.
func (r *reader) doubtSquares(why string, inDoubt func(i int) bool) {
	squares := r.where(inDoubt)
	if len(squares) > 0 {
		r.Doubts = append(r.Doubts, Doubt{why, squares})
	}
}

func (r *reader) isWall(i int) bool { return r.Board.At(r.square(i)) == board.Wall }

func (r *reader) doubtGrid(found grid.Found) {
	const smallestSure = 11 // pixels
	if found.IsImposed {
		r.doubt("no grid of that size was found, so the area was divided evenly")
		return
	}
	if found.GoesOn {
		r.doubt("the grid seems to go on, so a part of the board may be cut off or covered")
	}
	if found.HasRival {
		r.doubt("the picture has more than one grid, and the largest was read")
	}
	if min(found.X.Pitch, found.Y.Pitch) < smallestSure {
		r.doubt("the squares are only a few pixels wide, so marks may have been taken for lines")
	}
	if isSpeck(found, r.pixels) {
		r.doubt("the grid is a very small part of the picture, and may not be a board")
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

func (r *reader) listMarks() {
	isInRegion := func(i int) bool { return r.Board.Region(r.square(i)) > 0 }
	r.Played = r.where(func(i int) bool { return r.squares[i].marked && isInRegion(i) })
	r.Unread = r.where(func(i int) bool { return r.squares[i].marked && !isInRegion(i) })
}
