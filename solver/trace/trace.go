// Package trace runs five textbook algorithms a step at a time, forward and
// back, so that they can be watched.
//
// Steps are computed on demand and never stored. A Trace keeps a bounded
// number of checkpoints, and goes back by running again from the nearest one.
// Every call that could take long has an effort limit, and is called again
// until it reports that it has arrived.
//
// The algorithms place a given number of one kind of piece. Stars, mixed pieces
// and a best K are refused with the reason.
package trace

import (
	"cmp"
	"slices"
)

// A machine is an algorithm, paused at a step.
type machine interface {
	// advance takes at least one step and at most room, never passing a
	// Solution or Done. It returns how many it took and the event reached.
	advance(room int64) (int64, Event)
	step() Step
	clone() machine
}

const (
	// maxCheckpoints keeps a trace's memory under about 1 MB.
	maxCheckpoints = 1024
	// firstStride is the effort between checkpoints until they are first thinned.
	firstStride = 256
	// horizon is the last index that can be reached, so that no counter overflows.
	horizon = 1 << 62
)

// A cursor is a machine and the place it has reached.
type cursor struct {
	machine
	index int64
	event Event
}

func (c cursor) copy() cursor { return cursor{c.clone(), c.index, c.event} }

func (c *cursor) ended() bool { return c.event == Done || c.index == horizon }

func (c *cursor) moveToward(target int64) {
	taken, event := c.advance(target - c.index)
	c.index += taken
	c.event = event
}

// A Trace is one run of an algorithm and a current step in it. It is not safe
// for concurrent use.
type Trace struct {
	now         cursor
	furthest    cursor   // the furthest step computed so far
	checkpoints []cursor // in order, evenly spaced by effort
	stride      int      // effort between checkpoints
	unsaved     int      // the effort since the last checkpoint
	pairing     bool     // see PairsSquares
}

func newTrace(m machine) *Trace {
	start := cursor{machine: m}
	return &Trace{now: start.copy(), furthest: start.copy(), checkpoints: []cursor{start}, stride: firstStride}
}

// Step returns the current step.
func (t *Trace) Step() Step { return t.now.describe() }

// Furthest returns the furthest step computed so far. Once its Event is Done,
// its Index and Work are the totals of the whole run.
func (t *Trace) Furthest() Step { return t.furthest.describe() }

func (c *cursor) describe() Step {
	step := c.step()
	step.Index = c.index
	step.Event = c.event
	return step
}

// GoTo moves to the step with the given index, or to the nearest end of the
// run. It reports whether it got there within effort; one unit of effort is
// about the cost of one step.
func (t *Trace) GoTo(index int64, effort int) bool {
	index = min(max(index, 0), horizon)
	if from := t.nearestBefore(index); index < t.now.index || from.index > t.now.index {
		t.now = from.copy()
	}
	for ; t.now.index < index && !t.now.ended(); effort-- {
		if effort <= 0 {
			return false
		}
		t.move(index)
	}
	return true
}

// NextSolution moves forward to the next Solution, or else to the end of the
// run. It reports whether it got there within effort.
func (t *Trace) NextSolution(effort int) bool {
	for ; !t.now.ended(); effort-- {
		if effort <= 0 {
			return false
		}
		t.move(horizon)
		if t.now.event == Solution {
			break
		}
	}
	return true
}

// Explore runs on beyond the furthest step without changing the current one,
// and reports whether there is no more to explore.
func (t *Trace) Explore(effort int) bool {
	for ; effort > 0 && !t.furthest.ended(); effort-- {
		t.moveFurthest(horizon)
	}
	return t.furthest.ended()
}

// move advances the current step and keeps the furthest at or beyond it.
func (t *Trace) move(target int64) {
	t.now.moveToward(target)
	for t.furthest.index < t.now.index {
		t.moveFurthest(t.now.index)
	}
}

func (t *Trace) moveFurthest(target int64) {
	t.furthest.moveToward(target)
	t.unsaved++
	if t.unsaved < t.stride {
		return
	}
	if len(t.checkpoints) == maxCheckpoints {
		t.thinCheckpoints()
	}
	t.checkpoints = append(t.checkpoints, t.furthest.copy())
	t.unsaved = 0
}

// thinCheckpoints drops every other one.
func (t *Trace) thinCheckpoints() {
	for i := range maxCheckpoints / 2 {
		t.checkpoints[i] = t.checkpoints[2*i]
	}
	t.checkpoints = t.checkpoints[:maxCheckpoints/2]
	t.stride *= 2
}

func (t *Trace) nearestBefore(index int64) cursor {
	if t.furthest.index <= index {
		return t.furthest
	}
	i, found := slices.BinarySearchFunc(t.checkpoints, index, func(c cursor, index int64) int {
		return cmp.Compare(c.index, index)
	})
	if !found {
		i--
	}
	return t.checkpoints[i]
}
