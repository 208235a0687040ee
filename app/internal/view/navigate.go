package view

import (
	"fmt"
	"time"

	"rookery/app/internal/browser"
	"rookery/app/internal/examples"
	"rookery/app/internal/session"
	"rookery/solver/notation"
)

// address keeps the address bar and the stored board in step with the session.
type address struct {
	pacer          session.Pacer
	waiting        bool // a write is due once the pacer allows it
	storageFailing bool
	// lastOf is each mode's latest state in this tab.
	lastOf map[notation.Mode]notation.Link
}

// start opens the link in the address, else the last board, else the welcome.
func (p *page) start() {
	p.address.lastOf = map[notation.Mode]notation.Link{}
	link := examples.Welcome()
	if last, found := session.Last(browser.Storage{}); found {
		if last, err := p.modes[last.Mode].open(last); err == nil {
			link = last
		}
	}
	p.session = session.New(link)
	if fragment := browser.Fragment(); fragment != "" {
		linked, err := p.readLink(fragment)
		if err != nil {
			p.complain(err) // the address stays, so that it can be corrected
			return
		}
		p.session = session.New(linked)
	}
	p.record(false)
}

// followAddress takes the state from the address, after Back, Forward or typing.
func (p *page) followAddress() {
	if fragment := browser.Fragment(); fragment != "" {
		link, err := p.readLink(fragment)
		if err != nil {
			p.complain(err)
			return
		}
		p.session.Edit(link)
	}
	p.notice = notice{}
	p.record(false)
}

func (p *page) readLink(fragment string) (notation.Link, error) {
	link, err := notation.ParseLink(fragment)
	if err == nil {
		link, err = p.modes[link.Mode].open(link)
	}
	if err != nil {
		return link, fmt.Errorf("this link cannot be opened: %w", err)
	}
	return link, nil
}

// edit makes link the state, as one step of undo and of the browser's history.
func (p *page) edit(link notation.Link) {
	if p.session.Edit(link) {
		p.notice = notice{}
		p.record(true)
	}
}

// editBy shows link while a stroke grows, and makes it an edit once it is done.
func (p *page) editBy(link notation.Link, done bool) {
	if done {
		p.edit(link)
	} else {
		p.session.Draft(link)
	}
}

// openLink is edit for a link of any mode that may be incomplete or unfit. It
// says what is wrong, if anything, and reports whether it opened.
func (p *page) openLink(link notation.Link) bool {
	link, err := p.modes[link.Mode].open(link)
	if err != nil {
		p.complain(err)
		return false
	}
	p.edit(link)
	return true
}

// lastOf returns where the user left a mode, in this tab or an earlier one.
func (p *page) lastOf(name notation.Mode) (notation.Link, bool) {
	if link, found := p.address.lastOf[name]; found {
		return link, true
	}
	return session.LastOf(browser.Storage{}, name)
}

func (p *page) switchMode(name notation.Mode) {
	if last, found := p.lastOf(name); !found || !p.openLink(last) {
		p.openLink(notation.Link{Mode: name})
	}
}

// A moveKeeper is a mode with moves of its own, which are undone before any
// edit is. Each method reports whether there was such a move.
type moveKeeper interface {
	undoMove() bool
	redoMove() bool
}

func (p *page) undo() {
	if m, ok := p.mode().(moveKeeper); !ok || !m.undoMove() {
		p.travel(p.session.Undo)
	}
}

func (p *page) redo() {
	if m, ok := p.mode().(moveKeeper); !ok || !m.redoMove() {
		p.travel(p.session.Redo)
	}
}

func (p *page) travel(step func()) {
	step()
	p.notice = notice{}
	p.record(true)
}

// record stores the state and writes it to the address.
func (p *page) record(push bool) {
	link := p.session.Current()
	p.address.lastOf[link.Mode] = link
	err := session.Remember(browser.Storage{}, link)
	if err != nil && !p.address.storageFailing {
		p.notify("This browser's storage is full or blocked, so the board is kept in the address only.")
	}
	p.address.storageFailing = err != nil
	p.writeAddress(push)
}

func (p *page) writeAddress(push bool) {
	fragment := p.session.Current().String()
	if p.address.waiting || fragment == browser.Fragment() {
		return
	}
	if wait := p.address.pacer.Wait(time.Now()); wait > 0 {
		p.address.waiting = true
		p.host().After(wait, func() {
			p.address.waiting = false
			p.writeAddress(push)
		})
	} else if err := browser.SetFragment(fragment, push); err != nil {
		p.complain(fmt.Errorf("the address could not be updated: %w", err))
	}
}
