package importdialog

import (
	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"

	"rookery/app/internal/browser"
	"rookery/app/internal/intake"
	"rookery/app/internal/library"
	"rookery/app/internal/view/picturedialog"
	"rookery/app/internal/view/ui"
)

func (p *dialog) Start() {
	p.listenForPaste()
	p.listenForDrop()
}

// The browser decides what to do with a paste or a drop when the listener
// returns, so these two do not wait for p.Do.

func (p *dialog) listenForPaste() {
	browser.Listen(browser.Document(), "paste", func(e goapp.Event) {
		data := e.Get("clipboardData")
		if !data.Truthy() || takesOwnPaste(e) {
			return
		}
		// A spreadsheet puts a picture of its cells beside their text, and a file manager a name beside its file.
		text, file := data.Call("getData", "text/plain"), data.Get("files").Index(0)
		inDraft := e.Get("target").Get("id").String() == importTextID
		switch {
		case file.Truthy() && (!text.Truthy() || text.String() == file.Get("name").String()):
			p.takeFile(file)
		case inDraft && (p.cut || isLong(text.String()) || library.IsFile([]byte(text.String()))):
			ui.TakeBlob(p, browser.TextBlob(text), p.takeData)
		case !text.Truthy(), inDraft, ui.IsTyping(e) && !intake.IsClearlyABoard(text.String()):
			return
		default:
			ui.TakeBlob(p, browser.TextBlob(text), p.takeData)
		}
		e.PreventDefault()
	})
}

// takesOwnPaste reports whether an event is in a box whose text may well look like a board, as code and answers do.
func takesOwnPaste(e goapp.Event) bool {
	target := e.Get("target")
	return target.Get("closest").Truthy() && target.Call("closest", "[data-own-paste]").Truthy()
}

func (p *dialog) listenForDrop() {
	document, ownDrag := browser.Document(), false
	showTarget := func(on bool) { document.Get("documentElement").Get("classList").Call("toggle", "drop-target", on) }
	isForUs := func(e goapp.Event) bool {
		types := e.Get("dataTransfer").Get("types")
		if takesOwnPaste(e) && e.Get("target").Get("isContentEditable").Truthy() {
			return false // the editor takes a file too
		}
		return types.Call("includes", "Files").Bool() || !ownDrag && !ui.IsTyping(e) && types.Call("includes", "text/plain").Bool()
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
		showTarget(false)
		if !isForUs(e) {
			return
		}
		e.PreventDefault()
		data := e.Get("dataTransfer")
		files := data.Get("files")
		if files.Length() == 0 {
			ui.TakeBlob(p, browser.TextBlob(data.Call("getData", "text/plain")), p.takeData)
			return
		}
		several := files.Length() > 1
		picturedialog.TakeFile(p, files.Index(0), func(data []byte) {
			p.takeData(data)
			if several {
				p.Notify("Only the first of the files was opened.")
			}
		})
	})
}

// takeFile hands a picture to its own dialog, and reads any other file.
func (p *dialog) takeFile(file goapp.Value) { picturedialog.TakeFile(p, file, p.takeData) }

// takeData previews a board, or adds an exported library to this one.
func (p *dialog) takeData(data []byte) {
	if library.IsFile(data) {
		p.OpenDialog("library", data)
	} else {
		p.OpenDialog("import", data)
	}
}
