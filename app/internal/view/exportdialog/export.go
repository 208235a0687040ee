// Package exportdialog writes the board, its picture and its placements out.
package exportdialog

import (
	"fmt"

	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"

	"rookery/app/internal/art"
	"rookery/app/internal/browser"
	"rookery/app/internal/export"
	"rookery/app/internal/library"
	"rookery/app/internal/view/ui"
	"rookery/app/internal/words"
)

type dialog struct {
	ui.Component
	download downloadState
}

// New returns the dialog.
func New(page ui.Page) ui.Dialog { return &dialog{Component: ui.On(page)} }

func (p *dialog) Open(any) { p.download.reopen() }

func (p *dialog) Render() goapp.UI {
	return ui.DialogBody(p.linkSection(), p.placementSection(), p.boardSection())
}

func exportSection(title string, body ...goapp.UI) goapp.UI {
	return goapp.Div().Class("export-section").Body(append([]goapp.UI{goapp.H3().Text(title)}, body...)...)
}

// boardName is the name under which the board is in the library, or "".
func (p *dialog) boardName() string {
	contents, _ := library.New(p.Storage()).List()
	return contents.NameOf(p.Link())
}

func (p *dialog) fileName(suffix string) string {
	return export.FileName(p.boardName(), p.Link().Board, suffix)
}

func (p *dialog) linkSection() goapp.UI {
	address := browser.Address(p.Link().String())
	controls := []goapp.UI{
		goapp.Input().ID("export-link").Aria("label", "Link to this board").ReadOnly(true).Value(address).
			On(ui.Handle("focus", func(e goapp.Event) { e.Get("target").Call("select") })),
		ui.TextButton("copy-link", art.Copy, "Copy", func() { ui.CopyText(p, "the link", address) }).Aria("label", "Copy the link"),
	}
	if browser.CanShare() {
		controls = append(controls, ui.TextButton("share", art.Export, "Share", func() {
			browser.Share("Rookery: "+library.Describe(p.Link()), address, func(err error) {
				if err != nil {
					p.Do(func() { p.Complain(fmt.Errorf("the link was not shared: %w", err)) })
				}
			})
		}))
	}
	return exportSection("Link", ui.Row(controls...).Class("export-link"))
}

func (p *dialog) picture() export.Picture {
	return export.Picture{Scene: p.ShownScene(), Link: p.Link(), Name: p.boardName(), Coordinates: p.Coordinates()}
}

// A boardForm is one way to write the board out. PNG alone has no text.
type boardForm struct {
	id, name, suffix, about string
	text                    func() string
	refusal                 error
}

func (p *dialog) boardSection() goapp.UI {
	link := p.Link()
	array, noArray := export.Array(link.Board)
	fen, noFEN := export.FEN(link)
	var rows []goapp.UI
	for _, form := range []boardForm{
		{"text", "Text", ".txt", "A line for each row.", func() string { return export.Text(link.Board) }, nil},
		{"array", "0/1 array", ".json", "JSON, with 1 for a wall.", func() string { return array }, noArray},
		{"fen", "FEN", ".fen", "For chess programs.", func() string { return fen }, noFEN},
		{"svg", "SVG", ".svg", "As shown, at any size.", func() string { return p.picture().SVG() }, nil},
		{"png", "PNG", ".png", "As shown, for slides.", nil, nil},
		{"tikz", "TikZ", ".tex", "As shown, for LaTeX.", func() string { return p.picture().TikZ() }, nil},
	} {
		rows = append(rows, p.boardFormRow(form))
	}
	return exportSection("Board", goapp.Div().Class("export-forms").Body(rows...))
}

func (p *dialog) boardFormRow(form boardForm) goapp.UI {
	about := form.about
	if form.refusal != nil {
		about = words.Sentence(form.refusal.Error())
	}
	action := func(verb string, icon art.Icon, label string, do func()) goapp.UI {
		return ui.Enabled(ui.IconButton(verb+"-"+form.id, icon, label+" as "+form.name, do), form.refusal == nil).Aria("describedby", "about-"+form.id)
	}
	cells := []goapp.UI{goapp.Div().Body(goapp.Strong().Text(form.name), ui.Remark(about).ID("about-"+form.id))}
	save := p.savePNG
	if form.text != nil {
		save = func() { ui.SaveText(p.fileName(form.suffix), form.text()) }
		cells = append(cells, action("copy", art.Copy, "Copy", func() { ui.CopyText(p, "the board as "+form.name, form.text()) }))
	}
	return goapp.Div().Body(append(cells, action("download", art.Download, "Download", save))...)
}

func (p *dialog) savePNG() {
	picture, name := p.picture(), p.fileName(".png")
	browser.RenderPNG(picture.SVG(), func(png []byte, err error) {
		if err == nil {
			png, err = picture.TagPNG(png)
		}
		if err != nil {
			p.Do(func() { p.Complain(err) })
			return
		}
		browser.Save(name, browser.NewBlob(png))
	})
}
