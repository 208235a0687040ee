package placemode

import (
	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"

	"rookery/app/internal/art"
	"rookery/app/internal/view/ui"
)

// pager says what is on the board, and steps to its neighbours in the list. With no placement it gives its room to the reason.
func (m *mode) pager() goapp.UI {
	ways, noun := m.ways, m.ways.List().Noun
	label := ways.Label()
	overlay, overlaid := m.overlay()
	if overlaid {
		label = overlay.Label
	}
	previous := ui.Enabled(ui.IconButton("previous", art.Previous, "Previous "+noun, func() { ways.Step(-1) }), ways.CanStep(-1))
	if !ways.CanStep(-1) {
		previous = previous.Class("vacant")
	}
	return goapp.Div().Class("pager").Role("group").Aria("label", "Placement on the board").Hidden(m.answer.Count.IsNone()).Body(
		goapp.P().ID("which").Text(label),
		previous,
		ui.Enabled(ui.TextButton("next", art.Next, "Next "+noun, func() { ways.Step(1) }), ways.CanStep(1)).Class("onward"),
		ui.Announcement(ways.Spoken(m.Coordinates())),
	)
}
