package view

import (
	"strconv"
	"strings"

	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"

	"rookery/app/internal/art"
	"rookery/app/internal/captures"
	"rookery/app/internal/examples"
	"rookery/app/internal/scene"
	"rookery/app/internal/session"
	"rookery/app/internal/words"
	"rookery/solver/board"
	"rookery/solver/notation"
)

type capturesMode struct {
	*page
	palette   palette
	report    captures.Report
	allPieces bool // the user has unfolded the whole palette
	showReach bool
	reach     captures.Reach
	actions   boardActions
}

func newCapturesMode(p *page) *capturesMode {
	return &capturesMode{page: p, palette: palette{p, board.Pawn.Black()}, actions: boardActions{density: 10}}
}

func (m *capturesMode) open(link notation.Link) (notation.Link, error) {
	return captures.Complete(link, examples.FirstPosition())
}

func (m *capturesMode) refresh() { m.report = captures.Look(m.link()) }

func (m *capturesMode) scene() scene.Scene {
	sc := m.report.Scene()
	if m.showReach && m.report.Found {
		m.reach.Draw(m.report, sc)
	}
	return sc
}

func (m *capturesMode) stroke(s session.Stroke, done bool) {
	m.editBy(captures.Apply(m.session.Current(), m.palette.chosen, s, !m.allPieces), done)
}

func (m *capturesMode) reshape(change func(board.Board) board.Board) {
	m.edit(captures.Reshaped(m.session.Current(), change))
}

func pieceTool(cell board.Cell, key, label string) tool {
	return tool{cell, strings.ReplaceAll(cell.String(), " ", "-"), key, words.Capital(label), art.CellFigure(cell)}
}

// classicTools are the pieces of the classic captures puzzle.
func classicTools() []tool {
	return []tool{
		pieceTool(board.Rook.White(), "r", "rook"),
		pieceTool(board.Bishop.White(), "b", "bishop"),
		pieceTool(board.Pawn.Black(), "p", "pawn"),
		eraseTool,
	}
}

// mainTools are above the board. A position beyond the classic puzzle needs Choose.
func (m *capturesMode) mainTools() []tool {
	choose := tool{captures.Choose, "choose", "c", "Choose", art.Target.SVG()}
	switch {
	case m.allPieces:
		return []tool{choose, wallTool, holeTool, eraseTool}
	case !captures.IsClassic(m.session.Current()):
		return append(classicTools(), choose)
	}
	return classicTools()
}

func (m *capturesMode) everyPiece() []tool {
	var white, black []tool
	for piece := board.Rook; piece <= board.Pawn; piece++ {
		white = append(white, pieceTool(piece.White(), "rbqkn"[min(piece, 5):min(piece+1, 5)], piece.White().String()))
		black = append(black, pieceTool(piece.Black(), "", piece.Black().String()))
	}
	black[board.Pawn].key = "p"
	return append(white, black...)
}

func (m *capturesMode) tools() []goapp.UI {
	tools := []goapp.UI{m.palette.buttons(m.mainTools()), m.undoButtons(m.session)}
	if m.allPieces {
		tools = append(tools, m.palette.buttons(m.everyPiece()).Class("every-piece").Aria("label", "Pieces"))
	}
	return tools
}

func (m *capturesMode) shortcuts() []shortcut {
	tools := m.mainTools()
	if m.allPieces {
		tools = append(tools, m.everyPiece()...)
	}
	return append(m.palette.shortcuts(tools), shortcut{"a", "All pieces", m.toggleAllPieces})
}

func (m *capturesMode) toggleAllPieces() {
	m.allPieces, m.palette.chosen = !m.allPieces, board.Pawn.Black()
}

func (m *capturesMode) panel() goapp.UI {
	r := m.report
	sentence, details := r.Sentence(m.coordinates), strings.Join(r.Details(m.coordinates), " ")
	figure := goapp.Strong().ID("answer").Class("pending").Text("–")
	if r.Found {
		figure = goapp.Strong().ID("answer").DataSet("value", strconv.Itoa(len(r.Taken))).Text(len(r.Taken))
	}
	return goapp.Div().Class("sections").Body(
		goapp.Div().Class("answer").Body(
			goapp.P().Class("headline beside").Body(figure, goapp.Text(" "), goapp.Span().ID("caption").Text(sentence)),
			announcement(sentence),
			goapp.Div().Class("notes").Body(remark(details).ID("details"), m.lesson()),
		),
		goapp.Div().Class("placement").Body(
			goapp.Div().Class("legend").Body(legendEntry("taken", "", "captured"), legendEntry("blocker", "", "in the way")),
			remark("Drag a piece to move it, or off the board to remove it."),
			row(pressed(m.textButton("all-pieces", art.Plus, "All pieces and walls", m.toggleAllPieces), m.allPieces)),
		),
		goapp.Div().Class("settings").Body(m.sizeSteppers(board.MaxSide, m.reshape)...),
		goapp.Div().Body(m.reachFold(), m.actions.fold(m.page, m.reshape)),
	)
}

func (m *capturesMode) reachFold() goapp.UI {
	return m.fold("reach", "Captures from every square", m.showReach, func(open bool) { m.showReach = open }, func() []goapp.UI {
		if !m.report.Found {
			return []goapp.UI{remark("The map needs a piece that attacks.")}
		}
		return []goapp.UI{remark("Each empty square shows how many captures the " + m.report.Piece().String() +
			" would have there; a blank one has none. The best has " + strconv.Itoa(m.reach.Best(m.report)) + ".")}
	})
}
