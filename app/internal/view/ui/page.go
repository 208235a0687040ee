// Package ui is what modes, dialogs and panels are built from: the shell as
// they see it, what the shell expects of them, and the shared controls.
package ui

import (
	"time"

	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"

	"rookery/app/internal/scene"
	"rookery/app/internal/scheduler"
	"rookery/app/internal/words"
	"rookery/solver/board"
	"rookery/solver/notation"
)

// A Page is the shell, as a component sees it.
type Page interface {
	Links
	View
	Messages
	Clock
	// Scheduler answers questions. Ask in Refresh: one that is not asked there is given up.
	Scheduler() *scheduler.Scheduler
	Storage() Storage
}

// Links reads and changes the state, which is one link.
type Links interface {
	// Link is the state on the screen, with any stroke under way.
	Link() notation.Link
	// Current is the last finished edit, which a stroke is applied to.
	Current() notation.Link
	// Edit makes link the state, as one step of undo and of the browser's history.
	Edit(link notation.Link)
	// EditBy shows link while a stroke grows, and makes it an edit once it is done.
	EditBy(link notation.Link, done bool)
	// Replace changes the state in place: neither Undo nor Back returns to the old one.
	Replace(link notation.Link)
	// OpenLink is Edit for a link of any mode that may be incomplete or unfit.
	// It says what is wrong, if anything, and reports whether it opened.
	OpenLink(link notation.Link) bool
	// Completed checks a link as its mode would, and fills in what it leaves out.
	Completed(link notation.Link) (notation.Link, error)
	// LastOf returns where the user left a mode, or else its first board.
	LastOf(notation.Mode) notation.Link
	// History is what Undo and Redo walk through in the mode on show.
	History() Undoer
}

// View is what is on show.
type View interface {
	Mode() Mode
	// ShownScene is what the board shows now.
	ShownScene() scene.Scene
	// Pointed is the square under the pointer or the focus, or nil.
	Pointed() *board.Square
	// Drawing reports whether a stroke is under way.
	Drawing() bool
	// Looking reports whether the board only scrolls and inspects.
	Looking() bool
	StopLooking()
	// RevealBoard scrolls the board into view, for a control that draws on it.
	RevealBoard()
	Coordinates() words.Coordinates
	SetCoordinates(words.Coordinates)
	// Shortcuts lists the keys that work now.
	Shortcuts() []Shortcut

	// OpenDialog shows a registered dialog, and hands with to its Open.
	OpenDialog(name string, with any)
	CloseDialog()
	// OpenedDialog names the dialog on show, or is "".
	OpenedDialog() string
	Dialog(name string) Dialog
}

// Messages shows the page's one notice. The next edit clears it.
type Messages interface {
	// Notify says something that needs no action, for long enough to be read.
	Notify(text string)
	// Complain shows an error until it is dismissed.
	Complain(err error)
	Dismiss()
}

// Clock runs code later. Go's own timers must not be used in the page: one
// that is due runs without letting the browser paint.
type Clock interface {
	// Do runs f on the page's goroutine and redraws. A callback from the browser must come through here.
	Do(f func())
	After(wait time.Duration, f func()) (cancel func())
	// AfterDrawing runs f once the DOM shows the present state.
	AfterDrawing(f func())
}

// Storage is localStorage. Its calls fail where it is blocked or full.
type Storage interface {
	Keys() ([]string, error)
	Get(key string) (value string, found bool, err error)
	Set(key, value string) error
	Remove(key string) error
}

// A Component is embedded by each mode, dialog and panel. It is made once and
// keeps its state while it is off the screen. Only its registry puts it in the
// tree, since go-app cannot move a mounted component.
type Component struct {
	goapp.Compo
	Page
	// Redraw is never called. go-app skips a component whose fields are
	// unchanged, and a func always counts as changed.
	Redraw func()
	id     string
}

// On returns the Component to embed in something that lives on page.
func On(page Page) Component { return Component{Page: page, Redraw: func() {}, id: serial()} }

// CompoID keeps go-app from merging two components of one type.
func (c *Component) CompoID() string { return c.id }
