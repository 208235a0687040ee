package shell

import (
	"fmt"
	"time"

	"rookery/app/internal/session"
	"rookery/app/internal/view/ui"
)

// An Address is the browser's address bar and its history.
type Address interface {
	// Fragment returns the address after its "#".
	Fragment() string
	// Write sets it, as a new history entry if push is set.
	Write(fragment string, push bool) error
	// Depth numbers the page's own entries from 1. It is 0 for an address that was typed or followed.
	Depth() int
	Back()
}

type clock interface {
	Now() time.Time
	After(wait time.Duration, f func()) (cancel func())
}

// An addressBar writes to an Address no faster than browsers allow.
//
// The browser's entries hold no history of their own. Back and Forward only say
// how many steps to go along the timeline, and the entry that they reach is then
// made to show that step. So it is enough that there are as many entries as steps.
type addressBar struct {
	Address
	clock    clock
	messages ui.Messages

	pacer      session.Pacer
	due        string // the fragment that is yet to be written
	dueDepth   int    // if it needs a new entry: how many there should then be
	cancelWait func() // of the wait for the pacer, or nil
	depth      int    // of the last of the page's own entries that was on show
}

// replace shows a fragment in the entry on show.
func (a *addressBar) replace(fragment string) {
	a.due = fragment
	if a.cancelWait == nil && a.dueDepth == 0 {
		a.flush()
	}
}

// plan notes a fragment for a new entry, after which there should be so many.
// An entry costs the browser as much as a short count, so it waits for push.
func (a *addressBar) plan(fragment string, depth int) {
	a.due = fragment
	a.dueDepth = depth
}

// push makes the entry that was planned, if any.
func (a *addressBar) push() {
	if a.cancelWait == nil && a.dueDepth > 0 {
		a.flush()
	}
}

func (a *addressBar) flush() {
	a.cancelWait = nil
	pushing := a.dueDepth > 0
	upToDate := !pushing && a.due == a.Fragment() && a.Depth() > 0
	if !upToDate {
		if wait := a.pacer.Wait(a.clock.Now()); wait > 0 {
			a.cancelWait = a.clock.After(wait, a.flush)
			return
		}
		err := a.Write(a.due, pushing)
		for err == nil && a.Depth() < a.dueDepth && a.pacer.Spare(a.clock.Now()) {
			err = a.Write(a.due, true)
		}
		if err != nil {
			a.messages.Complain(fmt.Errorf("the address could not be updated: %w", err))
		}
	}
	a.depth = a.Depth()
	a.dueDepth = 0
}

// arrived notes that the browser shows another entry, and returns how many
// entries later than the last it is. That is 0 for an address that was typed.
func (a *addressBar) arrived() (moved int) {
	if a.cancelWait != nil {
		a.cancelWait()
		a.cancelWait = nil
	}
	a.dueDepth = 0
	depth := a.Depth()
	if depth == 0 {
		return 0
	}
	moved = depth - a.depth
	a.depth = depth
	return moved
}

// skipBack passes over the entry on show, unless it is the page's first.
func (a *addressBar) skipBack() (skipped bool) {
	if a.depth > 1 {
		a.Back()
	}
	return a.depth > 1
}
