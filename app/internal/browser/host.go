package browser

import (
	"time"

	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"

	"rookery/app/internal/protocol"
	"rookery/app/internal/scheduler"
)

// A Host gives the scheduler Web Workers and timers. Every callback goes through
// Dispatch, which runs it on the page's goroutine.
type Host struct{ Dispatch func(func()) }

// Now returns the time.
func (Host) Now() time.Time { return time.Now() }

// After calls f after a wait, unless it is cancelled first.
func (h Host) After(wait time.Duration, f func()) (cancel func()) {
	cancelled := false
	stop := setTimeout(wait, func() {
		h.Dispatch(func() {
			if !cancelled {
				f()
			}
		})
	})
	return func() {
		cancelled = true
		stop()
	}
}

// StartWorker starts one of the programs. A reply is JSON text, or an object that holds
// such text and a file.
func (h Host) StartWorker(program protocol.Program, onReply func(text string, file any), onCrash func(reason string)) scheduler.Worker {
	w := &worker{}
	w.onMessage = goapp.FuncOf(func(_ goapp.Value, args []goapp.Value) any {
		if data := args[0]; data.Type() == goapp.TypeString {
			h.Dispatch(func() { onReply(data.String(), nil) })
		} else {
			h.Dispatch(func() { onReply(data.Get("text").String(), data.Get("file")) })
		}
		return nil
	})
	w.onCrash = goapp.FuncOf(func(_ goapp.Value, args []goapp.Value) any {
		h.Dispatch(func() { onCrash(args[0].String()) })
		return nil
	})
	w.handle = Boot().Call("startWorker", string(program), w.onMessage, w.onCrash)
	return w
}

type worker struct {
	handle             goapp.Value
	onMessage, onCrash goapp.Func
}

func (w *worker) Post(message, text string) {
	if text == "" {
		w.handle.Call("post", message)
	} else {
		w.handle.Call("post", map[string]any{"message": message, "text": newBytes([]byte(text))})
	}
}

func (w *worker) Stop() {
	w.handle.Call("stop")
	w.onMessage.Release()
	w.onCrash.Release()
}
