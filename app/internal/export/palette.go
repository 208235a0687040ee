package export

import (
	"slices"
	"strconv"
	"strings"

	"rookery/app/internal/scene"
	"rookery/solver/board"
)

// A palette is for paper and slides, so it does not follow the page's theme.
type palette struct {
	light, dark, wall, hole, pin string
	accent, alarm, cover, faint  string
}

const inkColour, paperColour = "1c1f22", "ffffff"

var (
	colours       = palette{"f0ecdc", "b8c9a8", "454c56", "1d2226", "f0a92b", "1f6f54", "c2321f", "6b4fbb", "454c56"}
	blackAndWhite = palette{paperColour, paperColour, "000000", "e6e6e6", "bfbfbf", "000000", "000000", "000000", "000000"}

	heatColours   = [scene.HeatSteps]string{"fff3c9", "fee6a0", "fdd47c", "fcbf5e", "f9a74a", "f38d3c", "e97232", "db5a2b"}
	regionColours = [...]string{"f7c9a3", "a9c8f5", "c4e3a5", "d9bdf0", "f6e58d", "f4a9a8", "9fdcd3", "e3e0d8", "f5bfe0", "c9b99a", "b3b5ea", "86c99a"}
)

func (p Picture) palette() *palette {
	if p.Textbook {
		return &blackAndWhite
	}
	return &colours
}

// ground returns the colour of a square.
func (p Picture) ground(s board.Square) string {
	b, inks := p.Scene.Board, p.palette()
	switch cell := b.At(s); {
	case cell == board.Wall:
		return inks.wall
	case p.Textbook && cell == board.Hole:
		return inks.hole
	case p.Textbook:
		return inks.light
	}
	for class := range strings.FieldsSeq(p.Scene.At(s).Class) {
		if step, err := strconv.Atoi(strings.TrimPrefix(class, "heat-")); err == nil && step >= 1 && step <= scene.HeatSteps {
			return heatColours[step-1]
		}
	}
	if region := b.Region(s); region > 0 {
		return regionColours[(region-1)%len(regionColours)]
	}
	if (s.Row+s.Col)%2 == 1 {
		return inks.dark
	}
	return inks.light
}

func (p Picture) figure(s board.Square) (figure, bool) {
	piece, class, found := p.Scene.FigureAt(s)
	if p.Textbook && class == "white" && !p.Scene.Board.At(s).IsPiece() {
		class = "black" // a placed piece has no side, and must stand out from the crosses
	}
	switch class {
	case "pinned":
		return figure{piece, p.palette().pin, p.ink(), true}, found
	case "black":
		return figure{piece, p.ink(), paperColour, false}, found
	}
	return figure{piece, paperColour, p.ink(), false}, found
}

func (p Picture) ink() string {
	if p.Textbook {
		return "000000"
	}
	return inkColour
}

// mark draws what the classes of s stand for, and reports whether there was
// anything. A mark's form tells it apart without its colour.
func (p Picture) mark(on surface, s board.Square) (marked bool) {
	inks := p.palette()
	for class := range strings.FieldsSeq(p.Scene.At(s).Class) {
		frame, ring := []shape{inset(s, 0.05)}, []shape{circle(centre(s), 0.46)}
		var colour string
		var shapes []shape
		switch class {
		case "chosen", scene.Good:
			colour, shapes = inks.accent, frame
		case "always":
			colour, shapes = inks.accent, ring
		case "taken":
			colour, shapes = inks.alarm, ring
		case scene.Bad:
			colour, shapes = inks.alarm, frame
		case "blocker", scene.Spot, scene.Band:
			colour, shapes = inks.cover, frame
		case scene.Ghost:
			colour, shapes = inks.faint, ring
		case "never":
			colour, shapes = inks.faint, cross(s, 0.14)
		default:
			continue
		}
		on.stroke(pen{colour, 0.06, 1, slices.Contains([]string{"blocker", scene.Band, scene.Ghost}, class)}, shapes...)
		marked = true
	}
	return marked
}

func (p Picture) penFor(line scene.Line) pen {
	inks := p.palette()
	switch class, _, _ := strings.Cut(line.Class, " "); {
	case class == scene.Cover && p.Textbook:
		return pen{inks.cover, 0.4, 0.2, false}
	case class == scene.Cover:
		return pen{inks.cover, 0.5, 0.4, false}
	case class == scene.Conflict:
		return pen{inks.alarm, 0.09, 1, true}
	case line.Class == scene.TakingRay:
		return solid(inks.alarm, 0.11)
	case p.Textbook:
		return solid(inks.accent, 0.04)
	}
	return pen{inks.accent, 0.07, 0.8, false}
}
