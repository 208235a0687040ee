package placemode

import (
	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"

	"rookery/app/internal/art"
	"rookery/app/internal/place"
	"rookery/app/internal/session"
	"rookery/app/internal/view/editor"
	"rookery/app/internal/view/panel"
	"rookery/app/internal/view/ui"
	"rookery/solver/board"
)

// tools are those of every board, and then those of the open panels.
func (m *mode) tools() []editor.Tool {
	pin := editor.Tool{ID: "pin", Key: "p", Label: "Pin", Picture: art.Figure(m.Link().Piece, "pinned"), Cell: board.Pinned,
		Hint: "Click a square to pin a piece there. Only the placements that use it are counted."}
	tools := []editor.Tool{editor.Wall, pin, editor.Hole, editor.Erase}
	for toolbox := range openPanels[panel.Toolbox](m) {
		tools = append(tools, toolbox.Tools()...)
	}
	return tools
}

func (m *mode) PickTool(id string) { m.palette.Pick(id) }

func (m *mode) inHand() editor.Tool { return m.palette.InHand(m.tools()) }

func (m *mode) Toolbar() []goapp.UI {
	return []goapp.UI{m.palette.Buttons(m.tools(), m.inHand()), ui.UndoButtons(m.History())}
}

func (m *mode) Stroke(s session.Stroke, done bool) {
	switch tool, link := m.inHand(), m.Current(); {
	case tool.Apply != nil:
		m.EditBy(tool.Apply(link, s), done)
	case s.Grabbed && s.IsDrag() && tool.Cell != board.Open:
		m.EditBy(place.Dragged(link, s), done)
	default:
		m.EditBy(place.Apply(link, tool.Cell, s), done)
	}
}
