// Package unique is the panel that says of any problem whether it has no, one
// or many solutions, and shows where they differ.
package unique

import (
	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"

	"rookery/app/internal/place"
	"rookery/app/internal/scene"
	"rookery/app/internal/view/panel"
	"rookery/app/internal/view/ui"
)

type unique struct {
	panel.Base
	verdict place.Verdict
}

// New returns the panel.
func New(base panel.Base) panel.Panel { return &unique{Base: base} }

func (p *unique) Refresh() { p.verdict = place.Survey(p.Answer().Problem, p.Scheduler()) }

func (p *unique) Overlay() (panel.Overlay, bool) {
	draw := func(sc *scene.Scene) {
		sc.Put(p.verdict.Examples[0]...)
		p.verdict.Draw(*sc)
	}
	return panel.Overlay{Label: "Showing where they differ", Draw: draw}, p.verdict.HasMany()
}

func (p *unique) Render() goapp.UI {
	about := "This needs no count, so it also answers where there are too many ways to count."
	var show goapp.UI = ui.Row()
	if p.verdict.HasMany() {
		about = "A striped square holds a piece in some solutions and not in others. A wall, a pin or a clue there rules some out."
		show = p.ShowOverlay()
	}
	return ui.Stack(
		ui.Work(p, "unique", "Looking for solutions", p.verdict.Search),
		goapp.P().ID("unique-verdict").Role("status").Body(goapp.Strong().Text(p.verdict.Sentence())),
		ui.Remark(about),
		show,
	)
}
