package view

import (
	"fmt"
	"math"
	"strconv"

	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"

	"rookery/app/internal/browser"
	"rookery/app/internal/gesture"
	"rookery/app/internal/session"
	"rookery/solver/board"
)

func (p *page) withBoardInput(grid goapp.HTMLDiv) goapp.HTMLDiv {
	return grid.
		On(p.handle("pointerdown", "board", p.onPointerDown)).
		On(p.handleIf("pointermove", "board", p.onPointerMove)).
		On(p.handle("pointerup", "board", func(e goapp.Event) { p.endPointer(e, true) })).
		On(p.handle("pointercancel", "board", func(e goapp.Event) { p.endPointer(e, false) })).
		On(p.handle("pointerleave", "board", p.onPointerLeave)).
		On(p.handle("contextmenu", "board", goapp.Event.PreventDefault)).
		On(p.handleIf("click", "board", p.onClick)).
		On(p.handle("focusin", "board", p.onFocus)).
		On(p.handle("focusout", "board", func(goapp.Event) { p.stage.pointed = nil })).
		On(p.handle("keydown", "board", p.onBoardKey)).
		On(p.handleIf("wheel", "board", p.onWheel))
}

func (p *page) pointer(e goapp.Event) gesture.Pointer {
	at, box, b := pointOf(e), boxOf("board"), p.stage.board
	s := board.Square{
		Row: int(math.Floor((at.Y - box.top) / box.height * float64(b.Rows()))),
		Col: int(math.Floor((at.X - box.left) / box.width * float64(b.Cols()))),
	}
	return gesture.Pointer{ID: e.Get("pointerId").Int(), At: at, Square: s, OnBoard: b.Contains(s)}
}

func pointOf(e goapp.Event) gesture.Point {
	return gesture.Point{X: e.Get("clientX").Float(), Y: e.Get("clientY").Float()}
}

func (p *page) onPointerDown(e goapp.Event) {
	const middleButton, rightButton = 1, 2
	pointer, button := p.pointer(e), e.Get("button").Int()
	if button > rightButton {
		return // Back and Forward on the mouse
	}
	// This throws for a pointer that is already up, which needs no capture.
	browser.Try(func() { browser.Element("board").Call("setPointerCapture", pointer.ID) })
	p.stage.gestures.Down(pointer, button == rightButton || e.Get("ctrlKey").Bool(), p.stage.looking || button == middleButton)
	p.stage.pointAt(pointer)
	p.previewStroke(e)
}

func (p *page) onPointerMove(e goapp.Event) bool {
	pointer := p.pointer(e)
	changed, motion := p.stage.gestures.Move(pointer)
	switch {
	case motion != nil:
		p.moveView(*motion)
	case changed:
		p.stage.pointAt(pointer)
		p.previewStroke(e)
	default:
		return p.stage.pointAt(pointer)
	}
	return true
}

// previewStroke shows the stroke under way. A finger that has not moved may
// be the start of a pinch, so it shows nothing yet.
func (p *page) previewStroke(e goapp.Event) {
	p.session.DropDraft()
	if stroke, drawing := p.stage.gestures.Stroke(); drawing && (stroke.IsDrag() || !isTouch(e)) {
		p.mode().stroke(stroke, false)
	}
}

func isTouch(e goapp.Event) bool { return e.Get("pointerType").String() == "touch" }

func (p *page) endPointer(e goapp.Event, finished bool) {
	p.session.DropDraft()
	if stroke, drawn := p.stage.gestures.Up(e.Get("pointerId").Int()); drawn && finished {
		p.mode().stroke(stroke, true)
	}
}

func (p *page) onPointerLeave(e goapp.Event) {
	if !isTouch(e) {
		p.stage.pointed = nil
	}
}

// onClick serves clicks that no pointer made, such as a screen reader's.
func (p *page) onClick(e goapp.Event) bool {
	s, found := targetSquare(e)
	if !found || e.Get("detail").Int() != 0 || p.stage.looking {
		return false
	}
	p.mode().stroke(session.Click(s), true)
	return true
}

func (p *page) onFocus(e goapp.Event) {
	if s, found := targetSquare(e); found {
		p.stage.cursor, p.stage.pointed = s, &s
	}
}

func targetSquare(e goapp.Event) (board.Square, bool) {
	data := e.Get("target").Get("dataset")
	row, rowErr := strconv.Atoi(data.Get("r").String())
	col, colErr := strconv.Atoi(data.Get("c").String())
	return board.Square{Row: row, Col: col}, rowErr == nil && colErr == nil
}

func (p *page) onBoardKey(e goapp.Event) {
	if e.Get("altKey").Bool() || e.Get("metaKey").Bool() {
		return // Back and Forward
	}
	key, stroke := e.Get("key").String(), session.Click(p.stage.cursor)
	switch key {
	case "Enter", " ":
		stroke.Secondary = e.Get("shiftKey").Bool()
		p.mode().stroke(stroke, true)
	case "Delete", "Backspace":
		stroke.Erase = true
		p.mode().stroke(stroke, true)
	default:
		to, moves := gesture.MoveCursor(p.stage.board, p.stage.cursor, key, e.Get("ctrlKey").Bool())
		if !moves {
			return
		}
		p.stage.cursor = to
		browser.Element("board").Call("querySelector", fmt.Sprintf(`[data-r="%d"][data-c="%d"]`, to.Row, to.Col)).Call("focus")
	}
	e.PreventDefault()
}

// onWheel zooms with Ctrl held, which is also how a trackpad reports a pinch.
func (p *page) onWheel(e goapp.Event) bool {
	if !e.Get("ctrlKey").Bool() || p.stage.maxZoom() == 1 {
		return false
	}
	e.PreventDefault()
	const notch = 40 // a mouse wheel reports far larger steps than a trackpad
	turn := min(max(e.Get("deltaY").Float(), -notch), notch)
	p.moveView(gesture.Motion{From: pointOf(e), To: pointOf(e), Scale: math.Exp(-turn / 100)})
	return true
}
