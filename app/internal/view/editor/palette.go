// Package editor holds the controls that several modes edit a board with.
package editor

import (
	"slices"

	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"

	"rookery/app/internal/art"
	"rookery/app/internal/session"
	"rookery/app/internal/view/ui"
	"rookery/solver/board"
	"rookery/solver/notation"
)

// A Tool is what a stroke on the board does. Its button has the id tool-ID.
type Tool struct {
	ID, Key, Label string
	Picture        string     // markup
	Hint           string     // how to use it, in a sentence or two
	Cell           board.Cell // what it paints, unless it has Apply
	Apply          func(notation.Link, session.Stroke) notation.Link
}

// The tools that every board has.
var (
	Wall = Tool{ID: "wall", Key: "w", Label: "Wall", Picture: `<span class="swatch wall"></span>`, Cell: board.Wall,
		Hint: "Click a square to build a wall, which stops attacks. Drag a piece to pin it elsewhere."}
	Hole = Tool{ID: "hole", Key: "h", Label: "Hole", Picture: `<span class="swatch hole"></span>`, Cell: board.Hole,
		Hint: "No piece may stand in a hole, but attacks pass over it."}
	Erase = Tool{ID: "erase", Key: "e", Label: "Erase", Picture: art.Erase.SVG(), Cell: board.Open,
		Hint: "Click or drag on the board to open squares again."}
)

// A Palette is the tool in hand.
type Palette struct {
	Page   ui.View
	Chosen string // a tool's ID
}

// InHand returns the chosen one of tools, or the first if it is not among them.
func (p *Palette) InHand(tools []Tool) Tool {
	return tools[max(0, slices.IndexFunc(tools, func(t Tool) bool { return t.ID == p.Chosen }))]
}

// Pick takes a tool in hand.
func (p *Palette) Pick(id string) {
	p.Chosen = id
	p.Page.StopLooking()
}

// Buttons draws tools, and marks inHand if it is one of them.
func (p *Palette) Buttons(tools []Tool, inHand Tool) goapp.HTMLDiv {
	buttons := make([]goapp.UI, len(tools))
	for i, t := range tools {
		buttons[i] = ui.ToolButton("tool-"+t.ID, t.Picture, t.Label, t.ID == inHand.ID && !p.Page.Looking(), func() { p.Pick(t.ID) }).Title(t.Label)
	}
	return goapp.Div().Class("tools").Role("group").Aria("label", "Tools").Body(buttons...)
}

// Keys returns the shortcuts of those tools that have a Key.
func (p *Palette) Keys(tools []Tool) (keys []ui.Shortcut) {
	for _, t := range tools {
		if t.Key != "" {
			keys = append(keys, ui.Shortcut{Key: t.Key, Label: t.Label + " tool", Do: func() { p.Pick(t.ID) }})
		}
	}
	return keys
}
