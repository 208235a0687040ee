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

// An addressBar writes to an Address no faster than browsers allow.
type addressBar struct {
	Address
	clock    ui.Clock
	messages ui.Messages

	pacer   session.Pacer
	due     string // the fragment that waits for the pacer
	duePush bool
	cancel  func() // of that wait, or nil
	depth   int    // of the entry on show
}

func (a *addressBar) show(fragment string, push bool) {
	if a.due, a.duePush = fragment, a.duePush || push; a.cancel == nil {
		a.flush()
	}
}

func (a *addressBar) flush() {
	a.cancel = nil
	moved := a.due != a.Fragment()
	if moved || a.Depth() == 0 {
		if wait := a.pacer.Wait(time.Now()); wait > 0 {
			a.cancel = a.clock.After(wait, a.flush)
			return
		}
		if err := a.Write(a.due, a.duePush && moved); err != nil {
			a.messages.Complain(fmt.Errorf("the address could not be updated: %w", err))
		}
	}
	a.depth, a.duePush = a.Depth(), false
}

// arrived notes that the browser shows another entry, and reports whether it is an earlier one.
func (a *addressBar) arrived() (wentBack bool) {
	if a.cancel != nil {
		a.cancel()
		a.cancel, a.duePush = nil, false
	}
	before := a.depth
	a.depth = a.Depth()
	return a.depth != 0 && a.depth < before
}

// skipBack passes over the entry on show, unless it is the page's first.
func (a *addressBar) skipBack() bool {
	if a.depth > 1 {
		a.Back()
	}
	return a.depth > 1
}
