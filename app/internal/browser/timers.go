package browser

import (
	"math"
	"time"

	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"
)

// setTimeout uses the browser's timers, and the page must use no others: a Go
// timer that is already due runs without letting the browser paint or take a click.
func setTimeout(wait time.Duration, f func()) (stop func()) {
	callback := once(f)
	id := goapp.Window().Call("setTimeout", callback, math.Ceil(wait.Seconds()*1000))
	return func() {
		goapp.Window().Call("clearTimeout", id)
		callback.Release()
	}
}

// BeforePaint calls f at the start of the next frame. Outside a browser that is at once.
func BeforePaint(f func()) {
	if goapp.IsServer {
		f()
		return
	}
	goapp.Window().Call("requestAnimationFrame", once(f))
}

// AfterPaint calls f once the next frame is painted.
func AfterPaint(f func()) { BeforePaint(func() { setTimeout(0, f) }) }

func once(f func()) (callback goapp.Func) {
	callback = goapp.FuncOf(func(goapp.Value, []goapp.Value) any {
		callback.Release()
		f()
		return nil
	})
	return callback
}
