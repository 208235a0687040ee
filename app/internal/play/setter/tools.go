package setter

import (
	"slices"

	"rookery/app/internal/session"
	"rookery/solver/board"
	"rookery/solver/puzzle"
)

// A Tool is what a stroke does to a drawing.
type Tool int

// The tools.
const (
	Region Tool = iota
	NewRegion
	Wall
	Number
	Hole
	Erase
)

// Tools returns those that the drawing's kind has, the usual one first.
func (d Drawing) Tools() []Tool {
	switch {
	case d.HasRegions():
		return []Tool{Region, NewRegion, Erase}
	case d.Kind == puzzle.LightUp:
		return []Tool{Wall, Number, Erase}
	}
	return []Tool{Wall, Hole, Erase}
}

// A Hand is the tool in hand, and the region that was last touched.
type Hand struct {
	Tool   Tool
	Region int
}

// Fitted returns the hand with a tool that the drawing has.
func (h Hand) Fitted(d Drawing) Hand {
	if tools := d.Tools(); !slices.Contains(tools, h.Tool) {
		h.Tool = tools[0]
	}
	return h
}

// Stroke returns the drawing and the hand after a stroke.
func (h Hand) Stroke(d Drawing, stroke session.Stroke) (Drawing, Hand) {
	b := d.Board
	switch {
	case h.Tool == Erase || stroke.Erase || stroke.Secondary:
		d.Board = b.With(board.Open, stroke.Path...).WithRegion(0, stroke.Path...)
	case h.Tool == Wall:
		d.Board = stroke.Paint(b, board.Wall)
	case h.Tool == Hole:
		d.Board = stroke.Paint(b, board.Hole)
	case h.Tool == Number:
		d.Board = b.WithClue(nextNumber(b, stroke.Start()), stroke.Start())
	default:
		h = Hand{Region, h.regionFor(d, stroke)}
		d.Board = b.WithRegion(h.Region, stroke.Path...)
	}
	return d, h
}

// nextNumber goes from 0 up to the wall's open sides, and then to no number.
func nextNumber(b board.Board, wall board.Square) int {
	n, numbered := b.Clue(wall)
	sides := slices.DeleteFunc(b.Beside(wall), func(s board.Square) bool { return b.At(s) == board.Wall })
	switch {
	case !numbered:
		return 0
	case n >= len(sides):
		return -1
	}
	return n + 1
}

// regionFor lets one tool draw all regions. A stroke from a region extends it. A
// drag from a blank square starts the next, and a press there adds to the last.
func (h Hand) regionFor(d Drawing, stroke session.Stroke) int {
	regions, pressed := d.regions(), d.Board.Region(stroke.Start())
	wantsMore := len(regions) < d.Board.Rows()
	switch {
	case h.Tool == Region && pressed > 0:
		return pressed
	case h.Tool == Region && slices.Contains(regions, h.Region) && !(stroke.IsDrag() && wantsMore):
		return h.Region
	}
	unused := 1
	for slices.Contains(regions, unused) && unused < board.MaxRegion {
		unused++
	}
	return unused
}
