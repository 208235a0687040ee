package export

import (
	"cmp"
	"strconv"

	"rookery/app/internal/scene"
	"rookery/app/internal/words"
	"rookery/solver/board"
	"rookery/solver/notation"
)

// A Picture is a board with its overlay, to be drawn as SVG or TikZ. Both carry
// the Link, so that they can be opened again.
type Picture struct {
	Scene       scene.Scene
	Link        notation.Link
	Name        string // the user's text, or empty
	Coordinates words.Coordinates
	Textbook    bool // black lines on white, with × for a hole
}

func (p Picture) size() (width, height float64) {
	return float64(p.Scene.Board.Cols()), float64(p.Scene.Board.Rows())
}

// headings gives each row its name or coordinate, and the columns their names, if any has one.
func (p Picture) headings() headings {
	b := p.Scene.Board
	rows, cols := b.Names()
	for r := range rows {
		rows[r] = cmp.Or(rows[r], p.Coordinates.Row(b, r))
	}
	return headings{rows, cols, min(0.28+float64(max(b.Rows(), b.Cols()))/200, 0.44), p.palette().faint}
}

func (p Picture) margins() margins { return p.headings().around(margins{0.6, 0.6, 0.6, 0.6}) }

func (p Picture) draw(on surface) {
	b := p.Scene.Board
	p.drawSquares(on)
	p.drawRules(on)
	h := p.headings()
	h.draw(on)
	for c, name := range h.cols {
		if name == "" {
			on.write(label{text: p.Coordinates.Column(b, c), at: point{X: float64(c) + 0.5, Y: float64(b.Rows()) + 0.35}, size: h.size, colour: h.colour})
		}
	}
	for _, area := range p.Scene.Areas {
		p.drawArea(on, solid(p.palette().cover, 0.08), area)
	}
	for _, line := range p.Scene.Lines {
		on.stroke(p.penFor(line), polyline(line.Points()...))
	}
	for s := range b.All() {
		p.drawContents(on, s)
	}
}

// drawSquares fills each colour at once, which keeps large boards small.
func (p Picture) drawSquares(on surface) {
	b, inks := p.Scene.Board, p.palette()
	width, height := p.size()
	on.fill(inks.light, rectangle(point{}, width, height))
	var order []string
	var holes, grid []shape
	squares := map[string][]shape{}
	for s, cell := range b.All() {
		if colour := p.ground(s); colour != inks.light {
			if squares[colour] == nil {
				order = append(order, colour)
			}
			squares[colour] = append(squares[colour], inset(s, 0))
		}
		if cell == board.Hole && p.Textbook {
			holes = append(holes, cross(s, 0.25)...)
		} else if cell == board.Hole {
			holes = append(holes, circle(centre(s), 0.36))
		}
	}
	for _, colour := range order {
		on.fill(colour, squares[colour]...)
	}
	if p.Textbook {
		on.stroke(solid(p.ink(), 0.05), holes...)
	} else {
		on.fill(inks.hole, holes...)
	}
	if p.Textbook || b.HasRegions() { // no chequering tells the squares apart
		for r := 1; r < b.Rows(); r++ {
			grid = append(grid, segment(point{Y: float64(r)}, width, 0))
		}
		for c := 1; c < b.Cols(); c++ {
			grid = append(grid, segment(point{X: float64(c)}, 0, height))
		}
	}
	on.stroke(solid(inks.wall, 0.01), grid...)
	on.stroke(solid(inks.wall, 0.04), rectangle(point{}, width, height))
}

// drawRules draws the regions, and marks joined edges as topology does: with
// one arrowhead on the sides, and two on the top and bottom.
func (p Picture) drawRules(on surface) {
	b := p.Scene.Board
	for i, squares := range b.Regions() {
		p.drawArea(on, solid(p.ink(), 0.09), scene.Area{Squares: squares, Label: board.RegionLabel(i + 1)})
	}
	const barb = 0.13
	width, height := p.size()
	var edges, arrows []shape
	for _, far := range []float64{0, 1} {
		if tip := (point{X: far * width, Y: float64(b.Rows()/2) + 0.1}); b.Wrap() != board.Flat {
			edges = append(edges, segment(point{X: tip.X}, 0, height))
			arrows = append(arrows, polyline(moved(tip, -barb, 1.5*barb), tip, moved(tip, barb, 1.5*barb)))
		}
		if tip := (point{X: float64(b.Cols()/2) + 0.2, Y: far * height}); b.Wrap() == board.Torus {
			edges = append(edges, segment(point{Y: tip.Y}, width, 0))
			for _, tip := range []point{tip, moved(tip, 1.5*barb, 0)} {
				arrows = append(arrows, polyline(moved(tip, -barb, -barb), tip, moved(tip, -barb, barb)))
			}
		}
	}
	on.stroke(solid(paperColour, 0.09), edges...)
	on.stroke(pen{p.palette().cover, 0.07, 1, true}, edges...)
	on.stroke(solid(p.palette().cover, 0.06), arrows...)
}

// drawArea labels each square that has none of the area above it or to its left, so that every part has a label.
func (p Picture) drawArea(on surface, with pen, area scene.Area) {
	inside := map[board.Square]bool{}
	for _, s := range area.Squares {
		inside[s] = true
	}
	var border []shape
	for _, s := range area.Squares {
		edge := func(down, right int, line shape) (drawn bool) {
			if drawn = !inside[board.Square{Row: s.Row + down, Col: s.Col + right}]; drawn {
				border = append(border, line)
			}
			return drawn
		}
		edge(1, 0, segment(moved(corner(s), 0, 1), 1, 0))
		edge(0, 1, segment(moved(corner(s), 1, 0), 0, 1))
		if top, left := edge(-1, 0, segment(corner(s), 1, 0)), edge(0, -1, segment(corner(s), 0, 1)); top && left {
			on.write(label{area.Label, moved(corner(s), 0.1, 0.21), 0.2, with.colour, start, false})
		}
	}
	on.stroke(with, border...)
}

func (p Picture) drawContents(on surface, s board.Square) {
	if clue, numbered := p.Scene.Board.Clue(s); numbered {
		on.write(label{text: strconv.Itoa(clue), at: centre(s), size: 0.6, colour: paperColour})
	}
	f, occupied := p.figure(s)
	if occupied {
		on.stand(f, corner(s))
	}
	// A mark takes the place of the page's glyph for it, which not every font has.
	text := p.Scene.At(s).Text
	if p.mark(on, s) || text == "" {
		return
	}
	l := label{text: text, at: centre(s), size: min(0.4, 0.85/textWidth(text)), colour: p.ink()}
	if occupied {
		l.at, l.size = moved(l.at, 0.25, 0.3), l.size/2
	}
	if len(p.Scene.Lines) > 0 || occupied { // a patch of the square's colour keeps lines out of the digits
		width, height := textWidth(text)*l.size+0.1, l.size+0.1
		on.fill(p.ground(s), rectangle(moved(l.at, -width/2, -height/2), width, height))
	}
	on.write(l)
}
