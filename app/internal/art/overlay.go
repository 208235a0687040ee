package art

import (
	"fmt"
	"html"
	"math"
	"strconv"

	"rookery/app/internal/scene"
	"rookery/solver/board"
)

// regionColours is the number of classes region-1, region-2 and so on.
const regionColours = 12

// RegionClass is the class that colours region n.
func RegionClass(n int) string { return "region-" + strconv.Itoa((n-1)%regionColours+1) }

// Overlay draws what lies over a scene's squares: its rules, areas and lines.
func Overlay(sc scene.Scene) string {
	markup := fmt.Appendf(nil, `<svg class="overlay" viewBox="0 0 %d %d" aria-hidden="true">`, sc.Board.Cols(), sc.Board.Rows())
	markup = append(markup, rules(sc.Board, true)...)
	for _, area := range sc.Areas {
		area.Class = "area " + area.Class
		markup = appendArea(markup, area)
	}
	return string(appendLines(markup, sc.Lines)) + "</svg>"
}

// Up to this many lines are an element each, so that they darken where they
// cross. The browser takes too long over more, so those of a class share one.
const separateLines = 256

func appendLines(markup []byte, lines []scene.Line) []byte {
	joins := func(i int) bool {
		return len(lines) > separateLines && 0 < i && i < len(lines) && lines[i].Class == lines[i-1].Class
	}
	for i, line := range lines {
		if !joins(i) {
			markup = append(markup, `<path class="`+line.Class+`" d="`...)
		}
		markup = append(markup, 'M')
		for _, point := range line.Points() {
			markup = appendHundredths(markup, point.X)
			markup = appendHundredths(markup, point.Y)
		}
		if !joins(i + 1) {
			markup = append(markup, `"/>`...)
		}
	}
	return markup
}

// appendHundredths writes a coordinate as "250e-2 ", which is several times quicker than as a fraction.
func appendHundredths(markup []byte, x float64) []byte {
	return append(strconv.AppendInt(markup, int64(math.Round(100*x)), 10), "e-2 "...)
}

// rules draws the borders of the regions, and marks the joined edges.
func rules(b board.Board, labelled bool) (markup []byte) {
	if b.HasRegions() { // their colours hide the chequering
		markup = append(markup, `<path class="gridlines" d="`...)
		for row := 1; row < b.Rows(); row++ {
			markup = fmt.Appendf(markup, "M0 %dh%d", row, b.Cols())
		}
		for col := 1; col < b.Cols(); col++ {
			markup = fmt.Appendf(markup, "M%d 0v%d", col, b.Rows())
		}
		markup = append(markup, `"/>`...)
	}
	for i, squares := range b.Regions() {
		area := scene.Area{Squares: squares, Class: "border"}
		if labelled {
			area.Label = board.RegionLabel(i + 1)
		}
		markup = appendArea(markup, area)
	}
	if b.Wrap() != board.Flat {
		markup = fmt.Appendf(markup, `<path class="joined" d="M0 0v%dM%d 0v%[1]d"/>`, b.Rows(), b.Cols())
	}
	if b.Wrap() == board.Torus {
		markup = fmt.Appendf(markup, `<path class="joined second" d="M0 0h%dM0 %dh%[1]d"/>`, b.Cols(), b.Rows())
	}
	return markup
}

// sides are the four neighbours of a square, each with the path of the edge between, from the square's top left.
var sides = [...]struct {
	down, right int
	path        string
}{{1, 0, "m0 1h1"}, {0, 1, "m1 0v1"}, {-1, 0, "h1"}, {0, -1, "v1"}}

// appendArea draws an area's border. Its label goes in each square that has
// none of the area above it or to its left, so that every part has one.
func appendArea(markup []byte, area scene.Area) []byte {
	inside := make(map[board.Square]bool, len(area.Squares))
	for _, s := range area.Squares {
		inside[s] = true
	}
	var border, labels []byte
	for _, s := range area.Squares {
		isEdge := func(down, right int) bool { return !inside[board.Square{Row: s.Row + down, Col: s.Col + right}] }
		for _, side := range sides {
			if isEdge(side.down, side.right) {
				border = append(moveTo(border, s), side.path...)
			}
		}
		if area.Label != "" && isEdge(-1, 0) && isEdge(0, -1) {
			labels = fmt.Appendf(labels, `<text x="%d.08" y="%d.24">%s</text>`, s.Col, s.Row, html.EscapeString(area.Label))
		}
	}
	return fmt.Appendf(markup, `<g class="%s"><path d="%s"/>%s</g>`, area.Class, border, labels)
}
