// Package exportdialog shares the board, and writes it, its picture and its placements out.
package exportdialog

import (
	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"

	"rookery/app/internal/browser"
	"rookery/app/internal/export"
	"rookery/app/internal/library"
	"rookery/app/internal/view/paper"
	"rookery/app/internal/view/ui"
	"rookery/solver/notation"
)

type dialog struct {
	ui.Component
	sharesFiles bool
	textbook    bool // pictures are black on white
	bare        bool // pictures show the board alone
	choice      choice
	job         job

	// What is slow to work out for a large board is kept for as long as the link is the same.
	written string // the link's string
	forms   []export.Form
}

// New returns the dialog.
func New(page ui.Page) ui.Dialog { return &dialog{Component: ui.On(page)} }

func (d *dialog) Start() {
	d.sharesFiles = browser.CanShareFiles()
	paper.Listen(d)
}

// Open starts the choice of placements afresh, unless a file is being written from it.
func (d *dialog) Open(any) {
	if !d.job.isWriting() {
		d.job.end()
		d.choice = choice{format: d.choice.format, first: "1", count: "1000"}
	}
}

func (d *dialog) isOpen() bool { return d.OpenedDialog() == "export" }

func (d *dialog) Refresh() {
	if d.isOpen() {
		d.writeForms(d.Link())
	}
	d.refreshLargest()
	d.refreshJob()
}

func (d *dialog) writeForms(link notation.Link) {
	if fragment := link.String(); fragment != d.written {
		d.written = fragment
		d.forms = export.Forms(link)
	}
}

func (d *dialog) Render() goapp.UI {
	if d.Current().Board.Rows() == 0 {
		return ui.DialogBody(d.shareSection(), ui.Remark("The link opens this problem, without your code. That is in the library's export."))
	}
	return ui.DialogBody(d.shareSection(), d.placementSection(), d.boardSection(), d.pictureSection(), d.paperSection())
}

func section(title string, body ...goapp.UI) goapp.UI {
	return goapp.Div().Class("export-section").Body(append([]goapp.UI{goapp.H3().Text(title)}, body...)...)
}

// boardName is the name under which the board is in the library, or "".
func (d *dialog) boardName() string { return library.New(d.Storage()).NameOf(d.Link()) }

func (d *dialog) fileName(suffix string) string {
	return export.FileName(d.boardName(), d.Link().Board, suffix)
}

func (d *dialog) paperSection() goapp.UI {
	return section("Paper", ui.Row(
		ui.TextButton("print", "", "Print this page", func() {
			d.CloseDialog()
			paper.Print(d)
		}),
		ui.TextButton("worksheet", "", "Make a worksheet", func() { d.OpenDialog("worksheet", nil) }),
	))
}
