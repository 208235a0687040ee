package placemode

import (
	"slices"

	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"

	"rookery/app/internal/place"
	"rookery/app/internal/session"
	"rookery/app/internal/view/editor"
	"rookery/app/internal/view/panel"
	"rookery/app/internal/view/ui"
	"rookery/solver/board"
)

// A hand is the tool in use, and what it was taken up for.
type hand struct {
	editor.Palette
	board   board.Board // as the user last left it
	lent    bool        // the page chose the tool for that board
	grabbed board.Piece // what stood where the stroke under way began
}

// tools are those of every board, and then those that the panels bring.
func (m *mode) tools() []editor.Tool {
	tools := slices.Concat([]editor.Tool{editor.Wall}, editor.Pins(m.Link(), m.kindOrder...), []editor.Tool{editor.Hole, editor.Erase})
	for _, toolbox := range allPanels[panel.Toolbox](m) {
		tools = append(tools, toolbox.Tools()...)
	}
	return tools
}

func (m *mode) PickTool(id string) {
	m.hand.Pick(id)
	m.hand.board = m.Current().Board
}

func (m *mode) inHand() editor.Tool { return m.hand.InHand(m.tools()) }

// followBoard changes tools when another board arrives on which the next click
// would change the kind of problem: a wall among forbidden positions, or a
// region or a number where there are none.
func (m *mode) followBoard() {
	was, now := m.hand.board, m.Current().Board
	m.hand.board = now
	isUndo := m.History().CanRedo()
	if was == now || isUndo || isResized(was, now) {
		return
	}
	isFirst := was.Rows() == 0 // a link opens with Wall in hand, unless it is plainly a table
	tool := m.inHand()
	switch {
	case place.IsForbiddenPositions(now) && (!isFirst || now.HasNames()):
		if tool.ID == editor.Wall.ID || tool.Spare {
			m.hand.Chosen = editor.Hole.ID
			m.hand.lent = true
		}
	case tool.Spare, m.hand.lent && tool.ID == editor.Hole.ID:
		m.hand.Chosen = editor.Wall.ID
		m.hand.lent = false
	}
}

// isResized reports whether two boards have the same squares where they overlap, whatever their rules.
func isResized(was, now board.Board) bool {
	if was.Rows() == 0 {
		return false
	}
	resized, _ := was.Resized(now.Rows(), now.Cols())
	return resized.Plain() == now.Plain() && was.HasRegions() == now.HasRegions()
}

func (m *mode) Toolbar() []goapp.UI {
	tools := m.tools()
	return []goapp.UI{m.hand.Buttons(tools, m.hand.InHand(tools)), ui.UndoButtons(m.History())}
}

// Hint says what the board shows under an overlay, and else what the tool in hand does.
func (m *mode) Hint() string {
	if overlay, _ := m.overlay(); overlay.Hint != "" {
		return overlay.Hint
	}
	return m.inHand().Hint
}

func (m *mode) Stroke(s session.Stroke, done bool) {
	tool, link := m.inHand(), m.Current()
	// Once a stroke is drafted, the scene no longer shows what it began on.
	if shown := m.ShownScene(); shown.Board == link.Board {
		m.hand.grabbed, _ = shown.PieceAt(s.Start())
	}
	paints := tool.Cell != 0 && tool.Cell != board.Open
	switch {
	case s.Grabbed && s.IsDrag() && paints:
		link = place.Dragged(link, m.hand.grabbed, s)
	case s.Secondary && tool.Apply == nil:
		link = place.Pinned(link, m.hand.grabbed, s)
	default:
		link = tool.Stroke(link, s)
	}
	m.EditBy(link, done)
	m.hand.board = m.Current().Board
}
