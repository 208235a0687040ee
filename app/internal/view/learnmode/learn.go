// Package learnmode is Learn on the page.
package learnmode

import (
	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"

	"rookery/app/internal/captures"
	"rookery/app/internal/learn"
	"rookery/app/internal/scene"
	"rookery/app/internal/session"
	"rookery/app/internal/view/editor"
	"rookery/app/internal/view/ui"
	"rookery/solver/board"
	"rookery/solver/notation"
	"rookery/solver/trace"
)

// Under leftKey and a problem's name is the link at which the user left it for the other.
const leftKey = "rookery.learn."

type mode struct {
	ui.Component
	lesson     learn.Lesson
	ticking    bool // a tick is due
	derivation derivation
	palette    editor.Palette
}

// New returns the mode.
func New(page ui.Page) ui.Mode {
	return &mode{Component: ui.On(page), palette: editor.Palette{Page: page}}
}

func (m *mode) Complete(link notation.Link) (notation.Link, error) { return learn.Complete(link) }

// Adopt keeps an imported board in Learn.
func (m *mode) Adopt(link notation.Link) (notation.Link, bool) { return learn.Adopt(link, m.Link()) }

// Current leaves the step out, so that whatever control edits the link starts the lesson again.
func (m *mode) Current() notation.Link { return learn.Subject(m.Page.Current()) }

// Edit keeps the step where nothing else changes.
func (m *mode) Edit(link notation.Link) { m.EditBy(link, true) }

func (m *mode) EditBy(link notation.Link, done bool) {
	if link.String() == m.Current().String() {
		link = m.Page.Current()
	}
	m.Page.EditBy(link, done)
}

func (m *mode) method() learn.Method { return learn.MethodOf(m.Link()) }
func (m *mode) isWorking() bool      { return m.method() == learn.Working }

func (m *mode) Refresh() {
	if m.isWorking() {
		m.refreshWorking()
	} else {
		m.refreshSteps()
	}
}

func (m *mode) Scene() scene.Scene {
	if link := m.Link(); m.isWorking() {
		return scene.New(link.Board, link.Piece)
	}
	return m.lesson.Scene()
}

func (m *mode) Stroke(s session.Stroke, done bool) {
	cell := board.Wall
	if m.isWorking() {
		cell = m.palette.InHand(workingTools).Cell
	}
	m.EditBy(learn.Apply(m.Current(), cell, s), done)
}

func (m *mode) Keys() []ui.Shortcut {
	if m.isWorking() {
		return m.palette.Keys(workingTools)
	}
	return m.stepKeys()
}

func (m *mode) Toolbar() []goapp.UI {
	if m.isWorking() {
		return []goapp.UI{m.palette.Buttons(workingTools, m.palette.InHand(workingTools))}
	}
	return m.stepButtons()
}

// Render keeps the choice of method in one place among its siblings, so that it keeps the focus.
func (m *mode) Render() goapp.UI {
	if m.isWorking() {
		return goapp.Div().Class("sections learn reading").Body(goapp.Div(), m.methodPicker(), m.working(), m.boardSettings())
	}
	return goapp.Div().Class("sections learn").Body(m.narration(), m.methodPicker(), m.code(), m.tree(), m.costs(), m.boardSettings())
}

func problemOf(method learn.Method) notation.Mode {
	if method.IsCaptures() {
		return notation.Captures
	}
	return notation.Place
}

// changeProblem returns to where the user left that problem, or else opens its first board.
func (m *mode) changeProblem(method learn.Method) {
	m.Storage().Set(leftKey+string(problemOf(m.method())), m.Page.Current().String()) // where storage fails, Undo still leads back
	stored, _, _ := m.Storage().Get(leftKey + string(problemOf(method)))
	link, err := notation.ParseLink(stored)
	if err == nil {
		link, err = learn.Complete(link)
	}
	if err != nil {
		link = learn.With(notation.Link{}, method)
	}
	m.OpenLink(link)
}

func (m *mode) methodPicker() goapp.UI {
	problems, problem := []ui.Option{{Value: string(learn.Backtracking), Label: "Problem: placing pieces"}, {Value: string(learn.Scan), Label: "Problem: captures"}}, learn.Backtracking
	if m.method().IsCaptures() {
		problem = learn.Scan
	}
	buttons := []goapp.UI{ui.Choice("learn-problem", "Problem", string(problem), problems, func(method string) { m.changeProblem(learn.Method(method)) })}
	for _, method := range learn.Choices(m.method().IsCaptures()) {
		choose := func() {
			if method != m.method() {
				m.OpenLink(learn.With(m.Current(), method))
			}
		}
		buttons = append(buttons, ui.Pressed(ui.TextButton("learn-method-"+string(method), "", method.Title(), choose), method == m.method()))
	}
	return goapp.Div().Class("learn-methods").Role("group").Aria("label", "Method").Body(buttons...)
}

func (m *mode) boardSettings() goapp.UI {
	help, largest := "Click a square to add or remove a wall.", trace.MaxSide
	if m.isWorking() {
		help, largest = "A hole is a forbidden square: click to add or remove one.", board.MaxSide
	}
	settings := append([]goapp.UI{editor.KStepper(m), editor.PieceChoice(m)}, editor.SizeSteppers(m, largest, editor.Reshape(m))...)
	if m.method().IsCaptures() {
		help, settings = "Click to add or remove a pawn. Drag a piece to move it.", editor.SizeSteppers(m, largest, m.reshapePosition)
	}
	return goapp.Div().Class("answer unprinted").Body(
		goapp.H2().Text("The board"),
		ui.Remark(help),
		goapp.Div().Class("settings").Body(settings...),
		ui.Row(
			editor.UseMyBoard(m, problemOf(m.method()), func(link notation.Link) notation.Link { return learn.With(link, m.method()) }),
			ui.UndoButtons(m.History()),
		),
	)
}

func (m *mode) reshapePosition(change func(board.Board) board.Board) {
	m.Edit(learn.With(captures.Reshaped(m.Current(), change), m.method()))
}
