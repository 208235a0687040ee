// Package learnmode is Learn on the page.
package learnmode

import (
	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"

	"rookery/app/internal/art"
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
	sheet      ui.Sheet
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
		return []goapp.UI{m.palette.Buttons(workingTools, m.palette.InHand(workingTools)), ui.UndoButtons(m.History())}
	}
	return m.stepButtons()
}

// Render keeps the choice of method in one place among its siblings, so that it keeps the focus.
func (m *mode) Render() goapp.UI {
	groups := m.sheet.Render(m, ui.Group{ID: "board-actions", Title: "Board", Icon: art.Grid, Body: m.boardSettings})
	if m.isWorking() {
		return goapp.Div().Class("sections learn reading").Body(goapp.Div(), m.methodPicker(), m.working(), groups)
	}
	return goapp.Div().Class("sections learn").Body(m.narration(), m.methodPicker(), m.code(), m.tree(), m.costs(), groups)
}

// Hint says what a press on the board does.
func (m *mode) Hint() string {
	switch {
	case m.isWorking():
		return m.palette.InHand(workingTools).Hint
	case m.method().IsCaptures():
		return "Click to add or remove a pawn. Drag a piece to move it."
	}
	return "Click a square to add or remove a wall."
}

func problemOf(method learn.Method) notation.Mode {
	if method.IsCaptures() {
		return notation.Captures
	}
	return notation.Place
}

// changeProblem returns to where the user left that problem, or else opens its first board.
func (m *mode) changeProblem(method learn.Method) {
	// Where storage fails, Undo still leads back.
	m.Storage().Set(leftKey+string(problemOf(m.method())), m.Page.Current().String())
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

// problemChoice names each problem by its usual method.
func (m *mode) problemChoice() goapp.UI {
	problems := []ui.Option{
		{Value: string(learn.Backtracking), Label: "Problem: placing pieces"},
		{Value: string(learn.Scan), Label: "Problem: captures"},
	}
	chosen := learn.Backtracking
	if m.method().IsCaptures() {
		chosen = learn.Scan
	}
	choose := func(method string) { m.changeProblem(learn.Method(method)) }
	return ui.Choice("learn-problem", "Problem", string(chosen), problems, choose)
}

func (m *mode) methodPicker() goapp.UI {
	controls := []goapp.UI{m.problemChoice()}
	for _, method := range learn.Choices(m.method().IsCaptures()) {
		button := ui.TextButton("learn-method-"+string(method), "", method.Title(), func() {
			if method != m.method() {
				m.OpenLink(learn.With(m.Current(), method))
			}
		})
		controls = append(controls, ui.Pressed(button, method == m.method()))
	}
	return goapp.Div().Class("learn-methods").Role("group").Aria("label", "Method").Body(controls...)
}

// waysOn follows the sentence that says what Learn cannot show.
func (m *mode) waysOn() goapp.UI {
	inPlace := func() {
		link := m.Current()
		link.Mode = notation.Place
		m.OpenLink(link)
	}
	return ui.Row(
		ui.TextButton("learn-in-place", "", "Open it in Place", inPlace),
		ui.TextButton("learn-simplify", "", "Leave that rule out", func() { m.Edit(learn.Simplified(m.Current())) }),
	)
}

func (m *mode) boardSettings() []goapp.UI {
	var settings []goapp.UI
	switch {
	case m.method().IsCaptures():
		settings = editor.SizeSteppers(m, trace.MaxSide, m.reshapePosition)
	case m.isWorking():
		settings = m.placeSettings(board.MaxSide)
	default:
		settings = m.placeSettings(trace.MaxSide)
	}
	asLesson := func(link notation.Link) notation.Link { return learn.With(link, m.method()) }
	actions := []goapp.UI{editor.UseMyBoard(m, problemOf(m.method()), asLesson)}
	if !m.isWorking() { // the toolbar is taken by the steps
		actions = append(actions, ui.UndoButtons(m.History()))
	}
	return []goapp.UI{ui.Row(actions...), ui.Settings(settings...)}
}

func (m *mode) placeSettings(largestSide int) []goapp.UI {
	size := editor.SizeSteppers(m, largestSide, editor.Reshape(m))
	if _, fixed := m.Link().Board.FixedK(); fixed {
		return size
	}
	return append([]goapp.UI{editor.KStepper(m), editor.PieceChoice(m)}, size...)
}

func (m *mode) reshapePosition(change func(board.Board) board.Board) {
	m.Edit(learn.With(captures.Reshaped(m.Current(), change), m.method()))
}
