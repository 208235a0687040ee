package raster

import (
	"math"
	"slices"
)

// A Colour has channels from 0 to 255. A difference of colours is a Colour too, with signed channels.
type Colour struct{ R, G, B float64 }

// Plus adds channel to channel.
func (c Colour) Plus(d Colour) Colour { return Colour{c.R + d.R, c.G + d.G, c.B + d.B} }

// Minus subtracts channel from channel.
func (c Colour) Minus(d Colour) Colour { return Colour{c.R - d.R, c.G - d.G, c.B - d.B} }

// Times scales every channel.
func (c Colour) Times(f float64) Colour { return Colour{c.R * f, c.G * f, c.B * f} }

// Luma is the lightness from 0 to 255. JPEG keeps it sharper than the hue.
func (c Colour) Luma() float64 { return 0.299*c.R + 0.587*c.G + 0.114*c.B }

// Chroma is 0 for a grey and 255 for a pure hue.
func (c Colour) Chroma() float64 { return max(c.R, c.G, c.B) - min(c.R, c.G, c.B) }

// Distance is the straight line between two colours, from 0 to 442.
func (c Colour) Distance(d Colour) float64 {
	apart := c.Minus(d)
	return math.Sqrt(apart.R*apart.R + apart.G*apart.G + apart.B*apart.B)
}

// MedianColour takes the median of each channel, which a minority of other colours does not move.
func MedianColour(colours []Colour) Colour {
	var reds, greens, blues []float64
	for _, c := range colours {
		reds = append(reds, c.R)
		greens = append(greens, c.G)
		blues = append(blues, c.B)
	}
	return Colour{Quantile(reds, 0.5), Quantile(greens, 0.5), Quantile(blues, 0.5)}
}

// Quantile returns the value that the given share of the values lie below, or 0 if there are none.
func Quantile(values []float64, share float64) float64 {
	if len(values) == 0 {
		return 0
	}
	sorted := slices.Clone(values)
	slices.Sort(sorted)
	return sorted[min(int(share*float64(len(sorted))), len(sorted)-1)]
}
