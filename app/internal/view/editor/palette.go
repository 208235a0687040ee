// Package editor holds the controls that several modes edit a board with.
package editor

import (
	"slices"

	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"

	"rookery/app/internal/view/ui"
)

// A Palette is the tool in hand.
type Palette struct {
	Page   ui.View
	Chosen string // a tool's ID
}

// InHand returns the chosen one of tools, or the first if it is not among them.
func (p *Palette) InHand(tools []Tool) Tool {
	chosen := slices.IndexFunc(tools, func(t Tool) bool { return t.ID == p.Chosen })
	return tools[max(0, chosen)]
}

// Pick takes a tool in hand.
func (p *Palette) Pick(id string) {
	p.Chosen = id
	p.Page.StopLooking()
}

// Buttons draws tools, and marks inHand if it is one of them.
func (p *Palette) Buttons(tools []Tool, inHand Tool) goapp.HTMLDiv {
	var buttons []goapp.UI
	for _, t := range tools {
		held := t.ID == inHand.ID
		if t.Spare && !held {
			continue
		}
		button := ui.ToolButton("tool-"+t.ID, t.Picture, t.Label, held && !p.Page.Looking(), func() { p.Pick(t.ID) })
		buttons = append(buttons, button.Title(t.title()))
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
