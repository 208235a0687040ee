package grid

// Where to look. The picture is averaged along bands a few pixels high, which
// bridges dashes and calms noise. A step of colour that stays the same in one
// column through several bands, as that of letters does not, is an upright stroke; level strokes come from the
// transpose. Strokes that touch form a cluster, and the box round a cluster is
// a place where a board may be. It costs two passes over the pixels.

import (
	"cmp"
	"image"
	"slices"

	"rookery/solver/picture/internal/raster"
)

const (
	band        = 4 // pixels; half the smallest square
	longStroke  = 5 // bands: more than a letter of ordinary text has
	shortStroke = 3 // the straight part of a small, rounded tile
	faintStep   = 7 // of 255: the least change of colour that is not the noise of JPEG
	mostBoxes   = 10
)

// A stroke is a straight edge in one column of pixels, from one row to another, which it excludes.
type stroke struct {
	at, from, to int
	steps        int // the sum of its bands' steps
}

func (s stroke) length() int { return s.to - s.from }

// boldness is the mean step. JPEG leaves faint strokes beside a line.
func (s stroke) boldness() float64 { return float64(s.steps*band) / float64(s.length()) }

// within returns the length of the part of a stroke that lies in a box.
func (s stroke) within(box image.Rectangle) float64 {
	if s.at < box.Min.X || s.at >= box.Max.X {
		return 0
	}
	return float64(max(min(s.to, box.Max.Y)-max(s.from, box.Min.Y), 0))
}

// uprightStrokes finds the strokes of a picture. One may skip a band, as it does where a line crosses it.
func uprightStrokes(picture *raster.Raster, fewestBands int) []stroke {
	finder := strokeFinder{fewestBands: fewestBands, runs: make([]run, picture.Width)}
	steps := make([]uint8, picture.Width)
	for top := 0; top+band <= picture.Height; top += band {
		picture.Steps(top, band, steps)
		finder.addBand(top, steps)
	}
	for x := range finder.runs {
		finder.finish(x)
	}
	return finder.found
}

// A run is a stroke that may yet grow, or prove to be letters.
type run struct {
	stroke
	lastStep int
	steady   int // the bands whose step is like the one before
}

type strokeFinder struct {
	fewestBands int
	runs        []run // the latest in each column
	found       []stroke
}

func (f *strokeFinder) addBand(top int, steps []uint8) {
	for x := range steps {
		step := int(steps[x])
		if step < faintStep {
			continue
		}
		r := &f.runs[x]
		continues := r.to > 0 && top-r.to <= band
		if !continues {
			f.finish(x)
			*r = run{stroke: stroke{at: x, from: top}}
		}
		wobble := 3 + step/8
		if r.to == top && max(step-r.lastStep, r.lastStep-step) <= wobble {
			r.steady++
		}
		r.to = top + band
		r.steps += step
		r.lastStep = step
	}
}

func (f *strokeFinder) finish(x int) {
	r := f.runs[x]
	bands := r.length() / band
	// A long line is less steady, since it changes at every crossing.
	isSteady := 5*r.steady >= 3*bands || bands >= 4*longStroke && 5*r.steady >= 2*bands
	if bands >= f.fewestBands && isSteady {
		f.found = append(f.found, r.stroke)
	}
}

// boxes returns the boxes round the largest clusters of strokes, and one round them all,
// which finds a board whose squares stand far apart.
func boxes(upright, level []stroke, size image.Point) []image.Rectangle {
	tiles := newTiles(size)
	for _, s := range upright {
		for y := s.from; y < s.to; y += band {
			tiles.cover(image.Pt(s.at, y+band/2))
		}
	}
	for _, s := range level {
		for x := s.from; x < s.to; x += band {
			tiles.cover(image.Pt(x+band/2, s.at))
		}
	}
	var found []image.Rectangle
	var all image.Rectangle
	for i := range tiles.covered {
		box := tiles.takeCluster(i)
		if min(box.Dx(), box.Dy()) >= 2*smallestPitch {
			found = append(found, box)
			all = all.Union(box)
		}
	}
	slices.SortStableFunc(found, func(a, b image.Rectangle) int { return cmp.Compare(area(b), area(a)) })
	found = found[:min(len(found), mostBoxes)]
	if len(found) > 0 && all != found[0] {
		found = append(found, all)
	}
	return found
}

func area(r image.Rectangle) int { return r.Dx() * r.Dy() }

// tiles divides a picture into squares of one band. Strokes touch if their tiles do.
type tiles struct {
	across  int // with a spare tile at each end, so that every tile in use has eight neighbours
	covered []bool
}

func newTiles(size image.Point) tiles {
	across := size.X/band + 3
	return tiles{across, make([]bool, across*(size.Y/band+3))}
}

func (t tiles) cover(p image.Point) {
	t.covered[(p.Y/band+1)*t.across+p.X/band+1] = true
}

// takeCluster uncovers the cluster that holds a tile, and returns its box in pixels.
func (t tiles) takeCluster(first int) image.Rectangle {
	var box image.Rectangle
	if !t.covered[first] {
		return box
	}
	t.covered[first] = false
	for pending := []int{first}; len(pending) > 0; {
		tile := pending[len(pending)-1]
		pending = pending[:len(pending)-1]
		corner := image.Pt(tile%t.across-1, tile/t.across-1).Mul(band)
		box = box.Union(image.Rect(0, 0, band, band).Add(corner))
		for _, row := range [...]int{tile - t.across, tile, tile + t.across} {
			for next := row - 1; next <= row+1; next++ {
				if t.covered[next] {
					t.covered[next] = false
					pending = append(pending, next)
				}
			}
		}
	}
	return box
}
