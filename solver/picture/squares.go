package picture

// What each square looks like. A crown, a digit or a chess piece covers the
// middle of a square and leaves its corners, so the commonest colour in the
// corners is taken for the ground. It is then sharpened to the mean of all
// the samples like it. Whatever else lies in the middle is a mark.

import (
	"math"
	"slices"

	"rookery/solver/picture/internal/grid"
	"rookery/solver/picture/internal/raster"
)

const (
	samplesAcross = 18
	sampleInset   = 0.13 // of a square: clear of thick borders and gaps
	cornerSamples = 3    // along each side from a corner
	middleInset   = 3    // samples: clear of the coordinates and labels that sit in corners

	sameGround = 26 // the distance within which noise leaves a colour
	inkStep    = 45 // the least difference in luma between a mark and its ground
)

// A square is what was measured in one.
type square struct {
	ground    raster.Colour
	marked    bool
	patterned bool // by hatching or stripes, which reach the corners
	samples   []raster.Colour
}

func measureSquares(pixels *raster.Raster, g grid.Grid) []square {
	var squares []square
	for row := range g.Y.Count {
		for col := range g.X.Count {
			squares = append(squares, measureSquare(sampleSquare(pixels, g, row, col)))
		}
	}
	seeThroughPatterns(squares)
	return squares
}

// sampleSquare returns samplesAcross rows of samplesAcross colours.
func sampleSquare(pixels *raster.Raster, g grid.Grid, row, col int) []raster.Colour {
	const leastInset = 1.5 // pixels: what a thin line and its blur take of a small square
	place := func(axis grid.Axis, square, sample int) int {
		inset := min(max(sampleInset, leastInset/axis.Pitch), 0.4)
		within := inset + (1-2*inset)*(float64(sample)+0.5)/samplesAcross
		return int(axis.At(float64(square) + within))
	}
	samples := make([]raster.Colour, 0, samplesAcross*samplesAcross)
	for down := range samplesAcross {
		for across := range samplesAcross {
			samples = append(samples, pixels.At(place(g.X, col, across), place(g.Y, row, down)))
		}
	}
	return samples
}

func measureSquare(samples []raster.Colour) square {
	var corners []raster.Colour
	middle := make([]raster.Colour, 0, len(samples))
	for i, sample := range samples {
		fromSide := min(i%samplesAcross, samplesAcross-1-i%samplesAcross)
		fromTop := min(i/samplesAcross, samplesAcross-1-i/samplesAcross)
		fromCorner := fromSide + fromTop
		if 0 < fromCorner && fromCorner < cornerSamples { // the very corner of a tile may be rounded off
			corners = append(corners, sample)
		}
		if min(fromSide, fromTop) >= middleInset {
			middle = append(middle, sample)
		}
	}
	ground := commonest(corners)
	for _, within := range [...]float64{sameGround, sameGround, sameGround / 2} { // the last leaves out the blur round marks
		ground = meanOfAlike(samples, ground, within)
	}
	return square{
		ground:    ground,
		marked:    inkShare(middle, ground) > 0.02,
		patterned: inkShare(corners, ground) > 0.15 && isStriped(samples, ground),
		samples:   samples,
	}
}

// commonest returns the sample that most others are like.
func commonest(samples []raster.Colour) raster.Colour {
	var best raster.Colour
	most := 0
	for _, sample := range samples {
		count := countAlike(samples, sample, sameGround)
		if count > most {
			best, most = sample, count
		}
	}
	return best
}

func countAlike(samples []raster.Colour, colour raster.Colour, within float64) int {
	count := 0
	for _, sample := range samples {
		if sample.Distance(colour) <= within {
			count++
		}
	}
	return count
}

// meanOfAlike averages a colour with the samples that are like it. JPEG keeps means better than single pixels.
func meanOfAlike(samples []raster.Colour, colour raster.Colour, within float64) raster.Colour {
	sum, count := colour, 1.0
	for _, sample := range samples {
		if sample.Distance(colour) <= within {
			sum = sum.Plus(sample)
			count++
		}
	}
	return sum.Times(1 / count)
}

func isInk(sample, ground raster.Colour) bool {
	const otherHue = 110 // a distance beyond what JPEG smears across a line
	return math.Abs(sample.Luma()-ground.Luma()) > inkStep || sample.Distance(ground) > otherHue
}

// inkShare returns the share of the samples that stand out from the ground.
func inkShare(samples []raster.Colour, ground raster.Colour) float64 {
	inked := 0
	for _, sample := range samples {
		if isInk(sample, ground) {
			inked++
		}
	}
	return float64(inked) / float64(len(samples))
}

// isStriped reports whether ink and ground alternate in nearly every row of samples. Round a mark they do not.
func isStriped(samples []raster.Colour, ground raster.Colour) bool {
	striped := 0
	for row := range slices.Chunk(samples, samplesAcross) {
		changes := 0
		for i := 1; i < len(row); i++ {
			if isInk(row[i], ground) != isInk(row[i-1], ground) {
				changes++
			}
		}
		if changes >= 3 {
			striped++
		}
	}
	return striped >= samplesAcross-2
}

// seeThroughPatterns gives a striped square the ground of a plain one, where that shows between its stripes.
func seeThroughPatterns(squares []square) {
	const (
		close  = sameGround / 2
		enough = samplesAcross * samplesAcross / 5
	)
	var grounds []raster.Colour
	for _, s := range squares {
		isNew := !slices.ContainsFunc(grounds, func(c raster.Colour) bool { return c.Distance(s.ground) < 2 })
		if !s.patterned && isNew {
			grounds = append(grounds, s.ground)
		}
	}
	for i, s := range squares {
		if !s.patterned || countAlike(grounds, s.ground, close) > 0 {
			continue
		}
		most := enough
		for _, ground := range grounds {
			count := countAlike(s.samples, ground, close)
			if count > most {
				squares[i].ground, most = ground, count
			}
		}
	}
}
