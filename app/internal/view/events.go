package view

import (
	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"

	"rookery/app/internal/browser"
)

// update runs f on the page's goroutine and redraws. Every callback from the
// browser or a timer must come through here.
func (p *page) update(f func()) {
	p.ctx.Dispatch(func(ctx goapp.Context) {
		ctx.PreventUpdate()
		f()
		p.changed()
	})
}

// changed starts the work for the new state at once, and draws it once, just
// before the browser's next paint.
func (p *page) changed() {
	p.mode().refresh()
	if browser.Document().Get("hidden").Bool() { // a hidden tab gets no frames
		p.ctx.Update()
	} else if !p.frameDue {
		p.frameDue = true
		browser.BeforePaint(func() { p.ctx.Dispatch(func(goapp.Context) { p.frameDue = false }) })
	}
}

// listen handles an event of the window or the document.
func (p *page) listen(target goapp.Value, event string, f func(goapp.Event)) {
	browser.Listen(target, event, func(e goapp.Event) { p.update(func() { f(e) }) })
}

// afterDrawing runs f once the DOM shows the present state.
func (p *page) afterDrawing(f func()) { p.afterwards = append(p.afterwards, f) }

// handle returns the arguments of an element's On for a closure.
func (p *page) handle(event, id string, f func(goapp.Event)) (string, goapp.EventHandler, goapp.EventOption) {
	return p.handleIf(event, id, func(e goapp.Event) bool {
		f(e)
		return true
	})
}

// handleIf is handle for frequent events, whose f reports whether it changed
// anything. go-app keeps the first closure it is given, so it gets one that
// looks up the newest.
func (p *page) handleIf(event, id string, f func(goapp.Event) bool) (string, goapp.EventHandler, goapp.EventOption) {
	key := id + " " + event
	p.handlers[key] = f
	return event, func(ctx goapp.Context, e goapp.Event) {
		ctx.PreventUpdate()
		if newest := p.handlers[key]; newest != nil && newest(e) {
			p.changed()
		}
	}, goapp.EventScope(key)
}
