package exportdialog

import (
	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"

	"rookery/app/internal/art"
	"rookery/app/internal/browser"
	"rookery/app/internal/export"
	"rookery/app/internal/scene"
	"rookery/app/internal/view/ui"
	"rookery/app/internal/words"
)

// A form is one way to write the board out.
type form struct {
	id, name, suffix, about string
	mediaType               string        // for the share sheet, which takes only common types; else ""
	text                    func() string // nil for the PNG
	refusal                 error
}

func (p *dialog) boardSection() goapp.UI {
	var rows []goapp.UI
	for _, f := range export.Forms(p.Link()) {
		mediaType := ""
		if f.Suffix == ".txt" {
			mediaType = "text/plain"
		}
		rows = append(rows, p.formRow(form{f.ID, f.Label, f.Suffix, f.Note, mediaType, func() string { return f.Text }, f.Err}))
	}
	return exportSection("Board", goapp.Div().Class("export-forms").Body(rows...))
}

func (p *dialog) picture() export.Picture {
	sc := p.ShownScene()
	if p.bare {
		sc = scene.New(sc.Board, sc.Piece)
	}
	return export.Picture{Scene: sc, Link: p.Link(), Name: p.boardName(), Coordinates: p.Coordinates(), Textbook: p.textbook}
}

func (p *dialog) pictureSection() goapp.UI {
	either := func(id, label string, second *bool, options ...ui.Option) goapp.UI {
		chosen := options[0]
		if *second {
			chosen = options[1]
		}
		return ui.Segments(id, label, chosen.Value, options, func(value string) { *second = value == options[1].Value })
	}
	return exportSection("Picture",
		ui.Row(
			either("style", "Style", &p.textbook, ui.Option{Value: "colour", Label: "Colour"}, ui.Option{Value: "textbook", Label: "Textbook"}),
			either("contents", "Contents", &p.bare, ui.Option{Value: "shown", Label: "With pieces"}, ui.Option{Value: "bare", Label: "Board only"}),
		),
		goapp.Div().Class("export-forms").Body(
			p.formRow(form{"svg", "SVG", ".svg", "Sharp at any size.", "image/svg+xml", func() string { return p.picture().SVG() }, nil}),
			p.formRow(form{"png", "PNG", ".png", "For slides.", "image/png", nil, nil}),
			p.formRow(form{"tikz", "TikZ", ".tex", "For LaTeX.", "", func() string { return p.picture().TikZ() }, nil}),
		),
	)
}

func (p *dialog) formRow(f form) goapp.UI {
	about := f.about
	if f.refusal != nil {
		about = words.Sentence(f.refusal.Error())
	}
	cells := []goapp.UI{goapp.Div().Body(goapp.Strong().Text(f.name), ui.Remark(about).ID("about-"+f.id))}
	offer := func(verb string, icon art.Icon, do func()) {
		button := ui.IconButton(verb+"-"+f.id, icon, words.Capital(verb)+" as "+f.name, do)
		cells = append(cells, ui.Enabled(button, f.refusal == nil).Aria("describedby", "about-"+f.id))
	}
	if f.text != nil {
		offer("copy", art.Copy, func() { ui.CopyText(p, "the board as "+f.name, f.text()) })
	}
	if f.mediaType != "" && p.sharesFiles {
		offer("share", art.Export, func() {
			p.withFile(f, func(name string, file goapp.Value) { browser.ShareFile(name, f.mediaType, file, p.reportSharing) })
		})
	}
	offer("download", art.Download, func() { p.withFile(f, browser.Save) })
	return goapp.Div().Body(cells...)
}

// withFile hands over the board in a form, as a Blob.
func (p *dialog) withFile(f form, take func(name string, file goapp.Value)) {
	name := p.fileName(f.suffix)
	if f.text != nil {
		take(name, browser.NewBlob([]byte(f.text())))
		return
	}
	picture := p.picture()
	browser.RenderPNG(picture.SVG(), func(png []byte, err error) {
		if err == nil {
			png, err = picture.TagPNG(png)
		}
		if err != nil {
			p.Do(func() { p.Complain(err) })
			return
		}
		take(name, browser.NewBlob(png))
	})
}
