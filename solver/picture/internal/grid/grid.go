// Package grid finds a grid of squares among whatever else a picture shows.
//
// It guesses and then tests. Long straight edges say where to look (edges.go),
// and their spacing gives a few guesses at the size of a square (pitch.go,
// frames.go). Each is laid over the picture to see which sides are drawn (lattice.go) and
// where they end (extent.go). The guess that explains the most line wins, and is
// then searched for signs that it is not the whole board (flaws.go, tilt.go).
package grid

import (
	"cmp"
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
	HasRival  bool          // there is another grid of a like size
	Crossed   []image.Point // the squares that a long line runs through
	Unruled   []image.Point // the squares that lack the lines which the others have
}

// A candidate is a rectangle of a lattice that may be the board.
type candidate struct {
	guess   guess
	lattice *lattice
	squares image.Rectangle
	score   float64
}

func (c candidate) grid() Grid { return c.lattice.grid(c.squares) }

// Find returns the most prominent grid of at least two rows and columns, if there is one.
func Find(picture *raster.Raster) (Found, bool) {
	factor := shrinkFactor(picture, searchPixels)
	s := newSearcher(picture.Shrunk(factor, factor))
	candidates := s.candidates()
	if len(candidates) == 0 {
		return Found{}, false
	}
	best := candidates[0]
	small := best.grid()
	return Found{
		Grid:     Grid{small.X.times(factor), small.Y.times(factor)},
		IsFramed: best.lattice.isFramed(best.squares),
		GoesOn:   s.widened(best).goesOn(),
		HasRival: slices.ContainsFunc(candidates, best.isRivalledBy),
		Crossed:  s.crossed(small),
		Unruled:  best.unruled(),
	}, true
}

// shrinkFactor returns the least divisor of both sides that leaves at most so many pixels.
func shrinkFactor(picture *raster.Raster, pixels float64) int {
	return max(int(math.Ceil(math.Sqrt(float64(picture.Width*picture.Height)/pixels))), 1)
}

// A searcher holds a picture and its strokes.
type searcher struct {
	picture        *raster.Raster
	upright, level []stroke
}

func newSearcher(picture *raster.Raster) searcher {
	return searcher{picture, uprightStrokes(picture), uprightStrokes(picture.Transposed())}
}

// candidates tests the guesses, and returns those that hold, the best first.
func (s searcher) candidates() []candidate {
	const hopeless = 0.04 // of the merit of the best guess that held: a fifth of its strokes in each direction
	var found []candidate
	var best candidate
	for _, g := range slices.Concat(s.framedGuesses(), s.clusterGuesses()) {
		if best.score > 0 && g.merit() < hopeless*best.guess.merit() {
			continue
		}
		tried := s.test(g)
		if tried.score > best.score/2 {
			tried = s.refined(tried)
		}
		if tried.score > best.score {
			best = tried
		}
		if tried.score > 0 {
			found = append(found, tried)
		}
	}
	slices.SortStableFunc(found, func(a, b candidate) int { return cmp.Compare(b.score, a.score) })
	return found
}

// clusterGuesses returns the likeliest guesses for the clusters of strokes, the likeliest first.
func (s searcher) clusterGuesses() []guess {
	const most = 24
	var guesses []guess
	for _, box := range boxes(s.upright, s.level, image.Pt(s.picture.Width, s.picture.Height)) {
		guesses = append(guesses, s.guesses(box)...)
	}
	slices.SortStableFunc(guesses, likelierFirst)
	return guesses[:min(len(guesses), most)]
}

// test lays a guess over the picture. The score is not positive if it does not hold.
func (s searcher) test(g guess) candidate {
	const framedBonus = 1.15
	c := candidate{guess: g, lattice: newLattice(s.picture, g)}
	c.squares = c.lattice.extent(g)
	if !s.isConvincing(c) {
		return c
	}
	// A ruled board must not gain by taking in a row of buttons. One with few lines has little to lose.
	neatness := math.Pow(max(c.lattice.ruledShare(c.squares), 0.75), 5)
	c.score = c.lattice.score(c.squares) * neatness / g.oblong()
	if c.lattice.isFramed(c.squares) {
		c.score *= framedBonus
	}
	return c
}

// isConvincing tells a board from rows of buttons and text. Nearly all its sides are drawn,
// or else it has a frame and nearly all its strokes are on its lines.
func (s searcher) isConvincing(c candidate) bool {
	if c.squares.Dx() < 2 || c.squares.Dy() < 2 || c.lattice.flatShare(c.squares) < 0.5 {
		return false
	}
	g := c.grid()
	onLines := min(shareOnLines(s.upright, g), shareOnLines(s.level, g.Transposed()))
	drawn := c.lattice.drawnShare(c.squares)
	isLarge := min(c.squares.Dx(), c.squares.Dy()) >= 4
	switch {
	case drawn >= 0.9 && isLarge:
		return true
	case drawn >= 0.9 && area(c.squares) >= 9, drawn >= 0.6 && isLarge:
		return onLines >= 0.7
	}
	return onLines >= 0.85 && c.lattice.isFramed(c.squares)
}

// refined fits the lattice to the candidate's own lines, and follows them for as long as they lead further.
func (s searcher) refined(rough candidate) candidate {
	g := rough.guess
	g.x.origin, g.x.pitch = fitted(s.upright, rough.grid())
	g.y.origin, g.y.pitch = fitted(s.level, rough.grid().Transposed())
	g.box = rough.grid().Bounds()
	again := s.test(g)
	switch {
	case again.score <= 0:
		return rough
	case area(again.squares) > area(rough.squares):
		return s.refined(again)
	}
	return again
}
