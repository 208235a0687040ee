package export

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"rookery/app/internal/scene"
)

// TikZ draws the picture for LaTeX. It needs the tikz package and no chess font.
func (p Picture) TikZ() string {
	const frameWidth, frameHeight = 300, 220 // in points: what fits under a Beamer frame's title, and so in an article too
	square := 22.0
	if p.Scene.Board.HasNames() { // or they would be too small to read
		square = 30
	}
	picture := p.tikz(frameWidth, frameHeight, square)
	return fmt.Sprintf("%% Needs \\usepackage{tikz}. Rookery opens this text: #%v\n%s\n", p.Link, picture)
}

// TikZWithin is the bare tikzpicture, at most so many points wide and high, and with squares of at most so many.
func (p Picture) TikZWithin(points, square float64) string { return p.tikz(points, points, square) }

func (p Picture) tikz(widest, highest, square float64) string {
	const titleLine, titleLetter = 14, 10 // points
	if p.Name != "" {
		highest -= titleLine * math.Ceil(textWidth(p.Name)*titleLetter/widest)
	}
	m := p.margins()
	width, height := p.size()
	t := tikz{unit: min(square, widest/(m.left+width+m.right), highest/(m.top+height+m.bottom))}
	p.draw(&t)
	if p.Name != "" {
		const title = `\node[above, text width=%spt, align=flush center] at (current bounding box.north) {%s};`
		t.add(title, decimal(widest-10), LaTeXText(p.Name))
	}
	return t.picture("")
}

type tikz struct {
	unit    float64 // a square's side in points
	body    strings.Builder
	colours []string
}

func (t *tikz) picture(options string) string {
	head := fmt.Sprintf("\\begin{tikzpicture}[x=%spt, y=-%[1]spt%s]\n", decimal(t.unit), options)
	for _, colour := range t.colours {
		head += fmt.Sprintf("  \\definecolor{c%s}{HTML}{%s}\n", colour, strings.ToUpper(colour))
	}
	return head + t.body.String() + `\end{tikzpicture}`
}

func (t *tikz) add(format string, args ...any) { fmt.Fprintf(&t.body, "  "+format+"\n", args...) }

// colour returns the name of a colour, and notes that it must be defined.
func (t *tikz) colour(hex string) string {
	switch hex {
	case textColour, black:
		return "black"
	case paperColour:
		return "white"
	}
	if !slices.Contains(t.colours, hex) {
		t.colours = append(t.colours, hex)
	}
	return "c" + hex
}

func tikzPoint(p point) string { return "(" + decimal(p.X) + "," + decimal(p.Y) + ")" }

// paint takes a few shapes at a time, since TikZ is slow on long paths.
func (t *tikz) paint(command string, shapes []shape) {
	for some := range slices.Chunk(shapes, 6) {
		var path []string
		for _, sh := range some {
			path = append(path, tikzPath(sh))
		}
		t.add(`%s %s;`, command, strings.Join(path, " "))
	}
}

func tikzPath(sh shape) string {
	var points []string
	for _, p := range sh.points {
		points = append(points, tikzPoint(p))
	}
	switch {
	case sh.boxed:
		return strings.Join(points, " rectangle ")
	case sh.radius > 0:
		return points[0] + " circle[radius=" + decimal(sh.radius) + "]"
	}
	return strings.Join(points, " -- ")
}

func (t *tikz) fill(colour string, shapes ...shape) {
	if len(shapes) > 0 {
		t.paint(`\fill[`+t.colour(colour)+`]`, shapes)
	}
}

func (t *tikz) stroke(p pen, shapes ...shape) {
	if len(shapes) == 0 {
		return
	}
	more := ", line cap=round"
	if p.dashed {
		more = fmt.Sprintf(", dash pattern=on %spt off %[1]spt", decimal(0.14*t.unit))
	}
	if p.opacity < 1 {
		more += ", opacity=" + decimal(p.opacity)
	}
	t.paint(fmt.Sprintf(`\draw[%s, line width=%spt%s]`, t.colour(p.colour), decimal(p.width*t.unit), more), shapes)
}

func (t *tikz) write(l label) {
	if l.text == "" {
		return
	}
	more := [...]string{middle: "mid", start: "mid west", end: "mid east"}[l.anchor]
	if l.slanted {
		more += ", rotate=45"
	}
	// The scale makes 10-point text as high as the label asks, and its middle is that of a capital.
	t.add(`\node[%s, inner sep=0pt, scale=%s, anchor=%s] at %s {%s};`,
		t.colour(l.colour), decimal(l.size*t.unit/9), more, tikzPoint(moved(l.at, 0, l.size*0.12)), LaTeXText(l.text))
}

// stand draws a piece as its letter, on a disc or, if pinned, on a square.
func (t *tikz) stand(f figure, at point) {
	at = moved(at, 0.5, 0.5)
	outline := circle(at, 0.36)
	if f.pinned {
		outline = rectangle(moved(at, -0.34, -0.34), 0.68, 0.68)
	}
	t.paint(fmt.Sprintf(`\draw[fill=%s, line width=%spt]`, t.colour(f.body), decimal(0.03*t.unit)), []shape{outline})
	t.add(`\node[%s, scale=%s, font=\sffamily\bfseries] at %s {%s};`,
		t.colour(f.ink), decimal(0.05*t.unit), tikzPoint(at), tikzSymbol(f.piece))
}

func tikzSymbol(f scene.Figure) string {
	switch f {
	case scene.Star:
		return `\Large$\star$`
	case scene.AnyKind:
		return "?"
	}
	return f.Letter()
}
