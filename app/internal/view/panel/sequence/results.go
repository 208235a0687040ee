package sequence

import (
	"fmt"
	"strings"

	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"

	"rookery/app/internal/art"
	"rookery/app/internal/view/ui"
	"rookery/app/internal/words"
	"rookery/solver/table"
)

// firstTerms is one line above the controls, since the rows are too far below to be seen beside them.
func (p *sequence) firstTerms() goapp.UI {
	const mostTerms = 40 // more than fill the line
	var rows []string
	between := ", "
	if p.terms.table.Ask == table.Polynomial {
		between = "; "
	}
	for _, row := range p.terms.computed[:min(mostTerms, len(p.terms.computed))] {
		rows = append(rows, strings.Join(row.Values[:min(mostTerms, len(row.Values))], ", "))
	}
	return goapp.P().ID("sequence-terms").Text(strings.Join(append(rows, "…"), between))
}

// exports copies the rows, and links to the OEIS. Nothing goes there unless the link is followed.
func (p *sequence) exports() goapp.UI {
	t := &p.terms
	var buttons []goapp.UI
	for _, format := range table.Formats() {
		button := ui.TextButton("sequence-"+format.Name, art.Copy, format.Title, func() { p.copyRows(format) })
		buttons = append(buttons, ui.Enabled(button, len(t.computed) > 0).Aria("label", "Copy: "+format.Title))
	}
	search := goapp.A().ID("sequence-search").Text("Look these terms up in the OEIS")
	if address := table.SearchOEIS(t.computed); address != "" {
		search = search.Href(address).Target("_blank").Rel("noopener noreferrer")
	}
	return ui.Stack(goapp.Div().Class("formats").Body(buttons...), search)
}

func (p *sequence) copyRows(format table.Format) {
	t := &p.terms
	rows := t.rows()
	what := words.Count(len(rows), "row")
	if len(rows) > len(t.computed) && !format.MarksConjectures {
		what = words.Count(len(t.computed), "computed row") + ", and no conjectured one"
	}
	ui.CopyText(p, what, format.Text(t.table, rows))
}

func (p *sequence) formula() goapp.UI {
	box := ui.Stack().ID("sequence-formula")
	conjecture := p.terms.conjecture
	if conjecture.WhyNone != "" {
		return box.Body(goapp.H2().Text("No formula"), ui.Remark(words.Sentence(conjecture.WhyNone)), p.moreTerms())
	}
	if conjecture.Parts == nil {
		return box
	}
	var parts []goapp.UI
	for _, part := range conjecture.Parts {
		parts = append(parts, goapp.Dt().Text(part.Title))
		for _, equation := range part.Equations {
			parts = append(parts, goapp.Dd().Class("formula").Text(equation))
		}
	}
	return box.Body(
		goapp.H2().Text("Conjectured formula"),
		ui.Remark(conjecture.Caveat),
		goapp.Dl().Body(parts...),
		ui.Row(p.copyFormula("text", "Text", conjecture.Text), p.copyFormula("latex", "LaTeX", conjecture.LaTeX)),
	)
}

func (p *sequence) copyFormula(id, title, text string) goapp.UI {
	button := ui.TextButton("sequence-formula-"+id, art.Copy, title, func() { ui.CopyText(p, "the formula", text) })
	return button.Aria("label", "Copy the formula: "+title)
}

// moreTerms offers half as many rows again, where the table could go on.
func (p *sequence) moreTerms() goapp.UI {
	t := &p.terms
	const fewestMore = 4
	last := min(t.table.Last+max(fewestMore, len(t.computed)/2), table.MaxN)
	if t.lastComputed() < t.table.Last || last == t.table.Last {
		return ui.Row()
	}
	label := fmt.Sprintf("Compute up to n = %d", last)
	return ui.Row(ui.TextButton("sequence-more", "", label, func() { p.lastN().Set(last) }))
}

// extension sets the last conjectured n. It is the last computed one where there are no such rows.
func (p *sequence) extension() goapp.UI {
	t := &p.terms
	if t.conjecture.Parts == nil {
		return ui.Row()
	}
	last := ui.Number{
		ID: "sequence-extend", Label: "Last conjectured n", Low: t.lastComputed(), High: table.MaxExtended,
		Get: func() int { return max(p.draft().ExtendTo, t.lastComputed()) },
		Set: func(n int) {
			if n == t.lastComputed() {
				n = 0
			}
			p.change(func(d *table.Draft) { d.ExtendTo = n })
		},
	}
	return ui.Settings(ui.Labelled("Conjecture rows up to n", last.Stepper()))
}

// rows is markup, since a thousand elements are slow to compare. It holds only digits and the page's own words.
func (p *sequence) rows() goapp.UI {
	t := &p.terms
	heading := words.Capital(t.table.Heading())
	if t.table.Classes {
		heading = "Classes"
	}
	class := "counts"
	if t.table.Ask == table.Polynomial {
		heading += " for K = 0, 1, 2…"
		class += " triangle"
	}
	var markup strings.Builder
	fmt.Fprintf(&markup, `<table id="sequence-rows" class="%s">`, class)
	fmt.Fprintf(&markup, `<thead><tr><th scope="col">n</th><th scope="col">%s</th></tr></thead><tbody>`, heading)
	for _, row := range t.rows() {
		fmt.Fprintf(&markup, `<tr><th scope="row">%d</th><td>%s</td></tr>`, row.N, cell(row))
	}
	markup.WriteString("</tbody></table>")
	return goapp.Raw(markup.String())
}

func cell(row table.Row) string {
	const mostDigits = 90 // three lines on a phone; a copy has every digit
	var values []string
	for _, value := range row.Values {
		digits, isNegative := strings.CutPrefix(value, "-") // a false conjecture may go below 0
		shown := words.Grouped(digits)
		if len(digits) > mostDigits {
			shown = words.Short(digits)
		}
		if isNegative {
			shown = "−" + shown
		}
		values = append(values, shown)
	}
	if row.Conjectured {
		return `<span class="conjectured">conjectured</span> <i>` + values[0] + "</i>"
	}
	if len(values) == 1 {
		return values[0]
	}
	return "<span>" + strings.Join(values, "</span> <span>") + "</span>"
}
