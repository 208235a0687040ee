package picture

// Which lines are thick. The weight of a line is the ink in a cut across it: the
// width in pixels that it would have at full strength, so that blur does not
// change it. Sorted weights jump between thin and thick. They may also jump
// between lines of one and two pixels, where a browser has rounded them, so each
// jump is tried, and judged by whether its thick lines enclose regions.

import (
	"cmp"
	"math"
	"slices"

	"rookery/solver/picture/internal/raster"
)

// A line lies between two neighbouring squares.
type line struct {
	pair
	weight float64
}

// borders are the regions that the lines from some weight upwards enclose.
type borders struct {
	partition
	loose []pair  // thick lines with the same region on both sides
	jump  float64 // the lightest thick line over the heaviest thin one
}

// findBorders returns the best division by thick lines of the squares that are not walls, if there is one.
func (r *reader) findBorders(isWall func(i int) bool) (best borders, found bool) {
	const (
		leastJump  = 1.15
		leastRatio = 1.5 // of a typical thick line to a typical thin one
		leastInk   = 0.6 // pixels more in a thick line
	)
	lines := r.weighLines(isWall)
	for thin := 1; thin < len(lines); thin++ {
		jump := lines[thin].weight / lines[thin-1].weight
		typicalThin := lines[thin/2].weight
		typicalThick := lines[(thin+len(lines))/2].weight
		standsOut := typicalThick >= max(leastRatio*typicalThin, typicalThin+leastInk)
		if jump < leastJump || !standsOut {
			continue
		}
		tried := r.enclose(lines[:thin], lines[thin:], isWall)
		tried.jump = jump
		mostlyCloses := 5*len(tried.loose) <= len(lines)-thin
		hasRoom := 3*tried.count() <= r.size() // regions of a square or two are noise
		if mostlyCloses && hasRoom && (!found || r.merit(tried) > r.merit(best)) {
			best, found = tried, true
		}
	}
	return best, found
}

// merit prefers the regions of a puzzle, then borders that all close, and then the larger jump.
func (r *reader) merit(b borders) float64 {
	merit := min(b.jump, 9)
	if len(b.loose) == 0 {
		merit += 10
	}
	if r.isPuzzle(b.partition) {
		merit += 20
	}
	return merit
}

func (r *reader) enclose(thin, thick []line, isWall func(i int) bool) borders {
	var together []pair
	for _, l := range thin {
		together = append(together, l.pair)
	}
	enclosed := borders{partition: join(r.size(), together).without(isWall)}
	for _, l := range thick {
		if enclosed.partition[l.a] == enclosed.partition[l.b] {
			enclosed.loose = append(enclosed.loose, l.pair)
		}
	}
	return enclosed
}

// isRuling reports whether every border runs right across the board, as guide lines and rounded widths do.
func (r *reader) isRuling(p partition) bool {
	type ruler struct{ step, place int }
	parts := map[ruler]bool{}
	for _, n := range r.neighbours() {
		if p[n.a] == 0 || p[n.b] == 0 {
			continue
		}
		along := ruler{n.b - n.a, n.a % r.cols}
		if n.b-n.a == r.cols {
			along.place = n.a / r.cols
		}
		isBorder := p[n.a] != p[n.b]
		before, seen := parts[along]
		if seen && before != isBorder {
			return false
		}
		parts[along] = isBorder
	}
	return true
}

// A cut is the luma across a line, with that of the darker and the lighter ground beside it.
type cut struct {
	lumas           []float64
	darker, lighter float64
}

// A line is cut in three stretches, and the lightest counts, since a large mark may touch it in one.
var stretches = [...][2]float64{{0.14, 0.32}, {0.32, 0.68}, {0.68, 0.86}}

// weighLines returns the lines between squares that are not walls, the lightest first.
func (r *reader) weighLines(isWall func(i int) bool) []line {
	const noise = 0.05 // pixels of ink, so that lines of none have no ratio to speak of
	var lines []line
	var cuts []cut
	for _, n := range r.neighbours() {
		if !isWall(n.a) && !isWall(n.b) {
			lines = append(lines, line{pair: n, weight: math.Inf(1)})
			for _, stretch := range stretches {
				cuts = append(cuts, r.cutAcross(n, stretch))
			}
		}
	}
	if isLightOnDark(cuts) {
		for i := range cuts {
			cuts[i] = cuts[i].negative()
		}
	}
	ink := math.Inf(1)
	for _, c := range cuts {
		ink = min(ink, slices.Min(c.lumas))
	}
	for i, c := range cuts {
		l := &lines[i/len(stretches)]
		l.weight = min(l.weight, c.weight(ink)+noise)
	}
	slices.SortStableFunc(lines, func(a, b line) int { return cmp.Compare(a.weight, b.weight) })
	return lines
}

func (r *reader) cutAcross(n pair, stretch [2]float64) cut {
	const reach = 0.17 // of a square, to each side
	pixels, g, at := r.pixels, r.grid, r.square(n.b)
	if at.Row != r.square(n.a).Row {
		pixels, g = pixels.Transposed(), g.Transposed()
		at.Row, at.Col = at.Col, at.Row
	}
	a, b := r.squares[n.a].ground.Luma(), r.squares[n.b].ground.Luma()
	across := cut{darker: min(a, b), lighter: max(a, b)}
	top, bottom := g.Y.At(float64(at.Row)+stretch[0]), g.Y.At(float64(at.Row)+stretch[1])
	middle := g.X.At(float64(at.Col))
	within := max(reach*g.X.Pitch, 2)
	for x := int(middle - within); x <= int(middle+within); x++ {
		across.lumas = append(across.lumas, pixels.Mean(x, top, bottom).Luma())
	}
	return across
}

// isLightOnDark reports whether the strongest lines are lighter than the squares.
func isLightOnDark(cuts []cut) bool {
	var below, above []float64
	for _, c := range cuts {
		below = append(below, c.darker-slices.Min(c.lumas))
		above = append(above, slices.Max(c.lumas)-c.lighter)
	}
	return raster.Quantile(above, 0.9) > raster.Quantile(below, 0.9)
}

func (c cut) negative() cut {
	negative := cut{darker: 255 - c.lighter, lighter: 255 - c.darker}
	for _, luma := range c.lumas {
		negative.lumas = append(negative.lumas, 255-luma)
	}
	return negative
}

// weight sums how far each pixel of the line goes from the darker ground towards the ink.
// It spreads from the darkest pixel near the middle, so that a mark close to the line is left out.
func (c cut) weight(ink float64) float64 {
	const leastRange = 60 // luma, for a ground that is nearly as dark as the ink
	margin := len(c.lumas) / 4
	middle := c.lumas[margin : len(c.lumas)-margin]
	core := margin + slices.Index(middle, slices.Min(middle))
	sum := 0.0
	for i := core; i >= 0 && c.lumas[i] < c.darker; i-- {
		sum += c.darker - c.lumas[i]
	}
	for i := core + 1; i < len(c.lumas) && c.lumas[i] < c.darker; i++ {
		sum += c.darker - c.lumas[i]
	}
	return sum / max(c.darker-ink, leastRange)
}
