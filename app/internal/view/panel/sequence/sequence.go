// Package sequence is the panel with one answer for each open n by n board.
package sequence

import (
	"fmt"
	"strconv"
	"strings"

	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"

	"rookery/app/internal/art"
	"rookery/app/internal/protocol"
	"rookery/app/internal/scheduler"
	"rookery/app/internal/view/panel"
	"rookery/app/internal/view/ui"
	"rookery/app/internal/words"
	"rookery/solver/board"
	"rookery/solver/notation"
	"rookery/solver/table"
)

type sequence struct {
	panel.Base
	ask   table.Ask
	sides table.Range
	ownK  bool // the board's K, in place of n

	values  []string         // from the first side on, as far as they are known
	waiting scheduler.Result // for the next
}

// New returns the panel.
func New(base panel.Base) panel.Panel {
	return &sequence{Base: base, ask: table.Count, sides: table.Range{First: 1, Last: 8}}
}

func (p *sequence) table() table.Table {
	draft := table.Draft{Ask: p.ask, Range: p.sides}
	if p.ownK {
		draft.K = notation.FormatK(p.Link().K)
	}
	t, _ := draft.Table(table.RulesOf(p.Link()))
	return t
}

// Refresh asks for one row at a time, so that the table ends at the first that is beyond the budget.
func (p *sequence) Refresh() {
	t := p.table()
	p.values, p.waiting = nil, scheduler.Result{}
	for n := p.sides.First; n <= p.sides.Last; n++ {
		problem, _ := t.Problem(n)
		q := protocol.Count.Of(problem)
		if t.Ask != table.Count {
			q = protocol.Optimum.Of(problem, protocol.OptimumOrder{Fewest: t.Ask == table.Fewest})
		}
		r := p.Scheduler().Ask(q)
		if r.State != scheduler.Done {
			p.waiting = r
			return
		}
		if bounds, found := protocol.Optimum.Result(r.Answer); found {
			p.values = append(p.values, strconv.Itoa(bounds.Low))
		} else {
			p.values = append(p.values, r.Numbers[0])
		}
	}
}

func (p *sequence) Render() goapp.UI {
	t, r := p.table(), &p.sides
	var rows []table.Row
	for i, value := range p.values {
		rows = append(rows, table.Row{N: r.First + i, Values: []string{value}})
	}
	var copies []goapp.UI
	for _, f := range table.Formats() {
		copies = append(copies, ui.Enabled(ui.TextButton("sequence-"+f.Name, art.Copy, f.Title, func() {
			ui.CopyText(p, words.Count(len(p.values), "row"), f.Text(t, rows))
		}), p.values != nil).Aria("label", "Copy: "+f.Title))
	}
	asks := []ui.Option{{Value: string(table.Count), Label: "Count"}, {Value: string(table.Most), Label: "Most"}, {Value: string(table.Fewest), Label: "Fewest"}}
	first := ui.Number{ID: "sequence-first", Label: "First n", Low: 1, High: board.MaxSide, Get: func() int { return r.First }, Set: func(n int) { r.First, r.Last = n, max(n, r.Last) }}
	last := ui.Number{ID: "sequence-last", Label: "Last n", Low: 1, High: board.MaxSide, Get: func() int { return r.Last }, Set: func(n int) { r.First, r.Last = min(n, r.First), n }}
	// The rows come last, so that no control moves as they fill in.
	return ui.Stack(
		ui.Segments("sequence-ask", "Question", string(p.ask), asks, func(ask string) { p.ask = table.Ask(ask) }),
		goapp.Div().Class("settings").Body(ui.Labelled("From n", first.Stepper()), ui.Labelled("To n", last.Stepper())),
		p.pieces(t),
		ui.Row(copies...).Class("spread"),
		ui.Remark(describe(t)).ID("sequence-about"),
		ui.Work(p, "sequence", "The row for n = "+strconv.Itoa(r.First+len(p.values)), p.waiting),
		goapp.Raw(p.rows(t)),
	)
}

func (p *sequence) pieces(t table.Table) goapp.UI {
	if t.Ask != table.Count {
		return ui.Row()
	}
	chosen := "n"
	if p.ownK {
		chosen = "k"
	}
	options := []ui.Option{{Value: "n", Label: "n " + t.Rules.Piece.Plural()}, {Value: "k", Label: words.Capital(words.Pieces(p.Link().K, t.Rules.Piece))}}
	return ui.Segments("sequence-pieces", "How many pieces", chosen, options, func(value string) { p.ownK = value == "k" })
}

func describe(t table.Table) string {
	subject := "The " + t.Heading() + " " + t.Rules.Piece.Plural()
	if t.Ask == table.Count && t.K.String() == "n" {
		subject = "The ways to place n " + t.Rules.Piece.Plural()
	} else if t.Ask == table.Count {
		subject = "The ways to place " + t.K.String() + " " + t.Rules.Piece.Plural()
	}
	shape := "board"
	if t.Rules.Wrap != board.Flat {
		shape = t.Rules.Wrap.String()
	}
	return fmt.Sprintf("%s on the open n×n %s, so that %s.", subject, shape, words.Goal(t.Goal()))
}

func (p *sequence) rows(t table.Table) string {
	var rows strings.Builder
	for i, value := range p.values {
		fmt.Fprintf(&rows, `<tr><th scope="row">%d</th><td>%s</td></tr>`, p.sides.First+i, words.Grouped(value))
	}
	return `<table id="sequence-rows" class="counts"><thead><tr><th scope="col">n</th><th scope="col">` + words.Capital(t.Heading()) + "</th></tr></thead><tbody>" + rows.String() + "</tbody></table>"
}
