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

func (d *dialog) boardSection() goapp.UI {
	var rows []goapp.UI
	for _, written := range d.forms {
		f := form{id: written.ID, name: written.Label, suffix: written.Suffix, about: written.Note, refusal: written.Err}
		f.text = func() string { return written.Text }
		if f.suffix == ".txt" {
			f.mediaType = "text/plain"
		}
		rows = append(rows, d.formRow(f))
	}
	return section("Board", goapp.Div().Class("export-forms").Body(rows...))
}

func (d *dialog) picture() export.Picture {
	sc := d.ShownScene()
	if d.bare {
		sc = scene.New(sc.Board, sc.Piece)
	}
	return export.Picture{Scene: sc, Link: d.Link(), Name: d.boardName(), Coordinates: d.Coordinates(), Textbook: d.textbook}
}

func (d *dialog) pictureSection() goapp.UI {
	svg := func() string { return d.picture().SVG() }
	tikz := func() string { return d.picture().TikZ() }
	return section("Picture",
		ui.Row(
			either("style", "Style", &d.textbook,
				ui.Option{Value: "colour", Label: "Colour"}, ui.Option{Value: "textbook", Label: "Textbook"}),
			either("contents", "Contents", &d.bare,
				ui.Option{Value: "shown", Label: "With pieces"}, ui.Option{Value: "bare", Label: "Board only"}),
		),
		goapp.Div().Class("export-forms").Body(
			d.formRow(form{id: "svg", name: "SVG", suffix: ".svg", about: "Sharp at any size.", mediaType: "image/svg+xml", text: svg}),
			d.formRow(form{id: "png", name: "PNG", suffix: ".png", about: "For slides.", mediaType: "image/png"}),
			d.formRow(form{id: "tikz", name: "TikZ", suffix: ".tex", about: "For LaTeX and Beamer.", text: tikz}),
		),
	)
}

// either is a choice of two, which sets a flag.
func either(id, label string, flag *bool, off, on ui.Option) goapp.UI {
	chosen := off
	if *flag {
		chosen = on
	}
	return ui.Segments(id, label, chosen.Value, []ui.Option{off, on}, func(value string) { *flag = value == on.Value })
}

func (d *dialog) formRow(f form) goapp.UI {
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
		offer("copy", art.Copy, func() { ui.CopyText(d, "the board as "+f.name, f.text()) })
	}
	if f.mediaType != "" && d.sharesFiles {
		share := func(name string, file goapp.Value) { browser.ShareFile(name, f.mediaType, file, d.reportSharing) }
		offer("share", art.Export, func() { d.withFile(f, share) })
	}
	offer("download", art.Download, func() { d.withFile(f, browser.Save) })
	return goapp.Div().Body(cells...)
}

// withFile hands over the board in a form, as a Blob.
func (d *dialog) withFile(f form, take func(name string, file goapp.Value)) {
	name := d.fileName(f.suffix)
	if f.text != nil {
		take(name, browser.NewBlob([]byte(f.text())))
		return
	}
	picture := d.picture()
	browser.RenderPNG(picture.SVG(), func(png []byte, err error) {
		if err == nil {
			png, err = picture.TagPNG(png)
		}
		if err != nil {
			d.Do(func() { d.Complain(err) })
			return
		}
		take(name, browser.NewBlob(png))
	})
}
