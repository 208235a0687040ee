package grid

// How far apart the lines are. The upright strokes in a box are summed column
// by column, and a board's lines make that sum a comb. Its Fourier transform
// peaks at the comb's frequency, which gives the pitch to a fraction of a pixel
// whether the lines are thick, thin or gaps; the phase says where they fall.
// Half and a third of the pitch peak too, so several guesses are passed on.

import (
	"cmp"
	"image"
	"math"
	"math/cmplx"
	"slices"
)

const (
	smallestPitch = 6   // pixels
	mostLines     = 150 // across a box: a board may share it with a whole page
	mostOblong    = 1.4 // a square's long side over its short one
	mostGuesses   = 10  // for one box
)

// A comb is a guess at evenly spaced lines, without an end.
type comb struct {
	origin, pitch float64
	merit         float64
}

// A profile holds the length of the strokes in each column of a box.
type profile struct {
	left    int
	lengths []float64
}

// combs returns the likely spacings of the lines, the likeliest first.
func (p profile) combs() []comb {
	const stepsPerLine = 8 // so that the last line is off by a sixteenth of a square at most
	width := float64(len(p.lengths))
	var spectrum []comb
	for lines := 1.5; lines <= min(width/smallestPitch, mostLines); lines += 1.0 / stepsPerLine {
		spectrum = append(spectrum, p.comb(width/lines))
	}
	return peaks(spectrum)
}

// comb returns the comb of a given pitch that fits best.
func (p profile) comb(pitch float64) comb {
	sum := fourier(p.lengths, pitch)
	return comb{
		origin: float64(p.left) + 0.5 + pitch*cmplx.Phase(sum)/(2*math.Pi),
		pitch:  pitch,
		merit:  cmplx.Abs(sum) * math.Pow(pitch, 0.25), // the true pitch before its fractions
	}
}

func newProfile(strokes []stroke, box image.Rectangle) profile {
	lengths := make([]float64, box.Dx())
	for _, s := range strokes {
		length := s.within(box)
		if length > 0 {
			lengths[s.at-box.Min.X] += length
		}
	}
	return profile{box.Min.X, lengths}
}

// fourier returns the transform of values at one wavelength.
func fourier(values []float64, wavelength float64) complex128 {
	turn := cmplx.Rect(1, 2*math.Pi/wavelength)
	wave := complex(1, 0)
	var sum complex128
	for _, value := range values {
		sum += complex(value*real(wave), value*imag(wave))
		wave *= turn
	}
	return sum
}

// peaks returns the highest local maxima of a spectrum, the highest first.
func peaks(spectrum []comb) []comb {
	const mostPeaks = 12
	var found []comb
	for i := 1; i < len(spectrum)-1; i++ {
		if spectrum[i].merit > spectrum[i-1].merit && spectrum[i].merit >= spectrum[i+1].merit {
			found = append(found, spectrum[i])
		}
	}
	slices.SortFunc(found, func(a, b comb) int { return cmp.Compare(b.merit, a.merit) })
	return found[:min(len(found), mostPeaks)]
}

// A guess is a comb for each direction, over a box.
type guess struct {
	x, y    comb
	box     image.Rectangle
	isFrame bool // the box is a drawn square
}

func (g guess) oblong() float64 { return max(g.x.pitch/g.y.pitch, g.y.pitch/g.x.pitch) }

func (g guess) merit() float64 { return g.x.merit * g.y.merit / math.Pow(g.oblong(), 3) }

func likelierFirst(a, b guess) int { return cmp.Compare(b.merit(), a.merit()) }

// guesses pairs the combs of the two directions that make squares, the likeliest first.
func (s searcher) guesses(box image.Rectangle) []guess {
	across, down := newProfile(s.upright, box), newProfile(s.level, transpose(box))
	xs, ys := across.combs(), down.combs()
	var all []guess
	for _, x := range xs {
		for _, y := range ys {
			all = append(all, guess{x: x, y: y, box: box})
		}
		// Clutter may drown the peak in one direction.
		all = append(all, guess{x: x, y: down.comb(x.pitch), box: box})
	}
	for _, y := range ys {
		all = append(all, guess{x: across.comb(y.pitch), y: y, box: box})
	}
	slices.SortStableFunc(all, likelierFirst)

	var chosen []guess
	for _, g := range all {
		if len(chosen) < mostGuesses && g.oblong() <= mostOblong && !slices.ContainsFunc(chosen, g.isLike) {
			chosen = append(chosen, g)
		}
	}
	return chosen
}

func (g guess) isLike(other guess) bool {
	const within = 0.015
	return math.Abs(g.x.pitch/other.x.pitch-1) < within && math.Abs(g.y.pitch/other.y.pitch-1) < within
}

// fitted returns the columns that best fit the inner lines of a grid, by least squares.
// The transform is pulled aside by a heavy frame, and by clutter that shares the box.
func fitted(strokes []stroke, g Grid) Axis {
	var weight, sumLine, sumPlace, sumLineLine, sumLinePlace float64
	bounds := g.Bounds()
	for _, s := range strokes {
		place := float64(s.at) + 0.5
		line := math.Round((place - g.X.Start) / g.X.Pitch)
		isInner := line > 0 && line < float64(g.X.Count)
		if !isInner || !g.X.isOnLine(place) {
			continue
		}
		length := s.within(bounds) * math.Sqrt(s.boldness()) // echoes count for less
		weight += length
		sumLine += length * line
		sumPlace += length * place
		sumLineLine += length * line * line
		sumLinePlace += length * line * place
	}
	spread := weight*sumLineLine - sumLine*sumLine
	if spread <= 0.2*weight*weight { // fewer than two lines
		return g.X
	}
	pitch := (weight*sumLinePlace - sumLine*sumPlace) / spread
	return Axis{Start: (sumPlace - pitch*sumLine) / weight, Pitch: pitch, Count: g.X.Count}
}

func (a Axis) isOnLine(place float64) bool {
	return math.Abs(math.Remainder(place-a.Start, a.Pitch)) <= reach*a.Pitch+1.5
}

// shareOnLines returns how much of the long strokes in a grid lies on its lines.
func shareOnLines(strokes []stroke, g Grid) float64 {
	var onLines, all float64
	inside := g.Bounds().Inset(int(g.X.Pitch / 4))
	for _, s := range strokes {
		if float64(s.length()) < 0.8*g.Y.Pitch {
			continue // a part of a mark
		}
		ink := s.within(inside) * s.boldness()
		all += ink
		if g.X.isOnLine(float64(s.at) + 0.5) {
			onLines += ink
		}
	}
	return onLines / max(all, 1)
}
