// Package playmode is Play on the page.
package playmode

import (
	"fmt"
	"math/rand/v2"
	"strconv"
	"time"

	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"

	"rookery/app/internal/art"
	"rookery/app/internal/desk"
	"rookery/app/internal/play"
	"rookery/app/internal/scene"
	"rookery/app/internal/session"
	"rookery/app/internal/view/editor"
	"rookery/app/internal/view/ui"
	"rookery/app/internal/words"
	"rookery/solver/board"
	"rookery/solver/notation"
	"rookery/solver/puzzle"
)

const hintIcon art.Icon = "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4"

type mode struct {
	ui.Component
	table  *play.Table
	hint   play.Hint
	making desk.Result
}

// New returns the mode.
func New(page ui.Page) ui.Mode {
	return &mode{Component: ui.On(page), table: play.NewTable(page.Storage())}
}

func (m *mode) Complete(link notation.Link) (notation.Link, error) {
	return play.Complete(link, time.Now())
}

func (m *mode) standIn() bool { return play.IsStandIn(m.Link()) }

func (m *mode) Refresh() {
	if m.table.Follow(m.Link()); m.standIn() && !m.table.Ordered() {
		m.orderDaily()
	}
	var made notation.Link
	if made, m.making = m.table.Delivery(m.Desk()); m.making.State == desk.Done {
		// Back must skip a stand-in, or it would lead straight here again.
		if m.standIn() {
			m.Replace(made)
		} else {
			m.Edit(made)
		}
		m.table.Follow(made)
	}
	if !m.Drawing() {
		m.table.Game.DropDraft()
	}
	m.table.Next.Size = max(m.table.Next.Size, m.table.Next.SmallestSize())
	m.hint = m.table.Hint(m.Desk())
}

func (m *mode) orderDaily() { m.table.Order(play.Daily(time.Now())) }

func (m *mode) orderNew() {
	m.table.Next.Seed = rand.Uint64()
	m.table.Order(m.table.Next)
}

func (m *mode) Scene() scene.Scene { return m.table.Game.Scene(m.hint) }

func (m *mode) Stroke(s session.Stroke, done bool) {
	switch moves := m.table.Game.After(s, m.table.Marking); {
	case m.standIn():
	case done:
		m.table.Make(moves)
	case len(s.Path) > 1:
		m.table.Game.Draft(moves)
	}
}

// Play is its own ui.Undoer, so that Undo takes back moves and never the puzzle.
func (m *mode) CanUndo() bool { return m.table.Game.CanUndo() }
func (m *mode) CanRedo() bool { return m.table.Game.CanRedo() }
func (m *mode) Undo()         { m.change(m.CanUndo(), (*play.Game).Undo) }
func (m *mode) Redo()         { m.change(m.CanRedo(), (*play.Game).Redo) }

func (m *mode) change(possible bool, change func(*play.Game)) {
	if possible {
		m.table.Change(change)
	}
}

// advise shows a hint, or follows the one on show.
func (m *mode) advise() {
	if moves, follows := m.table.Game.Following(m.hint); follows {
		m.table.Make(moves)
	} else if !m.standIn() {
		m.table.AskHint()
	}
}

func (m *mode) Keys() []ui.Shortcut {
	return []ui.Shortcut{
		{Key: "p", Label: "Piece tool", Do: func() { m.table.Marking = false }},
		{Key: "x", Label: "“Not here” tool", Do: func() { m.table.Marking = true }},
		{Key: "h", Label: "Hint, and again to follow it", Do: m.advise},
		{Key: "n", Label: "New puzzle", Do: m.orderNew},
	}
}

func (m *mode) Toolbar() []goapp.UI {
	g := m.table.Game
	icon, label := hintIcon, "Hint"
	if _, follows := g.Following(m.hint); follows {
		icon, label = art.Next, "Do it"
	}
	return []goapp.UI{
		goapp.Div().Class("tools").Role("group").Aria("label", "Tools").Body(
			ui.ToolButton("tool-piece", art.Figure(g.Piece, "white"), words.Capital(g.Piece.String()), !m.table.Marking, func() { m.table.Marking = false }),
			ui.ToolButton("tool-mark", art.Close.SVG(), "Not here", m.table.Marking, func() { m.table.Marking = true }),
			ui.Enabled(ui.TextButton("hint", icon, label, m.advise).Class("tool"), !g.Solved() && !m.standIn()),
		),
		ui.UndoButtons(m),
	}
}

func (m *mode) Render() goapp.UI {
	g := m.table.Game
	moves, trouble := g.Moves(), ""
	if m.table.Trouble != nil {
		trouble = words.Sentence(m.table.Trouble.Error())
	}
	return goapp.Div().Class("sections").Body(
		m.progress(),
		goapp.Div().Class("answer").Body(
			ui.Row(
				ui.Enabled(ui.TextButton("play-restart", art.Clear, "Start again", func() { m.table.Make(play.Moves{}) }), len(moves.Pieces)+len(moves.Marks) > 0),
				ui.Enabled(ChallengeButton(m), !m.standIn()),
			).Class("spread"),
			ui.Remark(trouble).ID("play-trouble").Role("status"),
		),
		m.newPuzzle(),
	)
}

func (m *mode) progress() goapp.UI {
	g := m.table.Game
	title, goal, status, rules := m.table.Title(m.Link()), g.Goal(), g.Status(), g.Rules()
	box := goapp.Div().Class("answer")
	switch {
	case m.standIn():
		title, goal, status, rules = "Daily puzzle", "Making the puzzle…", "", ""
	case g.Solved():
		box, rules = box.Class("play-won"), ""
	}
	// A search that is still running can be cancelled; any other outcome is said by the hint.
	var search desk.Result
	if m.hint.Kind == play.Thinking {
		search = m.hint.Waiting
	}
	return box.Body(
		goapp.Div().Class("play-head").Body(
			goapp.H2().ID("play-goal").Text(goal),
			goapp.P().Class("remark").Body(goapp.Span().ID("play-title").Text(title), goapp.Text(" "), goapp.Span().ID("play-status").Text(status)),
		),
		ui.Announcement(goal+" "+status),
		ui.Remark(g.Say(m.hint, m.Coordinates())).ID("play-hint").Role("status"),
		ui.Work(m, "hint", "Searching", search),
		ui.Remark(rules).ID("play-rules"),
	)
}

func (m *mode) newPuzzle() goapp.UI {
	next := &m.table.Next
	var sizes, levels []ui.Option
	for size := next.SmallestSize(); size <= puzzle.MaxSize; size++ {
		sizes = append(sizes, ui.Option{Value: strconv.Itoa(size), Label: fmt.Sprintf("%d×%d", size, size)})
	}
	for level := puzzle.Easy; level <= puzzle.Hard; level++ {
		levels = append(levels, ui.Option{Value: level.String(), Label: level.String()})
	}
	setting := func(id, label, value string, options []ui.Option, set func(string)) goapp.UI {
		return ui.Labelled(label, ui.Choice(id, label, value, options, set))
	}
	return goapp.Div().Class("answer play-new").Body(
		goapp.Div().Class("settings").Body(
			setting("play-piece", "Piece", next.Piece.String(), editor.PieceOptions(board.Rook, board.Bishop, board.Queen), func(name string) { next.Piece, _ = board.ParsePiece(name) }),
			setting("play-size", "Size", strconv.Itoa(next.Size), sizes, func(size string) { next.Size, _ = strconv.Atoi(size) }),
			setting("play-level", "Level", next.Level.String(), levels, func(name string) { next.Level, _ = puzzle.ParseLevel(name) }),
		),
		ui.TextButton("play-new", art.Dice, "New puzzle", m.orderNew).Class("primary"),
		ui.Work(m, "play-new", "Making the puzzle", m.making),
		ui.Row(ui.TextButton("play-daily", "", "Today’s puzzle", m.orderDaily), editor.UseMyBoard(m, notation.Place, AsPuzzle)).Class("spread"),
	)
}
