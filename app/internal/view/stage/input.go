package stage

import (
	"math"

	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"

	"rookery/app/internal/browser"
	"rookery/app/internal/gesture"
	"rookery/app/internal/view/ui"
	"rookery/solver/board"
)

const middleButton, rightButton = 1, 2

// A press is what is known of the first pointer that is down.
type press struct {
	pointer int
	grabbed bool // it came down on a piece
}

func (s *Stage) withInput(grid goapp.HTMLDiv) goapp.HTMLDiv {
	return grid.
		On(ui.Handle("board", "pointerdown", s.onPointerDown)).
		On(ui.HandleIf("board", "pointermove", s.onPointerMove)).
		On(ui.Handle("board", "pointerup", func(e goapp.Event) { s.endPointer(e.Get("pointerId").Int(), true) })).
		On(ui.Handle("board", "pointercancel", func(e goapp.Event) { s.endPointer(e.Get("pointerId").Int(), false) })).
		On(ui.HandleIf("board", "mouseup", s.onMouseUp)).
		On(ui.Handle("board", "pointerleave", s.onPointerLeave)).
		On(ui.HandleIf("board", "touchstart", s.onTouchStart)).
		On(ui.HandleIf("board", "touchmove", s.onTouchMove)).
		On(ui.Handle("board", "contextmenu", goapp.Event.PreventDefault)).
		On(ui.HandleIf("board", "click", s.onClick)).
		On(ui.Handle("board", "focusin", s.onFocus)).
		On(ui.Handle("board", "focusout", func(goapp.Event) { s.pointed = nil })).
		On(ui.Handle("board", "keydown", s.onKey)).
		On(ui.HandleIf("board", "wheel", s.onWheel))
}

// Abort takes back the stroke under way.
func (s *Stage) Abort() {
	s.Do(func() {
		s.gestures = gesture.Tracker{}
		s.dropDraft()
	})
}

func (s *Stage) pointer(e goapp.Event) gesture.Pointer {
	at := pointOf(e)
	box := boxOf("board")
	b := s.scene.Board
	square := board.Square{
		Row: int(math.Floor((at.Y - box.top) / box.height * float64(b.Rows()))),
		Col: int(math.Floor((at.X - box.left) / box.width * float64(b.Cols()))),
	}
	return gesture.Pointer{ID: e.Get("pointerId").Int(), At: at, Square: square, OnBoard: b.Contains(square), Touch: isTouch(e)}
}

func pointOf(e goapp.Event) gesture.Point {
	return gesture.Point{X: e.Get("clientX").Float(), Y: e.Get("clientY").Float()}
}

func isTouch(e goapp.Event) bool { return e.Get("pointerType").String() == "touch" }

// pointAt follows the pointer, and reports whether it is on another square.
func (s *Stage) pointAt(p gesture.Pointer) bool {
	before := s.pointed
	s.pointed = nil
	if p.OnBoard {
		s.pointed = &p.Square
	}
	return (before == nil) != (s.pointed == nil) || before != nil && *before != *s.pointed
}

func (s *Stage) onPointerDown(e goapp.Event) {
	pointer := s.pointer(e)
	button := e.Get("button").Int()
	if button > rightButton {
		return // Back and Forward on the mouse
	}
	if e.Get("isPrimary").Bool() { // no other finger is down, whether or not its lifting was seen
		s.gestures = gesture.Tracker{}
	}
	// This throws for a pointer that is already up, which needs no capture.
	browser.Try(func() { browser.Element("board").Call("setPointerCapture", pointer.ID) })
	s.press = press{pointer: pointer.ID}
	if pointer.OnBoard {
		_, _, s.press.grabbed = s.scene.FigureAt(pointer.Square)
	}
	s.gestures.Down(pointer, button == rightButton || e.Get("ctrlKey").Bool(), s.intentOf(pointer, button))
	s.pointAt(pointer)
	s.preview(e)
}

// intentOf leaves a finger the directions in which the style sheet does not let
// the browser scroll. So a mode's own style can make a tool draw freely.
func (s *Stage) intentOf(p gesture.Pointer, button int) gesture.Intent {
	if s.looking || button == middleButton {
		return gesture.Pans
	}
	if !p.Touch {
		return gesture.Draws
	}
	switch goapp.Window().Call("getComputedStyle", browser.Element("board")).Get("touchAction").String() {
	case "none":
		return gesture.Draws
	case "pan-y":
		return gesture.DrawsSideways
	}
	return gesture.Taps
}

func (s *Stage) onPointerMove(e goapp.Event) bool {
	pointer := s.pointer(e)
	changed, motion := s.gestures.Move(pointer)
	switch {
	case motion != nil && isTouch(e) && s.gestures.Fingers() == 1:
		return false // the browser scrolls
	case motion != nil:
		s.moveView(*motion)
	case changed:
		s.pointAt(pointer)
		s.preview(e)
	default:
		return s.pointAt(pointer)
	}
	return true
}

// onTouchStart makes no edit of a touch that only stops a scroll still in
// motion, which the browser marks as one that cannot be cancelled.
func (s *Stage) onTouchStart(e goapp.Event) bool {
	if !e.Get("cancelable").Bool() {
		s.gestures.Abandon()
	}
	return false
}

// onTouchMove keeps the browser from scrolling during a pinch.
func (s *Stage) onTouchMove(e goapp.Event) bool {
	if s.gestures.Fingers() > 1 && e.Get("cancelable").Bool() {
		e.PreventDefault()
	}
	return false
}

// preview shows the stroke under way. Until it moves, a finger may be the
// start of a pinch and a press on a piece the start of a drag, so they show nothing.
func (s *Stage) preview(e goapp.Event) {
	s.dropDraft()
	stroke, drawing := s.gestures.Stroke()
	if !drawing {
		return
	}
	undecided := !stroke.IsDrag() && (isTouch(e) || s.press.grabbed)
	if !undecided {
		stroke.Grabbed = s.press.grabbed
		s.Mode().Stroke(stroke, false)
	}
}

// onMouseUp ends a right click for which WebKit has sent no pointerup.
func (s *Stage) onMouseUp(goapp.Event) bool {
	unended := s.IsDrawing()
	if unended {
		s.endPointer(s.press.pointer, true)
	}
	return unended
}

func (s *Stage) endPointer(id int, finished bool) {
	s.dropDraft()
	if stroke, drawn := s.gestures.Up(id); drawn && finished {
		stroke.Grabbed = s.press.grabbed
		s.Mode().Stroke(stroke, true)
	}
}

// IsDrawing reports whether a stroke is under way.
func (s *Stage) IsDrawing() bool {
	_, drawing := s.gestures.Stroke()
	return drawing
}

func (s *Stage) onPointerLeave(e goapp.Event) {
	if !isTouch(e) {
		s.pointed = nil
	}
}

// onWheel zooms with Ctrl held, which is also how a trackpad reports a pinch.
func (s *Stage) onWheel(e goapp.Event) bool {
	if !e.Get("ctrlKey").Bool() || s.maxZoom() == 1 {
		return false
	}
	e.PreventDefault()
	const notch = 40 // a mouse wheel reports far larger steps than a trackpad
	turn := min(max(e.Get("deltaY").Float(), -notch), notch)
	s.moveView(gesture.Motion{From: pointOf(e), To: pointOf(e), Scale: math.Exp(-turn / 100)})
	return true
}
