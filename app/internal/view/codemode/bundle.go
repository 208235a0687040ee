package codemode

import (
	"errors"

	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"

	"rookery/app/internal/browser"
	"rookery/app/internal/view/ui"
)

// A bundle is the editor or an interpreter. It is sent on its first use.
type bundle struct {
	name     string
	loading  bool
	received float64     // the part of it, while it is being downloaded
	script   goapp.Value // what its script offers, once that has run
	err      error
}

var (
	errLacking = errors.New("this copy of Rookery was built without npm")
	errOffline = errors.New("it could not be downloaded, which it must be once")
)

func (b *bundle) ready() bool { return b.script != nil }

// load fetches the bundle and runs its script, unless that is done or under way.
func (b *bundle) load(page ui.Clock) {
	if b.loading || b.ready() {
		return
	}
	if !browser.HasBundle(b.name) {
		b.err = errLacking
		return
	}
	*b = bundle{name: b.name, loading: true}
	progress := func(part float64) { page.Do(func() { b.received = part }) }
	finish := func(err error) {
		page.Do(func() {
			b.loading = false
			if err != nil {
				b.err = errOffline
				return
			}
			b.script = browser.Boot().Get(b.name)
		})
	}
	browser.LoadBundle(b.name, progress, func(folder string, err error) {
		if err != nil {
			finish(err)
			return
		}
		runScript(folder+"page.js", finish)
	})
}

func runScript(address string, done func(error)) {
	script := browser.Document().Call("createElement", "script")
	script.Set("src", address)
	browser.Listen(script, "load", func(goapp.Event) { done(nil) })
	browser.Listen(script, "error", func(goapp.Event) { done(errOffline) })
	browser.Document().Get("head").Call("append", script)
}
