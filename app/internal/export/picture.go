package export

import (
	"slices"
	"strconv"
	"strings"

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
}

// The colours of a picture, as hexadecimal RGB. They are for paper and slides,
// so they do not follow the page's theme.
const (
	lightColour  = "f0ecdc"
	darkColour   = "b8c9a8"
	wallColour   = "454c56"
	holeColour   = "a9d3ee"
	waveColour   = "2d6f9e"
	inkColour    = "1c1f22"
	paperColour  = "ffffff"
	accentColour = "1f6f54"
	pinColour    = "f0a92b"
	alarmColour  = "c2321f"
	coverColour  = "6b4fbb"
)

var heatColours = [scene.HeatSteps]string{"fff3c9", "fee6a0", "fdd47c", "fcbf5e", "f9a74a", "f38d3c", "e97232", "db5a2b"}

// fill returns the colour of a square.
func (p Picture) fill(s board.Square) string {
	switch p.Scene.Board.At(s) {
	case board.Wall:
		return wallColour
	case board.Hole:
		return holeColour
	}
	for class := range strings.FieldsSeq(p.Scene.At(s).Class) {
		if step, err := strconv.Atoi(strings.TrimPrefix(class, "heat-")); err == nil && step >= 1 && step <= scene.HeatSteps {
			return heatColours[step-1]
		}
	}
	if (s.Row+s.Col)%2 == 1 {
		return darkColour
	}
	return lightColour
}

// A figure is a piece as it is drawn.
type figure struct {
	piece     board.Piece
	body, ink string
	pinned    bool
}

func (p Picture) figure(s board.Square) (f figure, found bool) {
	switch piece, class, _ := p.Scene.FigureAt(s); class {
	case "pinned":
		return figure{piece, pinColour, inkColour, true}, true
	case "white":
		return figure{piece, paperColour, inkColour, false}, true
	case "black":
		return figure{piece, inkColour, paperColour, false}, true
	}
	return figure{}, false
}

// A mark is a shape over a square; its form tells it apart without its colour.
type mark struct {
	class, colour string
	shape         shape
	dashed        bool
}

type shape int

const (
	frame shape = iota
	ring
	cross
)

var marks = [...]mark{
	{"chosen", accentColour, frame, false},
	{"always", accentColour, ring, false},
	{"taken", alarmColour, ring, false},
	{"clash", alarmColour, frame, false},
	{"blocker", waveColour, frame, true},
	{"trace-spot", coverColour, frame, false},
	{"trace-good", accentColour, frame, false},
	{"trace-band", coverColour, frame, true},
	{"trace-ghost", wallColour, ring, true},
	{"never", wallColour, cross, false},
}

func (p Picture) marks(s board.Square) (found []mark) {
	classes := strings.Fields(p.Scene.At(s).Class)
	for _, m := range marks {
		if slices.Contains(classes, m.class) {
			found = append(found, m)
		}
	}
	return found
}

// text returns what is written in a square. A mark takes the place of the
// page's glyph for it, which not every font has.
func (p Picture) text(s board.Square) string {
	if p.marks(s) != nil {
		return ""
	}
	return p.Scene.At(s).Text
}

// A pen draws a line; its width is in squares.
type pen struct {
	colour         string
	width, opacity float64
	dashed         bool
}

func penFor(line scene.Line) pen {
	switch line.Class {
	case scene.Cover:
		return pen{coverColour, 0.5, 0.4, false}
	case scene.Conflict:
		return pen{alarmColour, 0.09, 1, true}
	case scene.TakingRay:
		return pen{alarmColour, 0.11, 1, false}
	}
	return pen{accentColour, 0.07, 0.8, false}
}

// labels returns the names of the rows and of the columns.
func (p Picture) labels() (rows, cols []string) {
	b := p.Scene.Board
	for r := range b.Rows() {
		rows = append(rows, p.Coordinates.Row(b, r))
	}
	for c := range b.Cols() {
		cols = append(cols, p.Coordinates.Column(b, c))
	}
	return rows, cols
}

// decimal writes x with at most three places.
func decimal(x float64) string {
	return strings.TrimSuffix(strings.TrimRight(strconv.FormatFloat(x, 'f', 3, 64), "0"), ".")
}
