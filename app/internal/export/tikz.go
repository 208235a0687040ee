package export

import (
	"fmt"
	"slices"
	"strings"

	"rookery/app/internal/scene"
	"rookery/solver/board"
)

// TikZ draws the picture for LaTeX. It needs the tikz package and no chess font.
func (p Picture) TikZ() string {
	b := p.Scene.Board
	const widest, largestSquare = 320.0, 22.0 // points; the former fits an article's line
	t := tikz{unit: min(largestSquare, widest/float64(max(b.Rows(), b.Cols())+1))}
	for r := range b.Rows() {
		t.squares(p, r)
	}
	t.add(`\draw[%s] (0,0) rectangle (%d,%d);`, t.colour(wallColour), b.Cols(), b.Rows())
	rows, cols := p.labels()
	for r, label := range rows {
		t.text(-0.45, float64(r)+0.5, 0.4, label)
	}
	for c, label := range cols {
		t.text(float64(c)+0.5, float64(len(rows))+0.45, 0.4, `\strut `+label)
	}
	for _, line := range p.Scene.Lines {
		t.line(line)
	}
	for s := range b.All() {
		t.contents(p, s)
	}
	if p.Name != "" {
		t.add(`\node[above] at (%s,0) {%s};`, decimal(float64(b.Cols())/2), latexText(p.Name))
	}
	head := fmt.Sprintf("%% Needs \\usepackage{tikz}. Rookery opens this text: #%v\n\\begin{tikzpicture}[x=%spt, y=-%[2]spt]\n", p.Link, decimal(t.unit))
	for _, colour := range t.colours {
		head += fmt.Sprintf("  \\definecolor{c%s}{HTML}{%s}\n", colour, strings.ToUpper(colour))
	}
	return head + t.body.String() + "\\end{tikzpicture}\n"
}

type tikz struct {
	unit    float64 // a square's side in points
	body    strings.Builder
	colours []string
}

func (t *tikz) add(format string, args ...any) { fmt.Fprintf(&t.body, "  "+format+"\n", args...) }

// colour returns the name of a colour, and notes that it must be defined.
func (t *tikz) colour(hex string) string {
	if !slices.Contains(t.colours, hex) {
		t.colours = append(t.colours, hex)
	}
	return "c" + hex
}

// stroke gives the options of a line whose width is in squares.
func (t *tikz) stroke(colour string, width float64, dashed bool) string {
	options := fmt.Sprintf("%s, line width=%spt", t.colour(colour), decimal(width*t.unit))
	if dashed {
		options += fmt.Sprintf(", dash pattern=on %spt off %[1]spt", decimal(0.14*t.unit))
	}
	return options
}

// scale gives the option that makes 10-point text as high as this part of a square.
func (t *tikz) scale(height float64) string { return "scale=" + decimal(height*t.unit/10) }

func (t *tikz) text(x, y, height float64, text string) {
	t.add(`\node[%s] at (%s,%s) {%s};`, t.scale(height), decimal(x), decimal(y), text)
}

// squares fills one row, with a command for each colour.
func (t *tikz) squares(p Picture, row int) {
	var colours []string
	columns := map[string][]string{}
	for c := range p.Scene.Board.Cols() {
		colour := p.fill(board.Square{Row: row, Col: c})
		if columns[colour] == nil {
			colours = append(colours, colour)
		}
		columns[colour] = append(columns[colour], fmt.Sprint(c))
	}
	for _, colour := range colours {
		t.add(`\foreach \c in {%s} \fill[%s] (\c,%d) rectangle +(1,1);`, strings.Join(columns[colour], ","), t.colour(colour), row)
	}
}

func (t *tikz) line(line scene.Line) {
	var points []string
	for _, point := range line.Points() {
		points = append(points, "("+decimal(point.X)+","+decimal(point.Y)+")")
	}
	pen := penFor(line)
	t.add(`\draw[%s, opacity=%s, line cap=round] %s;`, t.stroke(pen.colour, pen.width, pen.dashed), decimal(pen.opacity), strings.Join(points, " -- "))
}

// contents draws a piece as its letter, on a disc or, if pinned, on a square.
func (t *tikz) contents(p Picture, s board.Square) {
	centre := fmt.Sprintf("(%d.5,%d.5)", s.Col, s.Row)
	if p.Scene.Board.At(s) == board.Hole {
		t.add(`\node[%s, %s] at %s {$\approx$};`, t.colour(waveColour), t.scale(0.8), centre)
	}
	if f, found := p.figure(s); found {
		outline := "circle[radius=0.36]"
		if f.pinned {
			outline = "+(-0.34,-0.34) rectangle +(0.34,0.34)"
		}
		t.add(`\draw[%s, fill=%s] %s %s %[3]s node[text=%[5]s, %s, font=\sffamily\bfseries] {%c};`,
			t.stroke(inkColour, 0.03, false), t.colour(f.body), centre, outline, t.colour(f.ink), t.scale(0.5), f.piece.White())
	}
	for _, m := range p.marks(s) {
		path := [...]string{
			frame: "+(-0.45,-0.45) rectangle +(0.45,0.45)",
			ring:  "circle[radius=0.45]",
			cross: "+(-0.14,-0.14) -- +(0.14,0.14) +(-0.14,0.14) -- +(0.14,-0.14)",
		}[m.shape]
		t.add(`\draw[%s] %s %s;`, t.stroke(m.colour, 0.06, m.dashed), centre, path)
	}
	if text := p.text(s); text != "" {
		t.text(float64(s.Col)+0.5, float64(s.Row)+0.5, min(0.45, 1.6/float64(len([]rune(text)))), latexText(text))
	}
}

// latexText makes every character of text stand for itself.
func latexText(text string) string {
	return strings.NewReplacer(
		`\`, `\textbackslash{}`, "{", `\{`, "}", `\}`, "$", `\$`, "&", `\&`, "#", `\#`, "%", `\%{}`, "_", `\_`,
		"^", `\textasciicircum{}`, "~", `\textasciitilde{}`, "<", `\textless{}`, ">", `\textgreater{}`, "|", `\textbar{}`,
		"=", "{=}", // so that it cannot pass for the picture's link
	).Replace(printable(text))
}
