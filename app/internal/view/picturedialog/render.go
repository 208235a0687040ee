package picturedialog

// What stands round the board or the crop: the summary, the notes, the steppers and the buttons.

import (
	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"

	"rookery/app/internal/art"
	"rookery/app/internal/scheduler"
	"rookery/app/internal/screenshot"
	"rookery/app/internal/view/ui"
	"rookery/app/internal/words"
	"rookery/solver/board"
	"rookery/solver/notation"
)

func buttonID(use notation.Mode) string {
	if use == notation.Play {
		return "picture-play"
	}
	return "picture-solve"
}

func (d *dialog) Render() goapp.UI {
	var main goapp.UI
	switch {
	case d.cropper.isOpen:
		main = d.cropView()
	case d.draft.HasBoard():
		main = d.boardView()
	default:
		main = goapp.Div().Class("picture-waiting").Body(ui.Remark("Reading the picture on this device…"))
	}
	return ui.DialogBody(d.problem(), main, d.notes(), d.settings(), d.actions()).ID(name)
}

// summary says what the board is, and for a puzzle whether it has one solution. It keeps to four short lines.
func (d *dialog) summary() goapp.UI {
	var verdict string
	switch {
	case d.verdict.Search.State != scheduler.Done:
	case d.verdict.HasMany():
		verdict = "Many solutions: check regions and stars."
	case len(d.verdict.Examples) == 0:
		verdict = "No solution: check regions and stars."
	default:
		verdict = d.verdict.Sentence()
	}
	var warning string // on a phone the notes may be out of sight
	notes := len(d.draft.Notes())
	if notes > 0 {
		warning = "See " + words.Count(notes, "note") + " below."
	}
	return goapp.Div().Class("picture-summary").Role("status").Body(
		goapp.P().ID("picture-summary").Text(d.draft.Summary(d.stars())),
		ui.Remark(verdict).ID("picture-verdict"),
		goapp.P().ID("picture-warning").Text(warning),
	)
}

// problem says why there is no board. It stands first, so that a phone shows it without scrolling.
func (d *dialog) problem() goapp.UI {
	var problem string
	if d.draft.Problem != "" {
		problem = words.Sentence(d.draft.Problem) + " If there is a board, drag a box tightly round it, and set its rows and columns."
	}
	return ui.Remark(problem).ID("picture-problem").Role("status")
}

func (d *dialog) notes() goapp.UI {
	var items []goapp.UI
	for _, note := range d.draft.Notes() {
		items = append(items, goapp.Li().Text(note))
	}
	if d.draft.Played > 0 {
		items = append(items, goapp.Li().Text("The player’s marks are left out."))
	}
	return goapp.Div().Class("picture-notes").Role("status").Body(
		goapp.Ul().ID("picture-notes").Body(items...),
		ui.Work(d, "picture", "Reading", d.reading),
		ui.Work(d, "picture-stars", "Finding the number of stars", d.starSearch),
	)
}

func (d *dialog) settings() goapp.UI {
	rows := func() int { rows, _ := d.draft.Size(); return rows }
	cols := func() int { _, cols := d.draft.Size(); return cols }
	resize := func(rows, cols int) {
		d.change(func(draft *screenshot.Draft) { draft.Rows, draft.Cols = rows, cols })
	}
	numbers := []ui.Number{
		{ID: "picture-rows", Label: "Rows", Low: 1, High: board.MaxSide, Get: rows, Set: func(n int) { resize(n, cols()) }},
		{ID: "picture-cols", Label: "Columns", Low: 1, High: board.MaxSide, Get: cols, Set: func(n int) { resize(rows(), n) }},
	}
	if d.draft.Board.HasRegions() {
		setStars := func(n int) { d.change(func(draft *screenshot.Draft) { draft.Stars = n }) }
		numbers = append(numbers, ui.Number{ID: "picture-stars", Label: "Stars", Low: 1, High: board.MaxSide, Get: d.stars, Set: setStars})
	}
	var steppers []goapp.UI
	for _, number := range numbers {
		steppers = append(steppers, ui.Labelled(number.Label, number.Stepper()))
	}
	return goapp.Div().Class("picture-settings").Body(steppers...)
}

func (d *dialog) actions() goapp.UI {
	hasBoard := d.draft.HasBoard()
	useButton := func(use notation.Mode, label string, enabled bool) goapp.UI {
		button := ui.TextButton(buttonID(use), "", label, func() { d.use(use) })
		if use == d.firstUse() {
			button = button.Class("primary")
		}
		return ui.Enabled(button.Aria("describedby", "picture-summary picture-notes"), enabled)
	}
	solve := "Solve"
	if len(d.draft.Unread()) > 0 {
		solve = "Solve as is"
	}
	return ui.Row(
		ui.Pressed(ui.TextButton("picture-crop", "", "Crop", d.toggleCrop), d.cropper.isOpen),
		ui.Enabled(ui.IconButton("picture-undo", art.Undo, "Undo", d.undo), len(d.earlier) > 0),
		useButton(notation.Play, "Play", hasBoard && d.canPlay()),
		useButton(notation.Place, solve, hasBoard),
	).Class("picture-actions")
}
