package sequence

import (
	"fmt"
	"math"
	"strings"

	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"

	"rookery/app/internal/view/ui"
	"rookery/app/internal/words"
	"rookery/solver/table"
)

// The plot's box, and in it the edges of the axes.
const (
	plotWidth, plotHeight = 320, 150
	plotLeft, plotRight   = 46, 308
	plotTop, plotBottom   = 10, 128
)

// A point is a term: its n, or its K in a triangle, and its logarithm to base 10.
type point struct {
	x   int
	log float64
}

// A curve joins its points, and has a gap where a term is 0.
type curve struct {
	points      []point
	conjectured bool
}

// A plot has the x from first to last, and the values from 1 to 10^decades.
type plot struct {
	curves      []curve
	variable    string
	first, last int
	decades     int
}

func (p *sequence) plot() goapp.UI {
	t := &p.terms
	rows := t.rows()
	caption := "The terms on a logarithmic scale, without any zeros."
	drawing := plotOfTerms(t.table.Range, rows)
	if t.table.Ask == table.Polynomial {
		caption = "The counts on a logarithmic scale, with a curve for each n."
		drawing = plotOfTriangle(rows)
	} else if len(rows) > len(t.computed) {
		caption = "The terms on a logarithmic scale; conjectured ones are dashed."
	}
	return goapp.Div().ID("sequence-plot").Body(goapp.Raw(drawing.svg()), ui.Remark(caption))
}

func plotOfTerms(asked table.Range, rows []table.Row) plot {
	p := plot{variable: "n", first: asked.First, last: asked.Last, curves: []curve{{}, {conjectured: true}}}
	computed, conjectured := &p.curves[0], &p.curves[1]
	for _, row := range rows {
		term := p.include(row.N, row.Values[0])
		if row.Conjectured {
			conjectured.points = append(conjectured.points, term)
		} else {
			computed.points = append(computed.points, term)
			conjectured.points = []point{term} // it starts from the last that is known
		}
	}
	return p
}

func plotOfTriangle(rows []table.Row) plot {
	p := plot{variable: "K"}
	for _, row := range rows {
		var counts curve
		for k, value := range row.Values {
			counts.points = append(counts.points, p.include(k, value))
		}
		p.curves = append(p.curves, counts)
	}
	return p
}

// include widens the axes to hold a term.
func (p *plot) include(x int, decimal string) point {
	term := point{x, words.Log10(decimal)}
	p.last = max(p.last, x)
	if term.isShown() {
		p.decades = max(p.decades, int(math.Ceil(term.log)))
	}
	return term
}

// isShown is false for 0 and below, which have no logarithm.
func (term point) isShown() bool { return term.log >= 0 }

func (p plot) x(value int) float64 {
	return plotLeft + (plotRight-plotLeft)*float64(value-p.first)/float64(max(1, p.last-p.first))
}

func (p plot) y(log float64) float64 {
	return plotBottom - (plotBottom-plotTop)*log/float64(max(1, p.decades))
}

func (p plot) svg() string {
	var markup strings.Builder
	fmt.Fprintf(&markup, `<svg class="plot" viewBox="0 0 %d %d" aria-hidden="true">`, plotWidth, plotHeight)
	for _, decade := range ticks(0, max(1, p.decades)) {
		y := p.y(float64(decade))
		fmt.Fprintf(&markup, `<path class="rule" d="M%d %.1fH%d"/>`, plotLeft, y, plotRight)
		fmt.Fprintf(&markup, `<text x="%d" y="%.1f" text-anchor="end">%s</text>`, plotLeft-6, y+4, powerOfTen(decade))
	}
	fmt.Fprintf(&markup, `<text x="%d" y="%d" text-anchor="end">%s</text>`, plotLeft-18, plotHeight-4, p.variable)
	for _, x := range ticks(p.first, p.last) {
		fmt.Fprintf(&markup, `<text x="%.1f" y="%d" text-anchor="middle">%d</text>`, p.x(x), plotHeight-4, x)
	}
	for _, c := range p.curves {
		line, dots := p.paths(c)
		if c.conjectured {
			fmt.Fprintf(&markup, `<path class="line dashed" d="%s"/>`, line)
		} else {
			fmt.Fprintf(&markup, `<path class="line" d="%s"/><path class="dots" d="%s"/>`, line, dots)
		}
	}
	return markup.String() + "</svg>"
}

// paths draws each dot as a stroke of no length with round ends.
func (p plot) paths(c curve) (line, dots []byte) {
	command := 'M'
	for _, term := range c.points {
		if !term.isShown() {
			command = 'M'
			continue
		}
		x, y := p.x(term.x), p.y(term.log)
		line = fmt.Appendf(line, "%c%.1f %.1f", command, x, y)
		dots = fmt.Appendf(dots, "M%.1f %.1fh0", x, y)
		command = 'L'
	}
	return line, dots
}

func powerOfTen(exponent int) string {
	if exponent <= 2 {
		return "1" + strings.Repeat("0", exponent)
	}
	return "10" + words.Superscript(exponent)
}

// ticks returns a few round numbers from low to high.
func ticks(low, high int) (values []int) {
	step := roundStep(high - low)
	for value := (low + step - 1) / step * step; value <= high; value += step {
		values = append(values, value)
	}
	return values
}

// roundStep is the first of 1, 2, 5, 10, 20, 50… that crosses a length in a few steps.
func roundStep(length int) int {
	const mostSteps = 6
	for scale := 1; ; scale *= 10 {
		for _, digit := range []int{1, 2, 5} {
			if digit*scale*mostSteps >= length {
				return digit * scale
			}
		}
	}
}
