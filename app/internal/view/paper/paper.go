// Package paper prepares the page for printing. The screen's board is drawn
// with backgrounds, which printers leave out, so a picture takes its place.
package paper

import (
	"html"

	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"

	"rookery/app/internal/browser"
	"rookery/app/internal/export"
	"rookery/app/internal/library"
	"rookery/app/internal/view/ui"
)

// A Printer is a mode or a dialog that may have a document of its own, to be printed in place of the page.
type Printer interface {
	// Paper returns the document as HTML, or "".
	Paper() string
}

// Print opens the browser's dialog, once the page is drawn.
func Print(p ui.Clock) { p.AfterDrawing(func() { goapp.Window().Call("print") }) }

// Listen fills the sheet whenever the browser is about to print.
func Listen(p ui.Page) {
	// The browser lays the pages out as soon as the listener returns.
	browser.Listen(goapp.Window(), "beforeprint", func(goapp.Event) {
		sheet := browser.Element("paper")
		if !sheet.Truthy() { // it then stays: on phones "afterprint" comes before the printing
			sheet = browser.Document().Call("createElement", "div")
			sheet.Set("id", "paper")
			browser.Element("app").Call("before", sheet)
		}
		markup, alone := contents(p)
		sheet.Set("innerHTML", markup)
		sheet.Get("classList").Call("toggle", "alone", alone)
	})
}

func contents(p ui.Page) (markup string, alone bool) {
	onShow := []any{p.Mode()}
	if name := p.OpenedDialog(); name != "" {
		onShow = []any{p.Dialog(name), p.Mode()}
	}
	for _, part := range onShow {
		if printer, ok := part.(Printer); ok {
			if document := printer.Paper(); document != "" {
				return document, true
			}
		}
	}
	picture := export.Picture{Scene: p.ShownScene(), Link: p.Link(), Coordinates: p.Coordinates(), Textbook: true}
	return Heading(library.New(p.Storage()).NameOf(p.Link())) + picture.SVG(), false
}

// Heading writes a user's text as the title of a sheet.
func Heading(text string) string { return "<h2>" + html.EscapeString(text) + "</h2>" }
