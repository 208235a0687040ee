package shell

import (
	"math"
	"time"

	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"

	"rookery/app/internal/browser"
	"rookery/app/internal/gesture"
)

// A pressed control is held in place for this long, which covers a quick answer and the next press.
const holdFor = 2 * time.Second

// A guard sees each press before the page does, and keeps it from doing what
// the user did not mean. It takes the text of a field before the press acts,
// drops the second half of a double click that would land on something new,
// and scrolls to keep the pressed control under the finger.
type guard struct {
	presses gesture.Presses
	press   gesture.Press
	down    bool
	dropped bool // until the next press
	abort   func()

	held      string // a control's id
	heldTop   float64
	heldUntil time.Time
	scrolled  float64 // how far its scroller was, when heldTop was true
}

// listen starts the guard. abort takes back a stroke that a dropped press began.
func (g *guard) listen(abort func()) {
	g.abort = abort
	capture := func(event string, f func(goapp.Event)) {
		goapp.Window().Call("addEventListener", event, goapp.FuncOf(func(_ goapp.Value, args []goapp.Value) any {
			f(goapp.Event{Value: args[0]})
			return nil
		}), true)
	}
	capture("pointerdown", g.onPointerDown)
	capture("mousedown", g.onMouseDown)
	capture("click", g.onClick)
	capture("pointercancel", func(goapp.Event) { // the press became a scroll
		g.down, g.presses = false, gesture.Presses{}
		g.release()
	})
	capture("keydown", func(goapp.Event) {
		g.down, g.dropped = false, false
		g.release()
	})
}

func (g *guard) onPointerDown(e goapp.Event) {
	if !e.Get("isPrimary").Bool() {
		return
	}
	g.down, g.dropped, g.held = true, false, ""
	g.press = gesture.Press{
		At:    gesture.Point{X: e.Get("clientX").Float(), Y: e.Get("clientY").Float()},
		Time:  time.Duration(e.Get("timeStamp").Float() * float64(time.Millisecond)),
		Touch: e.Get("pointerType").String() != "mouse",
	}
	control := e.Get("target").Call("closest", "button, input, select, textarea, #board")
	onBoard := control.Truthy() && control.Get("id").String() == "board"
	if control.Truthy() {
		g.press.Target, g.press.Once = identity(control), control.Call("hasAttribute", "data-once").Bool()
		if !onBoard && control.Get("tagName").String() == "BUTTON" {
			g.held, g.heldTop, g.heldUntil = control.Get("id").String(), top(control), time.Now().Add(holdFor)
			g.scrolled = scroller(control).Get("scrollTop").Float()
		}
	}
	// Safari leaves the focus in a field when a button is pressed.
	if field := browser.Document().Get("activeElement"); isUnconfirmed(field) && !field.Equal(control) {
		g.dropped = onBoard // its squares are about to move
		field.Call("blur")
	}
	if g.press.Touch && g.presses.IsStray(g.press) {
		g.dropped = true
	}
	// A mouse's second click is known only at mousedown, too late to save a dialog that the first has opened.
	onBackdrop := e.Get("target").Get("id").String() == "dialog"
	if g.dropped || !g.press.Touch && onBackdrop && g.presses.IsQuickRepeat(g.press) {
		e.StopImmediatePropagation()
	}
}

// onMouseDown is where the browser says that a click is the second, by the user's own setting.
func (g *guard) onMouseDown(e goapp.Event) {
	if g.press.Second = e.Get("detail").Int() > 1; !g.press.Touch && g.presses.IsStray(g.press) {
		g.dropPress()
	}
	if g.dropped {
		e.PreventDefault()
	}
}

func (g *guard) onClick(e goapp.Event) {
	if g.down && g.dropped && e.Get("detail").Int() > 0 {
		e.PreventDefault()
		e.StopImmediatePropagation()
	}
	g.down = false
}

// dropPress makes the press under way, if any, do nothing.
func (g *guard) dropPress() {
	if g.down {
		g.dropped = true
		g.abort()
	}
}

// identity changes when a button is replaced, or relabelled without ui.Repeating.
func identity(control goapp.Value) string {
	id := control.Get("id").String()
	if control.Get("tagName").String() != "BUTTON" || control.Call("hasAttribute", "data-repeats").Bool() {
		return id
	}
	return id + " " + control.Get("textContent").String() + control.Get("ariaLabel").String()
}

func top(element goapp.Value) float64 {
	return element.Call("getBoundingClientRect").Get("top").Float()
}

func scroller(element goapp.Value) goapp.Value { return element.Call("closest", ".dialog-body, html") }

// holdStill scrolls back by as much as a drawing has moved the pressed control.
func (g *guard) holdStill() {
	if g.held == "" || time.Now().After(g.heldUntil) {
		return
	}
	control := browser.Element(g.held)
	// Once anything else has scrolled, the finger is no longer on the control.
	if !control.Truthy() || control.Call("closest", "header").Truthy() || scroller(control).Get("scrollTop").Float() != g.scrolled {
		g.release()
		return
	}
	if moved := top(control) - g.heldTop; math.Abs(moved) >= 1 {
		scroller(control).Call("scrollBy", 0, moved)
		g.scrolled = scroller(control).Get("scrollTop").Float()
	}
}

func (g *guard) release() { g.held = "" }
