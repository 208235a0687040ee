// Package placemode is Place on the page: the answer, the settings and the folds.
package placemode

import (
	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"

	"rookery/app/internal/examples"
	"rookery/app/internal/place"
	"rookery/app/internal/scene"
	"rookery/app/internal/view/editor"
	"rookery/app/internal/view/panel"
	"rookery/app/internal/view/panel/names"
	"rookery/app/internal/view/ui"
	"rookery/solver/board"
	"rookery/solver/notation"
)

type mode struct {
	ui.Component
	palette  editor.Palette
	explorer place.Explorer
	report   place.Report
	groups   []*group
	pinning  bool // "Pin these" waits for its placement

	lastProof string
}

// New returns the mode.
func New(page ui.Page) ui.Mode {
	m := &mode{Component: ui.On(page), palette: editor.Palette{Page: page}}
	m.groups = m.newGroups()
	return m
}

func (m *mode) Report() place.Report      { return m.report }
func (m *mode) Explorer() *place.Explorer { return &m.explorer }

// Total is the finished count in decimal, or "". Export asks for it.
func (m *mode) Total() string { return m.report.Digits() }

func (m *mode) Complete(link notation.Link) (notation.Link, error) {
	link.Extra = nil
	return place.Complete(link, examples.Welcome())
}

func (m *mode) Refresh() {
	m.report = m.explorer.Look(m.Link(), m.Scheduler())
	if optimum, found := m.explorer.Adopted(m.report); found {
		m.Edit(optimum.Applied(m.Current()))
		m.report = m.explorer.Look(m.Link(), m.Scheduler())
	}
	m.finishPinning()
	m.followProof()
	for refresher := range openPanels[ui.Refresher](m) {
		refresher.Refresh()
	}
}

func (m *mode) Scene() scene.Scene {
	sc := m.report.Scene(m.Pointed())
	for drawer := range openPanels[panel.Drawer](m) {
		drawer.Draw(&sc)
	}
	return sc
}

func (m *mode) Detail(s board.Square) (string, bool) {
	if m.report.Overlay != place.HeatOverlay || m.report.Link.Board.At(s) != board.Open {
		return "", false
	}
	return m.report.HeatAt(s), true
}

func (m *mode) Keys() []ui.Shortcut {
	return append(m.palette.Keys(m.tools()),
		ui.Shortcut{Key: ",", Label: "Previous placement", Do: func() { m.step(-1) }},
		ui.Shortcut{Key: ".", Label: "Next placement", Do: func() { m.step(1) }},
		ui.Shortcut{Key: "r", Label: "Random placement", Do: m.showRandom},
		ui.Shortcut{Key: "m", Label: "Most that fit, or fewest guards", Do: m.adoptOptimum},
	)
}

func (m *mode) Render() goapp.UI {
	return goapp.Div().Class("sections").Body(m.answer(), m.settings(), m.pager(), names.Pairs(m.report, m.Coordinates()), m.folds())
}
