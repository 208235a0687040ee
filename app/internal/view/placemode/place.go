// Package placemode is Place on the page: the answer, the pieces, and the
// groups of panels, of which it knows only the table.
package placemode

import (
	"maps"

	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"

	"rookery/app/internal/examples"
	"rookery/app/internal/place"
	"rookery/app/internal/protocol"
	"rookery/app/internal/scene"
	"rookery/app/internal/view/editor"
	"rookery/app/internal/view/panel"
	"rookery/app/internal/view/ui"
	"rookery/solver/board"
	"rookery/solver/notation"
)

type mode struct {
	ui.Component
	counter place.Counter
	answer  place.Answer
	ways    *place.Ways

	sheet  ui.Sheet
	groups []*group
	hand   hand

	kindOrder        []board.Piece // the rows of mixed pieces, as the user added them
	hidesDifferences bool
}

// New returns the mode.
func New(page ui.Page) ui.Mode {
	m := &mode{Component: ui.On(page), ways: place.NewWays(), hand: hand{Palette: editor.Palette{Page: page}}}
	m.makeGroups()
	return m
}

func (m *mode) Answer() place.Answer { return m.answer }
func (m *mode) Ways() *place.Ways    { return m.ways }

// Total is the finished count in decimal, or "". Export asks for it, and for the next two.
func (m *mode) Total() string { return m.answer.Count.Digits() }

// Listing returns the list that the user walks, and its length in decimal or "".
func (m *mode) Listing() (ask protocol.Ask, total string) {
	return m.ways.List().Items, m.ways.Total().Digits()
}

// Problem is the link with a number in place of a best K, once that is known.
func (m *mode) Problem() notation.Link { return m.answer.Problem }

func (m *mode) Complete(link notation.Link) (notation.Link, error) {
	link.Extra = maps.Clone(link.Extra)
	maps.DeleteFunc(link.Extra, func(key, _ string) bool { return !m.isPanelsKey(key) })
	return place.Complete(link, examples.Welcome())
}

// Refresh asks for the count first, then for the placements, then for what the panels show.
func (m *mode) Refresh() {
	m.followKinds()
	m.followBoard()
	m.followLink()
	m.followSheet()
	m.answer = m.counter.Ask(m.Link(), m.Scheduler())
	m.ways.Refresh(m.answer, m.Scheduler())
	for _, noter := range allPanels[panel.Noter](m) {
		noter.RefreshNote()
	}
	for _, refresher := range openPanels[ui.Refresher](m) {
		refresher.Refresh()
	}
	if placement, due := m.ways.ToPin(); due {
		m.Edit(place.WithPlacementPinned(m.Current(), placement))
	}
}

// overlay returns what an open panel shows on the board in place of the placement.
func (m *mode) overlay() (panel.Overlay, bool) {
	if m.ways.IsBrowsing() {
		return panel.Overlay{}, false
	}
	for _, overlayer := range openPanels[panel.Overlayer](m) {
		if overlay, shown := overlayer.Overlay(); shown {
			return overlay, true
		}
	}
	return panel.Overlay{}, false
}

func (m *mode) Scene() scene.Scene {
	a := m.answer
	sc := scene.New(a.Link.Board, a.Link.Piece)
	if overlay, shown := m.overlay(); shown {
		overlay.Draw(&sc)
	} else {
		m.ways.Draw(sc)
		a.Faults.DrawUnguarded(sc)
		if !m.hidesDifferences {
			a.Verdict.Draw(sc)
		}
	}
	a.Faults.Draw(&sc)
	m.drawPointedAttacks(&sc)
	return sc
}

func (m *mode) drawPointedAttacks(sc *scene.Scene) {
	pointed := m.Pointed()
	if pointed == nil || !sc.Board.Contains(*pointed) {
		return
	}
	if piece, stands := sc.PieceAt(*pointed); stands {
		sc.DrawAttacks(piece, *pointed)
	}
}

func (m *mode) Detail(s board.Square) (string, bool) {
	overlay, _ := m.overlay()
	if overlay.Detail == nil {
		return "", false
	}
	return overlay.Detail(s)
}

func (m *mode) Keys() []ui.Shortcut {
	return append(m.hand.Keys(m.tools()),
		ui.Shortcut{Key: ",", Label: "Previous placement", Do: func() { m.ways.Step(-1) }},
		ui.Shortcut{Key: ".", Label: "Next placement", Do: func() { m.ways.Step(1) }},
		ui.Shortcut{Key: "r", Label: "Random placement", Do: m.ways.ShowRandom},
		ui.Shortcut{Key: "m", Label: "K is the most that fit, or the fewest that guard", Do: m.takeBestK},
	)
}

func (m *mode) takeBestK() {
	link := m.Current()
	m.Edit(place.Aimed(link, place.NaturalAim(link.Board)).Settled())
}

func (m *mode) Render() goapp.UI {
	return goapp.Div().Class("sections").Body(
		m.headline(),
		m.pieces(),
		goapp.Div().Class("status").Body(m.pager(), m.notes()),
		m.groupBar(),
	)
}
