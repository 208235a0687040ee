// Package picturedialog previews the board in a picture, for the user to check and correct before it is used.
package picturedialog

import (
	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"

	"rookery/app/internal/art"
	"rookery/app/internal/library"
	"rookery/app/internal/place"
	"rookery/app/internal/protocol"
	"rookery/app/internal/scheduler"
	"rookery/app/internal/screenshot"
	"rookery/app/internal/view/ui"
	"rookery/app/internal/words"
	"rookery/solver/board"
	"rookery/solver/notation"
)

const name = "picture"

type dialog struct {
	ui.Component
	session
}

// A session lasts for one picture.
type session struct {
	source  Source
	address string
	draft   screenshot.Draft
	earlier []screenshot.Draft // for Undo

	selected   board.Square
	isSelected bool
	cropper    cropper

	asked    screenshot.Request // what question is about, since making one takes the pixels again
	question protocol.Question
	reading  scheduler.Result

	likelyStars int
	starSearch  scheduler.Result
	verdict     place.Verdict
	wanted      notation.Mode // pressed before the reading or the stars were known
}

// New returns the dialog, which [TakeFile] and [Show] open.
func New(page ui.Page) ui.Dialog { return &dialog{Component: ui.On(page)} }

// Open starts on a Source.
func (d *dialog) Open(with any) {
	if d.source != nil {
		d.source.Close()
	}
	source := with.(Source)
	d.session = session{source: source, address: source.Address(), draft: screenshot.New(source.Size()), likelyStars: 1}
}

func (d *dialog) Refresh() {
	d.reading = scheduler.Result{}
	d.starSearch = scheduler.Result{}
	d.verdict = place.Verdict{}
	if d.OpenedDialog() != name {
		return
	}
	if !d.draft.IsFresh() {
		d.read()
	}
	if d.draft.IsFresh() && d.draft.IsPuzzle() {
		d.judgePuzzle()
	}
	if d.wanted != "" && !d.isBusy() {
		mode := d.wanted
		d.wanted = ""
		d.After(0, func() { d.use(mode) })
	}
}

func (d *dialog) read() {
	if d.asked != d.draft.Request {
		pixels, err := d.source.Pixels(d.draft.Sent())
		if err != nil {
			d.take(protocol.PictureReading{Problem: "the browser could not decode the picture: " + err.Error()})
			return
		}
		d.asked = d.draft.Request
		d.question = d.draft.Question(pixels)
	}
	d.reading = d.Scheduler().Ask(d.question)
	reading, isDone := protocol.Picture.Result(d.reading.Answer)
	if isDone {
		d.take(reading)
	}
}

func (d *dialog) take(reading protocol.PictureReading) {
	isFirst := len(d.earlier) == 0
	d.draft.Take(reading)
	d.asked = screenshot.Request{}
	d.question = protocol.Question{}
	d.selected, d.isSelected = d.draft.NextAsked(board.Square{Row: -1})
	if !d.draft.HasBoard() {
		d.cropper.isOpen = true
	}
	if isFirst && d.draft.HasBoard() {
		ui.Focus(d, buttonID(d.firstUse()))
	}
}

// judgePuzzle finds the stars, unless the user has set them, and whether they give one solution.
// That is the best check of a reading, and spoils nothing.
func (d *dialog) judgePuzzle() {
	if d.draft.Stars == 0 {
		d.starSearch = d.Scheduler().Ask(protocol.LikelyStars.Of(d.draft.Link(1), struct{}{}))
		stars, isKnown := protocol.LikelyStars.Result(d.starSearch.Answer)
		if !isKnown {
			return
		}
		d.likelyStars = stars
	}
	link, err := d.link(notation.Place)
	if err == nil {
		d.verdict = place.Survey(link, d.Scheduler())
	}
}

func (d *dialog) isBusy() bool {
	return d.reading.State == scheduler.Working || d.starSearch.State == scheduler.Working
}

func (d *dialog) stars() int {
	if d.draft.Stars > 0 {
		return d.draft.Stars
	}
	return d.likelyStars
}

// change edits the draft as one step of undo.
func (d *dialog) change(edit func(*screenshot.Draft)) {
	d.earlier = append(d.earlier, d.draft)
	d.wanted = ""
	edit(&d.draft)
}

func (d *dialog) undo() {
	if len(d.earlier) == 0 {
		return
	}
	last := len(d.earlier) - 1
	d.draft = d.earlier[last]
	d.earlier = d.earlier[:last]
	d.isSelected = d.isSelected && d.draft.Board.Contains(d.selected)
	d.cropper.isOpen = d.cropper.isOpen || !d.draft.HasBoard()
}

// link returns the board as it would open: to solve for Place, or as a puzzle for Play.
func (d *dialog) link(use notation.Mode) (notation.Link, error) {
	link, err := d.Completed(d.draft.Link(d.stars()))
	if err != nil || use != notation.Play {
		return link, err
	}
	link.Mode = notation.Play
	return d.Completed(link)
}

// firstUse is what the main button does. Someone who is playing does not want the solution.
func (d *dialog) firstUse() notation.Mode {
	if d.Link().Mode == notation.Play && d.canPlay() {
		return notation.Play
	}
	return notation.Place
}

func (d *dialog) canPlay() bool { return d.draft.Link(1).Mode == notation.Place }

func (d *dialog) use(mode notation.Mode) {
	if d.isBusy() {
		d.wanted = mode
		return
	}
	if !d.draft.IsFresh() || !d.draft.HasBoard() {
		return
	}
	link, err := d.link(mode)
	if err != nil {
		d.Complain(err)
		return
	}
	d.CloseDialog()
	d.OpenLink(link)
}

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
	return ui.DialogBody(main, d.notes(), d.settings(), d.actions()).ID("picture")
}

// summary says what the board is, and for a puzzle whether it has one solution.
func (d *dialog) summary() goapp.UI {
	var described string
	link, err := d.link(notation.Place)
	if err == nil && d.draft.HasBoard() {
		described = library.Describe(link)
	}
	verdict := d.verdict.Sentence()
	if verdict != "" && len(d.verdict.Examples) != 1 {
		verdict += " Check the regions and the stars."
	}
	return goapp.Div().Class("picture-summary").Role("status").Body(
		goapp.P().ID("picture-summary").Text(described),
		ui.Remark(verdict).ID("picture-verdict"),
	)
}

func (d *dialog) notes() goapp.UI {
	var problem string
	if d.draft.Problem != "" {
		problem = words.Sentence(d.draft.Problem) + " If there is a board, drag a box tightly round it, and set its rows and columns."
	}
	var items []goapp.UI
	for _, note := range d.draft.Notes() {
		items = append(items, goapp.Li().Text(note))
	}
	if d.draft.Played > 0 {
		items = append(items, goapp.Li().Text("The player’s marks are left out."))
	}
	return goapp.Div().Class("picture-notes").Role("status").Body(
		ui.Remark(problem).ID("picture-problem"),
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
	toggleCrop := func() { d.cropper.isOpen = !d.cropper.isOpen || !d.draft.HasBoard() }
	return ui.Row(
		ui.Pressed(ui.TextButton("picture-crop", "", "Crop", toggleCrop), d.cropper.isOpen),
		ui.Enabled(ui.IconButton("picture-undo", art.Undo, "Undo", d.undo), len(d.earlier) > 0),
		useButton(notation.Play, "Play", hasBoard && d.canPlay()),
		useButton(notation.Place, solve, hasBoard),
	).Class("picture-actions")
}
