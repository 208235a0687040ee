package grid

// Whether one side of a square is drawn. It is if the colour changes across it
// at the same place, and in the same direction, in each third of its length. A
// line, a gap, a row of dashes and the meeting of two colours all pass; text
// and texture seldom do. Most of the search's time is spent here.

import (
	"math"

	"rookery/solver/picture/internal/raster"
)

// A strip is samples from one column of pixels along a side.
type strip [3 * samplesInThird]raster.Pixel

const samplesInThird = 7

// samplePlaces run from 0 to 1 along a side, in uneven steps that cannot fall in time with dashes.
var samplePlaces = func() (places [len(strip{})]float64) {
	for i := range places {
		_, jitter := math.Modf(float64(i) * math.Phi)
		places[i] = (float64(i) + jitter) / float64(len(places))
	}
	return places
}()

// contrast returns the largest steady change of colour along a side, within some pixels of column x.
func contrast(picture *raster.Raster, x, within, top, bottom float64) float64 {
	var rows [len(strip{})]int
	for i := range rows {
		rows[i] = picture.Row(int(top + (bottom-top)*samplePlaces[i]))
	}
	var strips [3]strip
	left, middle, right := &strips[0], &strips[1], &strips[2]
	first := int(math.Floor(x - within))
	picture.Column(first-1, rows[:], left[:])
	picture.Column(first, rows[:], middle[:])
	largest := 0.0
	for at := first; float64(at) < x+within; at++ {
		picture.Column(at+1, rows[:], right[:])
		if *left != *right {
			largest = max(largest, steadyChange(left, right))
		}
		left, middle, right = middle, right, left
	}
	return largest
}

// steadyChange returns the change from one strip to another in the third where it is least,
// or 0 if the samples do not change alike.
func steadyChange(from, to *strip) float64 {
	const (
		agreement = 0.8              // the sum of the changes over the sum of their sizes
		unlike    = 5                // the greatest third over the least
		fewest    = len(strip{}) / 3 // samples that change
	)
	var whole change
	sizes, squares := 0, 0
	least, greatest := math.MaxInt, 0
	for first := 0; first < len(from); first += samplesInThird {
		var third change
		for i := first; i < first+samplesInThird; i++ {
			red, green, blue := to[i].Minus(from[i])
			sample := change{red, green, blue}
			third = third.plus(sample)
			size := sample.size()
			sizes += size
			squares += size * size
		}
		if third.size() < faintStep*samplesInThird {
			return 0
		}
		whole = whole.plus(third)
		least = min(least, third.size())
		greatest = max(greatest, third.size())
	}
	changed := sizes * sizes / squares // how many samples of equal size would give these sums
	if float64(whole.size()) < agreement*float64(sizes) || least*unlike < greatest || changed < fewest {
		return 0
	}
	return float64(least) / samplesInThird
}

// A change is a sum of differences between pixels.
type change struct{ red, green, blue int }

func (c change) plus(d change) change {
	return change{c.red + d.red, c.green + d.green, c.blue + d.blue}
}

// size is that of the channel which changes most.
func (c change) size() int { return max(c.red, -c.red, c.green, -c.green, c.blue, -c.blue) }
