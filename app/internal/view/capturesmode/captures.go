// Package capturesmode is Captures on the page.
package capturesmode

import (
	"strconv"
	"strings"

	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"

	"rookery/app/internal/art"
	"rookery/app/internal/captures"
	"rookery/app/internal/examples"
	"rookery/app/internal/scene"
	"rookery/app/internal/session"
	"rookery/app/internal/view/editor"
	"rookery/app/internal/view/ui"
	"rookery/solver/board"
	"rookery/solver/notation"
)

type mode struct {
	ui.Component
	palette   editor.Palette
	report    captures.Report
	drawn     board.Board // the position after the user's last stroke
	allPieces bool        // the user has unfolded the whole palette
	showReach bool
	reach     captures.Reach
	changing  bool
	actions   editor.Actions
}

// New returns the mode.
func New(page ui.Page) ui.Mode {
	m := &mode{Component: ui.On(page), palette: editor.Palette{Page: page, Chosen: pawnTool.ID}}
	m.actions = editor.Actions{Reshape: m.reshape, Density: 10}
	return m
}

func (m *mode) Complete(link notation.Link) (notation.Link, error) {
	return captures.Complete(link, examples.FirstPosition())
}

// Refresh puts Choose in hand when a position arrives that has no attacker, since the answer asks for it.
func (m *mode) Refresh() {
	m.report = captures.Look(m.Link())
	if link := m.Current(); link.Board != m.drawn {
		m.drawn = link.Board
		if _, found := captures.Chosen(link); !found && !captures.IsClassic(link) {
			m.palette.Chosen = chooseTool.ID
		}
	}
}

func (m *mode) Scene() scene.Scene {
	sc := m.report.Scene()
	if m.showReach && m.report.Found {
		m.reach.Draw(m.report, sc)
	}
	return sc
}

func (m *mode) Stroke(s session.Stroke, done bool) {
	m.EditBy(captures.Apply(m.Current(), m.inHand().Cell, s, !m.allPieces), done)
	m.drawn = m.Current().Board
}

func (m *mode) reshape(change func(board.Board) board.Board) {
	m.Edit(captures.Reshaped(m.Current(), change))
}

func (m *mode) Render() goapp.UI {
	r := m.report
	sentence, details := r.Sentence(m.Coordinates()), strings.Join(r.Details(m.Coordinates()), " ")
	figure := goapp.Strong().ID("answer").Class("pending").Text("–")
	if r.Found {
		figure = goapp.Strong().ID("answer").DataSet("value", strconv.Itoa(len(r.Taken))).Text(len(r.Taken))
	}
	return goapp.Div().Class("sections").Body(
		goapp.Div().Class("answer").Body(
			goapp.P().Class("headline beside").Body(figure, goapp.Text(" "), goapp.Span().ID("caption").Text(sentence)),
			ui.Announcement(sentence),
			goapp.Div().Class("notes").Body(ui.Remark(details).ID("details"), editor.Lesson(m)),
		),
		goapp.Div().Class("settings").Body(editor.SizeSteppers(m, board.MaxSide, m.reshape)...),
		goapp.Div().Class("placement").Body(
			goapp.Div().Class("legend").Body(ui.LegendEntry("taken", "", "captured"), ui.LegendEntry("blocker", "", "in the way")),
			ui.Remark("Drag a piece to move it, or off the board to remove it."),
			ui.Row(ui.Pressed(ui.TextButton("all-pieces", art.Plus, "All pieces and walls", m.toggleAllPieces), m.allPieces)),
		),
		goapp.Div().Body(m.reachFold(), ui.Fold("board-actions", "Rotate, clear or scatter", m.changing, func(open bool) { m.changing = open }, m.actions.Controls)),
		ui.Row(ui.TextButton("check-this", "", "Check my solution", func() { m.OpenDialog("check", notation.Captures) })),
	)
}

func (m *mode) reachFold() goapp.UI {
	return ui.Fold("reach", "Captures from every square", m.showReach, m.toggleReach, func() []goapp.UI {
		if !m.report.Found {
			return []goapp.UI{ui.Remark("The map needs a piece that attacks.")}
		}
		return []goapp.UI{ui.Remark("Each empty square shows how many captures the " + m.report.Piece().String() +
			" would have there; a blank one has none. The best has " + strconv.Itoa(m.reach.Best(m.report)) + ".")}
	})
}

func (m *mode) toggleReach(open bool) {
	if m.showReach = open; open {
		m.RevealBoard()
	}
}
