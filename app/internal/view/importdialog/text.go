package importdialog

import (
	"strings"
	"unicode/utf8"

	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"

	"rookery/app/internal/browser"
	"rookery/app/internal/intake"
	"rookery/app/internal/library"
	"rookery/app/internal/view/ui"
)

const (
	importTextID = "import-text"
	fieldID      = "import-field"
)

// A browser takes long to lay out a text of more lines or bytes than these, so only its start is shown.
const (
	mostLines  = 2000
	mostBytes  = 100 << 10
	shownBytes = 2000
)

func isLong(text string) bool { return len(text) > mostBytes || strings.Count(text, "\n") > mostLines }

// shownText returns as much of the text as its field shows.
func (p *dialog) shownText() string {
	text, known := p.draft.Text()
	if !known {
		return ""
	}
	if !p.cut {
		return text
	}
	end := min(shownBytes, len(text))
	for end > 0 && end < len(text) && !utf8.RuneStart(text[end]) {
		end--
	}
	return text[:end]
}

// showText writes the text into its field once; after that the field is the user's.
func (p *dialog) showText() {
	whole, known := p.draft.Text()
	p.cut = known && isLong(whole)
	text := p.shownText()
	if p.cut {
		text += "…"
	}
	ui.WithElement(p, importTextID, func(field goapp.Value) {
		field.Set("value", text)
		field.Call("setSelectionRange", 0, 0)
	})
}

// scrollToBoard brings the text of the board into view, with a line above it.
func (p *dialog) scrollToBoard() {
	const lineAbove = 30 // pixels
	ui.WithElement(p, fieldID, func(field goapp.Value) {
		mark := field.Call("querySelector", ".as-board")
		if !mark.Truthy() {
			return
		}
		top := mark.Get("offsetTop").Int() - lineAbove
		hidden := top < field.Get("scrollTop").Int() || top > field.Get("scrollTop").Int()+field.Get("clientHeight").Int()/2
		if hidden {
			field.Set("scrollTop", top)
		}
	})
}

func (p *dialog) edit(e goapp.Event) {
	text := ui.Text(e)
	before, _ := p.draft.Text()
	if before == "" && library.IsFile([]byte(text)) {
		p.takeData([]byte(text))
		return
	}
	p.arriving, p.wanted, p.askedToSelect = false, false, false
	p.draft.Edit(text)
}

// textField lays the field over a copy of its text, which carries the marks and gives both their height.
func (p *dialog) textField() goapp.UI {
	classes := [...]string{intake.Plain: "plain", intake.AsBoard: "as-board", intake.Skipped: "skipped", intake.Unselected: "unselected"}
	var copied []goapp.UI
	for _, stretch := range p.draft.Stretches(len(p.shownText())) {
		copied = append(copied, goapp.Span().Class(classes[stretch.Use]).Text(stretch.Text))
	}
	field := goapp.Textarea().ID(importTextID).Aria("label", "The board as text").Aria("describedby", "import-problem import-whence").
		Placeholder("Paste a screenshot, an array, a grid, spreadsheet cells, a FEN, a puzzle’s address or a link:\n\n[[0,1,0],[0,0,0]], k = 2").
		Attr("spellcheck", "false").Attr("autocapitalize", "off").Attr("autocorrect", "off").On(ui.Handle(importTextID, "input", p.edit))
	if p.cut {
		field = field.ReadOnly(true)
	}
	return goapp.Div().Class("import-source").Body(
		goapp.Div().ID(fieldID).Body(goapp.Div().Class("import-layers").Body(
			goapp.Div().ID("import-marks").Aria("hidden", "true").Body(copied...),
			field,
		)),
		p.selectionRow(),
	)
}

// selectionRow says which text became the board, and lets the user say that it is another.
func (p *dialog) selectionRow() goapp.UI {
	d, row := &p.draft, goapp.Div().Class("import-selection")
	if p.shownText() == "" {
		return row
	}
	said := d.Whence()
	switch {
	case p.askedToSelect:
		said = "First select the board in the text."
	case d.HasPart():
		said = "Only the part that you selected is read."
	case said == "":
		said = "If the board is in there, select it."
	}
	button := ui.TextButton("import-select", "", "Read selection", p.readSelection)
	if d.HasPart() {
		button = ui.TextButton("import-select", "", "Read all", func() { d.Select(0, 0) })
	}
	return row.Body(ui.Remark(said).ID("import-whence").Role("status"), button)
}

func (p *dialog) readSelection() {
	start, end := 0, 0
	if field := browser.Element(importTextID); field.Truthy() {
		start, end = field.Get("selectionStart").Int(), field.Get("selectionEnd").Int()
	}
	p.askedToSelect = start == end
	if !p.askedToSelect {
		p.draft.Select(start, end)
		p.stepped = true
	}
}
