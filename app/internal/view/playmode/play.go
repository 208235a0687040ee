// Package playmode is Play on the page.
package playmode

import (
	"math/rand/v2"
	"time"

	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"

	"rookery/app/internal/art"
	"rookery/app/internal/browser"
	"rookery/app/internal/play"
	"rookery/app/internal/scene"
	"rookery/app/internal/scheduler"
	"rookery/app/internal/session"
	"rookery/app/internal/view/ui"
	"rookery/app/internal/words"
	"rookery/solver/notation"
)

const (
	hintIcon  art.Icon = "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4"
	doneIcon  art.Icon = "M5 13l5 5L19 7"
	timerIcon art.Icon = "M12 6a7.5 7.5 0 1 0 .01 0M12 10v4l2 2M10 3h4"
)

type mode struct {
	ui.Component
	ui.Undoer // the table, so that Undo takes back moves and never the puzzle
	table     *play.Table

	hint    play.Hint
	making  scheduler.Result
	count   play.Count
	hidden  bool // the page is in a tab that is not on show
	ticking bool

	rules, past, games fold
}

// New returns the mode.
func New(page ui.Page) ui.Mode {
	table := play.NewTable(page.Storage(), time.Now)
	return &mode{Component: ui.On(page), Undoer: table, table: table}
}

func (m *mode) Complete(link notation.Link) (notation.Link, error) { return m.table.Complete(link) }
func (m *mode) Resume(link notation.Link) notation.Link            { return m.table.Resume(link) }

// Adopt keeps a pasted puzzle in Play, since Place would show its solution.
func (m *mode) Adopt(link notation.Link) (notation.Link, bool) {
	puzzle, err := play.Challenge(link)
	return puzzle, err == nil && (link.Mode == notation.Place || link.Mode == notation.Play)
}

func (m *mode) standIn() bool { return play.IsStandIn(m.Link()) }
func (m *mode) onShow() bool  { return m.Link().Mode == notation.Play && !m.hidden }

func (m *mode) Start() {
	m.hidden = browser.Document().Get("hidden").Truthy()
	browser.Listen(browser.Document(), "visibilitychange", func(goapp.Event) { m.Do(m.onVisibility) })
	browser.Listen(goapp.Window(), "storage", func(goapp.Event) {
		if m.onShow() {
			m.Do(m.table.Reload)
		}
	})
}

func (m *mode) onVisibility() {
	if m.hidden = browser.Document().Get("hidden").Truthy(); !m.onShow() {
		m.table.Pause()
		return
	}
	m.table.Reload()
	if link := m.Resume(m.Current()); play.IsStandIn(link) {
		m.Edit(link)
	}
}

func (m *mode) Refresh() {
	if m.table.Follow(m.Link()); m.standIn() && !m.table.Ordered() {
		m.orderToday()
	}
	var made notation.Link
	if made, m.making = m.table.Delivery(m.Scheduler()); m.making.State == scheduler.Done {
		// Back must skip a stand-in, or it would lead straight here again.
		if m.standIn() {
			m.Replace(made)
		} else {
			m.Edit(made)
			m.RevealBoard()
		}
		m.table.Follow(made)
	}
	if !m.Drawing() {
		m.table.Game.DropDraft()
	}
	if m.hint, m.count = m.table.Hint(m.Scheduler()), (play.Count{}); !m.standIn() {
		m.count = m.table.Game.Count(m.Scheduler())
		m.runTimer()
	}
}

// runTimer has the page drawn again as each second turns.
func (m *mode) runTimer() {
	if !m.onShow() || m.table.Game.Solved() {
		return
	}
	if m.table.Tick(); m.ticking {
		return
	}
	m.ticking = true
	m.After(time.Second-m.table.Elapsed()%time.Second, func() {
		if m.ticking = false; !m.onShow() {
			m.table.Pause()
		}
	})
}

func (m *mode) orderToday() {
	today, _ := m.table.Today()
	m.table.Order(today)
}

func (m *mode) orderNew() {
	m.table.Next.Seed = rand.Uint64()
	m.table.Order(m.table.Next)
}

func (m *mode) Scene() scene.Scene {
	if m.standIn() {
		return scene.New(m.Link().Board, m.Link().Piece)
	}
	return m.table.Game.Scene(m.hint)
}

func (m *mode) Stroke(s session.Stroke, done bool) {
	if !m.standIn() {
		m.table.Stroke(s, done)
	}
}

func (m *mode) askHint() {
	if !m.standIn() {
		m.table.AskHint()
	}
}

func (m *mode) Keys() []ui.Shortcut {
	return []ui.Shortcut{
		{Key: "p", Label: "Piece tool", Do: func() { m.table.Marking = false }},
		{Key: "x", Label: "“Not here” tool", Do: func() { m.table.Marking = true }},
		{Key: "h", Label: "Hint", Do: m.askHint},
		{Key: "d", Label: "Do what the hint says", Do: m.table.FollowHint},
		{Key: "n", Label: "New puzzle", Do: m.orderNew},
	}
}

// Toolbar has Hint and Do it apart, so that no double click makes a move before its reason is read.
func (m *mode) Toolbar() []goapp.UI {
	g := m.table.Game
	_, follows := g.Following(m.hint)
	return []goapp.UI{
		goapp.Div().Class("tools").Role("group").Aria("label", "Tools").Body(
			ui.ToolButton("tool-piece", art.Figure(g.Figure(), "white"), words.Capital(g.Figure().String()), !m.table.Marking, func() { m.table.Marking = false }),
			ui.ToolButton("tool-mark", art.Close.SVG(), "Not here", m.table.Marking, func() { m.table.Marking = true }),
			ui.Enabled(ui.TextButton("hint", hintIcon, "Hint", m.askHint).Class("tool"), !g.Solved() && !m.standIn()),
			ui.Enabled(ui.TextButton("hint-do", doneIcon, "Do it", m.table.FollowHint).Class("tool"), follows),
		),
		ui.UndoButtons(m),
	}
}
