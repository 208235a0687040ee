package place

import (
	"fmt"
	"strconv"
	"strings"

	"rookery/app/internal/protocol"
	"rookery/app/internal/scheduler"
	"rookery/app/internal/words"
)

// The markup below holds the solver's digits and nothing that a user wrote.

// Typeset writes the polynomial with these counts as HTML. A long one keeps
// its first and last terms.
func Typeset(counts []string) string {
	const head, tail = 10, 4
	var terms []string
	for k, count := range counts {
		if count == "0" {
			continue
		}
		term := words.Short(count)
		if count == "1" && k > 0 {
			term = ""
		}
		if k > 0 {
			term += "<i>x</i>"
		}
		if k > 1 {
			term += "<sup>" + strconv.Itoa(k) + "</sup>"
		}
		terms = append(terms, term)
	}
	if len(terms) > head+tail+1 {
		terms = append(append(terms[:head:head], "⋯"), terms[len(terms)-tail:]...)
	}
	return `<p id="formula" class="formula"><span>` + strings.Join(terms, "</span> <span>+ ") + `</span></p>`
}

// Table lists every count in full, as HTML.
func Table(counts []string) string {
	var rows strings.Builder
	for k, count := range counts {
		fmt.Fprintf(&rows, `<tr><th scope="row">%d</th><td>%s</td></tr>`, k, words.Grouped(count))
	}
	return `<table id="counts" class="counts"><thead><tr><th scope="col">K</th><th scope="col">Placements</th></tr></thead><tbody>` +
		rows.String() + `</tbody></table>`
}

// A Bar is the count for one K.
type Bar struct {
	Log10 float64 // negative for no bar
	Says  string
}

// Bars returns the polynomial for the chart. While it is an estimate, margin is that of its least certain bar.
func (r Report) Bars() (bars []Bar, margin string) {
	if r.Polynomial.State == scheduler.Done {
		for _, count := range r.Polynomial.Numbers {
			bars = append(bars, Bar{words.Log10(count), words.BigCount(count, "placement")})
		}
		return bars, ""
	}
	found, _ := protocol.Estimate.Result(r.PolynomialEstimate.Answer)
	for _, log := range found.Polynomial {
		bar := Bar{float64(log), "no estimate"}
		if log >= 0 {
			bar.Says = "about " + About(bar.Log10) + " placements, estimated"
		}
		bars = append(bars, bar)
	}
	return bars, Margin(float64(found.PolynomialError))
}

// Chart draws the bars as SVG on a log scale. Each bar's column has data-k.
func Chart(bars []Bar, chosen int) string {
	const left, top, width, height = 38.0, 10.0, 342.0, 120.0
	const stub = 3.0 // so that a count of 1 still has a bar
	decades := 1
	for _, bar := range bars {
		decades = max(decades, int(max(bar.Log10, 0))+1)
	}
	y := func(log float64) float64 { return top + (height-stub)*(1-log/float64(decades)) }
	var svg strings.Builder
	svg.WriteString(`<svg viewBox="0 0 384 150" aria-hidden="true">`)
	for power := 0; power <= decades; power += (decades + 3) / 4 {
		label := "1"
		if power > 0 {
			label = "10" + words.Superscript(power)
		}
		at := y(float64(power))
		fmt.Fprintf(&svg, `<path class="rule" d="M%g %.1fh%g"/><text x="%g" y="%.1f" text-anchor="end">%s</text>`, left, at, width, left-5, at+4, label)
	}
	column := width / float64(len(bars))
	for k, bar := range bars {
		x, class := left+float64(k)*column, "bar"
		if k == chosen {
			class = "bar chosen"
		}
		fmt.Fprintf(&svg, `<rect class="column" data-k="%d" x="%.2f" width="%.2f" height="150"><title>K = %d: %s</title></rect>`, k, x, column, k, bar.Says)
		if bar.Log10 >= 0 {
			at := y(bar.Log10)
			fmt.Fprintf(&svg, `<rect class="%s" x="%.2f" y="%.1f" width="%.2f" height="%.1f"/>`, class, x+column*0.1, at, column*0.8, top+height-at)
		}
		if k == chosen {
			fmt.Fprintf(&svg, `<path class="chosen" d="M%.1f 8l-4-7h8z"/>`, x+column/2)
		}
		if k%((len(bars)+12)/13) == 0 {
			fmt.Fprintf(&svg, `<text x="%.1f" y="145" text-anchor="middle">%d</text>`, x+column/2, k)
		}
	}
	return svg.String() + "</svg>"
}
