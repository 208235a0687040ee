package shell

import (
	"math"
	"time"

	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"

	"rookery/app/internal/browser"
)

// A pressed control is held in place for this long, which covers a quick answer and the next press.
const holdFor = 2 * time.Second

// An anchor scrolls so that a pressed button stays under the finger while things above it change their height.
type anchor struct {
	held     string // the button's id, or ""
	heldTop  float64
	scrolled float64 // how far its scroller was, when heldTop was true
	until    time.Time
}

func (a *anchor) hold(button goapp.Value) {
	if button.Call("closest", "header").Truthy() {
		return
	}
	*a = anchor{
		held:     button.Get("id").String(),
		heldTop:  top(button),
		scrolled: scroller(button).Get("scrollTop").Float(),
		until:    time.Now().Add(holdFor),
	}
}

func (a *anchor) release() { a.held = "" }

// holdStill scrolls back by as much as a drawing has moved the button.
func (a *anchor) holdStill() {
	if a.held == "" || time.Now().After(a.until) {
		return
	}
	button := browser.Element(a.held)
	// Once anything else has scrolled, the finger is no longer on the button.
	if !button.Truthy() || scroller(button).Get("scrollTop").Float() != a.scrolled {
		a.release()
		return
	}
	if moved := top(button) - a.heldTop; math.Abs(moved) >= 1 {
		scroller(button).Call("scrollBy", 0, moved)
		a.scrolled = scroller(button).Get("scrollTop").Float()
	}
}

func top(element goapp.Value) float64 {
	return element.Call("getBoundingClientRect").Get("top").Float()
}

func scroller(element goapp.Value) goapp.Value { return element.Call("closest", ".dialog-body, html") }
