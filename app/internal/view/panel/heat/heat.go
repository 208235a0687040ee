// Package heat is the panel of the heat map: how many placements use each square.
package heat

import (
	"strconv"

	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"

	"rookery/app/internal/place"
	"rookery/app/internal/protocol"
	"rookery/app/internal/scene"
	"rookery/app/internal/scheduler"
	"rookery/app/internal/view/panel"
	"rookery/app/internal/view/ui"
)

type heat struct {
	panel.Base
	exact     scheduler.Result
	estimator place.Estimator
	shown     *heatMap // nil while there is none
	source    source   // of shown
}

// A source tells whether a map must be made anew.
type source struct {
	question protocol.Question
	estimate any // the estimates, which sharpen; nil for an exact map
}

// New returns the panel.
func New(base panel.Base) panel.Panel { return &heat{Base: base} }

func (p *heat) Refresh() {
	a := p.Answer()
	p.exact = p.Scheduler().Ask(protocol.Heat.Of(a.Problem))
	awaited := p.exact
	if awaited.State == scheduler.Done {
		awaited = a.Count.Result // a share needs the total too
	}
	estimate := p.estimator.Ask(a.Problem, awaited, p.Scheduler())
	found, _ := protocol.Estimate.Result(estimate.Answer)
	isExact := awaited.State == scheduler.Done
	from := source{p.exact.Question, estimate.Value}
	switch {
	case a.Count.IsNone(), !isExact && found.Heat == nil:
		p.shown = nil
	case p.shown != nil && from == p.source:
	case isExact:
		p.shown = exactMap(a.Problem.Board, p.exact.Numbers, a.Count.Digits())
	default:
		p.shown = estimatedMap(a.Problem.Board, found)
	}
	p.source = from
}

func (p *heat) Overlay() (panel.Overlay, bool) {
	if p.shown == nil {
		return panel.Overlay{}, false
	}
	return panel.Overlay{
		Label:  "Showing the heat map",
		Hint:   "Each square shows the share of the ways that have a piece on it.",
		Draw:   p.shown.draw,
		Detail: p.shown.detail,
	}, true
}

func (p *heat) Render() goapp.UI {
	work := ui.Work(p, "heat", "Making the heat map", p.exact)
	legend := goapp.Div().ID("heat-legend").Class("legend")
	switch {
	case p.Answer().Count.IsNone():
		return ui.Stack(work, ui.Remark("With no placement, no square is used."))
	case p.shown == nil:
		return ui.Stack(work)
	case p.shown.isEstimate():
		points := strconv.FormatFloat(max(100*p.shown.noise, 0.1), 'f', 1, 64)
		about := "An estimate by sampling of the share of the placements that use each square, typically within " + points + " percentage points."
		return ui.Stack(work, legend.Body(p.ramp()), ui.Remark(about).ID("heat-estimate"), p.ShowOverlay())
	}
	inspecting := "Point at a square for its exact figure."
	if ui.IsTouchScreen() {
		inspecting = "Lock the board and tap a square for its exact figure."
	}
	return ui.Stack(
		work,
		legend.Body(p.ramp(), ui.LegendEntry("always", "★", "in every placement"), ui.LegendEntry("never", "×", "in none: a dead end")),
		ui.Remark("The share of the placements that have a piece on each square. "+inspecting),
		p.ShowOverlay(),
	)
}

// ramp shows the shades between the least share and the greatest.
func (p *heat) ramp() goapp.UI {
	m := p.shown
	switch {
	case !m.hasRange:
		return goapp.Div()
	case m.low == m.high:
		return ui.LegendEntry(m.shade(m.low), "", "in "+percent(m.low)+" of them")
	}
	from, to := percentRange(m.low, m.high)
	steps := []goapp.UI{goapp.Span().Text(from)}
	for step := 1; step <= scene.HeatSteps; step++ {
		steps = append(steps, goapp.Span().Class("swatch", shadeClass(step)))
	}
	return goapp.Div().Class("ramp").Body(append(steps, goapp.Span().Text(to))...)
}
