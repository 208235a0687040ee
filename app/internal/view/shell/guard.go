package shell

import (
	"time"

	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"

	"rookery/app/internal/browser"
	"rookery/app/internal/gesture"
)

// A guard sees each press before the page does, and keeps it from doing what
// the user did not mean. It takes the text of a field before the press acts,
// drops the second half of a double click that would land on something new or
// undo the first, and has its anchor keep the pressed control under the finger.
type guard struct {
	anchor
	shell   *Shell
	presses gesture.Presses
	press   gesture.Press
	shape   [2]int // of the board that the press was aimed at
	down    bool
	dropped bool // until the next press
}

// The second press on any of these would undo the first, or repeat what must happen once.
const pressedOnce = "[data-once], summary, :is([aria-pressed], [aria-expanded]):not([data-repeats])"

func (g *guard) listen(s *Shell) {
	g.shell = s
	// The page takes a field's text between these two, so the second sees what that has changed.
	browser.Capture("pointerdown", g.beginPress)
	browser.Capture("pointerdown", g.judgePress)
	browser.Capture("mousedown", g.onMouseDown)
	browser.Capture("click", g.onClick)
	browser.Capture("input", func(goapp.Event) { g.clearRejection() })
	browser.Capture("pointercancel", func(goapp.Event) { // the press became a scroll
		g.down = false
		g.presses = gesture.Presses{}
		g.release()
	})
	browser.Capture("keydown", func(goapp.Event) {
		g.down = false
		g.dropped = false
		g.release()
	})
}

func (g *guard) beginPress(e goapp.Event) {
	if !e.Get("isPrimary").Bool() {
		return
	}
	g.down = true
	g.dropped = false
	g.release()
	g.shape = g.boardShape()
	g.press = gesture.Press{
		At:    gesture.Point{X: e.Get("clientX").Float(), Y: e.Get("clientY").Float()},
		Time:  time.Duration(e.Get("timeStamp").Float() * float64(time.Millisecond)),
		Touch: e.Get("pointerType").String() != "mouse",
	}
	control := e.Get("target").Call("closest", "button, summary, input, select, textarea, #board")
	if control.Truthy() {
		g.press.Target = identity(control)
		g.press.Once = control.Call("matches", pressedOnce).Bool()
		if isButton(control) {
			g.hold(control)
		}
	}
	confirmField(control)
}

// confirmField takes the text being typed before another control acts. Safari, a
// screen reader and voice control all leave the focus in a field when a button is pressed.
func confirmField(control goapp.Value) {
	field := browser.Document().Get("activeElement")
	if isUnconfirmed(field) && !field.Equal(control) {
		field.Call("blur")
	}
}

func (g *guard) judgePress(e goapp.Event) {
	if !e.Get("isPrimary").Bool() {
		return
	}
	squaresMoved := g.press.Target == "board" && g.shape != g.boardShape()
	if squaresMoved || g.press.Touch && g.presses.IsStray(g.press) {
		g.dropped = true
	}
	// A mouse's second click is known only at mousedown, too late to save a dialog that the first has opened.
	onBackdrop := e.Get("target").Get("id").String() == "dialog"
	closesTooSoon := onBackdrop && !g.press.Touch && g.presses.IsQuickRepeat(g.press)
	if g.dropped || closesTooSoon {
		e.StopImmediatePropagation()
	}
}

func (g *guard) boardShape() [2]int {
	b := g.shell.Link().Board
	return [2]int{b.Rows(), b.Cols()}
}

// onMouseDown is where the browser says that a click is the second, by the user's own setting.
func (g *guard) onMouseDown(e goapp.Event) {
	g.press.Second = e.Get("detail").Int() > 1
	if !g.press.Touch && g.presses.IsStray(g.press) {
		g.dropPress()
	}
	if g.dropped {
		e.PreventDefault()
	}
}

func (g *guard) onClick(e goapp.Event) {
	byPointer := e.Get("detail").Int() > 0
	if g.down && g.dropped && byPointer {
		e.PreventDefault()
		e.StopImmediatePropagation()
	} else if button := e.Get("target").Call("closest", "button"); button.Truthy() {
		g.clearRejection()
		confirmField(button)
	}
	g.down = false
}

// clearRejection takes the complaint about a field away once the user types again, or goes on to something else.
func (g *guard) clearRejection() {
	if g.shell.showsRejection() {
		g.shell.Do(g.shell.Dismiss)
	}
}

// dropPress makes the press under way, if any, do nothing.
func (g *guard) dropPress() {
	if g.down {
		g.dropped = true
		g.shell.stage.Abort()
	}
}

func isButton(control goapp.Value) bool { return control.Get("tagName").String() == "BUTTON" }

// identity changes when a button is replaced, or relabelled without ui.Repeating.
func identity(control goapp.Value) string {
	id := control.Get("id").String()
	if !isButton(control) || control.Call("hasAttribute", "data-repeats").Bool() {
		return id
	}
	return id + " " + control.Get("textContent").String() + control.Get("ariaLabel").String()
}
