package playmode

import (
	"fmt"
	"strconv"

	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"

	"rookery/app/internal/art"
	"rookery/app/internal/play"
	"rookery/app/internal/scheduler"
	"rookery/app/internal/view/editor"
	"rookery/app/internal/view/ui"
	"rookery/app/internal/words"
	"rookery/solver/notation"
	"rookery/solver/puzzle"
)

func (m *mode) Render() goapp.UI {
	g, trouble := m.table.Game, ""
	if err := m.table.Trouble(); err != nil {
		trouble = words.Sentence(err.Error())
	}
	restart := "Start again"
	if g.Solved() {
		restart = "Play again"
	}
	_, waiting := m.table.Today()
	today := ui.Once(ui.TextButton("play-daily", "", "Today’s puzzle", m.orderToday))
	if waiting {
		today = today.Class("play-waiting")
	}
	return goapp.Div().Class("sections").Body(
		m.game(),
		goapp.Div().Class("answer").Body(
			ui.Row(today, ui.Enabled(ui.TextButton("play-restart", "", restart, m.table.Restart), !g.Moves().IsEmpty() && !m.standIn())).Class("spread"),
			m.newPuzzle(),
			ui.Work(m, "play-new", "Making the puzzle", m.making),
			ui.Remark(trouble).ID("play-trouble").Role("status"),
		),
		goapp.Div().Body(m.rulesFold(), m.pastFold(), m.gamesFold()),
		ui.Row(ui.Enabled(ChallengeButton(m), !m.standIn()), editor.UseMyBoard(m, notation.Place, AsPuzzle)).Class("spread"),
	)
}

// game is what must be seen together with the board. The note keeps its height
// whether it holds the rules, a hint or the win.
func (m *mode) game() goapp.UI {
	t, g := m.table, m.table.Game
	title, goal, status, brief, rating := t.Title(), t.Headline(), g.Status(), t.Note(), g.Rating(m.count)+" "+t.Record()
	box, hint, won := goapp.Div().Class("answer play-game"), g.Say(m.hint, m.Coordinates()), goapp.Div().Class("row spread")
	switch {
	case m.standIn():
		title, goal, status, brief, rating = "Daily puzzle", "Making the puzzle…", "", "", ""
	case hint != "":
		brief = ""
	case g.Solved() && !g.IsEmpty():
		box, won = box.Class("play-won"), won.Body(m.nextButton(), m.shareButton())
	}
	if m.making.State == scheduler.Working {
		goal = "Making the puzzle…"
	}
	// A search that is still running can be cancelled; any other outcome is said in words.
	var search, counting scheduler.Result
	if m.hint.Kind == play.Thinking {
		search = m.hint.Waiting
	}
	if m.count.State == scheduler.Working {
		counting = m.count.Result
	}
	return box.Body(
		goapp.H2().ID("play-goal").Text(goal),
		goapp.Div().Class("play-state").Body(goapp.Span().ID("play-status").Text(status), goapp.Span().ID("play-streak").Text(t.Streak()), m.timer()),
		ui.Announcement(goal+" "+status),
		goapp.Div().Class("play-note").Body(
			ui.Remark(hint).ID("play-hint").Role("status"),
			ui.Work(m, "hint", "Searching", search),
			ui.Remark(brief).ID("play-brief"),
			won,
		),
		ui.Remark(title).ID("play-title"),
		goapp.Div().Class("play-rating").Body(ui.Work(m, "play-count", "Counting", counting), ui.Remark(rating).ID("play-rating")),
	)
}

func (m *mode) timer() goapp.UI {
	timed, shown := m.table.Timed(), "Timer off"
	if timed {
		shown = play.Clock(m.table.Elapsed())
	}
	return goapp.Span().Class("play-timer").Body(
		goapp.Span().ID("play-time").Role("timer").Text(shown),
		ui.Pressed(ui.IconButton("play-timer", timerIcon, "Timer", func() {
			if err := m.table.SetTimed(!m.table.Timed()); err != nil {
				m.Complain(fmt.Errorf("the timer's setting cannot be kept: %w", err))
			}
		}), timed),
	)
}

// nextButton leads from a past daily puzzle to today's, if that is still to be won, and else to another of the kind.
func (m *mode) nextButton() goapp.UI {
	return ui.Once(ui.TextButton("play-next", art.Next, "Next puzzle", func() {
		ui.Focus(m, "tool-piece") // this button is about to go
		if _, waiting := m.table.Today(); waiting && m.table.IsDaily() {
			m.orderToday()
		} else {
			m.orderNew()
		}
	})).Class("primary")
}

func (m *mode) newPuzzle() goapp.UI {
	next := &m.table.Next
	var kinds, sizes, levels []ui.Option
	for _, kind := range puzzle.Kinds() {
		kinds = append(kinds, ui.Option{Value: kind.String(), Label: kind.Title()})
	}
	for size, largest := next.Kind.Sizes(); size <= largest; size++ {
		sizes = append(sizes, ui.Option{Value: strconv.Itoa(size), Label: fmt.Sprintf("%d×%d", size, size)})
	}
	for level := puzzle.Easy; level <= next.Kind.Hardest(); level++ {
		levels = append(levels, ui.Option{Value: level.String(), Label: level.String()})
	}
	setting := func(id, label, value string, options []ui.Option, set func(string)) goapp.UI {
		return ui.Labelled(label, ui.Choice(id, label, value, options, func(value string) {
			set(value)
			*next = next.Fitted()
		}))
	}
	return goapp.Div().Class("settings play-new").Body(
		setting("play-piece", "Puzzle", next.Kind.String(), kinds, func(name string) { next.Kind, _ = puzzle.ParseKind(name) }),
		setting("play-size", "Size", strconv.Itoa(next.Size), sizes, func(size string) { next.Size, _ = strconv.Atoi(size) }),
		setting("play-level", "Level", next.Level.String(), levels, func(name string) { next.Level, _ = puzzle.ParseLevel(name) }),
		ui.Once(ui.TextButton("play-new", art.Dice, "New puzzle", m.orderNew)),
	)
}
