// Package heat is the panel of the heat map: how many placements use each square.
package heat

import (
	"strconv"

	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"

	"rookery/app/internal/place"
	"rookery/app/internal/scene"
	"rookery/app/internal/view/panel"
	"rookery/app/internal/view/ui"
)

type heat struct{ panel.Base }

// New returns the panel.
func New(base panel.Base) panel.Panel { return &heat{base} }

func (p *heat) Toggled(open bool) {
	if p.Explorer().ShowHeat(open); open {
		p.RevealBoard()
	}
}

func (p *heat) Render() goapp.UI {
	r := p.Report()
	work := ui.Work(p, "heat", "Making the heat map", r.Heat)
	switch {
	case r.IsNone():
		return ui.Stack(work, ui.Remark("With no placement, no square is used."))
	case !r.HasHeat():
		return ui.Stack(work)
	case r.Overlay != place.HeatOverlay:
		return ui.Stack(work, ui.Row(ui.TextButton("show-heat", "", "Show it on the board", func() { p.Toggled(true) })))
	}
	if noise, estimated := r.HeatError(); estimated {
		return ui.Stack(work, goapp.Div().ID("heat-legend").Class("legend").Body(ramp(r)), ui.Remark(
			"An estimate by sampling of the share of the placements that use each square, typically within "+
				strconv.FormatFloat(max(100*noise, 0.1), 'f', 1, 64)+" percentage points.").ID("heat-estimate"))
	}
	return ui.Stack(
		work,
		goapp.Div().ID("heat-legend").Class("legend").Body(
			ramp(r),
			ui.LegendEntry("always", "★", "in every placement"),
			ui.LegendEntry("never", "×", "in none: a dead end"),
		),
		ui.Remark("The share of the placements that use each square. Point at a square for its exact figure; on a touch screen, press Lock under the board first."),
	)
}

func ramp(r place.Report) goapp.UI {
	low, high, found := r.HeatRange()
	switch {
	case !found:
		return goapp.Div()
	case low == high:
		return ui.LegendEntry("heat-"+strconv.Itoa(scene.HeatSteps/2), "", "in "+place.Percent(low)+" of them")
	}
	from, to := place.PercentRange(low, high)
	steps := []goapp.UI{goapp.Span().Text(from)}
	for step := 1; step <= scene.HeatSteps; step++ {
		steps = append(steps, goapp.Span().Class("swatch heat-"+strconv.Itoa(step)))
	}
	return goapp.Div().Class("ramp").Body(append(steps, goapp.Span().Text(to))...)
}
