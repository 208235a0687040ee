package playmode

import (
	"fmt"

	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"

	"rookery/app/internal/art"
	"rookery/app/internal/play"
	"rookery/app/internal/scheduler"
	"rookery/app/internal/view/ui"
	"rookery/app/internal/words"
)

func (f *gameFace) panel() []goapp.UI {
	return []goapp.UI{f.answer(), f.about(), f.groups()}
}

// answer is what must be seen together with the board.
func (f *gameFace) answer() goapp.UI {
	goal, status := f.table.Headline(), f.table.Game.Status()
	if f.standIn() || f.making.State == scheduler.Working {
		goal, status = "Making the puzzle…", ""
	}
	box := goapp.Div().Class("answer play-game")
	if f.isWon() {
		box = box.Class("play-won")
	}
	return box.Body(
		goapp.H2().ID("play-goal").Text(goal),
		goapp.Div().Class("play-state").Body(
			goapp.Span().ID("play-status").Text(status),
			goapp.Span().ID("play-streak").Text(f.table.Streak()),
			f.timer(),
		),
		ui.Announcement(goal+" "+status),
		f.note(),
	)
}

func (f *gameFace) isWon() bool {
	return !f.standIn() && f.table.Game.Solved() && !f.table.Game.IsEmpty()
}

// note keeps its height whether it holds the rules, a hint, a warning or the win.
func (f *gameFace) note() goapp.UI {
	var brief, trouble string
	var search scheduler.Result
	buttons := goapp.Div().Class("row spread")
	switch unkept := f.table.Unkept(); {
	case f.standIn():
	case f.hint.Text != "":
		if f.hint.Waiting.State == scheduler.Working { // it can be cancelled; any other outcome is said in words
			search = f.hint.Waiting
		}
	case unkept != nil:
		trouble = words.Sentence(unkept.Error())
		buttons = buttons.Body(
			ui.TextButton("play-retry", "", "Try again", f.table.Retry),
			ui.TextButton("play-make-room", "", "Open the library", f.openLibrary),
		)
	case f.isWon():
		brief = f.table.Note()
		buttons = buttons.Body(f.nextButton(), f.shareButton())
	default:
		brief = f.table.Note()
	}
	return goapp.Div().Class("play-note").Body(
		goapp.Div().Class("play-words").Body(
			ui.Remark(f.hint.Text).ID("play-hint").Role("status"),
			ui.Work(f, "hint", "Searching", search),
			ui.Remark(trouble).ID("play-trouble").Role("alert"),
			ui.Remark(brief).ID("play-brief"),
			buttons,
		),
		f.hintPager(),
	)
}

func (f *gameFace) openLibrary() { f.OpenDialog("library", nil) }

func (f *gameFace) hintPager() goapp.UI {
	pager, h := goapp.Div().Class("play-pager"), f.hint
	if h.Steps < 2 {
		return pager
	}
	return pager.Body(
		ui.Enabled(ui.IconButton("hint-next", art.Next, "The hint’s next step", f.askHint), h.Step < h.Steps),
		goapp.Span().ID("hint-step").Text(fmt.Sprintf("%d/%d", h.Step, h.Steps)),
		ui.Enabled(ui.IconButton("hint-back", art.Previous, "The hint’s step before", f.hintBack), h.Step > 1),
	)
}

// about names the puzzle, and says how many solutions it has.
func (f *gameFace) about() goapp.UI {
	g := f.table.Game
	title, rating := f.table.Title(), g.Rating(f.count)+" "+f.table.Record()
	if f.standIn() {
		title, rating = "Daily puzzle", ""
	}
	var counting scheduler.Result
	if f.count.State == scheduler.Working {
		counting = f.count.Result
	}
	restart := "Start again"
	if g.Solved() {
		restart = "Play again"
	}
	today := ui.Once(ui.TextButton("play-daily", "", "Today’s puzzle", f.orderToday))
	if _, waiting := f.table.Today(); waiting {
		today = today.Class("play-waiting")
	}
	canRestart := !g.Moves().IsEmpty() && !f.standIn()
	return goapp.Div().Class("stack play-about").Body(
		ui.Remark(title).ID("play-title"),
		goapp.Div().Class("play-rating").Body(ui.Work(f, "play-count", "Counting", counting), ui.Remark(rating).ID("play-rating")),
		ui.Row(today, ui.Enabled(ui.TextButton("play-restart", "", restart, f.table.Restart), canRestart)).Class("spread"),
		ui.Work(f, "play-new", "Making the puzzle", f.making),
	)
}

func (f *gameFace) timer() goapp.UI {
	timed, shown := f.table.Timed(), "Timer off"
	if timed {
		shown = play.Clock(f.table.Elapsed())
	}
	toggle := func() {
		if err := f.table.SetTimed(!f.table.Timed()); err != nil {
			f.Complain(fmt.Errorf("the timer's setting cannot be kept: %w", err))
		}
	}
	return goapp.Span().Class("play-timer").Body(
		goapp.Span().ID("play-time").Role("timer").Text(shown),
		ui.Pressed(ui.IconButton("play-timer", timerIcon, "Timer", toggle), timed),
	)
}

// nextButton leads to today's puzzle where that comes next, and else to another of the kind.
func (f *gameFace) nextButton() goapp.UI {
	label, order := "Next puzzle", f.orderNew
	if f.table.LeadsToToday() {
		label, order = "Next: today’s", f.orderToday
	}
	return ui.Once(ui.TextButton("play-next", art.Next, label, func() {
		ui.Focus(f, "tool-piece") // this button is about to go
		order()
	})).Class("primary")
}
