package grid

// Trying the guesses. A test reads about half the pixels of its box, so only
// the likeliest are made, and fewer once one has held. A guess that holds is
// fitted to its own lines and tested again, since a slight error in the pitch
// can lose a row at the far end, or gain one.

import (
	"cmp"
	"image"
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
