package ui

import (
	"fmt"

	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"

	"rookery/app/internal/art"
	"rookery/app/internal/browser"
	"rookery/app/internal/library"
)

// CopyText copies text, and says that what was copied.
func CopyText(p Page, what, text string) { browser.Copy(text, ReportCopy(p, what)) }

// ReportCopy returns what to call with the outcome of copying.
func ReportCopy(p Page, what string) func(error) {
	return func(err error) {
		p.Do(func() {
			if err != nil {
				p.Complain(fmt.Errorf("nothing was copied: %w", err))
			} else {
				p.Notify("Copied " + what + ".")
			}
		})
	}
}

// SaveText downloads text as a file.
func SaveText(name, text string) { browser.Save(name, browser.NewBlob([]byte(text))) }

// TakeBlob reads one byte more than is accepted, so that a larger file is refused as such.
func TakeBlob(p Page, blob goapp.Value, take func([]byte)) {
	browser.ReadBlob(blob, library.MaxFile+1, func(data []byte, err error) {
		p.Do(func() {
			if err != nil {
				p.Complain(fmt.Errorf("the file could not be read: %w", err))
			} else {
				take(data)
			}
		})
	})
}

// FileButton lets the user pick a file. Its input has the id id-file.
func FileButton(p Page, id, label string, take func([]byte)) goapp.UI {
	return BlobButton(id, label, func(file goapp.Value) { TakeBlob(p, file, take) })
}

// BlobButton is a FileButton that leaves the file unread.
func BlobButton(id, label string, take func(file goapp.Value)) goapp.UI {
	return goapp.Span().Body(
		TextButton(id, art.Import, label, func() { browser.Element(id + "-file").Call("click") }),
		goapp.Input().ID(id+"-file").Type("file").Hidden(true).On(Handle(id+"-file", "change", func(e goapp.Event) {
			if file := e.Get("target").Get("files").Index(0); file.Truthy() {
				take(file)
				e.Get("target").Set("value", "") // so that the same file can be picked again
			}
		})),
	)
}

// WithElement runs f on an element once it is drawn, and its dialog shown.
func WithElement(p Clock, id string, f func(element goapp.Value)) {
	p.AfterDrawing(func() {
		if element := browser.Element(id); element.Truthy() {
			f(element)
		}
	})
}

// Focus moves the keyboard to an element once it is drawn.
func Focus(p Clock, id string) {
	WithElement(p, id, func(element goapp.Value) { element.Call("focus") })
}
