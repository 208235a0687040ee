//go:build js

// Worker is the WebAssembly program that answers the page's questions.
package main

import (
	"context"
	"syscall/js"

	"rookery/app/worker"
)

func main() {
	// The page cancels a question by ending the whole worker.
	js.Global().Set("rookerySolve", js.FuncOf(func(_ js.Value, args []js.Value) any {
		worker.Handle(context.Background(), args[0].String(), &port{})
		return nil
	}))
	select {}
}

// A port posts replies. It keeps a file as Blobs, outside Go's heap.
type port struct{ blobs []any }

func (p *port) Write(data []byte) (int, error) {
	array := js.Global().Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(array, data)
	p.blobs = append(p.blobs, js.Global().Get("Blob").New([]any{array}))
	return len(data), nil
}

func (p *port) Send(text string, last bool) {
	if last && p.blobs != nil {
		js.Global().Call("postMessage", map[string]any{"text": text, "file": js.Global().Get("Blob").New(p.blobs)})
	} else {
		js.Global().Call("postMessage", text)
	}
}
