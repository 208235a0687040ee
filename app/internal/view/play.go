package view

import (
	"fmt"
	"math/rand/v2"
	"strconv"
	"time"

	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"

	"rookery/app/internal/art"
	"rookery/app/internal/browser"
	"rookery/app/internal/desk"
	"rookery/app/internal/play"
	"rookery/app/internal/scene"
	"rookery/app/internal/session"
	"rookery/app/internal/words"
	"rookery/solver/board"
	"rookery/solver/notation"
	"rookery/solver/puzzle"
)

const hintIcon art.Icon = "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4"

type playMode struct {
	*page
	table  *play.Table
	hint   play.Hint
	making desk.Result
}

func newPlayMode(p *page) *playMode {
	return &playMode{page: p, table: play.NewTable(browser.Storage{})}
}

func (m *playMode) open(link notation.Link) (notation.Link, error) {
	return play.Complete(link, time.Now())
}

func (m *playMode) standIn() bool { return play.IsStandIn(m.link()) }

func (m *playMode) refresh() {
	if m.table.Follow(m.link()); m.standIn() && !m.table.Ordered() {
		m.orderDaily()
	}
	var made notation.Link
	if made, m.making = m.table.Delivery(m.desk); m.making.State == desk.Done {
		// Back must skip a stand-in, or it would lead straight here again.
		push := !m.standIn()
		m.session.Edit(made)
		m.record(push)
		m.table.Follow(made)
	}
	if _, drawing := m.stage.gestures.Stroke(); !drawing {
		m.table.Game.DropDraft()
	}
	m.hint = m.table.Hint(m.desk)
}

func (m *playMode) orderDaily() { m.table.Order(play.Daily(time.Now())) }

func (m *playMode) orderNew() {
	m.table.Next.Seed = rand.Uint64()
	m.table.Order(m.table.Next)
}

func (m *playMode) scene() scene.Scene { return m.table.Game.Scene(m.hint) }

func (m *playMode) stroke(s session.Stroke, done bool) {
	switch moves := m.table.Game.After(s, m.table.Marking); {
	case m.standIn():
	case done:
		m.table.Make(moves)
	case len(s.Path) > 1:
		m.table.Game.Draft(moves)
	}
}

func (m *playMode) undoMove() bool { return m.change(m.table.Game.CanUndo(), (*play.Game).Undo) }
func (m *playMode) redoMove() bool { return m.change(m.table.Game.CanRedo(), (*play.Game).Redo) }

func (m *playMode) change(possible bool, change func(*play.Game)) bool {
	if possible {
		m.table.Change(change)
	}
	return possible
}

// advise shows a hint, or follows the one on show.
func (m *playMode) advise() {
	if moves, follows := m.table.Game.Following(m.hint); follows {
		m.table.Make(moves)
	} else if !m.standIn() {
		m.table.AskHint()
	}
}

func (m *playMode) shortcuts() []shortcut {
	return []shortcut{
		{"p", "Piece tool", func() { m.table.Marking = false }},
		{"x", "“Not here” tool", func() { m.table.Marking = true }},
		{"h", "Hint, and again to follow it", m.advise},
		{"n", "New puzzle", m.orderNew},
	}
}

func (m *playMode) tools() []goapp.UI {
	g := m.table.Game
	icon, label := hintIcon, "Hint"
	if _, follows := g.Following(m.hint); follows {
		icon, label = art.Next, "Do it"
	}
	return []goapp.UI{
		goapp.Div().Class("tools").Role("group").Aria("label", "Tools").Body(
			m.toolButton("tool-piece", art.Figure(g.Piece, "white"), words.Capital(g.Piece.String()), !m.table.Marking, func() { m.table.Marking = false }),
			m.toolButton("tool-mark", art.Close.SVG(), "Not here", m.table.Marking, func() { m.table.Marking = true }),
			enabled(m.textButton("hint", icon, label, m.advise).Class("tool"), !g.Solved() && !m.standIn()),
		),
		m.undoButtons(g),
	}
}

func (m *playMode) panel() goapp.UI {
	g := m.table.Game
	moves, trouble := g.Moves(), ""
	if m.table.Trouble != nil {
		trouble = words.Sentence(m.table.Trouble.Error())
	}
	return goapp.Div().Class("sections").Body(
		m.progress(),
		goapp.Div().Class("answer").Body(
			row(
				enabled(m.textButton("play-restart", art.Clear, "Start again", func() { m.table.Make(play.Moves{}) }), len(moves.Pieces)+len(moves.Marks) > 0),
				enabled(m.challengeButton(), !m.standIn()),
			).Class("spread"),
			remark(trouble).ID("play-trouble").Role("status"),
		),
		m.newPuzzle(),
	)
}

func (m *playMode) progress() goapp.UI {
	g := m.table.Game
	title, goal, status, rules := m.table.Title(m.link()), g.Goal(), g.Status(), g.Rules()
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
		announcement(goal+" "+status),
		remark(g.Say(m.hint, m.coordinates)).ID("play-hint").Role("status"),
		m.work("hint", "Searching", search),
		remark(rules).ID("play-rules"),
	)
}

func (m *playMode) newPuzzle() goapp.UI {
	next := &m.table.Next
	var sizes, levels []option
	for size := next.SmallestSize(); size <= puzzle.MaxSize; size++ {
		sizes = append(sizes, option{strconv.Itoa(size), fmt.Sprintf("%d×%d", size, size)})
	}
	for level := puzzle.Easy; level <= puzzle.Hard; level++ {
		levels = append(levels, option{level.String(), level.String()})
	}
	next.Size = max(next.Size, next.SmallestSize())
	setting := func(id, label, value string, options []option, set func(string)) goapp.UI {
		m.showValue(id, value)
		return labelled(label, m.choice(id, label, value, options, set))
	}
	return goapp.Div().Class("answer play-new").Body(
		goapp.Div().Class("settings").Body(
			setting("play-piece", "Piece", next.Piece.String(), pieceOptions(board.Queen), func(name string) { next.Piece, _ = board.ParsePiece(name) }),
			setting("play-size", "Size", strconv.Itoa(next.Size), sizes, func(size string) { next.Size, _ = strconv.Atoi(size) }),
			setting("play-level", "Level", next.Level.String(), levels, func(name string) { next.Level, _ = puzzle.ParseLevel(name) }),
		),
		m.textButton("play-new", art.Dice, "New puzzle", m.orderNew).Class("primary"),
		m.work("play-new", "Making the puzzle", m.making),
		row(m.textButton("play-daily", "", "Today’s puzzle", m.orderDaily), m.useMyBoard(notation.Place, asPuzzle)).Class("spread"),
	)
}
