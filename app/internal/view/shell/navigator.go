package shell

import (
	"fmt"
	"slices"

	"rookery/app/internal/examples"
	"rookery/app/internal/session"
	"rookery/app/internal/view/ui"
	"rookery/app/internal/words"
	"rookery/solver/notation"
)

const (
	coordinatesKey = "rookery.coordinates"
	rowColumn      = "row-column"
)

type mode struct {
	row Mode
	ui.Mode
}

// A navigator holds the state, and keeps the address and the stored board in step with it.
type navigator struct {
	modes    []mode
	storage  ui.Storage
	address  addressBar
	messages ui.Messages

	// Each mode has a history of its own, so that Undo never leaves it.
	sessions       map[notation.Mode]*session.Session
	session        *session.Session
	edits          int
	storageFailing bool
	coordinates    words.Coordinates
}

func newNavigator(env Environment, messages ui.Messages, clock ui.Clock) navigator {
	coordinates, _, _ := env.Storage.Get(coordinatesKey)
	return navigator{
		storage: env.Storage, messages: messages, address: addressBar{Address: env.Address, clock: clock, messages: messages},
		sessions: map[notation.Mode]*session.Session{}, session: session.New(examples.Welcome()),
		coordinates: coordinates == rowColumn,
	}
}

func (n *navigator) start() {
	link := examples.Welcome()
	if last, found := session.Last(n.storage); found {
		if last, err := n.resumed(last); err == nil {
			link = last
		}
	}
	if fragment := n.address.Fragment(); fragment != "" {
		linked, err := n.read(fragment)
		if err != nil {
			n.enter(link)
			n.messages.Complain(err) // the address stays, so that it can be corrected
			return
		}
		// An address that the page wrote itself is a reload or a restored tab.
		if link = linked; n.address.Depth() > 0 {
			link, _ = n.resumed(linked)
		}
	}
	n.enter(link)
	n.record(false)
}

// FollowAddress takes the state from the address, after Back, Forward or typing.
func (n *navigator) FollowAddress() {
	wentBack := n.address.arrived()
	if fragment := n.address.Fragment(); fragment != "" {
		link, err := n.read(fragment)
		if err != nil {
			n.messages.Complain(err)
			return
		}
		if wentBack && n.session.IsUndone(link) && n.address.skipBack() {
			return
		}
		if n.enter(link); !n.session.Seek(link, wentBack) {
			n.session.Edit(link)
		}
	}
	n.messages.Dismiss()
	n.record(false)
}

func (n *navigator) read(fragment string) (notation.Link, error) {
	link, err := notation.ParseLink(fragment)
	if err == nil {
		link, err = n.Completed(link)
	}
	if err != nil {
		return link, fmt.Errorf("this link cannot be opened: %w", err)
	}
	return link, nil
}

// enter changes to the history of link's mode, and reports whether that is another.
func (n *navigator) enter(link notation.Link) bool {
	if n.sessions[link.Mode] == nil {
		n.sessions[link.Mode] = session.New(link)
	}
	before := n.session
	before.DropDraft()
	n.session = n.sessions[link.Mode]
	return n.session != before
}

// record stores the state and writes it to the address.
func (n *navigator) record(push bool) {
	n.edits++
	err := session.Remember(n.storage, n.Current())
	if err != nil && !n.storageFailing {
		n.messages.Notify("This browser's storage is full or blocked, so the board is kept in the address only.")
	}
	n.storageFailing = err != nil
	n.address.show(n.Current().String(), push)
}

func (n *navigator) find(name notation.Mode) (mode, bool) {
	i := slices.IndexFunc(n.modes, func(m mode) bool { return m.row.Name == name })
	return n.modes[max(i, 0)], i >= 0
}

func (n *navigator) current() mode {
	m, _ := n.find(n.Link().Mode)
	return m
}

func (n *navigator) resumed(link notation.Link) (notation.Link, error) {
	m, _ := n.find(link.Mode)
	link, err := n.Completed(link)
	if resumer, ok := m.Mode.(ui.Resumer); ok && err == nil {
		if other, err := n.Completed(resumer.Resume(link)); err == nil {
			return other, nil
		}
	}
	return link, err
}

func (n *navigator) switchMode(name notation.Mode) {
	if link, err := n.resumed(n.LastOf(name)); err == nil && name != n.Link().Mode {
		n.Edit(link)
	}
}

func (n *navigator) dropDraft() { n.session.DropDraft() }

// The methods below are those of ui.Page.

func (n *navigator) Mode() ui.Mode                  { return n.current().Mode }
func (n *navigator) Link() notation.Link            { return n.session.Shown() }
func (n *navigator) Current() notation.Link         { return n.session.Current() }
func (n *navigator) Storage() ui.Storage            { return n.storage }
func (n *navigator) Coordinates() words.Coordinates { return n.coordinates }

func (n *navigator) SetCoordinates(c words.Coordinates) {
	stored := "chess"
	if n.coordinates = c; c == words.RowColumn {
		stored = rowColumn
	}
	n.storage.Set(coordinatesKey, stored) // where storage fails, it lasts for this visit
}

func (n *navigator) Edit(link notation.Link) {
	if entered := n.enter(link); n.session.Edit(link) || entered {
		n.messages.Dismiss()
		n.record(true)
	}
}

func (n *navigator) EditBy(link notation.Link, done bool) {
	if done {
		n.Edit(link)
	} else {
		n.session.Draft(link)
	}
}

func (n *navigator) Replace(link notation.Link) {
	if entered := n.enter(link); n.session.Replace(link) || entered {
		n.record(false)
	}
}

func (n *navigator) OpenLink(link notation.Link) bool {
	link, err := n.Completed(link)
	if err != nil {
		n.messages.Complain(err)
		return false
	}
	n.Edit(link)
	return true
}

func (n *navigator) Completed(link notation.Link) (notation.Link, error) {
	m, found := n.find(link.Mode)
	if !found {
		return link, fmt.Errorf("the page has no mode %q", link.Mode)
	}
	return m.Complete(link)
}

func (n *navigator) LastOf(name notation.Mode) notation.Link {
	if s := n.sessions[name]; s != nil {
		return s.Current()
	}
	if stored, found := session.LastOf(n.storage, name); found {
		if link, err := n.Completed(stored); err == nil {
			return link
		}
	}
	link, _ := n.Completed(notation.Link{Mode: name}) // a mode's first board always opens
	return link
}

func (n *navigator) History() ui.Undoer {
	if own, ok := n.Mode().(ui.Undoer); ok {
		return own
	}
	return edits{n}
}

// edits is the history of the mode on show. Walking it adds nothing to the browser's.
type edits struct{ n *navigator }

func (e edits) CanUndo() bool { return e.n.session.CanUndo() }
func (e edits) CanRedo() bool { return e.n.session.CanRedo() }
func (e edits) Undo()         { e.travel(e.n.session.Undo) }
func (e edits) Redo()         { e.travel(e.n.session.Redo) }

func (e edits) travel(step func()) {
	step()
	e.n.messages.Dismiss()
	e.n.record(false)
}
