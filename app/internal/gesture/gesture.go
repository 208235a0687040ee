// Package gesture turns pointer events into strokes and moves of the view. A
// stroke only counts once it ends, so a second finger can still make it a pinch.
package gesture

import (
	"math"
	"slices"

	"rookery/app/internal/session"
	"rookery/solver/board"
)

// A Point is a position on the screen, in CSS pixels.
type Point struct{ X, Y float64 }

// A Pointer is a finger, pen or mouse at one moment.
type Pointer struct {
	ID      int
	At      Point
	Square  board.Square
	OnBoard bool
	Touch   bool // it is a finger
}

// A press that slides no further than this, in CSS pixels, is still a tap on its
// first square. A finger's is about where browsers begin to scroll.
const mouseSlop, fingerSlop = 6, 16

func (p Pointer) slop() float64 {
	if p.Touch {
		return fingerSlop
	}
	return mouseSlop
}

// An Intent says what the first pointer may do.
type Intent int

const (
	// Draws makes a stroke in any direction.
	Draws Intent = iota
	// DrawsSideways makes a stroke that sets out to the left or right. Up or down is a scroll.
	DrawsSideways
	// Taps makes no stroke beyond its square. Any swipe is a scroll.
	Taps
	// Pans only moves the view.
	Pans
)

// A Motion carries the part of the board under From to To, and enlarges it by Scale.
type Motion struct {
	From, To Point
	Scale    float64
}

// A Tracker follows the pointers that are down. The zero Tracker is ready.
type Tracker struct {
	down   []Pointer
	stroke *session.Stroke // nil while the pointers move the view
	intent Intent
	origin Point // of the stroke
	setOut bool  // it has left the slop around its origin
}

// Stroke returns the stroke under way, if there is one.
func (t *Tracker) Stroke() (session.Stroke, bool) {
	if t.stroke == nil {
		return session.Stroke{}, false
	}
	return *t.stroke, true
}

// Fingers returns how many pointers are down.
func (t *Tracker) Fingers() int { return len(t.down) }

// Down begins a stroke, unless the pointer pans or is not the first.
func (t *Tracker) Down(p Pointer, secondary bool, intent Intent) {
	t.release(p.ID)
	t.down = append(t.down, p)
	if len(t.down) == 1 && p.OnBoard && intent != Pans {
		t.stroke = &session.Stroke{Path: []board.Square{p.Square}, Secondary: secondary}
		t.intent = intent
		t.origin = p.At
		t.setOut = false
	}
}

// Move follows a pointer. It reports whether the stroke has changed, or else
// returns the view's motion, if any.
func (t *Tracker) Move(p Pointer) (changed bool, motion *Motion) {
	i := slices.IndexFunc(t.down, func(old Pointer) bool { return old.ID == p.ID })
	if i < 0 {
		return false, nil
	}
	from, oldSpread := t.centre()
	t.down[i] = p
	if t.stroke != nil {
		return t.extend(p), nil
	}
	to, spread := t.centre()
	motion = &Motion{From: from, To: to, Scale: 1}
	if oldSpread > 0 && spread > 0 {
		motion.Scale = spread / oldSpread
	}
	return false, motion
}

// Up lifts a pointer, and returns the stroke if that finishes one.
func (t *Tracker) Up(id int) (session.Stroke, bool) {
	stroke, drawing := t.Stroke()
	if drawing && t.down[0].ID != id {
		return session.Stroke{}, false
	}
	t.release(id)
	return stroke, drawing
}

// Abandon gives up the stroke, and goes on following the pointers.
func (t *Tracker) Abandon() { t.stroke = nil }

func (t *Tracker) release(id int) {
	t.Abandon()
	t.down = slices.DeleteFunc(t.down, func(p Pointer) bool { return p.ID == id })
}

// extend draws the stroke on to p, and reports whether that changes it.
func (t *Tracker) extend(p Pointer) bool {
	if !t.setOut {
		right, down := p.At.X-t.origin.X, p.At.Y-t.origin.Y
		if math.Hypot(right, down) <= p.slop() {
			return false
		}
		t.setOut = true
		sideways := math.Abs(right) > math.Abs(down)
		if t.intent == Taps || t.intent == DrawsSideways && !sideways {
			t.Abandon()
			return true
		}
	}
	before := *t.stroke
	switch {
	case !p.OnBoard:
		t.stroke.Outside = true
	case before.Outside && p.Square != before.End(): // the way round the outside passed no squares
		t.stroke.Path = append(t.stroke.Path, p.Square)
		t.stroke.Outside = false
	default:
		*t.stroke = before.To(p.Square)
	}
	return len(t.stroke.Path) != len(before.Path) || t.stroke.Outside != before.Outside
}

// centre returns the middle of the first and last pointers, and their distance.
func (t *Tracker) centre() (Point, float64) {
	a, b := t.down[0].At, t.down[len(t.down)-1].At
	return Point{(a.X + b.X) / 2, (a.Y + b.Y) / 2}, math.Hypot(a.X-b.X, a.Y-b.Y)
}
