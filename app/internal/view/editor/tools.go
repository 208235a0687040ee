package editor

import (
	"rookery/app/internal/art"
	"rookery/app/internal/place"
	"rookery/app/internal/scene"
	"rookery/app/internal/session"
	"rookery/app/internal/view/ui"
	"rookery/app/internal/words"
	"rookery/solver/board"
	"rookery/solver/notation"
)

// A Tool is what a stroke on the board does. Its button has the id tool-ID.
type Tool struct {
	ID, Key, Label string
	Picture        string     // markup
	Hint           string     // what it does, in two lines on a phone
	Spare          bool       // it has a button only while it is in hand
	Cell           board.Cell // what it paints, if anything
	// Apply, if set, takes the stroke in place of painting Cell.
	Apply func(notation.Link, session.Stroke) notation.Link
}

// Stroke returns a link that places pieces after a stroke with the tool.
func (t Tool) Stroke(link notation.Link, stroke session.Stroke) notation.Link {
	if t.Apply != nil {
		return t.Apply(link, stroke)
	}
	return place.Apply(link, t.Cell, stroke)
}

func (t Tool) title() string {
	if t.Hint == "" {
		return t.Label
	}
	return ui.ForPointer(t.Hint)
}

// The tools that are the same on every board.
var (
	Wall = Tool{
		ID: "wall", Key: "w", Label: "Wall", Picture: `<span class="swatch wall"></span>`, Cell: board.Wall,
		Hint: "Click a square to block it. A blocked square, or wall, stops attacks.",
	}
	Hole = Tool{
		ID: "hole", Key: "h", Label: "Hole", Picture: `<span class="swatch hole"></span>`, Cell: board.Hole,
		Hint: "Click a square to forbid it. No piece stands in a hole, but attacks pass over.",
	}
	Erase = Tool{
		ID: "erase", Key: "e", Label: "Erase", Picture: art.Erase.SVG(), Cell: board.Open,
		Hint: "Click or drag to make squares open and empty again.",
	}
	Number = Tool{
		ID: "number", Key: "n", Label: "Number", Picture: `<span class="swatch numbered">2</span>`, Apply: place.Numbered,
		Hint: "Click a square to make it a numbered wall, and again to count up.",
	}
)

// Pins returns a Pin tool for each kind. The first has the id and the key of the lone piece's.
func Pins(link notation.Link, kinds ...board.Piece) (tools []Tool) {
	for i, kind := range kinds {
		tool := Pin(link, kind)
		if i == 0 {
			tool.ID = "pin"
			tool.Key = "p"
		}
		tools = append(tools, tool)
	}
	return tools
}

// Pin returns the tool that pins one kind of piece.
func Pin(link notation.Link, piece board.Piece) Tool {
	figure := scene.FigureOf(link.Board, piece)
	label, noun := "Pin", place.Figure(link).Singular()
	if link.Board.IsMixed() {
		label, noun = words.Capital(figure.Name()), figure.Singular()
	}
	return Tool{
		ID: "pin-" + piece.String(), Label: label, Picture: art.Standing(figure, "pinned"), Cell: board.Pinned,
		Hint:  "Click a square to pin " + words.A(noun) + ": only the ways with one there are counted.",
		Apply: func(link notation.Link, s session.Stroke) notation.Link { return place.Pinned(link, piece, s) },
	}
}

// RegionBrush returns the tool that paints a region, or for 0 the one that a stroke starts in.
func RegionBrush(region int) Tool {
	hint := "Drag from a bare square to begin a region, or from a region to extend it."
	if region > 0 {
		hint = "Click or drag to put squares in region " + board.RegionLabel(region) + "."
	}
	shown := max(region, 1)
	return Tool{
		ID: "region", Key: "g", Label: "Region", Hint: hint,
		Picture: `<span class="swatch brush ` + art.RegionClass(shown) + `">` + board.RegionLabel(shown) + `</span>`,
		Apply:   func(link notation.Link, s session.Stroke) notation.Link { return place.Brushed(link, region, s) },
	}
}
