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
	tab      session.Storage
	address  addressBar
	messages ui.Messages
	embedded bool

	timeline       *session.Timeline
	edits          int
	storageFailing bool
	coordinates    words.Coordinates
}

func newNavigator(env Environment, messages ui.Messages, clock clock) navigator {
	coordinates, _, _ := env.Storage.Get(coordinatesKey)
	return navigator{
		storage:     env.Storage,
		tab:         env.Tab,
		address:     addressBar{Address: env.Address, clock: clock, messages: messages},
		messages:    messages,
		embedded:    env.isEmbedded,
		timeline:    session.NewTimeline(examples.Welcome()), // until start, for the parts that are being made
		coordinates: coordinates == rowColumn,
	}
}

// start opens the link in the address, else the last board, else the welcome.
func (n *navigator) start() {
	fragment := n.address.Fragment()
	link, err := n.read(fragment)
	switch {
	case fragment == "":
		n.timeline = session.NewTimeline(n.lastBoard())
	case err != nil:
		n.timeline = session.NewTimeline(n.lastBoard())
		n.messages.Complain(err)
		return // the address stays, so that it can be corrected
	case n.address.Depth() > 0: // the page wrote it itself, so this is a reload or a restored tab
		n.restore(fragment, link)
	default:
		n.timeline = session.NewTimeline(link)
	}
	n.record()
}

func (n *navigator) lastBoard() notation.Link {
	if last, found := session.Last(n.storage); found {
		if link, err := n.resumed(last); err == nil {
			return link
		}
	}
	return examples.Welcome()
}

func (n *navigator) restore(fragment string, link notation.Link) {
	link, _ = n.resumed(link) // it has just been completed
	saved, found := session.SavedTimeline(n.tab)
	if found && saved.Seek(fragment) {
		n.timeline = saved
		n.timeline.Replace(link)
	} else {
		n.timeline = session.NewTimeline(link)
	}
}

// saveTimeline keeps Undo and Redo for a reload. Where the storage is full or
// blocked, the browser's own entries still lead back.
func (n *navigator) saveTimeline() { n.timeline.Save(n.tab) }

// FollowAddress moves with the browser, after Back, Forward or typing.
func (n *navigator) FollowAddress() {
	moved := n.address.arrived()
	fragment := n.address.Fragment()
	switch {
	case fragment == "", n.timeline.Travel(moved):
	case moved != 0 && n.timeline.Has(fragment):
		// Undo or Redo has already gone to the timeline's end, and left this entry over.
		if moved < 0 && n.address.skipBack() {
			return
		}
	default:
		link, err := n.read(fragment)
		if err != nil {
			n.messages.Complain(err)
			return
		}
		if moved < 0 {
			n.timeline.Prepend(link)
		} else {
			n.timeline.Edit(link)
		}
	}
	n.messages.Dismiss()
	n.record()
}

func (n *navigator) read(fragment string) (notation.Link, error) {
	link, err := notation.ParseLink(fragment)
	if err == nil {
		delete(link.Extra, embedKey) // it says how to show the state, and is no part of it
		link, err = n.Completed(link)
	}
	if err == nil && n.embedded {
		link, err = n.Completed(answerable(link))
	}
	if err != nil {
		return link, fmt.Errorf("this link cannot be opened: %w", err)
	}
	return link, nil
}

// record stores the state, and shows it in the address.
func (n *navigator) record() {
	n.store()
	n.address.replace(n.timeline.Fragment())
}

func (n *navigator) store() {
	n.edits++
	err := session.Remember(n.storage, n.timeline)
	if err != nil && !n.storageFailing {
		n.messages.Notify("This browser's storage is full or blocked, so the board is kept in the address only.")
	}
	n.storageFailing = err != nil
}

func (n *navigator) find(name notation.Mode) (mode, bool) {
	i := slices.IndexFunc(n.modes, func(m mode) bool { return m.row.Name == name })
	return n.modes[max(i, 0)], i >= 0
}

func (n *navigator) current() mode {
	m, _ := n.find(n.Link().Mode)
	return m
}

// resumed completes a link that the user comes back to, which its mode may exchange for another.
func (n *navigator) resumed(link notation.Link) (notation.Link, error) {
	m, _ := n.find(link.Mode)
	link, err := n.Completed(link)
	resumer, resumes := m.Mode.(ui.Resumer)
	if err != nil || !resumes {
		return link, err
	}
	if other, err := n.Completed(resumer.Resume(link)); err == nil {
		return other, nil
	}
	return link, nil
}

func (n *navigator) switchMode(name notation.Mode) {
	if name == n.Link().Mode {
		return
	}
	if link, err := n.resumed(n.LastOf(name)); err == nil {
		n.Edit(link)
	}
}

func (n *navigator) dropDraft() { n.timeline.DropDraft() }

// The methods below are those of ui.Page.

func (n *navigator) Mode() ui.Mode                  { return n.current().Mode }
func (n *navigator) Link() notation.Link            { return n.timeline.Shown() }
func (n *navigator) Current() notation.Link         { return n.timeline.Current() }
func (n *navigator) Storage() ui.Storage            { return n.storage }
func (n *navigator) Coordinates() words.Coordinates { return n.coordinates }

func (n *navigator) SetCoordinates(c words.Coordinates) {
	n.coordinates = c
	stored := "chess"
	if c == words.RowColumn {
		stored = rowColumn
	}
	n.storage.Set(coordinatesKey, stored) // where storage fails, it lasts for this visit
}

func (n *navigator) Edit(link notation.Link) {
	if n.timeline.Edit(link) {
		n.messages.Dismiss()
		n.store()
		n.address.plan(n.timeline.Fragment(), n.timeline.Length())
	}
}

func (n *navigator) EditBy(link notation.Link, done bool) {
	if done {
		n.Edit(link)
	} else {
		n.timeline.Draft(link)
	}
}

func (n *navigator) Replace(link notation.Link) {
	if n.timeline.Replace(link) {
		n.record()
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
	if link, shown := n.timeline.LastOf(name); shown {
		return link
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

func (e edits) CanUndo() bool { return e.n.timeline.CanUndo() }
func (e edits) CanRedo() bool { return e.n.timeline.CanRedo() }
func (e edits) Undo()         { e.travel(e.n.timeline.Undo) }
func (e edits) Redo()         { e.travel(e.n.timeline.Redo) }

func (e edits) travel(step func()) {
	step()
	e.n.messages.Dismiss()
	e.n.record()
}
