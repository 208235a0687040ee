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

func (p *hits) Refresh() {
	p.result = scheduler.Result{}
	b := p.Link().Board
	if _, fixed := b.FixedK(); !fixed && b.Find(board.Wall) == nil {
		p.result = p.Scheduler().Ask(protocol.Hits.Of(p.Link(), struct{}{}))
	}
}

func (p *hits) Render() goapp.UI {
	b := p.Link().Board
	if _, fixed := b.FixedK(); fixed {
		return refusal("An assignment is one rook in each row and column, so it has no stars and no mixed pieces.")
	}
	if b.Find(board.Wall) != nil {
		mend := ui.TextButton("hits-holes", "", "Turn the walls into holes", p.wallsToHoles)
		return refusal("A forbidden square is a hole. This board has walls, which would cut a rook’s lines.", mend)
	}
	if p.result.State == scheduler.Failed {
		return refusal(words.Sentence(p.result.Error))
	}
	work := ui.Work(p, "hits", "Counting the hits", p.result)
	f, found := protocol.Hits.Result(p.result.Answer)
	if !found {
		return ui.Stack(work)
	}
	chance := fmt.Sprintf("Each hole is a forbidden position. The chance that a random assignment of %s avoids them all is %v.",
		words.Pieces(min(b.Rows(), b.Cols()), board.Rook), forbidden.Chance{Part: f.Hits[0], Whole: f.Assignments})
	copyHits := func() { ui.CopyText(p, "the hit numbers", strings.Join(f.Hits, " ")+"\n") }
	copyPolynomial := func() { ui.CopyText(p, "the polynomial", export.PolynomialLaTeX(f.Polynomial)) }
	return ui.Stack(
		work,
		goapp.P().ID("hits-chance").Text(chance),
		ui.Remark("The rook polynomial of the holes alone:"),
		goapp.P().ID("hits-polynomial").Body(goapp.Raw(export.PolynomialHTML(f.Polynomial))),
		goapp.Raw(table(f)),
		ui.Row(
			ui.TextButton("hits-working", "", "Show the working", p.ShowWorking),
			ui.TextButton("copy-hits", art.Copy, "Hit numbers", copyHits).Aria("label", "Copy the hit numbers"),
			ui.TextButton("copy-hits-latex", art.Copy, "Polynomial", copyPolynomial).Aria("label", "Copy the polynomial as LaTeX"),
		).Class("spread"),
	)
}

// refusal says why the board is no assignment.
func refusal(why string, remedies ...goapp.UI) goapp.UI {
	return ui.Stack(ui.Remark(why).ID("hits-refusal"), ui.Row(remedies...))
}

func (p *hits) wallsToHoles() {
	editor.Reshape(p)(func(b board.Board) board.Board { return b.With(board.Hole, b.Find(board.Wall)...) })
}

func table(f protocol.Forbidden) string {
	rows := `<table id="hits-table" class="counts"><thead><tr><th scope="col">Hits</th><th scope="col">Assignments</th><th scope="col">Chance</th></tr></thead><tbody>`
	for hits, ways := range f.Hits {
		chance := html.EscapeString(forbidden.Chance{Part: ways, Whole: f.Assignments}.Percent())
		rows += `<tr><th scope="row">` + strconv.Itoa(hits) + "</th><td>" + words.Short(ways) + "</td><td>" + chance + "</td></tr>"
	}
	return rows + "</tbody></table>"
}
