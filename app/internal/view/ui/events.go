package ui

import (
	"strconv"
	"sync/atomic"

	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"
)

// Every element listens through Handle or HandleIf. Left to itself, go-app
// either keeps the closure of the first drawing, which goes stale, or binds a
// new one at each drawing, which takes a third of its time. So each element
// binds one listener for as long as it lasts, and a drawing only tells that
// listener what to do now.

// Hooks are how a control reaches the shell that it is drawn in.
type Hooks struct {
	Changed  func()      // an event was handled
	Rejected func(error) // a field refused its text
}

const hooksState = "rookery/hooks"

// Connect gives the controls in ctx's tree their hooks.
func Connect(ctx goapp.Context, hooks Hooks) { ctx.SetState(hooksState, hooks) }

// Handle returns the arguments of On for the element with that id, which must
// be unique on the page. After f the page is refreshed and redrawn.
func Handle(id, event string, f func(goapp.Event)) (string, goapp.EventHandler, goapp.EventOption) {
	return HandleIf(id, event, func(e goapp.Event) bool {
		f(e)
		return true
	})
}

// HandleIf is Handle for frequent events, whose f reports whether it changed anything.
func HandleIf(id, event string, f func(goapp.Event) bool) (string, goapp.EventHandler, goapp.EventOption) {
	return handle(id, event, func(e goapp.Event, _ Hooks) bool { return f(e) })
}

func handle(id, event string, react reaction) (string, goapp.EventHandler, goapp.EventOption) {
	l := listenerOf(id, event)
	l.react = react
	return event, l.hear, goapp.EventScope(l.scope)
}

// A reaction takes an event, and reports whether it changed anything.
type reaction func(goapp.Event, Hooks) bool

// A listener is bound to one event of one element. go-app binds it again only if its scope changes.
type listener struct {
	scope string
	react reaction // that of the last drawing
}

var listeners = map[[2]string]*listener{}

func listenerOf(id, event string) *listener {
	key := [2]string{id, event}
	l, known := listeners[key]
	if known {
		return l
	}
	l = &listener{scope: serial()}
	if goapp.IsClient { // a test may have several pages, whose ids are the same
		listeners[key] = l
	}
	return l
}

func (l *listener) hear(ctx goapp.Context, e goapp.Event) {
	var hooks Hooks
	ctx.GetState(hooksState, &hooks)
	if l.react(e, hooks) {
		hooks.Changed()
	} else {
		ctx.PreventUpdate()
	}
}

var serials atomic.Int64

// serial returns a text that it has not returned before.
func serial() string { return strconv.FormatInt(serials.Add(1), 36) }

// Text returns the value of the field that an event comes from.
func Text(e goapp.Event) string { return e.Get("target").Get("value").String() }

// IsTyping reports whether an event belongs to a field or a select.
func IsTyping(e goapp.Event) bool {
	target := e.Get("target")
	switch target.Get("tagName").String() {
	case "TEXTAREA":
		return true
	case "SELECT": // it takes letters, but has no undo or paste of its own
		return e.Get("type").String() == "keydown" && !IsChord(e)
	case "INPUT":
		kind := target.Get("type").String()
		return kind != "range" && kind != "checkbox"
	}
	return target.Get("isContentEditable").Truthy()
}

// IsChord reports whether Ctrl or Command is held.
func IsChord(e goapp.Event) bool { return e.Get("ctrlKey").Truthy() || e.Get("metaKey").Truthy() }
