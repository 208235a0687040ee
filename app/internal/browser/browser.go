// Package browser wraps the few browser APIs that the page calls, and turns
// their exceptions into errors.
package browser

import (
	"errors"
	"fmt"
	"strings"

	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"
)

// Try runs f, and returns any JavaScript exception in it as an error.
func Try(f func()) (err error) {
	defer func() {
		if thrown := recover(); thrown != nil {
			err = errors.New(strings.TrimPrefix(fmt.Sprint(thrown), "JavaScript error: "))
		}
	}()
	f()
	return nil
}

// Listen calls f for each such event, for as long as the page lives.
func Listen(target goapp.Value, event string, f func(goapp.Event)) {
	target.Call("addEventListener", event, listener(f))
}

// Capture calls f for each such event anywhere, before its target hears of it.
func Capture(event string, f func(goapp.Event)) {
	goapp.Window().Call("addEventListener", event, listener(f), true)
}

func listener(f func(goapp.Event)) goapp.Func {
	return goapp.FuncOf(func(_ goapp.Value, args []goapp.Value) any {
		f(goapp.Event{Value: args[0]})
		return nil
	})
}

// Await calls done once, with the promise's value or its error.
func Await(promise goapp.Value, done func(goapp.Value, error)) {
	var kept, broken goapp.Func
	settle := func(value goapp.Value, err error) any {
		kept.Release()
		broken.Release()
		done(value, err)
		return nil
	}
	kept = goapp.FuncOf(func(_ goapp.Value, args []goapp.Value) any { return settle(args[0], nil) })
	broken = goapp.FuncOf(func(_ goapp.Value, args []goapp.Value) any {
		return settle(nil, errors.New(goapp.Window().Call("String", args[0]).String()))
	})
	promise.Call("then", kept, broken)
}

// Document returns the page's document.
func Document() goapp.Value { return goapp.Window().Get("document") }

// Element returns the element with that id, which is not Truthy if there is none.
func Element(id string) goapp.Value { return Document().Call("getElementById", id) }

// Boot returns the object that the boot script leaves for the page.
func Boot() goapp.Value { return goapp.Window().Get("rookery") }

// Status returns a flag of the boot script's status; see web/js/boot/status.js.
func Status(flag string) bool {
	return goapp.IsClient && Boot().Truthy() && Boot().Get("status").Get(flag).Truthy()
}

// Cores returns how many threads the device runs at once.
func Cores() int {
	if cores := navigator().Get("hardwareConcurrency"); cores.Truthy() {
		return cores.Int()
	}
	return 1
}

// Fragment returns the address after its "#".
func Fragment() string {
	return strings.TrimPrefix(goapp.Window().Get("location").Get("hash").String(), "#")
}

// Address returns the page's whole address with another fragment.
func Address(fragment string) string {
	location := goapp.Window().Get("location")
	return location.Get("origin").String() + location.Get("pathname").String() + "#" + fragment
}
