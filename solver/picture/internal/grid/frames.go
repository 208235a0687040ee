package grid

// Boards without lines. Where only colours part the regions, the inner strokes
// are too few to be heard over the frame and the page. But such a puzzle is
// square. So two upright strokes that could be the sides of a square are taken
// for a frame, and the spacing is sought in what lies inside it alone.

import (
	"cmp"
	"image"
	"slices"
)

const smallestFrame = 80 // pixels

// framedGuesses returns the likeliest guesses inside the largest frames.
func (s searcher) framedGuesses(clusters []image.Rectangle) []guess {
	const (
		mostFrames = 3
		perFrame   = 2
		frameShare = 24 // a frame is thinner than the side over this
	)
	var found []guess
	frames := s.frames()
	frames = frames[:min(len(frames), mostFrames)]
	for _, box := range clusters { // the edge of a board without a frame is broken wherever its colour changes
		isSquare := isNear(box, image.Rect(0, 0, box.Dx(), box.Dx()).Add(box.Min))
		isKnown := slices.ContainsFunc(frames, func(frame image.Rectangle) bool { return isNear(frame, box) })
		if isSquare && box.Dx() >= smallestFrame && !isKnown {
			frames = append(frames, box.Inset(band/2))
		}
	}
	for _, frame := range frames {
		inside := s.guesses(frame.Inset(frame.Dx()/frameShare + band))
		inside = slices.DeleteFunc(inside, func(g guess) bool {
			return !g.x.meets(frame.Min.X, frame.Max.X) || !g.y.meets(frame.Min.Y, frame.Max.Y)
		})
		for _, g := range inside[:min(len(inside), perFrame)] {
			g.box = frame
			g.isFrame = true
			found = append(found, g)
		}
	}
	return found
}

// meets reports whether a comb has a line at each of two places, and a few squares between them.
func (c comb) meets(from, to int) bool {
	const fewestSquares = 4
	axis := Axis{Start: c.origin, Pitch: c.pitch}
	return axis.isOnLine(float64(from)) && axis.isOnLine(float64(to)) && float64(to-from) > (fewestSquares-0.5)*c.pitch
}

// frames returns the squares that two upright strokes make, the largest first, and only the innermost of those that are alike.
func (s searcher) frames() []image.Rectangle {
	const mostStrokes = 400
	long := slices.DeleteFunc(slices.Clone(s.upright), func(s stroke) bool { return s.length() < smallestFrame })
	slices.SortStableFunc(long, func(a, b stroke) int { return cmp.Compare(b.length(), a.length()) })
	long = long[:min(len(long), mostStrokes)]

	var found []image.Rectangle
	for _, left := range long {
		square := image.Rect(left.at, left.from, left.at+left.length(), left.to)
		for _, right := range long {
			if !isNear(square, image.Rect(left.at, right.from, right.at, right.to)) {
				continue
			}
			frame := image.Rect(left.at, max(left.from, right.from), right.at, min(left.to, right.to))
			known := slices.IndexFunc(found, func(other image.Rectangle) bool { return isNear(other, frame) })
			if known < 0 {
				found = append(found, frame)
			} else {
				found[known] = found[known].Intersect(frame)
			}
		}
	}
	return found
}

// isNear reports whether two rectangles differ by no more than the width of a frame.
func isNear(a, b image.Rectangle) bool {
	slack := a.Dx()/50 + 2*band
	return b.In(a.Inset(-slack)) && a.Inset(slack).In(b)
}
