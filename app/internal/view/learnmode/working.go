package learnmode

import (
	"cmp"

	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"

	"rookery/app/internal/art"
	"rookery/app/internal/export"
	"rookery/app/internal/learn"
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
	d := &m.derivation
	link := m.Link()
	q := protocol.Working.Of(link, protocol.Naming{RowColumn: bool(m.Coordinates())})
	if q != d.result.Question {
		refusal := cmp.Or(learn.Working.Unfit(link), working.Applies(link.Board, link.Piece))
		*d = derivation{refusal: refusal, result: scheduler.Result{Question: q}}
	}
	if d.refusal != nil {
		return
	}
	d.result = m.Scheduler().Ask(q)
	w, found := protocol.Working.Result(d.result.Answer)
	isNews := d.markup == "" || w.Answer != d.Answer // the pictures may come before their numbers
	if found && isNews {
		d.Working = w
		d.markup = export.WorkingHTML(w, false)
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
	case learn.Working.Unfit(m.Link()) != nil:
		body = body.Body(ui.Stack(goapp.P().Text(words.Sentence(d.refusal.Error())), m.waysOn()))
	case d.refusal != nil:
		body = body.Body(goapp.P().Text(words.Sentence(d.refusal.Error())))
	case d.markup != "":
		body = body.DataSet("value", d.Answer).Body(goapp.Raw("<div>" + d.markup + "</div>"))
	}
	return ui.Stack(m.workingButtons(), ui.Work(m, "working", "The working", d.result), body)
}

func (m *mode) workingButtons() goapp.UI {
	latex := func() string { return export.WorkingLaTeX(m.derivation.Working, m.title(), m.Link()) }
	copyLaTeX := func() { ui.CopyText(m, "the working as LaTeX", latex()) }
	saveLaTeX := func() { ui.SaveText(export.FileName(m.title(), m.Link().Board, "-working.tex"), latex()) }
	ready := m.derivation.markup != ""
	return ui.Row(
		ui.Enabled(ui.TextButton("working-latex", art.Copy, "LaTeX", copyLaTeX), ready).Aria("label", "Copy as LaTeX"),
		ui.Enabled(ui.TextButton("working-download", art.Download, "Download", saveLaTeX), ready),
		ui.Enabled(ui.TextButton("working-print", "", "Print", func() { paper.Print(m) }), ready),
	).Class("spread")
}
