package ui

import (
	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"

	"rookery/app/internal/scene"
	"rookery/app/internal/session"
	"rookery/solver/board"
	"rookery/solver/notation"
)

// A Mode is one of the page's views of the board. Its Render draws the panel
// beside the board. Render, Toolbar and Scene change nothing.
type Mode interface {
	goapp.Composer
	Refresher
	// Complete checks a link of this mode, and fills in what it leaves out.
	Complete(notation.Link) (notation.Link, error)
	Scene() scene.Scene
	// Toolbar stands above the board.
	Toolbar() []goapp.UI
	// Stroke takes a gesture on the board: as it grows, and then once done.
	Stroke(s session.Stroke, done bool)
	Keys() []Shortcut
}

// A Dialog is a modal sheet. Its Render draws the body, with DialogBody.
type Dialog interface {
	goapp.Composer
	// Open prepares it to be shown. with is nil from the header's button.
	Open(with any)
}

// A Shortcut is a key, as KeyboardEvent.key spells it in lower case, and what it does.
type Shortcut struct {
	Key, Label string
	Do         func()
}

// What a mode or a dialog may be besides.
type (
	// A Refresher asks the scheduler for what it will show, after each event. Of
	// the modes only the one on show is refreshed; a dialog is, open or not.
	Refresher interface{ Refresh() }
	// A Starter listens to the browser from the moment that the page is live.
	Starter interface{ Start() }

	// An Undoer is a history. A mode that is one has Undo and Redo to itself.
	Undoer interface {
		CanUndo() bool
		CanRedo() bool
		Undo()
		Redo()
	}
	// A Resumer may exchange its stored last link, when the user returns without an address.
	Resumer interface {
		Resume(notation.Link) notation.Link
	}
	// An Adopter may take an imported board as its own, so that the user stays in the mode.
	Adopter interface {
		Adopt(notation.Link) (notation.Link, bool)
	}
	// A Captioner shows something right under the board.
	Captioner interface{ Caption() goapp.UI }
	// A Hinter says under the board how to use the tool in hand, while no square is pointed at.
	Hinter interface{ Hint() string }
	// A Detailer has more to say about the square pointed at than the scene does.
	Detailer interface {
		Detail(board.Square) (string, bool)
	}

	// A Titler is a dialog whose title depends on what it shows.
	Titler interface{ Title() string }
	// An Escaper is a dialog that may use Escape itself, and reports whether it did.
	Escaper interface{ Escape() bool }
	// A Worker is a dialog whose work goes on while it is closed. Busy is then its button's label, and else "".
	Worker interface{ Busy() string }
)
