package grid

// Trying the guesses. A test reads about half the pixels of its box, so only
// the likeliest are made, and fewer once one has held. A guess that holds is
// fitted to its own lines and tested again, since a slight error in the pitch
// can lose a row at the far end, or gain one.

import (
	"cmp"
	"image"
	"math"
	"slices"

	"rookery/solver/picture/internal/raster"
)

// A candidate is a rectangle of a lattice that may be the board.
type candidate struct {
	guess   guess
	lattice *lattice
	squares image.Rectangle
	score   float64
}

func (c candidate) grid() Grid { return c.lattice.grid(c.squares) }

// A searcher holds a picture and its strokes.
type searcher struct {
	picture        *raster.Raster
	upright, level []stroke
}

// search returns the candidates in a picture, the best first, and the searcher that found them.
// Short strokes let much text in, so they are tried only if long ones find nothing.
func search(picture *raster.Raster) (s searcher, found []candidate) {
	for _, bands := range [...]int{longStroke, shortStroke} {
		s = searcher{picture, uprightStrokes(picture, bands), uprightStrokes(picture.Transposed(), bands)}
		found = s.candidates()
		if len(found) > 0 {
			break
		}
	}
	return s, found
}

// candidates tests the guesses, and returns those that hold, the best first.
func (s searcher) candidates() []candidate {
	var found []candidate
	var best candidate
	clusters := boxes(s.upright, s.level, image.Pt(s.picture.Width, s.picture.Height))
	for _, g := range slices.Concat(s.framedGuesses(clusters), s.clusterGuesses(clusters)) {
		g, isWorthTesting := best.narrow(g)
		if !isWorthTesting {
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

// narrow returns what is left to test of a guess, once this candidate has held.
func (c candidate) narrow(g guess) (rest guess, isWorthTesting bool) {
	const (
		hopeless = 0.04 // of the merit: a fifth of the strokes in each direction
		flawless = 0.97 // of the sides
	)
	if c.score <= 0 {
		return g, true
	}
	if g.merit() < hopeless*c.guess.merit() {
		return g, false
	}
	bounds := c.grid().Bounds()
	isSameBoard := g.box.Overlaps(bounds) && g.merit() < 4*c.guess.merit()
	isFlawless := c.lattice.isFramed(c.squares) && c.lattice.drawnShare(c.squares) >= flawless
	if !isSameBoard || !isFlawless {
		return g, true
	}
	// Only finer lines between its own could improve on it.
	g.box = bounds
	return g, g.x.divides(c.guess.x) && g.y.divides(c.guess.y)
}

// divides reports whether a comb has two or three squares to each of another's.
func (c comb) divides(coarser comb) bool {
	ratio := coarser.pitch / c.pitch
	return ratio > 1.5 && ratio < 3.5 && math.Abs(ratio/math.Round(ratio)-1) < 0.03
}

// clusterGuesses returns the likeliest guesses for the clusters of strokes, the likeliest first.
func (s searcher) clusterGuesses(clusters []image.Rectangle) []guess {
	const most = 24
	var guesses []guess
	for _, box := range clusters {
		guesses = append(guesses, s.guesses(box)...)
	}
	slices.SortStableFunc(guesses, likelierFirst)
	return guesses[:min(len(guesses), most)]
}

// test lays a guess over the picture. The score is not positive if it does not hold.
func (s searcher) test(g guess) candidate {
	c := candidate{guess: g, lattice: newLattice(s.picture, g)}
	c.squares = c.lattice.extent(g)
	if s.isConvincing(c) {
		c.score = c.lattice.lineScore(c.squares) * c.neatness()
	}
	return c
}

// refined fits the lattice to the candidate's own lines, and follows them for as long as they lead further.
func (s searcher) refined(rough candidate) candidate {
	g := rough.guess
	fit := rough.grid()
	for range 3 { // a rough grid takes in only one edge of a wide line
		fit.X = fitted(s.upright, fit)
		fit.Y = fitted(s.level, fit.Transposed())
	}
	g.x.origin, g.x.pitch = fit.X.Start, fit.X.Pitch
	g.y.origin, g.y.pitch = fit.Y.Start, fit.Y.Pitch
	g.box = fit.Bounds()
	again := s.test(g)
	switch {
	case again.score <= 0:
		return rough
	case area(again.squares) > area(rough.squares):
		return s.refined(again)
	}
	return again
}
