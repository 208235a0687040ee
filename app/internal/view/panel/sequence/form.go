package sequence

import (
	"errors"
	"strconv"
	"strings"

	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"

	"rookery/app/internal/art"
	"rookery/app/internal/view/ui"
	"rookery/solver/table"
	"rookery/solver/table/expression"
)

var asks = []ui.Option{
	{Value: string(table.Count), Label: "Count"},
	{Value: string(table.Polynomial), Label: "Every K"},
	{Value: string(table.Most), Label: "Most"},
	{Value: string(table.Fewest), Label: "Fewest"},
}

// An input is the field for one expression.
type input struct {
	id, label, placeholder string
	text                   func(*table.Draft) *string
}

var inputs = map[table.Field]input{
	table.SizeField:  {"sequence-size", "Rows x columns", "nxn", func(d *table.Draft) *string { return &d.Size }},
	table.KField:     {"sequence-pieces", "Pieces", "n", func(d *table.Draft) *string { return &d.K }},
	table.HolesField: {"sequence-holes", "Holes where", "such as c > r", func(d *table.Draft) *string { return &d.Holes }},
	table.WallsField: {"sequence-walls", "Walls where", "such as r%2 == 1 && c%2 == 1", func(d *table.Draft) *string { return &d.Walls }},
}

func (p *sequence) form() goapp.UI {
	draft := p.draft()
	setAsk := func(ask string) {
		p.change(func(d *table.Draft) { d.Ask = table.Ask(ask) })
	}
	usesK := draft.Ask == table.Count && !p.terms.rules.FixK()
	return ui.Stack(
		ui.Segments("sequence-ask", "Question", string(draft.Ask), asks, setAsk),
		ui.Settings(
			ui.Labelled("From n", p.firstN().Stepper()),
			ui.Labelled("To n", p.lastN().Stepper()),
			p.field(table.SizeField, true),
			p.field(table.KField, usesK),
		),
		p.mistake(table.SizeField),
		p.mistake(table.KField),
		p.field(table.HolesField, true),
		p.mistake(table.HolesField),
		p.field(table.WallsField, true),
		p.mistake(table.WallsField),
		p.preview(),
		ui.Remark("Write with n, + - * / % ^ and brackets. Pieces may also be all, max or min. "+
			"A condition has the row r and the column c from 0, comparisons, && || ! and abs.").ID("sequence-help"),
		ui.Row(p.classesToggle(draft)),
	)
}

func (p *sequence) firstN() ui.Number {
	return ui.Number{
		ID: "sequence-first", Label: "First n", Low: 0, High: table.MaxN,
		Get: func() int { return p.draft().Range.First },
		Set: func(n int) {
			p.change(func(d *table.Draft) { d.Range = table.Range{First: n, Last: max(n, d.Range.Last)} })
		},
	}
}

func (p *sequence) lastN() ui.Number {
	return ui.Number{
		ID: "sequence-last", Label: "Last n", Low: 0, High: table.MaxN,
		Get: func() int { return p.draft().Range.Last },
		Set: func(n int) {
			p.change(func(d *table.Draft) { d.Range = table.Range{First: min(n, d.Range.First), Last: n} })
		},
	}
}

// field accepts any text, so that a mistake stays there to be mended.
func (p *sequence) field(name table.Field, isUsed bool) goapp.UI {
	in := inputs[name]
	draft := p.draft()
	accept := func(text string) error {
		p.change(func(d *table.Draft) { *in.text(d) = strings.TrimSpace(text) })
		return nil
	}
	isFaulty := p.terms.faultIn(name) != nil
	field := ui.Field(in.id, in.label, *in.text(&draft), accept).
		Class("expression").Placeholder(in.placeholder).
		Attr("spellcheck", "false").Attr("autocapitalize", "off").Attr("autocorrect", "off").
		Aria("invalid", strconv.FormatBool(isFaulty)).Aria("describedby", in.id+"-mistake sequence-help")
	if !isUsed && !isFaulty {
		field = field.Disabled(true)
	}
	return ui.Labelled(in.label, field)
}

func (p *sequence) classesToggle(draft table.Draft) goapp.UI {
	toggle := ui.TextButton("sequence-classes", "", "Up to rotation and reflection", func() {
		p.change(func(d *table.Draft) { d.Classes = !d.Classes })
	})
	return ui.Enabled(ui.Pressed(toggle, p.terms.table.Classes), !draft.Ask.IsOptimum())
}

// preview shows the first boards.
func (p *sequence) preview() goapp.UI {
	const shown = 5
	t := &p.terms
	var boards []goapp.UI
	for i, problem := range t.problems[:min(shown, len(t.problems))] {
		boards = append(boards, goapp.Li().Body(
			goapp.Raw(art.Thumbnail(problem.Board, problem.Piece, nil)),
			goapp.Span().Text("n = "+strconv.Itoa(t.table.First+i)),
		))
	}
	return goapp.Ol().ID("sequence-preview").Aria("label", "The first boards").Body(boards...)
}

// mistake names any fault in a field, and marks its place in the expression.
func (p *sequence) mistake(name table.Field) goapp.UI {
	in := inputs[name]
	box := goapp.Div().ID(in.id + "-mistake").Class("mistake").Role("alert")
	err := p.terms.faultIn(name)
	if err == nil {
		return box
	}
	cause := goapp.P().Text(in.label + ": " + err.Error() + ".")
	mistake, hasPlace := errors.AsType[*expression.Mistake](err)
	if !hasPlace || mistake.Pointer() == "" {
		return box.Body(cause)
	}
	return box.Body(cause, goapp.P().Class("expression").Body(
		goapp.Span().Text(mistake.Before),
		goapp.Mark().ID("sequence-mark").Text(mistake.Wrong),
		goapp.Span().Text(mistake.After),
	))
}
