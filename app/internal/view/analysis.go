package view

import (
	"fmt"
	"strconv"

	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"

	"rookery/app/internal/art"
	"rookery/app/internal/desk"
	"rookery/app/internal/export"
	"rookery/app/internal/place"
	"rookery/app/internal/scene"
	"rookery/app/internal/words"
)

func (m *placeMode) polynomialFold() goapp.UI {
	return m.fold("polynomial", "Every K: the polynomial", m.explorer.Polynomial, func(open bool) { m.explorer.Polynomial = open }, func() []goapp.UI {
		result := m.report.Polynomial
		body, counts := []goapp.UI{m.work("polynomial", "Counting for every K", result)}, result.Numbers
		if result.State != desk.Done {
			return body
		}
		if len(counts) == 0 {
			return append(body, remark("No K has a placement, so the polynomial is 0."))
		}
		return append(body,
			goapp.Raw(place.Typeset(counts)),
			m.chart(counts),
			remark("Placements for each K, on a log scale. Pick a bar to set K."),
			row(
				pressed(m.textButton("polynomial-table", "", "Table", func() { m.wholeTable = !m.wholeTable }), m.wholeTable),
				m.textButton("copy-polynomial", art.Copy, "Text", func() { m.copyText("the polynomial", export.PolynomialText(counts)) }).Aria("label", "Copy as text"),
				m.textButton("copy-latex", art.Copy, "LaTeX", func() { m.copyText("the polynomial", export.PolynomialLaTeX(counts)) }).Aria("label", "Copy as LaTeX"),
			),
			goapp.If(m.wholeTable, func() goapp.UI { return goapp.Raw(place.Table(counts)) }),
		)
	})
}

// chart is a slider over K that looks like a bar chart.
func (m *placeMode) chart(counts []string) goapp.UI {
	last := len(counts) - 1
	k := min(m.link().K, last)
	return goapp.Div().ID("chart").Class("chart").Role("slider").TabIndex(0).Aria("label", "K").
		Aria("valuemin", "0").Aria("valuemax", strconv.Itoa(last)).Aria("valuenow", strconv.Itoa(k)).
		Aria("valuetext", fmt.Sprintf("K = %d: %s", k, words.BigCount(counts[k], "placement"))).
		On(m.handle("click", "chart", func(e goapp.Event) {
			if bar, err := strconv.Atoi(e.Get("target").Get("dataset").Get("k").String()); err == nil {
				m.setK(bar)
			}
		})).
		On(m.handle("keydown", "chart", func(e goapp.Event) {
			k := min(m.link().K, last)
			moves := map[string]int{"ArrowLeft": k - 1, "ArrowDown": k - 1, "ArrowRight": k + 1, "ArrowUp": k + 1, "Home": 0, "End": last}
			if to, found := moves[e.Get("key").String()]; found {
				e.PreventDefault()
				m.setK(min(max(to, 0), last))
			}
		})).
		Body(goapp.Raw(place.Chart(counts, m.link().K)))
}

func (m *placeMode) heatFold() goapp.UI {
	return m.fold("heat", "Heat map", m.explorer.Heat, m.explorer.ShowHeat, func() []goapp.UI {
		r := m.report
		body := []goapp.UI{m.work("heat", "Making the heat map", r.Heat)}
		switch {
		case r.IsNone():
			return append(body, remark("With no placement, no square is used."))
		case r.Heat.State != desk.Done || r.Total() == nil:
			return body
		case r.Overlay != place.HeatOverlay:
			return append(body, row(m.textButton("show-heat", "", "Show it on the board", func() { m.explorer.ShowHeat(true) })))
		}
		var ramp []goapp.UI
		if low, high, found := r.HeatRange(); found {
			ramp = append(ramp, goapp.Span().Text(place.Percent(low)))
			for step := 1; step <= scene.HeatSteps; step++ {
				ramp = append(ramp, goapp.Span().Class("swatch heat-"+strconv.Itoa(step)))
			}
			ramp = append(ramp, goapp.Span().Text(place.Percent(high)))
		}
		return append(body,
			goapp.Div().ID("heat-legend").Class("legend").Body(
				goapp.Div().Class("ramp").Body(ramp...),
				legendEntry("always", "★", "in every placement"),
				legendEntry("never", "×", "in none: a dead end"),
			),
			remark("The share of the placements that use each square. Point at a square for its exact figure; on a touch screen, press the eye under the board first."),
		)
	})
}

func legendEntry(class, symbol, meaning string) goapp.UI {
	return goapp.Div().Body(goapp.Span().Class("swatch "+class).Text(symbol), goapp.Span().Text(meaning))
}

func (m *placeMode) symmetryFold() goapp.UI {
	return m.fold("symmetry", "Symmetry", m.explorer.Classes, func(open bool) { m.explorer.Classes = open }, func() []goapp.UI {
		result := m.report.Classes
		body := []goapp.UI{m.work("symmetry", "Counting the classes", result)}
		if result.State != desk.Done {
			return body
		}
		classes := result.Numbers[0]
		return append(body,
			goapp.Div().Class("figures").Body(
				goapp.P().Body(goapp.Strong().ID("classes").DataSet("value", classes).Text(words.BigCount(classes, "class")), goapp.Text(" of placements")),
				m.wholeNumber("classes", classes),
			),
			remark("Two placements are in one class if a rotation or reflection that keeps this board the same turns one into the other."),
		)
	})
}
