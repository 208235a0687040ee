package export

import (
	"strconv"
	"strings"

	"rookery/app/internal/scene"
	"rookery/solver/board"
)

// A surface is SVG or TikZ. Pictures are drawn once, on either. Lengths are in
// squares from the board's top left, and colours are hexadecimal RGB.
type surface interface {
	fill(colour string, shapes ...shape)
	stroke(p pen, shapes ...shape)
	write(l label)
	stand(f figure, at point)
}

// textColour is the colour of the text around a picture.
const textColour = ""

type point = scene.Point

func corner(s board.Square) point { return point{X: float64(s.Col), Y: float64(s.Row)} }

func centre(s board.Square) point { return moved(corner(s), 0.5, 0.5) }

func moved(p point, right, down float64) point { return point{X: p.X + right, Y: p.Y + down} }

// A shape is a line through points, a rectangle between two, or a circle round one.
type shape struct {
	points []point
	boxed  bool
	radius float64
}

func polyline(points ...point) shape { return shape{points: points} }

func segment(from point, right, down float64) shape { return polyline(from, moved(from, right, down)) }

func rectangle(from point, width, height float64) shape {
	return shape{points: []point{from, moved(from, width, height)}, boxed: true}
}

func circle(at point, radius float64) shape { return shape{points: []point{at}, radius: radius} }

// inset is the square s, less a margin.
func inset(s board.Square, margin float64) shape {
	return rectangle(moved(corner(s), margin, margin), 1-2*margin, 1-2*margin)
}

func cross(s board.Square, arm float64) []shape {
	falling := segment(moved(centre(s), -arm, -arm), 2*arm, 2*arm)
	rising := segment(moved(centre(s), -arm, arm), 2*arm, -2*arm)
	return []shape{falling, rising}
}

type pen struct {
	colour         string
	width, opacity float64
	dashed         bool
}

func solid(colour string, width float64) pen { return pen{colour, width, 1, false} }

// A label is one line of any text, centred in height on its point.
type label struct {
	text    string
	at      point
	size    float64
	colour  string
	anchor  anchor
	slanted bool // it rises to the right
}

type anchor int

const (
	middle anchor = iota
	start
	end
)

// textWidth is a generous guess at the width of text of size 1.
func textWidth(text string) (width float64) {
	for _, r := range text {
		switch {
		case r >= 0x1100 || strings.ContainsRune("MWmw@%", r):
			width += 1
		case r >= 'A' && r <= 'Z' || r > '~':
			width += 0.75
		default:
			width += 0.6
		}
	}
	return width
}

// A figure is a piece as it is drawn.
type figure struct {
	piece     scene.Figure
	body, ink string
	pinned    bool
}

// Margins are the room around a board.
type margins struct{ top, right, bottom, left float64 }

// headings are the texts left of a board's rows and above its columns.
type headings struct {
	rows, cols []string
	size       float64
	colour     string
}

const headingGap = 0.2

func (h headings) widest(texts []string) (width float64) {
	for _, text := range texts {
		width = max(width, textWidth(text)*h.size)
	}
	return width
}

func (h headings) slanted() bool { return h.widest(h.cols) > 1 }

// around returns the margins that leave room for the headings too.
func (h headings) around(m margins) margins {
	if width := h.widest(h.rows); width > 0 {
		m.left = max(m.left, width+2*headingGap)
	}
	const sin45 = 0.71
	if h.slanted() {
		m.top = max(m.top, h.widest(h.cols)*sin45+h.size+headingGap)
		for c, text := range h.cols {
			m.right = max(m.right, textWidth(text)*h.size*sin45+h.size+0.5-float64(len(h.cols)-c))
		}
	} else if h.widest(h.cols) > 0 {
		m.top = max(m.top, h.size+2*headingGap)
	}
	return m
}

func (h headings) draw(on surface) {
	for r, text := range h.rows {
		on.write(label{text, point{X: -headingGap, Y: float64(r) + 0.5}, h.size, h.colour, end, false})
	}
	slanted := h.slanted()
	for c, text := range h.cols {
		at := point{X: float64(c) + 0.5, Y: -headingGap}
		if slanted {
			on.write(label{text, moved(at, 0, -h.size/4), h.size, h.colour, start, true})
		} else {
			on.write(label{text, moved(at, 0, -h.size/2), h.size, h.colour, middle, false})
		}
	}
}

// decimal writes x with at most three places.
func decimal(x float64) string {
	return strings.TrimSuffix(strings.TrimRight(strconv.FormatFloat(x, 'f', 3, 64), "0"), ".")
}
