package browser

import (
	"time"

	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"
)

// SetTimeout calls f from the browser's own event loop. Work done in slices
// needs this: a Go timer that is already due runs without the browser ever
// getting a turn to paint or to take a click.
func SetTimeout(wait time.Duration, f func()) {
	var callback goapp.Func
	callback = goapp.FuncOf(func(goapp.Value, []goapp.Value) any {
		callback.Release()
		f()
		return nil
	})
	goapp.Window().Call("setTimeout", callback, int(wait.Milliseconds()))
}
