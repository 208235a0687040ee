// Package importdialog takes boards that are typed, pasted, dropped or opened as files.
package importdialog

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"

	"rookery/app/internal/art"
	"rookery/app/internal/intake"
	"rookery/app/internal/library"
	"rookery/app/internal/view/ui"
	"rookery/app/internal/words"
	"rookery/solver/board"
	"rookery/solver/notation"
)

const importTextID = "import-text"

// A text with more symbols than this is no board, and its legend would be no help.
const longestLegend = 24

func (p *dialog) inCaptures() bool { return p.Link().Mode == notation.Captures }

type dialog struct {
	ui.Component
	draft intake.Draft
}

// New returns the dialog, which may open with the []byte of a paste or a file.
func New(page ui.Page) ui.Dialog { return &dialog{Component: ui.On(page)} }

// Open previews data, or else shows the last text again, selected so that a paste replaces it.
func (p *dialog) Open(with any) {
	if data, given := with.([]byte); given {
		p.previewData(data)
		return
	}
	p.draft.SetPosition(p.inCaptures())
	p.showDraft()
	ui.WithElement(p, importTextID, func(text goapp.Value) {
		text.Call("focus")
		text.Call("select")
	})
}

// previewData starts a new draft, and puts the focus on what the user does next.
func (p *dialog) previewData(data []byte) {
	d := intake.New(data, p.inCaptures())
	p.draft = d
	p.showDraft()
	switch asked := slices.IndexFunc(d.Legend, func(e intake.Entry) bool { return e.Cell == 0 }); {
	case d.Ready():
		ui.Focus(p, "import-use")
	case asked >= 0 && asked < longestLegend:
		ui.Focus(p, choiceID(asked, board.Open))
	default:
		ui.Focus(p, importTextID)
	}
}

// showDraft writes the text into its field once; after that the field is the user's.
func (p *dialog) showDraft() {
	ui.WithElement(p, importTextID, func(text goapp.Value) {
		text.Set("value", p.draft.Text)
		text.Call("setSelectionRange", 0, 0)
	})
}

func (p *dialog) Render() goapp.UI {
	d := &p.draft
	text := goapp.Textarea().ID(importTextID).Aria("label", "The board as text").Aria("describedby", "import-problem").
		Placeholder("Paste an array, a grid, spreadsheet cells, a FEN or a link:\n\n[[0,1,0],[0,0,0]], k = 2").
		Attr("spellcheck", "false").Attr("autocapitalize", "off").Attr("autocorrect", "off").
		On(ui.Handle("input", func(e goapp.Event) {
			if text := e.Get("target").Get("value").String(); library.IsFile([]byte(text)) && d.Text == "" {
				p.takeData([]byte(text))
			} else {
				d.Edit(text)
			}
		}))
	link, err := d.Shown(), d.Err
	if d.Ready() {
		link, err = p.Completed(link)
	}
	problem := ""
	if err != nil {
		problem = words.Sentence(err.Error())
	}
	use := ui.Enabled(ui.TextButton("import-use", "", "Use this board", func() {
		p.CloseDialog()
		if before := p.Link().String(); p.OpenLink(link) && before != p.Link().String() {
			p.Notify("Imported. Undo brings back the board before it.")
		}
	}).Class("primary").Aria("describedby", "import-summary import-notices"), d.Ready() && err == nil)
	return ui.DialogBody(
		goapp.Div().Class("import-top").Body(text, p.importPreview(link)),
		p.importLegend(), // above the messages, which come and go with its clicks
		goapp.Div().Class("import-said").Role("status").Body(ui.Remark(problem).ID("import-problem"), noticeList(d.Notices)),
		ui.Row(ui.FileButton(p, "import-open", "Open a file", p.takeData), use).Class("import-actions"),
	)
}

func (p *dialog) importPreview(link notation.Link) goapp.UI {
	d, box := &p.draft, goapp.Div().Class("import-preview")
	if d.Boards == nil {
		return box
	}
	pager := goapp.Div().Class("pager")
	if len(d.Boards) > 1 {
		pager = pager.Body(
			ui.Enabled(ui.IconButton("import-previous", art.Previous, "Previous board", func() { d.Step(-1) }), d.Index > 0),
			ui.Remark(fmt.Sprintf("Board %d of %d", d.Index+1, len(d.Boards))).ID("import-which").Role("status"),
			ui.Enabled(ui.IconButton("import-next", art.Next, "Next board", func() { d.Step(1) }), d.Index < len(d.Boards)-1),
		)
	}
	return box.Body(
		goapp.Div().ID("import-picture").Body(goapp.Raw(withQuestions(art.Thumbnail(link.Board, link.Piece, nil), d.Asked()))),
		goapp.P().ID("import-summary").Role("status").Text(library.Describe(link)),
		pager,
	)
}

// withQuestions adds a question mark to each of these squares of a thumbnail.
func withQuestions(thumbnail string, squares []board.Square) string {
	var marks strings.Builder
	for _, s := range squares {
		fmt.Fprintf(&marks, `<rect class="import-asked" x="%d" y="%d" width="1" height="1"/><text x="%[1]d.5" y="%[2]d.78">?</text>`, s.Col, s.Row)
	}
	return strings.TrimSuffix(thumbnail, "</svg>") + marks.String() + "</svg>"
}

func noticeList(notices []string) goapp.UI {
	var items []goapp.UI
	for _, notice := range notices {
		items = append(items, goapp.Li().Text(words.Sentence(notice)))
	}
	return goapp.Ul().ID("import-notices").Body(items...)
}

func choiceID(entry int, cell board.Cell) string {
	return "legend-" + strconv.Itoa(entry) + "-" + strings.ReplaceAll(cell.String(), " ", "-")
}

func (p *dialog) importLegend() goapp.UI {
	d := &p.draft
	var entries []goapp.UI
	for i, entry := range d.Legend[:min(len(d.Legend), longestLegend)] {
		var choices []goapp.UI
		for _, cell := range entry.Choices {
			label := words.Capital(cell.String())
			choices = append(choices, ui.Pressed(ui.TextButton(choiceID(i, cell), "", label, func() { d.Choose(entry.Text, cell) }), cell == entry.Cell))
		}
		group := goapp.Div().Class("import-symbol").Role("group").Aria("label", "What “"+entry.Text+"” means")
		if entry.Cell == 0 {
			group = group.Class("asked")
		}
		entries = append(entries, group.Body(
			goapp.P().Body(goapp.Code().Text(entry.Text), goapp.Span().Class("remark").Text(words.Count(entry.Count, "square"))),
			goapp.Div().Class("segments").Body(choices...),
		))
	}
	return goapp.Div().ID("import-legend").Body(entries...)
}
