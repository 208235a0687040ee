// Package playmode is Play on the page. It has two faces, and the link says
// which is on show: a game, or the setter with a drawing.
package playmode

import (
	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"

	"rookery/app/internal/play"
	"rookery/app/internal/play/setter"
	"rookery/app/internal/scene"
	"rookery/app/internal/session"
	"rookery/app/internal/view/editor"
	"rookery/app/internal/view/ui"
	"rookery/solver/notation"
)

// A face is the part of ui.Mode in which a game and the setter differ.
type face interface {
	ui.Refresher
	ui.Undoer // its own, so that Undo never leaves a game or a drawing
	Scene() scene.Scene
	Toolbar() []goapp.UI
	Stroke(s session.Stroke, done bool)
	Keys() []ui.Shortcut
	panel() []goapp.UI
}

type mode struct {
	ui.Component
	game    *gameFace
	setting *setterFace
}

// New returns the mode.
func New(page ui.Page) ui.Mode {
	desk := setter.NewDesk(page.Storage())
	setting := &setterFace{Page: page, desk: desk, palette: editor.Palette{Page: page}}
	return &mode{Component: ui.On(page), game: newGameFace(page, desk), setting: setting}
}

func (m *mode) face() face {
	if isDrawing(m.Link()) {
		return m.setting
	}
	return m.game
}

func isDrawing(link notation.Link) bool {
	_, found := setter.Of(link)
	return found
}

func (m *mode) Start()                             { m.game.listen() }
func (m *mode) Refresh()                           { m.face().Refresh() }
func (m *mode) Scene() scene.Scene                 { return m.face().Scene() }
func (m *mode) Toolbar() []goapp.UI                { return m.face().Toolbar() }
func (m *mode) Stroke(s session.Stroke, done bool) { m.face().Stroke(s, done) }
func (m *mode) Keys() []ui.Shortcut                { return m.face().Keys() }
func (m *mode) CanUndo() bool                      { return m.face().CanUndo() }
func (m *mode) CanRedo() bool                      { return m.face().CanRedo() }
func (m *mode) Undo()                              { m.face().Undo() }
func (m *mode) Redo()                              { m.face().Redo() }

func (m *mode) Render() goapp.UI { return goapp.Div().Class("sections").Body(m.face().panel()...) }

func (m *mode) Complete(link notation.Link) (notation.Link, error) {
	drawing, found := setter.Of(link)
	completed, err := m.game.table.Complete(link)
	if !found || err != nil {
		return completed, err
	}
	drawing.Board, drawing.K = completed.Board, completed.K
	return drawing.Link(), nil
}

func (m *mode) Resume(link notation.Link) notation.Link {
	if isDrawing(link) {
		return link
	}
	return m.game.table.Resume(link)
}

// Adopt keeps a pasted puzzle in Play, since Place would show its solution.
func (m *mode) Adopt(link notation.Link) (notation.Link, bool) {
	if isDrawing(link) {
		return link, true
	}
	puzzle, err := play.Challenge(link)
	return puzzle, err == nil && (link.Mode == notation.Place || link.Mode == notation.Play)
}

// Paper prints a drawing as a page with its key. A game is printed as it is shown.
func (m *mode) Paper() string {
	if isDrawing(m.Link()) {
		return m.setting.paper()
	}
	return ""
}
