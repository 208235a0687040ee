// Package worksheetdialog makes a worksheet from the library or from generated boards.
package worksheetdialog

import (
	"math/rand/v2"
	"strconv"

	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"

	"rookery/app/internal/art"
	"rookery/app/internal/export"
	"rookery/app/internal/library"
	"rookery/app/internal/scheduler"
	"rookery/app/internal/view/paper"
	"rookery/app/internal/view/ui"
	"rookery/app/internal/words"
	"rookery/app/internal/worksheet"
	"rookery/solver/board"
	"rookery/solver/puzzle"
)

type dialog struct {
	ui.Component
	sheet worksheet.Sheet

	source      string
	count       int
	seed        uint64
	exercises   worksheet.Exercises
	kind, level string // of the puzzles: a name, or every
	size        int
	entries     []library.Entry
	chosen      []string // keys of entries, in the order of the sheet

	problem error
	waiting scheduler.Result
	ready   bool
	preview string
}

// New returns the dialog.
func New(page ui.Page) ui.Dialog {
	return &dialog{
		Component: ui.On(page), sheet: worksheet.Sheet{PerPage: 6}, source: exercises, count: 6,
		exercises: worksheet.Exercises{Rows: 5, Cols: 5, Forbidden: 7},
		kind:      puzzle.Queens.String(), level: every, size: 6,
	}
}

func (p *dialog) Open(any) {
	if p.seed == 0 {
		p.shuffle()
	}
	contents, err := library.New(p.Storage()).List()
	p.entries = contents.Entries
	if err != nil {
		p.Complain(err)
	}
}

func (p *dialog) shuffle() { p.seed = rand.Uint64() | 1 }

func (p *dialog) Refresh() {
	p.ready = false
	if p.OpenedDialog() != "worksheet" {
		return
	}
	p.sheet.Coordinates = p.Coordinates()
	p.waiting = scheduler.Result{}
	p.sheet.Tasks, p.problem = p.tasks()
	if p.sheet.Tasks != nil {
		p.waiting, p.ready = p.sheet.Answer(p.Scheduler())
	}
	if p.ready {
		p.preview = p.sheet.Preview()
	}
}

// Paper prints the worksheet in place of the page.
func (p *dialog) Paper() string {
	if !p.ready {
		return ""
	}
	return p.sheet.HTML()
}

func (p *dialog) Render() goapp.UI {
	status, preview := "", goapp.Div().ID("worksheet-preview").Class("worksheet-preview")
	if p.problem != nil {
		status = words.Sentence(p.problem.Error())
	} else if p.ready {
		status = words.Count(len(p.sheet.Tasks), "board") + ", and the answer key on a page of its own."
		preview = preview.Body(goapp.Raw("<div>" + p.preview + "</div>"))
	}
	return ui.DialogBody(
		ui.Segments("worksheet-source", "Boards", p.source, sources, func(source string) { p.source = source }),
		p.sourceSettings(),
		p.pageSettings(),
		p.actions(),
		ui.Remark(status).ID("worksheet-status").Role("status"),
		ui.Work(p, "worksheet", "Making the worksheet", p.waiting),
		preview,
	)
}

func (p *dialog) pageSettings() goapp.UI {
	var perPage []ui.Option
	for _, n := range worksheet.PerPageChoices() {
		perPage = append(perPage, ui.Option{Value: strconv.Itoa(n), Label: words.Count(n, "board")})
	}
	const answers, working = "answers", "working"
	key, keys := answers, []ui.Option{{Value: answers, Label: "Answers"}, {Value: working, Label: "Answers and working"}}
	if p.sheet.WithWorking {
		key = working
	}
	title := ui.Field("worksheet-title", "Title", p.sheet.Title, func(text string) error {
		p.sheet.Title = text
		return nil
	})
	return goapp.Div().Class("settings", "wide").Body(
		ui.Labelled("Title", title.Placeholder("Worksheet").MaxLength(library.MaxName)),
		choice("per-page", "On a page", strconv.Itoa(p.sheet.PerPage), perPage, func(n string) { p.sheet.PerPage, _ = strconv.Atoi(n) }),
		choice("key", "In the key", key, keys, func(key string) { p.sheet.WithWorking = key == working }),
	)
}

func (p *dialog) actions() goapp.UI {
	copyLaTeX := func() { ui.CopyText(p, "the worksheet as LaTeX", p.sheet.LaTeX()) }
	download := func() {
		ui.SaveText(export.FileName("worksheet "+p.sheet.Title, board.Board{}, ".tex"), p.sheet.LaTeX())
	}
	return ui.Row(
		ui.Enabled(ui.TextButton("worksheet-print", "", "Print", func() { paper.Print(p) }).Class("primary"), p.ready),
		ui.Enabled(ui.TextButton("worksheet-latex", art.Copy, "Copy as LaTeX", copyLaTeX), p.ready),
		ui.Enabled(ui.TextButton("worksheet-download", art.Download, "Download", download), p.ready),
		ui.Enabled(ui.TextButton("worksheet-shuffle", art.Dice, "Other boards", p.shuffle), p.source != fromLibrary),
	)
}
