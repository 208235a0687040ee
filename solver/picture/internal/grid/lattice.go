package grid

// A guess laid over the picture. Each side of each square is tested once
// (contrast.go), and everything else is judged from those results and from a
// few pixels of each square.

import (
	"cmp"
	"image"
	"math"
	"slices"

	"rookery/solver/picture/internal/raster"
)

const (
	reach  = 0.15 // of a square: how far from its place an edge may lie
	corner = 0.14 // of a side: what is skipped at each end, where lines cross and tiles are rounded
	alike  = 14   // the distance within which two colours are one
	dark   = 110  // the luma below which a square may be a wall
)

// A lattice is a guess laid over a box and a little more. Its rectangles count squares, not pixels.
type lattice struct {
	picture        *raster.Raster
	x, y           Axis
	upright, level sides
	walls          []wall
}

// A wall is a dark square with so many sides drawn that it is surely on the board.
type wall struct {
	at     image.Point
	colour raster.Colour
}

// sides holds the contrast of the sides of one direction, by their line and their place along it.
type sides [][]float64

func newLattice(picture *raster.Raster, g guess) *lattice {
	x := g.x.over(g.box.Min.X, g.box.Max.X, picture.Width)
	y := g.y.over(g.box.Min.Y, g.box.Max.Y, picture.Height)
	l := &lattice{picture: picture, x: x, y: y}
	l.upright = measureSides(picture, x, y)
	l.level = measureSides(picture.Transposed(), y, x)
	for p := range points(image.Rect(0, 0, x.Count, y.Count)) {
		upright, level := l.drawnSides(p.X, p.Y)
		if upright+level >= 3 && l.colour(p).Luma() < dark {
			l.walls = append(l.walls, wall{p, l.colour(p)})
		}
	}
	return l
}

// over returns the squares of a comb that cover a range of pixels, with one to spare at each end if the picture has room.
func (c comb) over(from, to, size int) Axis {
	low := max(float64(from)-1.5*c.pitch, -reach*c.pitch)
	high := min(float64(to)+1.5*c.pitch, float64(size)+reach*c.pitch)
	first := math.Ceil((low - c.origin) / c.pitch)
	last := math.Floor((high - c.origin) / c.pitch)
	return Axis{Start: c.origin + first*c.pitch, Pitch: c.pitch, Count: max(int(last-first), 0)}
}

func (l *lattice) transposed() *lattice {
	turned := &lattice{picture: l.picture.Transposed(), x: l.y, y: l.x, upright: l.level, level: l.upright}
	for _, w := range l.walls {
		turned.walls = append(turned.walls, wall{image.Pt(w.at.Y, w.at.X), w.colour})
	}
	return turned
}

func transpose(r image.Rectangle) image.Rectangle {
	return image.Rect(r.Min.Y, r.Min.X, r.Max.Y, r.Max.X)
}

func measureSides(picture *raster.Raster, x, y Axis) sides {
	measured := make(sides, x.Count+1)
	for line := range measured {
		measured[line] = make([]float64, y.Count)
		for row := range y.Count {
			top := y.At(float64(row) + corner)
			bottom := y.At(float64(row) + 1 - corner)
			measured[line][row] = contrast(picture, x.At(float64(line)), reach*x.Pitch, top, bottom)
		}
	}
	return measured
}

func (s sides) isDrawn(line, place int) bool { return s[line][place] >= faintStep }

// share returns how much is drawn of a line between two places.
func (s sides) share(line, from, to int) float64 {
	drawn := 0
	for place := from; place < to; place++ {
		if s.isDrawn(line, place) {
			drawn++
		}
	}
	return float64(drawn) / float64(to-from)
}

// uprightShare returns how much is drawn of the inner upright lines of a rectangle.
func (l *lattice) uprightShare(r image.Rectangle) float64 {
	sum := 0.0
	for line := r.Min.X + 1; line < r.Max.X; line++ {
		sum += l.upright.share(line, r.Min.Y, r.Max.Y)
	}
	return sum / float64(r.Dx()-1)
}

// drawnShare is uprightShare for the direction in which it is less.
func (l *lattice) drawnShare(r image.Rectangle) float64 {
	return min(l.uprightShare(r), l.transposed().uprightShare(transpose(r)))
}

// drawnSides counts the upright and the level sides of a square that are drawn.
func (l *lattice) drawnSides(col, row int) (upright, level int) {
	for next := range 2 {
		if l.upright.isDrawn(col+next, row) {
			upright++
		}
		if l.level.isDrawn(row+next, col) {
			level++
		}
	}
	return upright, level
}

func (l *lattice) isEnclosed(p image.Point) bool {
	upright, level := l.drawnSides(p.X, p.Y)
	return upright+level == 4
}

// isFramed reports whether a rectangle is drawn nearly all the way round.
func (l *lattice) isFramed(r image.Rectangle) bool {
	const nearlyAll = 0.8
	return !r.Empty() && nearlyAll <= min(
		l.upright.share(r.Min.X, r.Min.Y, r.Max.Y),
		l.upright.share(r.Max.X, r.Min.Y, r.Max.Y),
		l.level.share(r.Min.Y, r.Min.X, r.Max.X),
		l.level.share(r.Max.Y, r.Min.X, r.Max.X),
	)
}

// probes returns the colours at four points of a square: one at a given place, and the others a quarter turn apart.
func (l *lattice) probes(p image.Point, across, down float64) [4]raster.Colour {
	var colours [4]raster.Colour
	for i := range colours {
		colours[i] = l.picture.At(int(l.x.At(float64(p.X)+across)), int(l.y.At(float64(p.Y)+down)))
		across, down = 1-down, across
	}
	return colours
}

// colour returns the colour of a square: that of a corner which is neither the darkest nor the lightest.
func (l *lattice) colour(p image.Point) raster.Colour {
	corners := l.probes(p, 0.2, 0.2)
	slices.SortFunc(corners[:], func(a, b raster.Colour) int { return cmp.Compare(a.Luma(), b.Luma()) })
	return corners[1]
}

// isFlat reports whether a square lies on one ground. A round mark leaves its corners, and a cross the points beside them.
func (l *lattice) isFlat(p image.Point) bool {
	return threeAreAlike(l.probes(p, 0.2, 0.2)) || threeAreAlike(l.probes(p, 0.2, 0.36))
}

func threeAreAlike(colours [4]raster.Colour) bool {
	const noise = 20 // luma
	var lumas [4]float64
	for i, colour := range colours {
		lumas[i] = colour.Luma()
	}
	slices.Sort(lumas[:])
	return min(lumas[2]-lumas[0], lumas[3]-lumas[1]) <= noise
}

func (l *lattice) flatShare(r image.Rectangle) float64 {
	flat := 0
	for p := range points(r) {
		if l.isFlat(p) {
			flat++
		}
	}
	return float64(flat) / float64(area(r))
}

// grid returns the squares of a rectangle.
func (l *lattice) grid(r image.Rectangle) Grid {
	return Grid{
		X: Axis{Start: l.x.At(float64(r.Min.X)), Pitch: l.x.Pitch, Count: r.Dx()},
		Y: Axis{Start: l.y.At(float64(r.Min.Y)), Pitch: l.y.Pitch, Count: r.Dy()},
	}
}
