package ui

import (
	"strconv"
	"sync/atomic"

	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"
)

// Hooks are how a control reaches the shell that it is drawn in.
type Hooks struct {
	Changed  func()      // an event was handled
	Rejected func(error) // a field refused its text
}

const hooksState = "rookery/hooks"

// Connect gives the controls in ctx's tree their hooks.
func Connect(ctx goapp.Context, hooks Hooks) { ctx.SetState(hooksState, hooks) }

var serials atomic.Int64

func serial() string { return strconv.FormatInt(serials.Add(1), 36) }

// Handle returns the arguments of an element's On. After f the page is refreshed and redrawn.
func Handle(event string, f func(goapp.Event)) (string, goapp.EventHandler, goapp.EventOption) {
	return HandleIf(event, func(e goapp.Event) bool {
		f(e)
		return true
	})
}

// HandleIf is Handle for frequent events, whose f reports whether it changed anything.
func HandleIf(event string, f func(goapp.Event) bool) (string, goapp.EventHandler, goapp.EventOption) {
	return handle(event, func(e goapp.Event, _ Hooks) bool { return f(e) })
}

// handle gives each closure a scope of its own, or go-app would keep the first drawing's.
func handle(event string, f func(goapp.Event, Hooks) bool) (string, goapp.EventHandler, goapp.EventOption) {
	return event, func(ctx goapp.Context, e goapp.Event) {
		var hooks Hooks
		ctx.GetState(hooksState, &hooks)
		if f(e, hooks) {
			hooks.Changed()
		} else {
			ctx.PreventUpdate()
		}
	}, goapp.EventScope(serial())
}

// Lasting takes the result of Handle, and has go-app keep the listener while
// the element lasts. Its f must capture nothing that differs between drawings.
func Lasting(event string, handler goapp.EventHandler, _ goapp.EventOption) (string, goapp.EventHandler, goapp.EventOption) {
	return event, handler, goapp.EventScope("lasting")
}

// clicks holds what each button did when it was last drawn, by id. Binding all
// their listeners anew would take a third of each drawing.
var clicks = map[string]func(){}

func onClick(id string, do func()) (string, goapp.EventHandler, goapp.EventOption) {
	if !goapp.IsClient { // a test may have several pages, and binds nothing
		return Handle("click", func(goapp.Event) { do() })
	}
	clicks[id] = do
	event, handler, _ := Handle("click", func(goapp.Event) { clicks[id]() })
	return event, handler, goapp.EventScope("#" + id)
}

// Text returns the value of the field that an event comes from.
func Text(e goapp.Event) string { return e.Get("target").Get("value").String() }

// IsTyping reports whether an event belongs to a field or a select. A select
// takes letters, but has no undo or paste of its own.
func IsTyping(e goapp.Event) bool {
	tag := e.Get("target").Get("tagName").String()
	kind := e.Get("target").Get("type").String()
	letter := e.Get("type").String() == "keydown" && !IsChord(e)
	return tag == "TEXTAREA" || tag == "SELECT" && letter || tag == "INPUT" && kind != "range" && kind != "checkbox"
}

// IsChord reports whether Ctrl or Command is held.
func IsChord(e goapp.Event) bool { return e.Get("ctrlKey").Truthy() || e.Get("metaKey").Truthy() }
