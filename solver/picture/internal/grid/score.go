package grid

// How good a candidate is. First it must look like a board at all. Then it
// scores by the length of line that it explains, so that the true pitch beats
// its multiples and a large board a small one, and loses for being untidy.

import (
	"image"
	"math"
)

// isConvincing tells a board from rows of buttons and text. The fewer of its sides are drawn,
// the more of the strokes inside it must lie on its lines.
func (s searcher) isConvincing(c candidate) bool {
	const (
		half      = 0.5
		many      = 0.6
		most      = 0.7
		byFarMost = 0.82
		nearlyAll = 0.9
	)
	shortSide := min(c.squares.Dx(), c.squares.Dy())
	if shortSide < 2 || c.lattice.flatShare(c.squares) < half {
		return false
	}
	g := c.grid()
	onLines := min(shareOnLines(s.upright, g), shareOnLines(s.level, g.Transposed()))
	drawn := c.lattice.drawnShare(c.squares)
	isLarge := shortSide >= 4
	switch {
	case drawn >= nearlyAll && isLarge:
		return true
	case drawn >= nearlyAll && shortSide == 3, drawn >= many && isLarge:
		return onLines >= most
	}
	isOnLines := onLines >= byFarMost || onLines >= most && c.guess.isFrame
	return isOnLines && c.lattice.isFramed(c.squares)
}

// neatness is greatest for true squares, all ruled, within a frame.
func (c candidate) neatness() float64 {
	const (
		steepness = 5    // so that a ruled board loses more by taking in a row of buttons than it gains
		floor     = 0.75 // below which few lines are the style of the board
		framed    = 1.15
	)
	neatness := math.Pow(max(c.lattice.ruledShare(c.squares), floor), steepness) / c.guess.oblong()
	if c.lattice.isFramed(c.squares) {
		return framed * neatness
	}
	return neatness
}

// lineScore is about the length in pixels of the inner lines that are drawn, less that of those that are not.
func (l *lattice) lineScore(r image.Rectangle) float64 {
	if r.Dx() < 2 || r.Dy() < 2 {
		return 0
	}
	return min(l.uprightScore(r), l.transposed().uprightScore(transpose(r)))
}

func (l *lattice) uprightScore(r image.Rectangle) float64 {
	const breakEven = 0.22
	sum := 0.0
	for line := r.Min.X + 1; line < r.Max.X; line++ {
		// The root credits a line that shows only where regions meet.
		sum += math.Sqrt(l.clearShare(line, r)) - breakEven
	}
	return sum * float64(r.Dy()) * l.y.Pitch
}

// clearShare is how much of a line is drawn, without the sides so much fainter
// than the next line that they may be its echo in a JPEG.
func (l *lattice) clearShare(line int, r image.Rectangle) float64 {
	const (
		echo      = 0.15 // of the contrast that causes it
		echoReach = 16   // pixels
	)
	drawn := 0
	for row := r.Min.Y; row < r.Max.Y; row++ {
		nextLine := max(l.upright[line-1][row], l.upright[line+1][row])
		mayBeEcho := l.x.Pitch < echoReach && l.upright[line][row] < echo*nextLine
		if l.upright.isDrawn(line, row) && !mayBeEcho {
			drawn++
		}
	}
	return float64(drawn) / float64(r.Dy())
}
