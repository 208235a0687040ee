package export

import (
	"strconv"
	"strings"

	"rookery/app/internal/scene"
	"rookery/solver/board"
)

// A palette is for paper and slides, so it does not follow the page's theme.
type palette struct {
	light, dark, wall, hole, pin string // of squares and pieces
	accent, alarm, cover, faint  string // of marks and lines
	stripe, onWall               string
}

const inkColour, paperColour, black = "1c1f22", "ffffff", "000000"

var (
	colours = palette{
		light: "f0ecdc", dark: "b8c9a8", wall: "454c56", hole: "1d2226", pin: "f0a92b",
		accent: "1f6f54", alarm: "c2321f", cover: "6b4fbb", faint: "454c56",
		stripe: "e8930c", onWall: "ff8a7a",
	}
	blackAndWhite = palette{
		light: paperColour, dark: paperColour, wall: black, hole: "e6e6e6", pin: "bfbfbf",
		accent: black, alarm: black, cover: black, faint: black,
		stripe: "999999", onWall: paperColour,
	}

	heatColours   = [scene.HeatSteps]string{"fff3c9", "fee6a0", "fdd47c", "fcbf5e", "f9a74a", "f38d3c", "e97232", "db5a2b"}
	regionColours = [...]string{
		"f7c9a3", "a9c8f5", "c4e3a5", "d9bdf0", "f6e58d", "f4a9a8",
		"9fdcd3", "e3e0d8", "f5bfe0", "c9b99a", "b3b5ea", "86c99a",
	}
)

func (p Picture) palette() *palette {
	if p.Textbook {
		return &blackAndWhite
	}
	return &colours
}

// ground returns the colour of a square.
func (p Picture) ground(s board.Square) string {
	b := p.Scene.Board
	inks := p.palette()
	cell := b.At(s)
	switch {
	case cell == board.Wall:
		return inks.wall
	case p.Textbook && cell == board.Hole:
		return inks.hole
	case p.Textbook:
		return inks.light
	}
	for class := range strings.FieldsSeq(p.Scene.At(s).Class) {
		step, err := strconv.Atoi(strings.TrimPrefix(class, "heat-"))
		if err == nil && step >= 1 && step <= scene.HeatSteps {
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
		return black
	}
	return inkColour
}
