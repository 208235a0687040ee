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
	longestSide := float64(max(b.Rows(), b.Cols()))
	size := min(0.28+longestSide/200, 0.44) // a large board's squares are drawn small
	return headings{rows: rows, cols: cols, size: size, colour: p.palette().faint}
}

func (p Picture) margins() margins { return p.headings().around(margins{0.6, 0.6, 0.6, 0.6}) }

func (p Picture) draw(on surface) {
	p.drawGround(on)
	p.drawStripes(on)
	p.drawHoles(on)
	p.drawGrid(on)
	for i, squares := range p.Scene.Board.Regions() {
		drawArea(on, solid(p.ink(), 0.09), scene.Area{Squares: squares, Label: board.RegionLabel(i + 1)})
	}
	p.drawJoinedEdges(on)
	p.drawHeadings(on)
	for _, area := range p.Scene.Areas {
		drawArea(on, p.penForArea(area), area)
	}
	for _, line := range p.Scene.Lines {
		on.stroke(p.penFor(line), polyline(line.Points()...))
	}
	for s := range p.Scene.Board.All() {
		p.drawContents(on, s)
	}
}

// drawHeadings puts a column's name above it, or else its coordinate below.
func (p Picture) drawHeadings(on surface) {
	b := p.Scene.Board
	h := p.headings()
	h.draw(on)
	for c, name := range h.cols {
		if name == "" {
			below := point{X: float64(c) + 0.5, Y: float64(b.Rows()) + 0.35}
			on.write(label{text: p.Coordinates.Column(b, c), at: below, size: h.size, colour: h.colour})
		}
	}
}

// drawGround fills each colour at once, which keeps large boards small.
func (p Picture) drawGround(on surface) {
	light := p.palette().light
	width, height := p.size()
	on.fill(light, rectangle(point{}, width, height))
	var order []string
	squares := map[string][]shape{}
	for s := range p.Scene.Board.All() {
		colour := p.ground(s)
		if colour == light {
			continue
		}
		if squares[colour] == nil {
			order = append(order, colour)
		}
		squares[colour] = append(squares[colour], inset(s, 0))
	}
	for _, colour := range order {
		on.fill(colour, squares[colour]...)
	}
}

func (p Picture) drawHoles(on surface) {
	var crosses, discs []shape
	for _, s := range p.Scene.Board.Find(board.Hole) {
		crosses = append(crosses, cross(s, 0.25)...)
		discs = append(discs, circle(centre(s), 0.36))
	}
	if p.Textbook {
		on.stroke(solid(p.ink(), 0.05), crosses...)
	} else {
		on.fill(p.palette().hole, discs...)
	}
}

func (p Picture) drawGrid(on surface) {
	b := p.Scene.Board
	width, height := p.size()
	var lines []shape
	if chequered := !p.Textbook && !b.HasRegions(); !chequered {
		for r := 1; r < b.Rows(); r++ {
			lines = append(lines, segment(point{Y: float64(r)}, width, 0))
		}
		for c := 1; c < b.Cols(); c++ {
			lines = append(lines, segment(point{X: float64(c)}, 0, height))
		}
	}
	on.stroke(solid(p.palette().wall, 0.01), lines...)
	on.stroke(solid(p.palette().wall, 0.04), rectangle(point{}, width, height))
}

// drawJoinedEdges marks them as topology does: with one arrowhead on the sides, and two on the top and bottom.
func (p Picture) drawJoinedEdges(on surface) {
	const barb = 0.13
	b := p.Scene.Board
	if b.Wrap() == board.Flat {
		return
	}
	width, height := p.size()
	var edges, arrows []shape
	for _, x := range []float64{0, width} {
		tip := point{X: x, Y: float64(b.Rows()/2) + 0.1}
		edges = append(edges, segment(point{X: x}, 0, height))
		arrows = append(arrows, polyline(moved(tip, -barb, 1.5*barb), tip, moved(tip, barb, 1.5*barb)))
	}
	if b.Wrap() == board.Torus {
		for _, y := range []float64{0, height} {
			first := point{X: float64(b.Cols()/2) + 0.2, Y: y}
			edges = append(edges, segment(point{Y: y}, width, 0))
			for _, tip := range []point{first, moved(first, 1.5*barb, 0)} {
				arrows = append(arrows, polyline(moved(tip, -barb, -barb), tip, moved(tip, -barb, barb)))
			}
		}
	}
	colour := p.palette().cover
	on.stroke(solid(paperColour, 0.09), edges...)
	on.stroke(pen{colour: colour, width: 0.07, opacity: 1, dashed: true}, edges...)
	on.stroke(solid(colour, 0.06), arrows...)
}

// drawArea labels each square that has none of the area above it or to its left, so that every part has a label.
func drawArea(on surface, with pen, area scene.Area) {
	inside := map[board.Square]bool{}
	for _, s := range area.Squares {
		inside[s] = true
	}
	var border []shape
	for _, s := range area.Squares {
		ends := func(down, right int) bool { return !inside[board.Square{Row: s.Row + down, Col: s.Col + right}] }
		if ends(1, 0) {
			border = append(border, segment(moved(corner(s), 0, 1), 1, 0))
		}
		if ends(0, 1) {
			border = append(border, segment(moved(corner(s), 1, 0), 0, 1))
		}
		if ends(-1, 0) {
			border = append(border, segment(corner(s), 1, 0))
		}
		if ends(0, -1) {
			border = append(border, segment(corner(s), 0, 1))
		}
		if ends(-1, 0) && ends(0, -1) {
			on.write(label{text: area.Label, at: moved(corner(s), 0.1, 0.21), size: 0.2, colour: with.colour, anchor: start})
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
	marked := p.drawMarks(on, s)
	text := p.Scene.At(s).Text
	if marked || text == "" { // a mark takes the place of the page's glyph for it, which not every font has
		return
	}
	l := label{text: text, at: centre(s), size: min(0.4, 0.85/textWidth(text)), colour: p.ink()}
	if occupied {
		l.at = moved(l.at, 0.25, 0.3)
		l.size /= 2
	}
	if len(p.Scene.Lines) > 0 || occupied { // a patch of the square's colour keeps lines out of the digits
		width, height := textWidth(text)*l.size+0.1, l.size+0.1
		on.fill(p.ground(s), rectangle(moved(l.at, -width/2, -height/2), width, height))
	}
	on.write(l)
}
