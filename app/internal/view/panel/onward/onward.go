// Package onward is the panel that takes the board to Check, Learn, Play and Export.
package onward

import (
	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"

	"rookery/app/internal/learn"
	"rookery/app/internal/view/panel"
	"rookery/app/internal/view/playmode"
	"rookery/app/internal/view/ui"
	"rookery/solver/notation"
)

type onward struct{ panel.Base }

// New returns the panel.
func New(base panel.Base) panel.Panel { return &onward{base} }

func (p *onward) Render() goapp.UI {
	return ui.Stack(ui.Menu(
		ui.MenuItem("check-this", "Check my solution", "An answer or a whole program", func() { p.OpenDialog("check", nil) }),
		ui.MenuItem("show-working", "Show the working", "The count, derived as in a textbook", p.ShowWorking),
		ui.MenuItem("watch-this", "Watch it solved", "Backtracking, step by step", func() { p.OpenLink(learn.With(p.problem(), learn.Backtracking)) }),
		ui.MenuItem("play-this", "Play this board", "As a puzzle, with hints", func() { p.OpenLink(playmode.AsPuzzle(p.problem())) }),
		ui.MenuItem("share-this", "Share or print", "A link, a challenge, a picture or a worksheet", func() { p.OpenDialog("export", nil) }),
	))
}

// problem has a number in place of a best K, which the other modes do not search for.
func (p *onward) problem() notation.Link { return p.Answer().Problem }
