package grid

// Whether a picture is askew. The pixels on edges are projected along each
// angle in turn. Along the angle of a grid's lines they pile up in a few places,
// both in that direction and at right angles to it.

import (
	"image"
	"math"

	"rookery/solver/picture/internal/raster"
)

// Tilt returns the degrees, from 0 to 45, by which a picture's lines are turned from its edges.
// It is 0 for a picture without such lines.
func Tilt(picture *raster.Raster) float64 {
	const (
		pixels   = 200_000 // enough to tell half a degree
		step     = 0.5     // degrees
		standOut = 1.15    // the sharpest angle over the typical one
	)
	factor := shrinkFactor(picture, pixels)
	small := picture.Shrunk(factor, factor)
	edges := edgePixels(small)
	span := small.Width + small.Height

	var all []float64
	tilt, sharpest := 0.0, 0.0
	for angle := -45.0; angle < 45; angle += step {
		sharpness := min(piling(edges, angle, span), piling(edges, angle+90, span))
		all = append(all, sharpness)
		if sharpness > sharpest {
			tilt, sharpest = angle, sharpness
		}
	}
	if sharpest < standOut*raster.Quantile(all, 0.5) {
		return 0
	}
	return math.Abs(tilt)
}

// edgePixels returns a sample of the pixels at which the colour changes plainly.
func edgePixels(picture *raster.Raster) []image.Point {
	const (
		plainly = 40
		most    = 12_000
	)
	var edges []image.Point
	for p := range points(image.Rect(0, 0, picture.Width, picture.Height)) {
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
func piling(points []image.Point, degrees float64, span int) float64 {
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
