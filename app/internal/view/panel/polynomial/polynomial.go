// Package polynomial is the panel with the count for every K.
package polynomial

import (
	"fmt"
	"strconv"

	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"

	"rookery/app/internal/art"
	"rookery/app/internal/export"
	"rookery/app/internal/place"
	"rookery/app/internal/protocol"
	"rookery/app/internal/scheduler"
	"rookery/app/internal/view/editor"
	"rookery/app/internal/view/panel"
	"rookery/app/internal/view/ui"
	"rookery/app/internal/words"
	"rookery/solver/board"
)

// A subject is what is counted for each K.
type subject struct {
	ask     protocol.Ask
	noun    string
	heading string
}

var (
	placements = subject{protocol.Polynomial, "placement", "Placements"}
	classes    = subject{protocol.ClassPolynomial, "class", "Symmetry classes"}
)

type polynomial struct {
	panel.Base
	subject    subject
	wholeTable bool

	exact     scheduler.Result
	estimator place.Estimator
	estimates protocol.Estimates
	drawing   drawing
}

// A drawing is the chart's markup, which on a large board is too slow to make at every event.
type drawing struct {
	source source
	bars   []bar
	svg    string
}

type source struct {
	question protocol.Question
	done     bool
	estimate any
	k        int
}

// New returns the panel.
func New(base panel.Base) panel.Panel { return &polynomial{Base: base, subject: placements} }

func (p *polynomial) Refresh() {
	everyK := p.Link()
	if _, fixed := everyK.Board.FixedK(); fixed {
		return
	}
	everyK.K = board.AnyK
	p.exact = p.Scheduler().Ask(p.subject.ask.Of(everyK))
	var estimate scheduler.Result
	if p.subject == placements {
		estimate = p.estimator.Ask(everyK, p.exact, p.Scheduler())
	}
	p.estimates, _ = protocol.Estimate.Result(estimate.Answer)
	from := source{p.exact.Question, p.exact.State == scheduler.Done, estimate.Value, p.Answer().Problem.K}
	if from != p.drawing.source {
		bars := p.bars()
		p.drawing = drawing{from, bars, chart(bars, from.k)}
	}
}

func (p *polynomial) bars() (bars []bar) {
	if p.exact.State == scheduler.Done {
		for _, count := range p.exact.Numbers {
			bars = append(bars, bar{words.Log10(count), words.BigCount(count, p.subject.noun)})
		}
		return bars
	}
	for _, log10 := range p.estimates.Polynomial {
		says := "no estimate"
		if log10 >= 0 {
			says = "about " + place.About(float64(log10)) + " placements, estimated"
		}
		bars = append(bars, bar{float64(log10), says})
	}
	return bars
}

func (p *polynomial) Render() goapp.UI {
	if why := place.WhyKIsFixed(p.Link()); why != "" {
		return ui.Stack(ui.Remark(why + " So there is no other K to count.").ID("polynomial-refusal"))
	}
	head := []goapp.UI{
		ui.SegmentsOf("polynomial-of", "What to count", p.subjectButton("placements", placements), p.subjectButton("classes", classes)),
		ui.Work(p, "polynomial", "Counting for every K", p.exact),
	}
	return ui.Stack(append(head, p.results()...)...)
}

func (p *polynomial) subjectButton(id string, s subject) goapp.UI {
	return ui.Pressed(ui.TextButton("polynomial-of-"+id, "", s.heading, func() { p.subject = s }), p.subject == s)
}

func (p *polynomial) results() []goapp.UI {
	isExact, bars := p.exact.State == scheduler.Done, p.drawing.bars
	switch {
	case !isExact && bars == nil:
		return nil
	case !isExact:
		about := fmt.Sprintf("Estimates by sampling, each within %s, on a log scale. Beyond %d pieces sampling cannot tell. Pick a bar to set K.",
			place.Margin(float64(p.estimates.PolynomialError)), len(bars)-1)
		return []goapp.UI{p.slider().Class("estimate"), ui.Remark(about).ID("polynomial-estimate")}
	case bars == nil:
		return []goapp.UI{ui.Remark("No K has a placement, so the polynomial is 0.")}
	}
	counts := p.exact.Numbers
	copyAs := func(id, form string, write func([]string) string) goapp.UI {
		return ui.TextButton(id, art.Copy, form, func() { ui.CopyText(p, "the polynomial", write(counts)) }).Aria("label", "Copy as "+form)
	}
	return []goapp.UI{
		p.slider(),
		ui.Remark(p.subject.heading + " for each K, on a log scale. Pick a bar to set K."),
		goapp.Raw(typeset(counts)),
		ui.Row(
			ui.Pressed(ui.TextButton("polynomial-table", "", "Table", func() { p.wholeTable = !p.wholeTable }), p.wholeTable),
			copyAs("copy-polynomial", "Text", export.PolynomialText),
			copyAs("copy-latex", "LaTeX", export.PolynomialLaTeX),
		).Class("spread"),
		goapp.If(p.wholeTable, func() goapp.UI { return goapp.Raw(table(p.subject.heading, counts)) }),
	}
}

// slider chooses K, and looks like a bar chart.
func (p *polynomial) slider() goapp.HTMLDiv {
	bars := p.drawing.bars
	k := p.onChart(p.Answer().Problem.K)
	return goapp.Div().ID("chart").Class("chart").Role("slider").TabIndex(0).Aria("label", "K").
		Aria("valuemin", "0").Aria("valuemax", strconv.Itoa(len(bars)-1)).Aria("valuenow", strconv.Itoa(k)).
		Aria("valuetext", fmt.Sprintf("K = %d: %s", k, bars[k].says)).
		On(ui.Handle("chart", "click", p.onClick)).
		On(ui.Handle("chart", "keydown", p.onKey)).
		Body(goapp.Raw(p.drawing.svg))
}

// onChart returns the nearest K that has a bar.
func (p *polynomial) onChart(k int) int { return max(min(k, len(p.drawing.bars)-1), 0) }

func (p *polynomial) onClick(e goapp.Event) {
	k, err := strconv.Atoi(e.Get("target").Get("dataset").Get("k").String())
	if err == nil {
		editor.SetK(p, k)
	}
}

func (p *polynomial) onKey(e goapp.Event) {
	k := p.onChart(p.Answer().Problem.K)
	switch e.Get("key").String() {
	case "ArrowLeft", "ArrowDown":
		k--
	case "ArrowRight", "ArrowUp":
		k++
	case "Home":
		k = 0
	case "End":
		k = len(p.drawing.bars)
	default:
		return
	}
	e.PreventDefault()
	editor.SetK(p, p.onChart(k))
}
