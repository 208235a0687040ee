package view

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"

	"rookery/app/internal/art"
	"rookery/app/internal/intake"
	"rookery/app/internal/library"
	"rookery/app/internal/words"
	"rookery/solver/board"
	"rookery/solver/notation"
)

const importTextID = "import-text"

// A text with more symbols than this is no board, and its legend would be no help.
const longestLegend = 24

func (p *page) inCaptures() bool { return p.link().Mode == notation.Captures }

// openImport shows the last text again, selected so that a paste replaces it.
func (p *page) openImport() {
	p.transfer.draft.SetPosition(p.inCaptures())
	p.showDraft()
	p.inDialog(importTextID, func(text goapp.Value) {
		text.Call("focus")
		text.Call("select")
	})
}

// previewData starts a new draft, and puts the focus on what the user does next.
func (p *page) previewData(data []byte) {
	d := intake.New(data, p.inCaptures())
	p.transfer.draft = d
	p.showDraft()
	switch asked := slices.IndexFunc(d.Legend, func(e intake.Entry) bool { return e.Cell == 0 }); {
	case d.Ready():
		p.focusInDialog("import-use")
	case asked >= 0 && asked < longestLegend:
		p.focusInDialog(choiceID(asked, board.Open))
	default:
		p.focusInDialog(importTextID)
	}
}

// showDraft writes the text into its field once; after that the field is the user's.
func (p *page) showDraft() {
	p.openDialog("import", "Import a board", p.importBody)
	p.inDialog(importTextID, func(text goapp.Value) {
		text.Set("value", p.transfer.draft.Text)
		text.Call("setSelectionRange", 0, 0)
	})
}

func (p *page) importBody() []goapp.UI {
	d := &p.transfer.draft
	text := goapp.Textarea().ID(importTextID).Aria("label", "The board as text").Aria("describedby", "import-problem").
		Placeholder("Paste an array, a grid, spreadsheet cells, a FEN or a link:\n\n[[0,1,0],[0,0,0]], k = 2").
		Attr("spellcheck", "false").Attr("autocapitalize", "off").Attr("autocorrect", "off").
		On(p.handle("input", importTextID, func(e goapp.Event) {
			if text := e.Get("target").Get("value").String(); library.IsFile([]byte(text)) && d.Text == "" {
				p.takeData([]byte(text))
			} else {
				d.Edit(text)
			}
		}))
	link, err := d.Shown(), d.Err
	if d.Ready() {
		link, err = p.modes[link.Mode].open(link)
	}
	problem := ""
	if err != nil {
		problem = words.Sentence(err.Error())
	}
	use := enabled(p.textButton("import-use", "", "Use this board", func() {
		p.closeDialog()
		if before := p.link().String(); p.openLink(link) && before != p.link().String() {
			p.notify("Imported. Undo brings back the board before it.")
		}
	}).Class("primary").Aria("describedby", "import-summary import-notices"), d.Ready() && err == nil)
	return []goapp.UI{
		goapp.Div().Class("import-top").Body(text, p.importPreview(link)),
		p.importLegend(), // above the messages, which come and go with its clicks
		goapp.Div().Class("import-said").Role("status").Body(remark(problem).ID("import-problem"), noticeList(d.Notices)),
		row(p.fileButton("import-open", "Open a file", p.takeData), use).Class("import-actions"),
	}
}

func (p *page) importPreview(link notation.Link) goapp.UI {
	d, box := &p.transfer.draft, goapp.Div().Class("import-preview")
	if d.Boards == nil {
		return box
	}
	pager := goapp.Div().Class("pager")
	if len(d.Boards) > 1 {
		pager = pager.Body(
			enabled(p.iconButton("import-previous", art.Previous, "Previous board", func() { d.Step(-1) }), d.Index > 0),
			remark(fmt.Sprintf("Board %d of %d", d.Index+1, len(d.Boards))).ID("import-which").Role("status"),
			enabled(p.iconButton("import-next", art.Next, "Next board", func() { d.Step(1) }), d.Index < len(d.Boards)-1),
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

func (p *page) importLegend() goapp.UI {
	d := &p.transfer.draft
	var entries []goapp.UI
	for i, entry := range d.Legend[:min(len(d.Legend), longestLegend)] {
		var choices []goapp.UI
		for _, cell := range entry.Choices {
			label := words.Capital(cell.String())
			choices = append(choices, pressed(p.textButton(choiceID(i, cell), "", label, func() { d.Choose(entry.Text, cell) }), cell == entry.Cell))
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
