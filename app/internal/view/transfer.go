package view

import (
	"fmt"
	"strings"

	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"

	"rookery/app/internal/art"
	"rookery/app/internal/browser"
	"rookery/app/internal/intake"
	"rookery/app/internal/library"
)

// transfer is the state of importing, exporting and the library.
type transfer struct {
	draft    intake.Draft
	download downloadState
	shelf    shelf
}

func (p *page) mountTransfer() {
	p.listenForPaste()
	p.listenForDrop()
	p.listen(goapp.Window(), "storage", func(e goapp.Event) {
		if key := e.Get("key"); !key.Truthy() || strings.HasPrefix(key.String(), library.KeyPrefix) {
			p.loadLibrary()
		}
	})
}

// transferButtons are in every drawing, so they also keep a download going
// while its dialog is closed.
func (p *page) transferButtons() []goapp.UI {
	p.followDownload()
	export := p.textButton("export", art.Export, "Export", p.openExport)
	if p.transfer.download.isWriting() {
		export = p.textButton("export", art.Export, "Exporting…", p.openExport).Class("on")
	}
	return []goapp.UI{
		p.textButton("import", art.Import, "Import", p.openImport),
		export,
		p.textButton("library", art.Library, "Library", p.openLibrary),
	}
}

// The browser decides what to do with a paste or a drop when the listener
// returns, so these two do not wait for p.update.

func (p *page) listenForPaste() {
	browser.Listen(browser.Document(), "paste", func(e goapp.Event) {
		data := e.Get("clipboardData")
		if !data.Truthy() {
			return
		}
		// A spreadsheet puts a picture of its cells beside their text.
		text, file := data.Call("getData", "text/plain"), data.Get("files").Index(0)
		switch inDraft := e.Get("target").Get("id").String() == importTextID; {
		case !text.Truthy() && file.Truthy():
			p.takeBlob(file, p.takeData)
		case !text.Truthy(), inDraft, isTyping(e) && !intake.IsClearlyABoard(text.String()):
			return
		default:
			p.takeBlob(browser.TextBlob(text), p.takeData)
		}
		e.PreventDefault()
	})
}

func (p *page) listenForDrop() {
	document, ownDrag := browser.Document(), false
	showTarget := func(on bool) { document.Get("documentElement").Get("classList").Call("toggle", "drop-target", on) }
	isForUs := func(e goapp.Event) bool {
		types := e.Get("dataTransfer").Get("types")
		return types.Call("includes", "Files").Bool() || !ownDrag && !isTyping(e) && types.Call("includes", "text/plain").Bool()
	}
	browser.Listen(document, "dragstart", func(goapp.Event) { ownDrag = true })
	browser.Listen(document, "dragend", func(goapp.Event) { ownDrag = false })
	browser.Listen(document, "dragleave", func(goapp.Event) { showTarget(false) })
	browser.Listen(document, "dragover", func(e goapp.Event) {
		if isForUs(e) {
			e.PreventDefault()
			showTarget(true)
		}
	})
	browser.Listen(document, "drop", func(e goapp.Event) {
		if showTarget(false); !isForUs(e) {
			return
		}
		e.PreventDefault()
		data := e.Get("dataTransfer")
		files := data.Get("files")
		if files.Length() == 0 {
			p.takeBlob(browser.TextBlob(data.Call("getData", "text/plain")), p.takeData)
			return
		}
		several := files.Length() > 1
		p.takeBlob(files.Index(0), func(data []byte) {
			if p.takeData(data); several {
				p.notify("Only the first of the files was opened.")
			}
		})
	})
}

// takeBlob reads one byte more than is accepted, so that a larger file is refused as such.
func (p *page) takeBlob(blob goapp.Value, take func([]byte)) {
	browser.ReadBlob(blob, library.MaxFile+1, func(data []byte, err error) {
		p.update(func() {
			if err != nil {
				p.complain(fmt.Errorf("the file could not be read: %w", err))
			} else {
				take(data)
			}
		})
	})
}

// takeData previews a board, or adds an exported library to this one.
func (p *page) takeData(data []byte) {
	if library.IsFile(data) {
		p.openLibrary()
		p.importLibrary(data)
	} else {
		p.previewData(data)
	}
}

// fileButton lets the user pick a file. Its input has the id id-file.
func (p *page) fileButton(id, label string, take func([]byte)) goapp.UI {
	return goapp.Span().Body(
		p.textButton(id, art.Import, label, func() { browser.Element(id + "-file").Call("click") }),
		goapp.Input().ID(id+"-file").Type("file").Hidden(true).On(p.handle("change", id+"-file", func(e goapp.Event) {
			if file := e.Get("target").Get("files").Index(0); file.Truthy() {
				p.takeBlob(file, take)
				e.Get("target").Set("value", "") // so that the same file can be picked again
			}
		})),
	)
}

// inDialog runs f on an element of the dialog, once both are shown.
func (p *page) inDialog(id string, f func(element goapp.Value)) {
	p.afterDrawing(func() {
		p.syncDialog()
		if element := browser.Element(id); element.Truthy() {
			f(element)
		}
	})
}

func (p *page) focusInDialog(id string) {
	p.inDialog(id, func(element goapp.Value) { element.Call("focus") })
}

func saveText(name, text string) { browser.Save(name, browser.NewBlob([]byte(text))) }
