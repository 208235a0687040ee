// Package picture reads a board from a screenshot.
//
// It finds the grid among whatever else is shown (locate.go), and measures
// the colour of each square (squares.go) and the weight of each line
// (borders.go). Thick borders or many colours make regions (regions.go); on any
// other board the dark squares are walls (walls.go). It reads no digits and no
// pieces, and says where they are. Whatever it had to guess is a Doubt.
//
// Package imagefile decodes a file for it.
package picture

import (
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

func (r *reader) listMarks() {
	isInRegion := func(i int) bool { return r.Board.Region(r.square(i)) > 0 }
	r.Played = r.where(func(i int) bool { return r.squares[i].marked && isInRegion(i) })
	r.Unread = r.where(func(i int) bool { return r.squares[i].marked && !isInRegion(i) })
}
