// Package picturedialog previews the board in a picture, for the user to check and correct before it is used.
package picturedialog

import (
	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"

	"rookery/app/internal/place"
	"rookery/app/internal/protocol"
	"rookery/app/internal/scheduler"
	"rookery/app/internal/screenshot"
	"rookery/app/internal/view/ui"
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
	file    *file
	draft   screenshot.Draft
	earlier []screenshot.Draft // for Undo

	selected   board.Square
	isSelected bool
	cropper    cropper

	asked    screenshot.Request // what question is about, since making one takes the pixels again
	question protocol.Question  // empty until they have come
	reading  scheduler.Result

	likelyStars int
	starSearch  scheduler.Result
	verdict     place.Verdict
	wanted      notation.Mode // pressed before the reading or the stars were known
}

// New returns the dialog, which [TakeFile] and [Show] open.
func New(page ui.Page) ui.Dialog { return &dialog{Component: ui.On(page)} }

// Open starts on a file.
func (d *dialog) Open(with any) {
	d.forget()
	d.session = session{file: with.(*file), likelyStars: 1}
	d.scrollToTop()
}

// forget lets go of the picture, which may take hundreds of megabytes.
func (d *dialog) forget() {
	if d.file != nil {
		d.file.Close()
	}
	d.session = session{}
}

func (d *dialog) scrollToTop() {
	ui.WithElement(d, name, func(body goapp.Value) { body.Set("scrollTop", 0) })
}

func (d *dialog) Refresh() {
	d.reading = scheduler.Result{}
	d.starSearch = scheduler.Result{}
	d.verdict = place.Verdict{}
	if d.OpenedDialog() != name {
		d.forget()
		return
	}
	if d.draft.Whole.Empty() {
		d.measure()
		return
	}
	if !d.draft.IsFresh() {
		d.read()
	}
	d.paint()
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
		d.sample()
	}
	if d.question.Ask == "" {
		return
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
		ui.WithElement(d, buttonID(d.firstUse()), func(button goapp.Value) {
			button.Call("focus", map[string]any{"preventScroll": true})
		})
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
	isSampling := !d.draft.IsFresh() && d.reading.State == scheduler.Unasked
	return isSampling || d.reading.State == scheduler.Working || d.starSearch.State == scheduler.Working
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
