// Package polynomial is the panel with the count for every K.
package polynomial

import (
	"fmt"
	"strconv"

	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"

	"rookery/app/internal/art"
	"rookery/app/internal/export"
	"rookery/app/internal/place"
	"rookery/app/internal/scheduler"
	"rookery/app/internal/view/editor"
	"rookery/app/internal/view/panel"
	"rookery/app/internal/view/ui"
)

type polynomial struct {
	panel.Base
	wholeTable bool
}

// New returns the panel.
func New(base panel.Base) panel.Panel { return &polynomial{Base: base} }

func (p *polynomial) Toggled(open bool) { p.Explorer().Polynomial = open }

func (p *polynomial) Render() goapp.UI {
	result := p.Report().Polynomial
	work, counts := ui.Work(p, "polynomial", "Counting for every K", result), result.Numbers
	bars, margin := p.Report().Bars()
	if result.State != scheduler.Done && bars == nil {
		return ui.Stack(work)
	}
	if result.State != scheduler.Done {
		return ui.Stack(work, goapp.Div(), p.chart(bars).Class("estimate"), ui.Remark(fmt.Sprintf(
			"Estimates by sampling, each within %s, on a log scale. Beyond %d pieces sampling cannot tell. Pick a bar to set K.", margin, len(bars)-1)).ID("polynomial-estimate"))
	}
	if len(counts) == 0 {
		return ui.Stack(work, ui.Remark("No K has a placement, so the polynomial is 0."))
	}
	return ui.Stack(
		work,
		goapp.Raw(place.Typeset(counts)),
		p.chart(bars),
		ui.Remark("Placements for each K, on a log scale. Pick a bar to set K."),
		ui.Row(
			ui.Pressed(ui.TextButton("polynomial-table", "", "Table", func() { p.wholeTable = !p.wholeTable }), p.wholeTable),
			ui.TextButton("copy-polynomial", art.Copy, "Text", func() { ui.CopyText(p, "the polynomial", export.PolynomialText(counts)) }).Aria("label", "Copy as text"),
			ui.TextButton("copy-latex", art.Copy, "LaTeX", func() { ui.CopyText(p, "the polynomial", export.PolynomialLaTeX(counts)) }).Aria("label", "Copy as LaTeX"),
		),
		goapp.If(p.wholeTable, func() goapp.UI { return goapp.Raw(place.Table(counts)) }),
	)
}

// chart is a slider over K that looks like a bar chart.
func (p *polynomial) chart(bars []place.Bar) goapp.HTMLDiv {
	last := len(bars) - 1
	within := func(k int) int { return min(max(k, 0), last) }
	k := within(p.Link().K)
	return goapp.Div().ID("chart").Class("chart").Role("slider").TabIndex(0).Aria("label", "K").
		Aria("valuemin", "0").Aria("valuemax", strconv.Itoa(last)).Aria("valuenow", strconv.Itoa(k)).
		Aria("valuetext", fmt.Sprintf("K = %d: %s", k, bars[k].Says)).
		On(ui.Handle("chart", "click", func(e goapp.Event) {
			if bar, err := strconv.Atoi(e.Get("target").Get("dataset").Get("k").String()); err == nil {
				editor.SetK(p, bar)
			}
		})).
		On(ui.Handle("chart", "keydown", func(e goapp.Event) {
			k := within(p.Link().K)
			moves := map[string]int{"ArrowLeft": k - 1, "ArrowDown": k - 1, "ArrowRight": k + 1, "ArrowUp": k + 1, "Home": 0, "End": last}
			if to, found := moves[e.Get("key").String()]; found {
				e.PreventDefault()
				editor.SetK(p, within(to))
			}
		})).
		Body(goapp.Raw(place.Chart(bars, p.Link().K)))
}
