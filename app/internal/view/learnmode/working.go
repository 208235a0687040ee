package learnmode

import (
	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"

	"rookery/app/internal/art"
	"rookery/app/internal/export"
	"rookery/app/internal/library"
	"rookery/app/internal/protocol"
	"rookery/app/internal/scheduler"
	"rookery/app/internal/view/editor"
	"rookery/app/internal/view/paper"
	"rookery/app/internal/view/ui"
	"rookery/app/internal/words"
	"rookery/solver/working"
)

// A derivation is the working of the board on show, as far as it is known.
type derivation struct {
	refusal error // why the method does not apply
	result  scheduler.Result
	working.Working
	markup string
}

// The forbidden square comes first: it is what a textbook's boards have.
var workingTools = []editor.Tool{editor.Hole, editor.Wall, editor.Erase}

func (m *mode) refreshWorking() {
	d, link := &m.derivation, m.Link()
	q := protocol.Working.Of(link, protocol.Naming{RowColumn: bool(m.Coordinates())})
	if q != d.result.Question {
		*d = derivation{refusal: working.Applies(link.Board, link.Piece), result: scheduler.Result{Question: q}}
	}
	if d.refusal != nil {
		return
	}
	d.result = m.Scheduler().Ask(q)
	if w, found := protocol.Working.Result(d.result.Answer); found && (d.markup == "" || w.Answer != d.Answer) {
		d.Working, d.markup = w, export.WorkingHTML(w, false)
	}
}

func (m *mode) title() string { return library.New(m.Storage()).NameOf(m.Link()) }

// Paper prints the working in place of the page, with nothing folded.
func (m *mode) Paper() string {
	if !m.isWorking() || m.derivation.Steps == nil {
		return ""
	}
	return paper.Heading(m.title()) + `<section class="working">` + export.WorkingHTML(m.derivation.Working, true) + "</section>"
}

func (m *mode) working() goapp.UI {
	d := &m.derivation
	body := goapp.Div().ID("working").Class("working")
	switch {
	case d.refusal != nil:
		body = body.Body(goapp.P().Text(words.Sentence(d.refusal.Error())))
	case d.markup != "":
		body = body.DataSet("value", d.Answer).Body(goapp.Raw("<div>" + d.markup + "</div>"))
	}
	latex := func() string { return export.WorkingLaTeX(d.Working, m.title(), m.Link()) }
	ready := d.markup != ""
	return goapp.Div().Class("answer").Body(
		ui.Row(
			ui.Enabled(ui.TextButton("working-latex", art.Copy, "LaTeX", func() { ui.CopyText(m, "the working as LaTeX", latex()) }), ready).Aria("label", "Copy as LaTeX"),
			ui.Enabled(ui.TextButton("working-download", art.Download, "Download", func() {
				ui.SaveText(export.FileName(m.title(), m.Link().Board, "-working.tex"), latex())
			}), ready),
			ui.Enabled(ui.TextButton("working-print", "", "Print", func() { paper.Print(m) }), ready),
		).Class("spread"),
		ui.Work(m, "working", "The working", d.result),
		body,
	)
}
