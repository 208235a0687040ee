package export

import (
	"strings"

	"rookery/app/internal/scene"
	"rookery/solver/board"
)

// A mark is how a picture draws a class of the page's style sheet. Its form
// tells it apart without its colour.
type mark struct {
	form   func(board.Square) []shape
	colour string
	dashed bool
}

func (inks *palette) mark(class string) (m mark, found bool) {
	switch class {
	case "chosen", scene.Good:
		return mark{form: frame, colour: inks.accent}, true
	case "always":
		return mark{form: ring, colour: inks.accent}, true
	case "taken":
		return mark{form: ring, colour: inks.alarm}, true
	case scene.Bad:
		return mark{form: frame, colour: inks.alarm}, true
	case "broken":
		return mark{form: strike, colour: inks.onWall}, true
	case scene.Spot:
		return mark{form: frame, colour: inks.cover}, true
	case "blocker", scene.Band:
		return mark{form: frame, colour: inks.cover, dashed: true}, true
	case "unguarded":
		return mark{form: dot, colour: inks.cover}, true
	case scene.Ghost:
		return mark{form: ring, colour: inks.faint, dashed: true}, true
	case "never":
		return mark{form: smallCross, colour: inks.faint}, true
	}
	return mark{}, false
}

func frame(s board.Square) []shape      { return []shape{inset(s, 0.05)} }
func ring(s board.Square) []shape       { return []shape{circle(centre(s), 0.46)} }
func dot(s board.Square) []shape        { return []shape{circle(centre(s), 0.14)} }
func smallCross(s board.Square) []shape { return cross(s, 0.14) }
func strike(s board.Square) []shape     { return cross(s, 0.4)[1:] }

// drawMarks draws what the classes of s stand for, and reports whether there was anything.
func (p Picture) drawMarks(on surface, s board.Square) (marked bool) {
	for class := range strings.FieldsSeq(p.Scene.At(s).Class) {
		if m, found := p.palette().mark(class); found {
			on.stroke(pen{colour: m.colour, width: 0.06, opacity: 1, dashed: m.dashed}, m.form(s)...)
			marked = true
		}
	}
	return marked
}

// drawStripes hatches the squares on which two solutions differ. It lies under the pieces.
func (p Picture) drawStripes(on surface) {
	var stripes []shape
	for s := range p.Scene.Board.All() {
		if !p.hasClass(s, "differs") {
			continue
		}
		// Each runs from the left or the bottom edge to the top or the right, so that neighbours' join.
		for _, along := range []float64{0.25, 0.75} {
			stripes = append(stripes,
				segment(moved(corner(s), 0, along), along, -along),
				segment(moved(corner(s), along, 1), 1-along, along-1))
		}
	}
	on.stroke(pen{colour: p.palette().stripe, width: 0.09, opacity: 0.7}, stripes...)
}

func (p Picture) hasClass(s board.Square, class string) bool {
	return strings.Contains(" "+p.Scene.At(s).Class+" ", " "+class+" ")
}

func (p Picture) penFor(line scene.Line) pen {
	inks := p.palette()
	class, _, _ := strings.Cut(line.Class, " ")
	switch {
	case class == scene.Cover && p.Textbook:
		return pen{colour: inks.cover, width: 0.4, opacity: 0.2}
	case class == scene.Cover:
		return pen{colour: inks.cover, width: 0.5, opacity: 0.4}
	case class == scene.Conflict:
		return pen{colour: inks.alarm, width: 0.09, opacity: 1, dashed: true}
	case line.Class == scene.TakingRay:
		return solid(inks.alarm, 0.11)
	case p.Textbook:
		return solid(inks.accent, 0.04)
	}
	return pen{colour: inks.accent, width: 0.07, opacity: 0.8}
}

func (p Picture) penForArea(area scene.Area) pen {
	if area.Class == scene.Bad {
		return solid(p.palette().alarm, 0.1)
	}
	return solid(p.palette().cover, 0.08)
}
