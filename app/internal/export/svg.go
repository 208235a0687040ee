package export

import (
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"rookery/app/internal/art"
)

// pixelSize gives the width and height at which the picture is sharp on a slide.
func (p Picture) pixelSize() (width, height int) {
	const longestSide, largestSquare = 1600, 160
	b := p.Scene.Board
	square := min(largestSquare, longestSide/max(b.Rows(), b.Cols())/5*5) // so that the margins are whole pixels too
	box := p.viewBox()
	return box[2] * square / 100, box[3] * square / 100
}

// viewBox gives the left, top, width and height, rounded out to fifths of a square.
func viewBox(m margins, width, height float64) [4]int {
	fifths := func(x float64) int { return int(math.Ceil(x*5-0.01)) * 20 }
	left, top := fifths(m.left), fifths(m.top)
	return [4]int{-left, -top, left + fifths(width+m.right), top + fifths(height+m.bottom)}
}

func (p Picture) viewBox() [4]int {
	width, height := p.size()
	return viewBox(p.margins(), width, height)
}

// SVG draws the picture as a file that needs no style sheet, font or script.
// It draws with g, path, use and text alone, which the page can paint on a canvas.
func (p Picture) SVG() string {
	var s svg
	width, height := p.pixelSize()
	box := p.viewBox()
	s.open(strconv.Itoa(width), strconv.Itoa(height), box)
	title := p.Name
	if title == "" {
		title = fmt.Sprintf("A board of %d by %d squares", p.Scene.Board.Rows(), p.Scene.Board.Cols())
	}
	fmt.Fprintf(&s, "<title>%s</title>\n", xmlText(title))
	fmt.Fprintf(&s, "<metadata>Rookery #%s </metadata>\n", strings.ReplaceAll(p.Link.String(), "&", "&amp;"))
	fmt.Fprintf(&s, `<path fill="#%s" d="M%d %dh%dv%dh-%[4]dz"/>`+"\n", paperColour, box[0], box[1], box[2], box[3])
	p.draw(&s)
	return s.String() + "</svg>\n"
}

// An svg's lengths are hundredths of a square.
type svg struct {
	strings.Builder
	defined []figure
}

func (s *svg) open(width, height string, box [4]int) {
	s.WriteString(`<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" role="img" `)
	fmt.Fprintf(s, `width="%s" height="%s" viewBox="%d %d %d %d" `, width, height, box[0], box[1], box[2], box[3])
	s.WriteString(`font-family="sans-serif" text-anchor="middle">` + "\n")
}

func hundredths(x float64) string { return strconv.Itoa(int(math.Round(x * 100))) }

func svgPoint(p point) string { return hundredths(p.X) + " " + hundredths(p.Y) }

func svgColour(colour string) string {
	if colour == textColour {
		return "currentColor"
	}
	return "#" + colour
}

func svgPath(shapes []shape) string {
	var path strings.Builder
	for _, sh := range shapes {
		from := sh.points[0]
		switch {
		case sh.boxed:
			to := sh.points[1]
			fmt.Fprintf(&path, "M%sH%sV%sH%sz", svgPoint(from), hundredths(to.X), hundredths(to.Y), hundredths(from.X))
		case sh.radius > 0:
			const twoArcs = "M%sa%s %[2]s 0 0 0 %s 0a%[2]s %[2]s 0 0 0-%s 0z"
			fmt.Fprintf(&path, twoArcs, svgPoint(moved(from, -sh.radius, 0)), hundredths(sh.radius), hundredths(2*sh.radius))
		default:
			path.WriteString("M" + svgPoint(from))
			for _, p := range sh.points[1:] {
				path.WriteString("L" + svgPoint(p))
			}
		}
	}
	return path.String()
}

func (s *svg) fill(colour string, shapes ...shape) {
	if len(shapes) > 0 {
		fmt.Fprintf(s, `<path fill="%s" d="%s"/>`+"\n", svgColour(colour), svgPath(shapes))
	}
}

func (s *svg) stroke(p pen, shapes ...shape) {
	if len(shapes) == 0 {
		return
	}
	more := ` stroke-linecap="round"`
	if p.dashed {
		more = ` stroke-dasharray="14"`
	}
	if p.opacity < 1 {
		more += ` opacity="` + decimal(p.opacity) + `"`
	}
	fmt.Fprintf(s, `<path d="%s" fill="none" stroke="%s" stroke-width="%s" stroke-linejoin="round"%s/>`+"\n",
		svgPath(shapes), svgColour(p.colour), hundredths(p.width), more)
}

func (s *svg) write(l label) {
	if l.text == "" {
		return
	}
	more := [...]string{start: ` text-anchor="start"`, end: ` text-anchor="end"`}[l.anchor]
	if l.slanted {
		more += ` transform="rotate(-45 ` + svgPoint(l.at) + `)"`
	}
	fmt.Fprintf(s, `<text x="%s" y="%s" font-size="%s" fill="%s"%s>%s</text>`+"\n",
		hundredths(l.at.X), hundredths(l.at.Y+l.size*0.35), hundredths(l.size), svgColour(l.colour), more, xmlText(l.text))
}

// stand defines each figure where it first stands, and reuses it after that.
// Its id says what it is, so that several pictures can share a page.
func (s *svg) stand(f figure, at point) {
	id := "f" + f.piece.Name() + f.body
	if !slices.Contains(s.defined, f) {
		badge := ""
		if f.pinned {
			badge = `<path d="M84 36L74 21a12 12 0 1 1 20 0z" stroke-width="2"/>` +
				`<path d="M80 14a4 4 0 0 0 8 0a4 4 0 0 0-8 0z" fill="currentColor" stroke="none"/>`
		}
		outline := f.ink
		if outline == paperColour {
			outline = f.body
		}
		fmt.Fprintf(s, `<defs><g id="%s" fill="#%s" stroke="#%s" color="#%s">%s%s</g></defs>`+"\n",
			id, f.body, outline, f.ink, art.Shape(f.piece), badge)
		s.defined = append(s.defined, f)
	}
	fmt.Fprintf(s, `<use xlink:href="#%s" x="%s" y="%s"/>`+"\n", id, hundredths(at.X), hundredths(at.Y))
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
	checksum := binary.BigEndian.AppendUint32(nil, crc32.ChecksumIEEE(body))
	return slices.Concat(png[:afterHeader], length, body, checksum, png[afterHeader:]), nil
}
