package worker

import (
	"runtime"
	"syscall/js"
)

// Serve answers the messages of the Web Worker that it runs in, and never returns.
func Serve(rows []Row) {
	// Go collects garbage whenever its heap has doubled. This untouched block spares
	// a short count the many collections that an almost empty heap would bring.
	heapFloor := make([]byte, 12<<20)
	defer runtime.KeepAlive(heapFloor)

	// A message to oneself queues behind the page's, with none of a timer's delay.
	echo := js.Global().Get("MessageChannel").New()
	resumed := make(chan struct{}, 1)
	echo.Get("port1").Set("onmessage", js.FuncOf(func(js.Value, []js.Value) any {
		resumed <- struct{}{}
		return nil
	}))
	pause := func() {
		echo.Get("port2").Call("postMessage", 0)
		<-resumed
	}

	w := New(rows)
	js.Global().Set("rookerySolve", js.FuncOf(func(_ js.Value, args []js.Value) any {
		message := args[0]
		var text []byte
		if message.Type() == js.TypeObject {
			text = make([]byte, message.Get("text").Length())
			js.CopyBytesToGo(text, message.Get("text"))
			message = message.Get("message")
		}
		w.Receive(message.String(), string(text), &webPort{pause: pause})
		return nil
	}))
	select {}
}

// A webPort posts replies. It keeps a file as Blobs, outside Go's heap.
type webPort struct {
	pause func()
	blobs []any
}

func (p *webPort) Pause() { p.pause() }

func (p *webPort) Write(data []byte) (int, error) {
	array := js.Global().Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(array, data)
	p.blobs = append(p.blobs, js.Global().Get("Blob").New([]any{array}))
	return len(data), nil
}

func (p *webPort) Send(text string, last bool) {
	if last && p.blobs != nil {
		js.Global().Call("postMessage", map[string]any{"text": text, "file": js.Global().Get("Blob").New(p.blobs)})
	} else {
		js.Global().Call("postMessage", text)
	}
}
