// Package howmany is the panel for a K that is no number: any, the most or the fewest.
package howmany

import (
	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"

	"rookery/app/internal/place"
	"rookery/app/internal/view/editor"
	"rookery/app/internal/view/panel"
	"rookery/app/internal/view/ui"
	"rookery/solver/board"
)

type howMany struct {
	panel.Base
	lastK int // to go back to from any number
}

// New returns the panel.
func New(base panel.Base) panel.Panel { return &howMany{Base: base, lastK: 1} }

// Refresh remembers the last K that was a number, or that a best K came to.
func (p *howMany) Refresh() {
	if k := p.Answer().Problem.K; k >= 0 {
		p.lastK = k
	}
}

func (p *howMany) Render() goapp.UI {
	link := p.Link()
	if why := place.WhyKIsFixed(link); why != "" {
		return ui.Stack(ui.Remark(why).ID("k-fixed"))
	}
	choice := func(id, label string, chosen bool, choose func()) goapp.UI {
		return ui.Pressed(ui.TextButton(id, "", label, choose), chosen)
	}
	aim := func(aim place.Aim) func() { return func() { p.Edit(place.Aimed(p.Current(), aim)) } }
	return ui.Stack(ui.SegmentsOf("how-many", "How many pieces",
		choice("exact-k", "Exactly K", link.K >= 0, func() { editor.SetK(p, p.lastK) }),
		choice("any-k", "Any", link.K == board.AnyK, func() { editor.SetK(p, board.AnyK) }),
		choice("most-k", "Most", link.K == board.MostK, aim(place.Most)),
		choice("fewest-k", "Fewest", link.K == board.FewestK, aim(place.Fewest)),
	))
}
