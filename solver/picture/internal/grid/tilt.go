package grid

// Whether a picture is askew. The pixels on edges are projected along each
// angle in turn. Along the angle of a grid's lines they pile up in a few places.

import (
	"image"
	"math"

	"rookery/solver/picture/internal/raster"
)

// Tilt returns the degrees, from 0 to 45, by which a picture's lines are turned from its edges.
// It is 0 for a picture without lines in two directions.
func Tilt(picture *raster.Raster) float64 {
	small, _ := reduced(picture)
	edges := edgePixels(small, image.Rect(0, 0, small.Width, small.Height))
	return sharpestAngle(45, func(angle float64) float64 {
		return min(piling(edges, angle), piling(edges, angle+90))
	})
}

// Lean returns the degrees by which the lines of a grid lean. It looks at each half,
// since in a photograph taken from one side they lean towards each other.
func Lean(picture *raster.Raster, g Grid) float64 {
	small, factor := reduced(picture)
	area := image.Rectangle{g.Bounds().Min.Div(factor), g.Bounds().Max.Div(factor)}
	return max(uprightLean(small, area), uprightLean(small.Transposed(), transpose(area)))
}

func uprightLean(picture *raster.Raster, area image.Rectangle) float64 {
	const most = 15 // degrees; beyond them no grid is found
	left, right := area, area
	left.Max.X = (area.Min.X + area.Max.X) / 2
	right.Min.X = left.Max.X
	lean := func(half image.Rectangle) float64 {
		edges := edgePixels(picture, half)
		return sharpestAngle(most, func(angle float64) float64 { return piling(edges, angle) })
	}
	return min(lean(left), lean(right))
}

// reduced shrinks a picture to what is needed to tell half a degree.
func reduced(picture *raster.Raster) (small *raster.Raster, factor int) {
	factor = shrinkFactor(picture, 300_000)
	return picture.Shrunk(factor), factor
}

// sharpestAngle returns the size of the angle, up to a limit either way, that is sharpest, or 0 if none stands out.
func sharpestAngle(limit float64, sharpness func(degrees float64) float64) float64 {
	const (
		step     = 0.5
		standOut = 1.15 // the sharpest over the typical
	)
	var all []float64
	best, sharpest := 0.0, 0.0
	for angle := -limit; angle < limit; angle += step {
		tried := sharpness(angle)
		all = append(all, tried)
		if tried > sharpest {
			best, sharpest = angle, tried
		}
	}
	if sharpest < standOut*raster.Quantile(all, 0.5) {
		return 0
	}
	return math.Abs(best)
}

// edgePixels returns a sample of the pixels at which the colour changes plainly.
func edgePixels(picture *raster.Raster, area image.Rectangle) []image.Point {
	const (
		plainly = 40
		most    = 6000
	)
	var edges []image.Point
	for p := range points(area) {
		here := picture.At(p.X, p.Y)
		if max(here.Distance(picture.At(p.X+1, p.Y)), here.Distance(picture.At(p.X, p.Y+1))) > plainly {
			edges = append(edges, p)
		}
	}
	var sample []image.Point
	for i := 0; i < len(edges); i += len(edges)/most + 1 {
		sample = append(sample, edges[i])
	}
	return sample
}

// piling returns the sum of the squares of the piles that points make when projected along an angle.
func piling(points []image.Point, degrees float64) float64 {
	span := 0
	for _, p := range points {
		span = max(span, max(p.X, -p.X)+max(p.Y, -p.Y))
	}
	sin, cos := math.Sincos(degrees * math.Pi / 180)
	piles := make([]float64, 2*span+2)
	for _, p := range points {
		// A point is shared between two piles, or the rows of pixels themselves would pile up at 45 degrees.
		place := float64(p.X)*cos + float64(p.Y)*sin + float64(span)
		pile := int(place)
		piles[pile] += 1 - (place - float64(pile))
		piles[pile+1] += place - float64(pile)
	}
	sum := 0.0
	for _, pile := range piles {
		sum += pile * pile
	}
	return sum
}
