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
}

// A Motion carries the part of the board under From to To, and enlarges it by Scale.
type Motion struct {
	From, To Point
	Scale    float64
}

// A Tracker follows the pointers that are down. The zero Tracker is ready.
type Tracker struct {
	down   []Pointer
	stroke *session.Stroke // nil while the pointers move the view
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
func (t *Tracker) Down(p Pointer, secondary, pans bool) {
	t.release(p.ID)
	t.down = append(t.down, p)
	if len(t.down) == 1 && p.OnBoard && !pans {
		t.stroke = &session.Stroke{Path: []board.Square{p.Square}, Secondary: secondary}
	}
}

// Move follows a pointer. It reports whether the stroke has changed, or else
// returns the view's motion, if any.
func (t *Tracker) Move(p Pointer) (changed bool, motion *Motion) {
	for i, old := range t.down {
		if old.ID != p.ID {
			continue
		}
		from, spread := t.centre()
		t.down[i] = p
		if t.stroke != nil {
			return t.extend(p), nil
		}
		to, newSpread := t.centre()
		motion = &Motion{from, to, 1}
		if spread > 0 && newSpread > 0 {
			motion.Scale = newSpread / spread
		}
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

func (t *Tracker) release(id int) {
	t.stroke = nil
	t.down = slices.DeleteFunc(t.down, func(p Pointer) bool { return p.ID == id })
}

func (t *Tracker) extend(p Pointer) bool {
	before := *t.stroke
	if p.OnBoard && before.Outside && p.Square != before.End() {
		// The way round the outside passed no squares.
		t.stroke.Path, t.stroke.Outside = append(t.stroke.Path, p.Square), false
	} else if p.OnBoard {
		*t.stroke = before.To(p.Square)
	} else {
		t.stroke.Outside = true
	}
	return len(t.stroke.Path) != len(before.Path) || t.stroke.Outside != before.Outside
}

// centre returns the middle of the first and last pointers, and their distance.
func (t *Tracker) centre() (Point, float64) {
	a, b := t.down[0].At, t.down[len(t.down)-1].At
	return Point{(a.X + b.X) / 2, (a.Y + b.Y) / 2}, math.Hypot(a.X-b.X, a.Y-b.Y)
}
