// Package examplesdialog is the menu of examples.
package examplesdialog

import (
	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"

	"rookery/app/internal/art"
	"rookery/app/internal/examples"
	"rookery/app/internal/view/ui"
)

type dialog struct {
	ui.Component
	pictures map[string]string // by id
}

// New returns the dialog.
func New(page ui.Page) ui.Dialog { return &dialog{Component: ui.On(page)} }

func (d *dialog) Open(any) {
	d.pictures = map[string]string{}
	for _, group := range examples.Groups() {
		for _, example := range group.Examples {
			d.pictures[example.ID] = art.Thumbnail(example.Link.Board, example.Link.Piece, nil)
		}
	}
}

func (d *dialog) Render() goapp.UI {
	var body []goapp.UI
	for _, group := range examples.Groups() {
		var cards []goapp.UI
		for _, example := range group.Examples {
			cards = append(cards, d.card(example))
		}
		body = append(body, goapp.H3().Text(group.Title), goapp.Div().Class("cards").Body(cards...))
	}
	return ui.DialogBody(body...)
}

func (d *dialog) card(example examples.Example) goapp.UI {
	return ui.Button("example-"+example.ID, func() {
		d.CloseDialog()
		d.OpenLink(example.Link)
		d.AfterDrawing(func() { goapp.Window().Call("scrollTo", 0, 0) })
	}).Class("card").Body(
		goapp.Raw(d.pictures[example.ID]),
		goapp.Span().Body(goapp.Strong().Text(example.Title), goapp.Span().Text(example.Lesson)),
	)
}
