// Package exportdialog writes the board, its picture and its placements out.
package exportdialog

import (
	"fmt"

	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"

	"rookery/app/internal/art"
	"rookery/app/internal/browser"
	"rookery/app/internal/export"
	"rookery/app/internal/library"
	"rookery/app/internal/view/paper"
	"rookery/app/internal/view/ui"
)

type dialog struct {
	ui.Component
	download    downloadState
	sharesFiles bool
	textbook    bool // pictures are black on white
	bare        bool // pictures show the board alone
}

// New returns the dialog.
func New(page ui.Page) ui.Dialog { return &dialog{Component: ui.On(page)} }

func (p *dialog) Start() {
	p.sharesFiles = browser.CanShareFiles()
	paper.Listen(p)
}

func (p *dialog) Open(any) { p.download.reopen() }

func (p *dialog) Render() goapp.UI {
	return ui.DialogBody(p.linkSection(), p.placementSection(), p.boardSection(), p.pictureSection(), p.paperSection())
}

func exportSection(title string, body ...goapp.UI) goapp.UI {
	return goapp.Div().Class("export-section").Body(append([]goapp.UI{goapp.H3().Text(title)}, body...)...)
}

// boardName is the name under which the board is in the library, or "".
func (p *dialog) boardName() string { return library.New(p.Storage()).NameOf(p.Link()) }

func (p *dialog) fileName(suffix string) string {
	return export.FileName(p.boardName(), p.Link().Board, suffix)
}

func (p *dialog) linkSection() goapp.UI {
	address := browser.Address(p.Link().String())
	controls := []goapp.UI{
		goapp.Input().ID("export-link").Aria("label", "Link to this board").ReadOnly(true).Value(address).
			On(ui.Handle("export-link", "focus", func(e goapp.Event) { e.Get("target").Call("select") })),
		ui.TextButton("copy-link", art.Copy, "Copy", func() { ui.CopyText(p, "the link", address) }).Aria("label", "Copy the link"),
	}
	if browser.CanShare() {
		controls = append(controls, ui.TextButton("share", art.Export, "Share", func() {
			browser.Share("Rookery: "+library.Describe(p.Link()), address, p.reportSharing)
		}))
	}
	return exportSection("Link", ui.Row(controls...).Class("export-link"))
}

func (p *dialog) reportSharing(err error) {
	if err != nil {
		p.Do(func() { p.Complain(fmt.Errorf("nothing was shared: %w", err)) })
	}
}

func (p *dialog) paperSection() goapp.UI {
	return exportSection("Paper", ui.Row(
		ui.TextButton("print", "", "Print this page", func() {
			p.CloseDialog()
			paper.Print(p)
		}),
		ui.TextButton("worksheet", "", "Make a worksheet", func() { p.OpenDialog("worksheet", nil) }),
	))
}
