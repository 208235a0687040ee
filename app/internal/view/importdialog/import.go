// Package importdialog takes boards that are typed, pasted, dropped or opened as files.
package importdialog

import (
	"slices"

	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"

	"rookery/app/internal/intake"
	"rookery/app/internal/protocol"
	"rookery/app/internal/scheduler"
	"rookery/app/internal/view/checkdialog"
	"rookery/app/internal/view/ui"
	"rookery/app/internal/words"
	"rookery/solver/board"
	"rookery/solver/notation"
)

type dialog struct {
	ui.Component
	draft         intake.Draft
	reading       scheduler.Result
	arriving      bool // the draft is a paste or a file that has not been read yet
	wanted        bool // Use was pressed before the last change had been read
	cut           bool // the field shows only the start of the text
	stepped       bool // another board of the text was asked for, and is not read yet
	askedToSelect bool // the selection was to be read, and there was none
}

// New returns the dialog, which may open with the []byte of a paste or a file.
func New(page ui.Page) ui.Dialog { return &dialog{Component: ui.On(page)} }

// Open previews data, or else shows the last text again, selected so that a paste replaces it.
func (p *dialog) Open(with any) {
	inCaptures := p.Link().Mode == notation.Captures
	if data, given := with.([]byte); given {
		p.draft = intake.New(data, inCaptures)
		p.arriving = len(data) > 0
	} else {
		p.draft.SetPosition(inCaptures)
	}
	p.wanted, p.askedToSelect = false, false
	p.showText()
	if !p.arriving {
		ui.WithElement(p, importTextID, func(text goapp.Value) {
			text.Call("focus")
			text.Call("select")
		})
	}
}

func (p *dialog) Refresh() {
	d := &p.draft
	p.reading = scheduler.Result{}
	question, hasText := d.Question()
	if p.OpenedDialog() != "import" || !hasText || d.Fresh() {
		return
	}
	p.reading = p.Scheduler().Ask(question)
	preview, answered := protocol.Read.Result(p.reading.Answer)
	if !answered {
		return
	}
	d.Take(preview)
	if p.wanted {
		p.After(0, p.use)
	}
	if p.arriving {
		p.showText()
		p.focus(p.nextControl())
	}
	if p.arriving || p.stepped {
		p.scrollToBoard()
	}
	p.wanted, p.arriving, p.stepped = false, false, false
}

// focus scrolls to a control, except to Use, which is always in view: the text would leave the screen for nothing.
func (p *dialog) focus(id string) {
	ui.WithElement(p, id, func(control goapp.Value) { control.Call("focus", map[string]any{"preventScroll": id == "import-use"}) })
}

// nextControl names what the user does next with a text that has just arrived.
func (p *dialog) nextControl() string {
	d := &p.draft
	asked := slices.IndexFunc(d.Legend, func(s notation.Symbol) bool { return s.Cell == 0 })
	switch {
	case d.Ready() && d.Doubts != nil:
		return rivalID(d.Doubts[0].Rivals[d.Doubts[0].Taken])
	case d.Ready():
		return "import-use"
	case asked >= 0:
		return choiceID(asked, board.Open)
	case d.Placements:
		return "import-check"
	}
	return importTextID
}

// completed gives a link of the preview as it would open.
func (p *dialog) completed(link notation.Link) (notation.Link, error) {
	if link.Board.Rows() == 0 {
		return link, nil
	}
	link, err := p.Completed(p.draft.WithK(link))
	adopter, adopts := p.Mode().(ui.Adopter)
	if err != nil || !adopts {
		return link, err
	}
	if own, adopted := adopter.Adopt(link); adopted {
		return own, nil
	}
	return link, nil
}

func (p *dialog) use() {
	p.wanted = !p.draft.Fresh()
	if p.wanted || !p.draft.Ready() {
		return
	}
	link, err := p.completed(p.draft.Link)
	if err != nil {
		return
	}
	p.CloseDialog()
	before := p.Link().String()
	if !p.OpenLink(link) || p.Link().String() == before {
		return
	}
	way := "Undo"
	if _, undoesMoves := p.Mode().(ui.Undoer); undoesMoves {
		way = "The browser’s Back"
	}
	p.Notify("Imported. " + way + " brings back the board before it.")
}

func (p *dialog) Render() goapp.UI {
	d := &p.draft
	link, err := p.completed(d.Link)
	problem := d.Problem
	if problem == "" && err != nil {
		problem = err.Error()
	}
	if problem != "" {
		problem = words.Sentence(problem)
	}
	use := ui.TextButton("import-use", "", "Use this board", p.use).Class("primary").Aria("describedby", "import-summary import-notices")
	// What comes and goes with a choice stands below the choices.
	return ui.DialogBody(
		goapp.Div().Class("import-top").Body(p.textField(), p.preview(link)),
		p.rivals(),
		p.numberRow(link),
		p.legend(),
		p.notices(),
		ui.Row(
			goapp.Div().Class("import-said").Role("status").Body(ui.Remark(problem).ID("import-problem"), ui.Work(p, "import", "Reading", p.reading)),
			ui.BlobButton("import-open", "Open a file", p.takeFile),
			p.checkButton(),
			ui.Enabled(use, d.Ready() && err == nil),
		).Class("import-actions"),
	)
}

// checkButton hands a claimed answer on to Check.
func (p *dialog) checkButton() goapp.UI {
	label := "Check its output"
	if p.draft.Placements {
		label = "Check them on my board"
	} else if !p.draft.Answered {
		return goapp.Span().Hidden(true)
	}
	return ui.TextButton("import-check", "", label, func() {
		text, _ := p.draft.Text()
		p.OpenDialog("check", checkdialog.Imported{Text: text, Order: p.draft.CheckOrder()})
	})
}

// notices lists what the reader said, but for the reasons of doubts, which stand above their rivals.
func (p *dialog) notices() goapp.UI {
	var items []goapp.UI
	add := func(notice string) { items = append(items, goapp.Li().Text(words.Sentence(notice))) }
	for _, notice := range p.draft.Notices {
		if !slices.ContainsFunc(p.draft.Doubts, func(doubt protocol.Doubt) bool { return doubt.Why == notice }) {
			add(notice)
		}
	}
	if p.cut && !p.draft.HasPart() {
		add("the text is long, so only its start is shown here; all of it was read")
	}
	return goapp.Div().Class("import-notes").Role("status").Body(goapp.Ul().ID("import-notices").Body(items...))
}
