package grid

// Signs that the best candidate is not the whole board, or not the only one.
// A part of a board looks like a smaller board, so the evidence lies outside it.

import (
	"image"
	"math"
	"slices"
)

// widened returns the same candidate on a lattice that reaches some squares further.
func (s searcher) widened(c candidate) candidate {
	const further = 3
	g := c.grid()
	c.lattice = newLattice(s.picture, guess{
		x:   comb{origin: g.X.Start, pitch: g.X.Pitch},
		y:   comb{origin: g.Y.Start, pitch: g.Y.Pitch},
		box: g.Bounds().Inset(-int(further * g.X.Pitch)),
	})
	c.squares = c.lattice.squaresOf(g.Bounds())
	return c
}

// goesOn reports whether the lines run on past the candidate, or squares like its own lie beyond it.
func (c candidate) goesOn() bool {
	return c.lattice.runsOn(c.squares) ||
		c.lattice.transposed().runsOn(transpose(c.squares)) ||
		c.hasSquaresBeyond()
}

// runsOn reports whether the board may have another row, or part of one, above or below r.
func (l *lattice) runsOn(r image.Rectangle) bool {
	const near, far = 0.2, 0.4 // of a square; nearer is the frame
	top, bottom := float64(r.Min.Y), float64(r.Max.Y)
	return l.linesCross(r, l.y.At(top-far), l.y.At(top-near)) ||
		l.linesCross(r, l.y.At(bottom+near), l.y.At(bottom+far)) ||
		l.mayBeRow(r, r.Min.Y-1) ||
		l.mayBeRow(r, r.Max.Y)
}

// mayBeRow reports whether the strip above or below r has a colour of r, and lines that bound it.
// If it is all walls, its far side or its ends may be hidden.
func (l *lattice) mayBeRow(r image.Rectangle, row int) bool {
	const most = 0.7
	if row < 0 || row >= l.y.Count {
		return false
	}
	strip := rowOf(r, row)
	colour := l.colour(strip.Min)
	hasSides := min(l.level.share(row, r.Min.X, r.Max.X), l.level.share(row+1, r.Min.X, r.Max.X)) > most
	hasEnds := l.upright.isDrawn(r.Min.X, row) && l.upright.isDrawn(r.Max.X, row)
	isBounded := hasSides && hasEnds
	if colour.Luma() < dark {
		isBounded = hasSides || hasEnds
	}
	isPlainRow := isBounded && l.flatShare(strip) > most && l.hasColour(r, colour)
	return isPlainRow || l.hasPatternOf(r, strip)
}

// hasPatternOf reports whether a strip changes between the colours of r, as a row whose lines are blurred would.
func (l *lattice) hasPatternOf(r, strip image.Rectangle) bool {
	known, changes := 0, 0
	for p := range points(strip) {
		if l.hasColour(r, l.colour(p)) {
			known++
		}
		if p.X > strip.Min.X && l.colour(p).Distance(l.colour(p.Sub(image.Pt(1, 0)))) > 2*alike {
			changes++
		}
	}
	return 4*known >= 3*strip.Dx() && 2*changes >= strip.Dx()
}

// linesCross reports whether the upright lines of r, and little else, show between two rows of pixels.
func (l *lattice) linesCross(r image.Rectangle, top, bottom float64) bool {
	if top < 0 || bottom > float64(l.picture.Height) {
		return false
	}
	shows := func(place float64) bool {
		return contrast(l.picture, l.x.At(place), reach*l.x.Pitch, top, bottom) >= faintStep
	}
	lines := 0
	for line := r.Min.X + 1; line < r.Max.X; line++ {
		if shows(float64(line)) {
			lines++
		}
		isClutter := shows(float64(line)-0.3) && shows(float64(line)+0.3)
		if isClutter {
			lines--
		}
	}
	return 2*lines > r.Dx()-1
}

// hasSquaresBeyond reports whether whole squares lie next to the candidate, or most of a row of them further off.
func (c candidate) hasSquaresBeyond() bool {
	const tooMany = 3
	beside := 0
	inRow := make([]int, c.lattice.y.Count)
	inColumn := make([]int, c.lattice.x.Count)
	for p := range points(image.Rect(0, 0, c.lattice.x.Count, c.lattice.y.Count)) {
		if p.In(c.squares) || !c.lattice.isEnclosed(p) || !c.lattice.isFlat(p) {
			continue
		}
		inRow[p.Y]++
		inColumn[p.X]++
		if p.In(c.squares.Inset(-1)) {
			beside++
		}
	}
	return beside >= tooMany || 3*slices.Max(inRow) > 2*c.squares.Dx() || 3*slices.Max(inColumn) > 2*c.squares.Dy()
}

func (c candidate) isRivalledBy(other candidate) bool {
	const alike = 0.4
	return other.score >= alike*c.score && !other.grid().Bounds().Overlaps(c.grid().Bounds())
}

// unruled returns the squares, counted from the candidate's corner, that lack an inner side in both directions.
// It returns none if that is the style of the board.
func (c candidate) unruled() []image.Point {
	var found []image.Point
	for p := range points(c.squares) {
		lacksLeft := p.X > c.squares.Min.X && !c.lattice.upright.isDrawn(p.X, p.Y)
		lacksRight := p.X+1 < c.squares.Max.X && !c.lattice.upright.isDrawn(p.X+1, p.Y)
		lacksTop := p.Y > c.squares.Min.Y && !c.lattice.level.isDrawn(p.Y, p.X)
		lacksBottom := p.Y+1 < c.squares.Max.Y && !c.lattice.level.isDrawn(p.Y+1, p.X)
		if (lacksLeft || lacksRight) && (lacksTop || lacksBottom) {
			found = append(found, p.Sub(c.squares.Min))
		}
	}
	if 2*len(found) > area(c.squares) {
		return nil
	}
	return found
}

// crossed returns the squares of a grid that a stroke runs through from one to the next.
func (s searcher) crossed(g Grid) []image.Point {
	found := crossedUpright(s.upright, g)
	for _, p := range crossedUpright(s.level, g.Transposed()) {
		found = append(found, image.Pt(p.Y, p.X))
	}
	return found
}

func crossedUpright(strokes []stroke, g Grid) []image.Point {
	const (
		clear = 0.3 // of a square from its sides, where the bases of chess pieces are not
		long  = 2.2 // squares
		bold  = 6 * faintStep
	)
	var found []image.Point
	for _, s := range strokes {
		col, within := math.Modf((float64(s.at) + 0.5 - g.X.Start) / g.X.Pitch)
		if s.boldness() < bold || within < clear || within > 1-clear || s.within(g.Bounds()) < long*g.Y.Pitch {
			continue
		}
		for row := g.Y.nearest(s.from); row < g.Y.nearest(s.to); row++ {
			found = append(found, image.Pt(int(col), row))
		}
	}
	return found
}
