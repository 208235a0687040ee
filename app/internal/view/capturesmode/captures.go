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

// The ids of the groups that change what the board or its tools show.
const (
	piecesGroup = "all-pieces"
	reachGroup  = "reach"
)

type mode struct {
	ui.Component
	report captures.Report
	reach  captures.Reach
	drawn  board.Board // the position after the user's last stroke

	palette    editor.Palette
	everyPiece []editor.Tool
	sheet      ui.Sheet
	actions    editor.Actions
}

// New returns the mode.
func New(page ui.Page) ui.Mode {
	m := &mode{Component: ui.On(page), palette: editor.Palette{Page: page, Chosen: pawnTool.ID}, everyPiece: everyPiece()}
	m.actions = editor.Actions{Reshape: m.reshape, Density: 10}
	return m
}

func (m *mode) Complete(link notation.Link) (notation.Link, error) {
	return captures.Complete(link, examples.FirstPosition())
}

// Refresh puts Choose in hand when a position arrives that has no attacker, since the answer asks for it.
func (m *mode) Refresh() {
	m.report = captures.Look(m.Link())
	link := m.Current()
	if link.Board == m.drawn {
		return
	}
	m.drawn = link.Board
	if _, found := captures.Chosen(link); !found && !captures.IsClassic(link) {
		m.palette.Chosen = chooseTool.ID
	}
}

func (m *mode) Scene() scene.Scene {
	sc := m.report.Scene()
	if m.sheet.Opened() == reachGroup && m.report.Found {
		m.reach.Draw(m.report, sc)
	}
	return sc
}

func (m *mode) Stroke(s session.Stroke, done bool) {
	oneRook := !m.showsEveryPiece()
	m.EditBy(captures.Apply(m.Current(), m.inHand().Cell, s, oneRook), done)
	m.drawn = m.Current().Board
}

func (m *mode) reshape(change func(board.Board) board.Board) {
	m.Edit(captures.Reshaped(m.Current(), change))
}

func (m *mode) Render() goapp.UI {
	details := strings.Join(m.report.Details(m.Coordinates()), " ")
	return goapp.Div().Class("sections").Body(
		m.headline(),
		ui.Note(
			goapp.Div().Class("legend").Body(ui.LegendEntry("taken", "", "captured"), ui.LegendEntry("blocker", "", "in the way")),
			ui.TextButton("check-this", "", "Check my solution", func() { m.OpenDialog("check", notation.Captures) }),
		),
		goapp.Div().Class("status").Body(goapp.Div().Class("notes").Body(ui.Remark(details).ID("details"), editor.Lesson(m))),
		m.sheet.Render(m,
			ui.Group{ID: "board-actions", Title: "Board", Icon: art.Grid, Body: func() []goapp.UI { return m.actions.Controls(m) }},
			ui.Group{ID: piecesGroup, Title: "All pieces", Icon: art.Crown, Body: m.piecePalette},
			ui.Group{ID: reachGroup, Title: "Every square", Icon: art.Chart, Body: m.aboutReach},
		),
	)
}

func (m *mode) headline() goapp.UI {
	r := m.report
	sentence := r.Sentence(m.Coordinates())
	figure := goapp.Strong().ID("answer").Class("pending").Text("–")
	if r.Found {
		figure = goapp.Strong().ID("answer").DataSet("value", strconv.Itoa(len(r.Taken))).Text(len(r.Taken))
	}
	return goapp.Div().Class("answer").Body(
		goapp.P().Class("headline beside").Body(figure, goapp.Text(" "), goapp.Span().ID("caption").Text(sentence)),
		ui.Announcement(sentence),
	)
}

func (m *mode) piecePalette() []goapp.UI {
	return []goapp.UI{
		m.palette.Buttons(m.everyPiece, m.inHand()).Class("every-piece").Aria("label", "Pieces"),
		ui.Remark("Choose makes any piece the attacker. Drag a piece off the board to remove it."),
	}
}

func (m *mode) aboutReach() []goapp.UI {
	if !m.report.Found {
		return []goapp.UI{ui.Remark("The map needs a piece that attacks.")}
	}
	piece, best := m.report.Piece().String(), strconv.Itoa(m.reach.Best(m.report))
	return []goapp.UI{ui.Remark("Each empty square shows how many captures the " + piece + " would have there; a blank one has none. The best has " + best + ".")}
}
