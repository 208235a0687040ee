package view

import (
	"fmt"

	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"

	"rookery/app/internal/art"
	"rookery/app/internal/browser"
	"rookery/app/internal/export"
	"rookery/app/internal/library"
	"rookery/app/internal/words"
)

func (p *page) openExport() {
	p.transfer.download.reopen()
	p.openDialog("export", "Export", func() []goapp.UI {
		return []goapp.UI{p.linkSection(), p.placementSection(), p.boardSection()}
	})
}

func exportSection(title string, body ...goapp.UI) goapp.UI {
	return goapp.Div().Class("export-section").Body(append([]goapp.UI{goapp.H3().Text(title)}, body...)...)
}

// boardName is the name under which the board is in the library, or "".
func (p *page) boardName() string {
	contents, _ := savedBoards().List()
	return contents.NameOf(p.link())
}

func (p *page) fileName(suffix string) string {
	return export.FileName(p.boardName(), p.link().Board, suffix)
}

func (p *page) linkSection() goapp.UI {
	address := browser.Address(p.link().String())
	controls := []goapp.UI{
		goapp.Input().ID("export-link").Aria("label", "Link to this board").ReadOnly(true).Value(address).
			On(p.handle("focus", "export-link", func(e goapp.Event) { e.Get("target").Call("select") })),
		p.textButton("copy-link", art.Copy, "Copy", func() { p.copyText("the link", address) }).Aria("label", "Copy the link"),
	}
	if browser.CanShare() {
		controls = append(controls, p.textButton("share", art.Export, "Share", func() {
			browser.Share("Rookery: "+library.Describe(p.link()), address, func(err error) {
				if err != nil {
					p.update(func() { p.complain(fmt.Errorf("the link was not shared: %w", err)) })
				}
			})
		}))
	}
	return exportSection("Link", row(controls...).Class("export-link"))
}

func (p *page) picture() export.Picture {
	return export.Picture{Scene: p.mode().scene(), Link: p.link(), Name: p.boardName(), Coordinates: p.coordinates}
}

// A boardForm is one way to write the board out. PNG alone has no text.
type boardForm struct {
	id, name, suffix, about string
	text                    func() string
	refusal                 error
}

func (p *page) boardSection() goapp.UI {
	link := p.link()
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

func (p *page) boardFormRow(form boardForm) goapp.UI {
	about := form.about
	if form.refusal != nil {
		about = words.Sentence(form.refusal.Error())
	}
	action := func(verb string, icon art.Icon, label string, do func()) goapp.UI {
		return enabled(p.iconButton(verb+"-"+form.id, icon, label+" as "+form.name, do), form.refusal == nil).Aria("describedby", "about-"+form.id)
	}
	cells := []goapp.UI{goapp.Div().Body(goapp.Strong().Text(form.name), remark(about).ID("about-"+form.id))}
	save := p.savePNG
	if form.text != nil {
		save = func() { saveText(p.fileName(form.suffix), form.text()) }
		cells = append(cells, action("copy", art.Copy, "Copy", func() { p.copyText("the board as "+form.name, form.text()) }))
	}
	return goapp.Div().Body(append(cells, action("download", art.Download, "Download", save))...)
}

func (p *page) savePNG() {
	picture, name := p.picture(), p.fileName(".png")
	browser.RenderPNG(picture.SVG(), func(png []byte, err error) {
		if err == nil {
			png, err = picture.TagPNG(png)
		}
		if err != nil {
			p.update(func() { p.complain(err) })
			return
		}
		browser.Save(name, browser.NewBlob(png))
	})
}
