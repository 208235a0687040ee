package gesture

import (
	"math"
	"time"
)

// Two presses this close in time and place are one double tap. A finger is
// less exact than a mouse, whose double clicks the browser recognises itself.
const (
	doubleTapTime     = 400 * time.Millisecond
	doubleTapDistance = 24 // CSS pixels
)

// A Press is a finger or a mouse button going down.
type Press struct {
	At     Point
	Time   time.Duration
	Touch  bool
	Second bool   // the browser counts this mouse click as a double one
	Target string // names the control, and differs once that is replaced
	Once   bool   // the control must not act twice on a double press
}

// Presses remembers the last press that counted. The zero value is ready.
type Presses struct {
	last  Press
	known bool
}

// IsStray reports whether p is the second half of a double press that would
// act on something other than what the user aimed at. Otherwise p counts.
func (ps *Presses) IsStray(p Press) bool {
	double := ps.known && p.Second || p.Touch && ps.IsQuickRepeat(p)
	if double && (p.Target != ps.last.Target || p.Once) {
		return true
	}
	ps.last = p
	ps.known = true
	return false
}

// IsQuickRepeat reports whether p comes soon after the last press, and at its place.
func (ps *Presses) IsQuickRepeat(p Press) bool {
	distance := math.Hypot(p.At.X-ps.last.At.X, p.At.Y-ps.last.At.Y)
	return ps.known && p.Time-ps.last.Time < doubleTapTime && distance < doubleTapDistance
}
