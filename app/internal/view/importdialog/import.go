// Package importdialog takes boards that are typed, pasted, dropped or opened as files.
package importdialog

import (
	"slices"
	"strings"

	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"

	"rookery/app/internal/intake"
	"rookery/app/internal/library"
	"rookery/app/internal/protocol"
	"rookery/app/internal/scheduler"
	"rookery/app/internal/view/checkdialog"
	"rookery/app/internal/view/ui"
	"rookery/app/internal/words"
	"rookery/solver/board"
	"rookery/solver/notation"
)

const importTextID = "import-text"

// A browser takes long to lay out a text of more lines or bytes than these, so only its start is shown.
const mostLines, mostBytes = 2000, 100 << 10

type dialog struct {
	ui.Component
	draft    intake.Draft
	reading  scheduler.Result
	arriving bool // the draft is a paste or a file that has not been read yet
	wanted   bool // Use was pressed before the last change had been read
	cut      bool // the field shows only the start of the text
}

// New returns the dialog, which may open with the []byte of a paste or a file.
func New(page ui.Page) ui.Dialog { return &dialog{Component: ui.On(page)} }

// Open previews data, or else shows the last text again, selected so that a paste replaces it.
func (p *dialog) Open(with any) {
	inCaptures := p.Link().Mode == notation.Captures
	if data, given := with.([]byte); given {
		p.draft, p.arriving = intake.New(data, inCaptures), len(data) > 0
	} else {
		p.draft.SetPosition(inCaptures)
	}
	p.wanted = false
	p.showText()
	if !p.arriving {
		ui.WithElement(p, importTextID, func(text goapp.Value) {
			text.Call("focus")
			text.Call("select")
		})
	}
}

// showText writes the text into its field once; after that the field is the user's.
func (p *dialog) showText() {
	text, known := p.draft.Text()
	if !known {
		text = ""
	}
	if p.cut = isLong(text); p.cut {
		text = strings.ToValidUTF8(text[:mostLines], "") + "…"
	}
	ui.WithElement(p, importTextID, func(field goapp.Value) {
		field.Set("value", text)
		field.Call("setSelectionRange", 0, 0)
	})
}

func isLong(text string) bool { return len(text) > mostBytes || strings.Count(text, "\n") > mostLines }

func (p *dialog) Refresh() {
	d := &p.draft
	p.reading = scheduler.Result{}
	q, some := d.Question()
	if p.OpenedDialog() != "import" || !some || d.Fresh() {
		return
	}
	p.reading = p.Scheduler().Ask(q)
	preview, ok := protocol.Read.Result(p.reading.Answer)
	if !ok {
		return
	}
	if d.Take(preview); p.wanted {
		p.After(0, p.use)
	}
	if p.wanted = false; p.arriving {
		p.arriving = false
		p.showText()
		ui.Focus(p, p.nextControl())
	}
}

// nextControl names what the user does next with a text that has just arrived.
func (p *dialog) nextControl() string {
	d := &p.draft
	switch asked := slices.IndexFunc(d.Legend, func(s notation.Symbol) bool { return s.Cell == 0 }); {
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
	if adopter, adopts := p.Mode().(ui.Adopter); adopts && err == nil {
		if own, adopted := adopter.Adopt(link); adopted {
			return own, nil
		}
	}
	return link, err
}

func (p *dialog) use() {
	if p.wanted = !p.draft.Fresh(); p.wanted || !p.draft.Ready() {
		return
	}
	if link, err := p.completed(p.draft.Link); err == nil {
		p.CloseDialog()
		if before := p.Link().String(); p.OpenLink(link) && before != p.Link().String() {
			way := "Undo"
			if _, undoesMoves := p.Mode().(ui.Undoer); undoesMoves {
				way = "The browser’s Back"
			}
			p.Notify("Imported. " + way + " brings back the board before it.")
		}
	}
}

func (p *dialog) edit(e goapp.Event) {
	text := ui.Text(e)
	if before, _ := p.draft.Text(); before == "" && library.IsFile([]byte(text)) {
		p.takeData([]byte(text))
		return
	}
	p.arriving, p.wanted = false, false
	p.draft.Edit(text)
}

func (p *dialog) Render() goapp.UI {
	d := &p.draft
	text := goapp.Textarea().ID(importTextID).Aria("label", "The board as text").Aria("describedby", "import-problem").
		Placeholder("Paste a screenshot, an array, a grid, spreadsheet cells, a FEN, a puzzle’s address or a link:\n\n[[0,1,0],[0,0,0]], k = 2").
		Attr("spellcheck", "false").Attr("autocapitalize", "off").Attr("autocorrect", "off").On(ui.Handle(importTextID, "input", p.edit))
	notices := slices.DeleteFunc(slices.Clone(d.Notices), func(notice string) bool {
		return slices.ContainsFunc(d.Doubts, func(doubt protocol.Doubt) bool { return doubt.Why == notice })
	})
	if p.cut {
		text = text.ReadOnly(true)
		notices = append(notices, "the text is long, so only its start is shown here; all of it was read")
	}
	link, err := p.completed(d.Link)
	problem := d.Problem
	if problem == "" && err != nil {
		problem = err.Error()
	}
	if problem != "" {
		problem = words.Sentence(problem)
	}
	use := ui.Enabled(ui.TextButton("import-use", "", "Use this board", p.use).Class("primary").
		Aria("describedby", "import-summary import-notices"), d.Ready() && err == nil)
	// What comes and goes with a choice stands below the choices.
	return ui.DialogBody(
		goapp.Div().Class("import-top").Body(text, p.preview(link)),
		p.rivals(),
		p.kRow(link),
		p.legend(),
		noticeList(notices),
		ui.Row(
			goapp.Div().Class("import-said").Role("status").Body(ui.Remark(problem).ID("import-problem"), ui.Work(p, "import", "Reading", p.reading)),
			ui.BlobButton("import-open", "Open a file", p.takeFile), p.checkButton(), use,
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

func noticeList(notices []string) goapp.UI {
	var items []goapp.UI
	for _, notice := range notices {
		items = append(items, goapp.Li().Text(words.Sentence(notice)))
	}
	return goapp.Div().Class("import-notes").Role("status").Body(goapp.Ul().ID("import-notices").Body(items...))
}
