// Package panel is what Place and its panels know of each other. A panel is a
// package under this one, and a row in Place's table. It owns its questions,
// its state, its words and its overlay, and knows no other panel.
package panel

import (
	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"

	"rookery/app/internal/learn"
	"rookery/app/internal/place"
	"rookery/app/internal/scene"
	"rookery/app/internal/view/editor"
	"rookery/app/internal/view/ui"
	"rookery/solver/board"
)

// Place is the mode, as a panel sees it.
type Place interface {
	// Answer is the count on the first screen. Its Problem is what to ask further questions of.
	Answer() place.Answer
	// Ways is the placement on the board, and the list that it is from.
	Ways() *place.Ways
	// PickTool takes a tool in hand, such as one that the panel brings.
	PickTool(id string)
	// OpenPanel shows a panel by its id.
	OpenPanel(id string)
}

// A Panel draws its controls, with ui.Stack. If it is a ui.Refresher it is
// refreshed while it is open, after the count and the placements.
type Panel = goapp.Composer

// A Base is embedded by each panel.
type Base struct {
	ui.Component
	Place
	ID string // of its row in the table
}

// What a panel may be besides.
type (
	// A Toggler is told when it opens, and when it closes.
	Toggler interface{ Toggled(open bool) }
	// A Toolbox adds tools to the board's, whether it is open or not.
	Toolbox interface{ Tools() []editor.Tool }
	// An Overlayer has something to show on the board in place of the placement.
	// It does so while it is open, until the user chooses a placement.
	Overlayer interface{ Overlay() (Overlay, bool) }
	// A Linker keeps its state in the link, under a key and those that start
	// with that key and a dash. It opens when a link arrives that has the key.
	Linker interface{ LinkKey() string }
	// A Noter has a line under the answer, whether it is open or not.
	Noter interface {
		// RefreshNote is Refresh for that line.
		RefreshNote()
		Note() goapp.UI
	}
)

// An Overlay is what a panel shows on the board.
type Overlay struct {
	Label string // in place of "Showing way 1"
	Hint  string // in place of the tool's, if not ""
	Draw  func(*scene.Scene)
	// Detail, if set, has more to say about a square than the scene does.
	Detail func(board.Square) (string, bool)
}

// ShowOverlay is a button that gives the board back to the open panel. It is there while the user browses.
func (b *Base) ShowOverlay() goapp.UI {
	if !b.Ways().IsBrowsing() {
		return ui.Row()
	}
	return ui.Row(ui.TextButton("show-"+b.ID, "", "Show it on the board", b.Ways().StopBrowsing))
}

// ShowWorking opens the board's derivation in Learn.
func (b *Base) ShowWorking() {
	link := b.Current()
	link.K = b.Answer().Problem.K
	if b.OpenLink(learn.With(link, learn.Working)) {
		ui.Focus(b, "learn-method-working")
	}
}
