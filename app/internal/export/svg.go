package export

import (
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"slices"
	"strings"
	"unicode"

	"rookery/app/internal/art"
	"rookery/app/internal/scene"
	"rookery/solver/board"
)

// An SVG's lengths are hundredths of a square.
const (
	svgSquare = 100
	svgMargin = 60
)

// PixelSize gives the width and height at which the picture is sharp on a slide.
func (p Picture) PixelSize() (width, height int) {
	const longestSide, largestSquare = 1600, 160
	b := p.Scene.Board
	square := min(largestSquare, longestSide/max(b.Rows(), b.Cols())/5*5) // so that the margin is whole pixels too
	return (b.Cols()*svgSquare + 2*svgMargin) * square / svgSquare, (b.Rows()*svgSquare + 2*svgMargin) * square / svgSquare
}

// SVG draws the picture as a file that needs no style sheet, font or script.
// It draws with g, path, use and text alone, which the page can paint on a canvas.
func (p Picture) SVG() string {
	var out strings.Builder
	b := p.Scene.Board
	width, height := p.PixelSize()
	box := [2]int{b.Cols()*svgSquare + 2*svgMargin, b.Rows()*svgSquare + 2*svgMargin}
	fmt.Fprintf(&out, `<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" role="img" width="%d" height="%d" `+
		`viewBox="-%d -%[3]d %d %d" font-family="sans-serif" text-anchor="middle">`+"\n", width, height, svgMargin, box[0], box[1])
	title := p.Name
	if title == "" {
		title = fmt.Sprintf("A board of %d by %d squares", b.Rows(), b.Cols())
	}
	fmt.Fprintf(&out, "<title>%s</title>\n<metadata>Rookery #%s </metadata>\n", xmlText(title), strings.ReplaceAll(p.Link.String(), "&", "&amp;"))
	fmt.Fprintf(&out, `<path fill="#%s" d="M-%d -%[2]dh%dv%dh-%[3]dz"/>`+"\n", paperColour, svgMargin, box[0], box[1])
	p.svgSquares(&out)
	p.svgLabels(&out)
	for _, line := range p.Scene.Lines {
		svgLine(&out, line)
	}
	p.svgFigures(&out)
	for s := range b.All() {
		p.svgMarks(&out, s)
	}
	return out.String() + "</svg>\n"
}

// svgSquares draws one path for each colour, which keeps large boards small.
func (p Picture) svgSquares(out *strings.Builder) {
	b := p.Scene.Board
	var colours []string
	var waves []byte
	paths := map[string][]byte{}
	for s, cell := range b.All() {
		colour := p.fill(s)
		if paths[colour] == nil {
			colours = append(colours, colour)
		}
		paths[colour] = fmt.Appendf(paths[colour], "M%d %dh100v100h-100z", s.Col*svgSquare, s.Row*svgSquare)
		if cell == board.Hole {
			waves = fmt.Appendf(waves, "M%d %dq15-14 30 0t30 0m-60 24q15-14 30 0t30 0", s.Col*svgSquare+20, s.Row*svgSquare+38)
		}
	}
	for _, colour := range colours {
		fmt.Fprintf(out, `<path fill="#%s" shape-rendering="crispEdges" d="%s"/>`+"\n", colour, paths[colour])
	}
	if waves != nil {
		fmt.Fprintf(out, `<path fill="none" stroke="#%s" stroke-width="5" stroke-linecap="round" d="%s"/>`+"\n", waveColour, waves)
	}
	fmt.Fprintf(out, `<path fill="none" stroke="#%s" stroke-width="3" d="M0 0H%dV%dH0z"/>`+"\n", wallColour, b.Cols()*svgSquare, b.Rows()*svgSquare)
}

func (p Picture) svgLabels(out *strings.Builder) {
	rows, cols := p.labels()
	size := min(28+max(len(rows), len(cols))/2, 44)
	fmt.Fprintf(out, `<g font-size="%d" fill="#%s">`, size, wallColour)
	for r, label := range rows {
		fmt.Fprintf(out, `<text x="-%d" y="%d">%s</text>`, svgMargin/2, r*svgSquare+50+size/3, label)
	}
	for c, label := range cols {
		fmt.Fprintf(out, `<text x="%d" y="%d">%s</text>`, c*svgSquare+50, len(rows)*svgSquare+svgMargin/2+size/3, label)
	}
	out.WriteString("</g>\n")
}

func svgLine(out *strings.Builder, line scene.Line) {
	var points []string
	for _, point := range line.Points() {
		points = append(points, decimal(point.X*svgSquare)+","+decimal(point.Y*svgSquare))
	}
	pen := penFor(line)
	fmt.Fprintf(out, `<path d="M%s" fill="none" stroke="#%s" stroke-width="%s" opacity="%s" stroke-linecap="round" stroke-linejoin="round"%s/>`+"\n",
		strings.Join(points, " "), pen.colour, decimal(pen.width*svgSquare), decimal(pen.opacity), svgDashes(pen.dashed))
}

func svgDashes(dashed bool) string {
	if dashed {
		return ` stroke-dasharray="14"`
	}
	return ""
}

// svgFigures defines each figure where it first stands, and reuses it after that.
func (p Picture) svgFigures(out *strings.Builder) {
	var defined []figure
	for s := range p.Scene.Board.All() {
		f, found := p.figure(s)
		if !found {
			continue
		}
		if !slices.Contains(defined, f) {
			badge := ""
			if f.pinned {
				badge = `<path d="M84 36L74 21a12 12 0 1 1 20 0z" stroke-width="2"/><path d="M80 14a4 4 0 0 0 8 0a4 4 0 0 0-8 0z" fill="currentColor" stroke="none"/>`
			}
			fmt.Fprintf(out, `<defs><g id="f%d" fill="#%s" stroke="#%s" color="#%s">%s%s</g></defs>`+"\n", len(defined), f.body, inkColour, f.ink, art.Piece(f.piece), badge)
			defined = append(defined, f)
		}
		fmt.Fprintf(out, `<use xlink:href="#f%d" x="%d" y="%d"/>`+"\n", slices.Index(defined, f), s.Col*svgSquare, s.Row*svgSquare)
	}
}

func (p Picture) svgMarks(out *strings.Builder, s board.Square) {
	x, y := s.Col*svgSquare, s.Row*svgSquare
	for _, m := range p.marks(s) {
		path := [...]string{frame: "m5 5h90v90h-90z", ring: "m4 50a46 46 0 0 0 92 0a46 46 0 0 0-92 0z", cross: "m36 36l28 28m0-28l-28 28"}[m.shape]
		fmt.Fprintf(out, `<path d="M%d %d%s" fill="none" stroke="#%s" stroke-width="6"%s/>`+"\n", x, y, path, m.colour, svgDashes(m.dashed))
	}
	if text := p.text(s); text != "" {
		size := min(40, 150/len([]rune(text)))
		fmt.Fprintf(out, `<text x="%d" y="%d" font-size="%d" fill="#%s">%s</text>`+"\n", x+50, y+50+size/3, size, inkColour, xmlText(text))
	}
}

// xmlText escapes text for XML, and its "=" so that it cannot pass for the picture's link.
func xmlText(text string) string {
	return strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;", "=", "&#61;", "%", "&#37;").Replace(printable(text))
}

func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) || r == '\u2028' || r == '\u2029' || r == 0xfffe || r == 0xffff {
			return ' '
		}
		return r
	}, text)
}

// TagPNG adds the picture's link to a PNG of it, as a text chunk.
func (p Picture) TagPNG(png []byte) ([]byte, error) {
	const afterHeader = 33 // the signature and the IHDR chunk
	if len(png) < afterHeader || string(png[12:16]) != "IHDR" {
		return nil, errors.New("the browser could not draw the picture")
	}
	body := []byte("tEXtRookery\x00#" + p.Link.String())
	length := binary.BigEndian.AppendUint32(nil, uint32(len(body)-len("tEXt")))
	return slices.Concat(png[:afterHeader], length, binary.BigEndian.AppendUint32(body, crc32.ChecksumIEEE(body)), png[afterHeader:]), nil
}
