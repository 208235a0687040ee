//go:build js

// Worker is the WebAssembly program that answers the page's questions.
package main

import (
	"runtime"
	"syscall/js"

	"rookery/app/worker"
)

func main() {
	// Go collects garbage whenever its heap has doubled. This untouched block spares
	// a short count the many collections that an almost empty heap would bring.
	heapFloor := make([]byte, 12<<20)
	defer runtime.KeepAlive(heapFloor)

	// A message to oneself queues behind the page's, with none of a timer's delay.
	echo, resumed := js.Global().Get("MessageChannel").New(), make(chan struct{}, 1)
	echo.Get("port1").Set("onmessage", js.FuncOf(func(js.Value, []js.Value) any {
		resumed <- struct{}{}
		return nil
	}))
	pause := func() {
		echo.Get("port2").Call("postMessage", 0)
		<-resumed
	}

	var w worker.Worker
	js.Global().Set("rookerySolve", js.FuncOf(func(_ js.Value, args []js.Value) any {
		message, text := args[0], []byte(nil)
		if message.Type() == js.TypeObject {
			text = make([]byte, message.Get("text").Length())
			js.CopyBytesToGo(text, message.Get("text"))
			message = message.Get("message")
		}
		w.ReceiveText(message.String(), string(text), &port{pause: pause})
		return nil
	}))
	select {}
}

// A port posts replies. It keeps a file as Blobs, outside Go's heap.
type port struct {
	pause func()
	blobs []any
}

func (p *port) Pause() { p.pause() }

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
