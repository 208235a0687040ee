package polynomial

import (
	"fmt"
	"strconv"
	"strings"

	"rookery/app/internal/words"
)

// The markup below holds the solver's digits and nothing that a user wrote.

// typeset writes the polynomial with these counts as HTML. A long one keeps its first and last terms.
func typeset(counts []string) string {
	const head, tail = 10, 4
	var terms []string
	for k, count := range counts {
		if count != "0" {
			terms = append(terms, term(count, k))
		}
	}
	if len(terms) > head+tail+1 {
		terms = append(append(terms[:head:head], "⋯"), terms[len(terms)-tail:]...)
	}
	return `<p id="formula" class="formula"><span>` + strings.Join(terms, "</span> <span>+ ") + `</span></p>`
}

func term(count string, k int) string {
	if k == 0 {
		return words.Short(count)
	}
	power := "<i>x</i>"
	if k > 1 {
		power += "<sup>" + strconv.Itoa(k) + "</sup>"
	}
	if count == "1" {
		return power
	}
	return words.Short(count) + power
}

// table lists every count in full, as HTML.
func table(heading string, counts []string) string {
	var rows strings.Builder
	for k, count := range counts {
		fmt.Fprintf(&rows, `<tr><th scope="row">%d</th><td>%s</td></tr>`, k, words.Grouped(count))
	}
	return `<table id="counts" class="counts"><thead><tr><th scope="col">K</th><th scope="col">` + heading + `</th></tr></thead><tbody>` +
		rows.String() + `</tbody></table>`
}

// A bar is the count for one K.
type bar struct {
	log10 float64 // negative for no bar
	says  string
}

// The chart's plot within its 384 by 150 box. The stub gives a count of 1 a bar.
const (
	plotLeft, plotTop     = 38.0, 10.0
	plotWidth, plotHeight = 342.0, 120.0
	stub                  = 3.0
	mostRules, mostLabels = 4, 13
)

// chart draws the bars as SVG on a log scale. Each bar's column has data-k.
func chart(bars []bar, chosen int) string {
	decades := 1
	for _, b := range bars {
		decades = max(decades, int(max(b.log10, 0))+1)
	}
	y := func(log10 float64) float64 { return plotTop + (plotHeight-stub)*(1-log10/float64(decades)) }
	var svg strings.Builder
	svg.WriteString(`<svg viewBox="0 0 384 150" aria-hidden="true">`)
	for power := 0; power <= decades; power += stride(decades, mostRules) {
		drawRule(&svg, power, y(float64(power)))
	}
	column := plotWidth / float64(len(bars))
	for k, b := range bars {
		x, class := plotLeft+float64(k)*column, "bar"
		fmt.Fprintf(&svg, `<rect class="column" data-k="%d" x="%.2f" width="%.2f" height="150"><title>K = %d: %s</title></rect>`, k, x, column, k, b.says)
		if k == chosen {
			class = "bar chosen"
			fmt.Fprintf(&svg, `<path class="chosen" d="M%.1f 8l-4-7h8z"/>`, x+column/2)
		}
		if b.log10 >= 0 {
			top := y(b.log10)
			fmt.Fprintf(&svg, `<rect class="%s" x="%.2f" y="%.1f" width="%.2f" height="%.1f"/>`, class, x+column*0.1, top, column*0.8, plotTop+plotHeight-top)
		}
		if k%stride(len(bars), mostLabels) == 0 {
			fmt.Fprintf(&svg, `<text x="%.1f" y="145" text-anchor="middle">%d</text>`, x+column/2, k)
		}
	}
	return svg.String() + "</svg>"
}

// stride is the step that picks at most so many of n.
func stride(n, most int) int { return (n + most - 1) / most }

func drawRule(svg *strings.Builder, power int, y float64) {
	label := "1"
	if power > 0 {
		label = "10" + words.Superscript(power)
	}
	fmt.Fprintf(svg, `<path class="rule" d="M%g %.1fh%g"/>`, plotLeft, y, plotWidth)
	fmt.Fprintf(svg, `<text x="%g" y="%.1f" text-anchor="end">%s</text>`, plotLeft-5, y+4, label)
}
