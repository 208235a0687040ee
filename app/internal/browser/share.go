package browser

import (
	"errors"
	"strings"

	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"
)

var errNoClipboard = errors.New("this browser allows copying only on HTTPS or localhost")

func navigator() goapp.Value { return goapp.Window().Get("navigator") }

func report(promise goapp.Value, done func(error)) {
	Await(promise, func(_ goapp.Value, err error) { done(err) })
}

// Copy puts text on the clipboard, and calls done with the outcome. WebKit
// allows it only inside a click: for text that takes time, use BeginCopy.
func Copy(text string, done func(error)) {
	if clipboard := navigator().Get("clipboard"); clipboard.Truthy() {
		report(clipboard.Call("writeText", text), done)
	} else {
		done(errNoClipboard)
	}
}

// A PendingCopy holds the clipboard for a text that is on its way.
type PendingCopy struct {
	resolve, reject goapp.Value
	abandoned       bool
}

// BeginCopy must be called inside the click. Follow it with Deliver or Abandon.
// It calls done with the outcome, unless the copy is abandoned.
func BeginCopy(done func(error)) *PendingCopy {
	const plain = "text/plain"
	c := &PendingCopy{}
	executor := goapp.FuncOf(func(_ goapp.Value, args []goapp.Value) any {
		c.resolve, c.reject = args[0], args[1]
		return nil
	})
	defer executor.Release()
	blob := goapp.Window().Get("Promise").New(executor)
	finish := func(err error) {
		if !c.abandoned {
			done(err)
		}
	}
	clipboard := navigator().Get("clipboard")
	item := goapp.Window().Get("ClipboardItem")
	if clipboard.Truthy() && item.Truthy() {
		report(blob, func(error) {}) // or abandoning it would be an uncaught error
		report(clipboard.Call("write", []any{item.New(map[string]any{plain: blob})}), finish)
		return c
	}
	// Firefox before 127 has no ClipboardItem, but allows a write shortly after the click.
	Await(blob, func(blob goapp.Value, abandoned error) {
		if abandoned == nil {
			copyBlob(blob, finish)
		}
	})
	return c
}

func copyBlob(blob goapp.Value, done func(error)) {
	ReadBlob(blob, blob.Get("size").Int(), func(text []byte, err error) {
		if err != nil {
			done(err)
			return
		}
		Copy(string(text), done)
	})
}

// Deliver gives the text, as a Blob.
func (c *PendingCopy) Deliver(blob goapp.Value) { c.resolve.Invoke(retyped(blob, "text/plain")) }

// Abandon leaves the clipboard as it was.
func (c *PendingCopy) Abandon() {
	c.abandoned = true
	c.reject.Invoke()
}

// CanShare reports whether the system has a share sheet.
func CanShare() bool { return navigator().Get("share").Truthy() }

// Share offers an address to the share sheet.
func Share(title, address string, done func(error)) {
	share(map[string]any{"title": title, "url": address}, done)
}

// ShareText offers a text to the share sheet.
func ShareText(text string, done func(error)) { share(map[string]any{"text": text}, done) }

// CanShareFiles reports whether the share sheet takes files. Chromium's takes
// only common types, such as text, CSV, PNG and SVG.
func CanShareFiles() bool {
	return goapp.IsClient && navigator().Get("canShare").Truthy() &&
		navigator().Call("canShare", files("board.txt", "text/plain", NewBlob([]byte(".")))).Truthy()
}

// ShareFile offers a Blob to the share sheet, as a file of that name and media type.
func ShareFile(name, mediaType string, blob goapp.Value, done func(error)) {
	share(files(name, mediaType, blob), done)
}

func files(name, mediaType string, blob goapp.Value) map[string]any {
	file := goapp.Window().Get("File").New([]any{blob}, name, map[string]any{"type": mediaType})
	return map[string]any{"files": []any{file}}
}

// share opens the sheet. Closing it unused is no error.
func share(data map[string]any, done func(error)) {
	report(navigator().Call("share", data), func(err error) {
		if err != nil && strings.HasPrefix(err.Error(), "AbortError") {
			err = nil
		}
		done(err)
	})
}
