// Package hits is the panel that reads the holes as forbidden positions.
package hits

import (
	"fmt"
	"html"
	"strconv"
	"strings"

	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"

	"rookery/app/internal/art"
	"rookery/app/internal/export"
	"rookery/app/internal/forbidden"
	"rookery/app/internal/learn"
	"rookery/app/internal/protocol"
	"rookery/app/internal/scheduler"
	"rookery/app/internal/view/editor"
	"rookery/app/internal/view/panel"
	"rookery/app/internal/view/ui"
	"rookery/app/internal/words"
	"rookery/solver/board"
)

type hits struct {
	panel.Base
	result scheduler.Result
}

// New returns the panel.
func New(base panel.Base) panel.Panel { return &hits{Base: base} }

// WorkingButton leads to the board's derivation in Learn.
func WorkingButton(p ui.Page, id string) goapp.UI {
	return ui.TextButton(id, "", "Show the working", func() {
		if p.OpenLink(learn.With(p.Current(), learn.Working)) {
			ui.Focus(p, "learn-method-working")
		}
	})
}

func (p *hits) Refresh() { p.result = p.Scheduler().Ask(protocol.Hits.Of(p.Link(), struct{}{})) }

func (p *hits) Render() goapp.UI {
	b := p.Link().Board
	if p.result.State == scheduler.Failed {
		remedy := ui.Row()
		if walls := b.Find(board.Wall); walls != nil {
			remedy = ui.Row(ui.TextButton("hits-holes", "", "Turn the walls into holes", func() {
				editor.Reshape(p)(func(b board.Board) board.Board { return b.With(board.Hole, b.Find(board.Wall)...) })
			}))
		}
		return ui.Stack(ui.Remark(words.Sentence(p.result.Error)).ID("hits-refusal"), remedy)
	}
	work := ui.Work(p, "hits", "Counting the hits", p.result)
	f, found := protocol.Hits.Result(p.result.Answer)
	if !found {
		return ui.Stack(work)
	}
	rooks := words.Pieces(min(b.Rows(), b.Cols()), board.Rook)
	return ui.Stack(
		work,
		goapp.P().ID("hits-chance").Text(fmt.Sprintf("Each hole is a forbidden position. The chance that a random assignment of %s avoids them all is %v.",
			rooks, forbidden.Chance{Part: f.Hits[0], Whole: f.Assignments})),
		ui.Remark("The rook polynomial of the holes alone:"),
		goapp.P().ID("hits-polynomial").Body(goapp.Raw(export.PolynomialHTML(f.Polynomial))),
		goapp.Raw(table(f)),
		ui.Row(
			WorkingButton(p, "hits-working"),
			ui.TextButton("copy-hits", art.Copy, "Hit numbers", func() { ui.CopyText(p, "the hit numbers", strings.Join(f.Hits, " ")+"\n") }).Aria("label", "Copy the hit numbers"),
			ui.TextButton("copy-hits-latex", art.Copy, "Polynomial", func() { ui.CopyText(p, "the polynomial", export.PolynomialLaTeX(f.Polynomial)) }).Aria("label", "Copy the polynomial as LaTeX"),
		),
	)
}

func table(f protocol.Forbidden) string {
	rows := `<table id="hits-table" class="counts"><thead><tr><th scope="col">Hits</th><th scope="col">Assignments</th><th scope="col">Chance</th></tr></thead><tbody>`
	for hits, ways := range f.Hits {
		chance := html.EscapeString(forbidden.Chance{Part: ways, Whole: f.Assignments}.Percent())
		rows += `<tr><th scope="row">` + strconv.Itoa(hits) + "</th><td>" + words.Short(ways) + "</td><td>" + chance + "</td></tr>"
	}
	return rows + "</tbody></table>"
}
