package importdialog

import (
	"fmt"
	"strconv"
	"strings"

	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"

	"rookery/app/internal/art"
	"rookery/app/internal/library"
	"rookery/app/internal/protocol"
	"rookery/app/internal/view/ui"
	"rookery/app/internal/words"
	"rookery/solver/board"
	"rookery/solver/notation"
)

func (p *dialog) preview(link notation.Link) goapp.UI {
	d, box := &p.draft, goapp.Div().Class("import-preview")
	if d.Boards == 0 {
		return box
	}
	pager := goapp.Div().Class("pager")
	if d.Boards > 1 {
		pager = pager.Body(
			ui.Enabled(ui.IconButton("import-previous", art.Previous, "Previous board", func() { d.Step(-1) }), d.Index > 0),
			ui.Remark(fmt.Sprintf("Board %d of %d", d.Index+1, d.Boards)).ID("import-which").Role("status"),
			ui.Enabled(ui.IconButton("import-next", art.Next, "Next board", func() { d.Step(1) }), d.Index < d.Boards-1),
		)
	}
	if d.Doubts != nil {
		box = box.Class("rivalled")
	}
	return box.Body(
		goapp.Div().ID("import-picture").Body(goapp.Raw(withQuestions(art.Thumbnail(link.Board, link.Piece, nil), d.Asked))),
		goapp.P().ID("import-summary").Role("status").Text(library.Describe(link)),
		pager,
	)
}

// withQuestions adds a question mark to each of these squares of a thumbnail.
func withQuestions(thumbnail string, squares []board.Square) string {
	const mostMarks = 400 // beyond which they are too small to read
	var shade, marks strings.Builder
	for _, s := range squares {
		if len(squares) > mostMarks {
			fmt.Fprintf(&shade, "M%d %dh1v1h-1z", s.Col, s.Row)
		} else {
			fmt.Fprintf(&marks, `<rect class="import-asked" x="%d" y="%d" width="1" height="1"/><text class="import-mark" x="%[1]d.5" y="%[2]d.78">?</text>`, s.Col, s.Row)
		}
	}
	if shade.Len() > 0 {
		marks.WriteString(`<path class="import-asked" d="` + shade.String() + `"/>`)
	}
	return strings.TrimSuffix(thumbnail, "</svg>") + marks.String() + "</svg>"
}

func rivalID(rival protocol.Rival) string { return "import-as-" + rival.Name }

// rivals shows the readings of each doubt side by side.
func (p *dialog) rivals() goapp.UI {
	d := &p.draft
	var groups []goapp.UI
	for i, doubt := range d.Doubts {
		var cards []goapp.UI
		for j, rival := range doubt.Rivals {
			picture := `<span class="thumbnail import-none">No board</span>`
			if link := d.Rivals[i][j]; link.Board.Rows() > 0 {
				picture = art.Thumbnail(link.Board, link.Piece, nil)
			}
			card := ui.Button(rivalID(rival), func() { d.Prefer(doubt, j) }).Body(goapp.Raw(picture), goapp.Span().Text(words.Sentence(rival.Says)))
			cards = append(cards, ui.Pressed(card, j == doubt.Taken))
		}
		question := "Which is meant?"
		if doubt.Why != "" {
			question = words.Sentence(doubt.Why) + " " + question
		}
		groups = append(groups, goapp.Div().Role("group").Aria("label", question).Body(
			goapp.P().Text(question), goapp.Div().Class("import-cards").Body(cards...)))
	}
	return goapp.Div().ID("import-rivals").Body(groups...)
}

// kRow says where K comes from, and lets the user set it. It keeps its room for a position, which has none.
func (p *dialog) kRow(link notation.Link) goapp.UI {
	d, row := &p.draft, goapp.Div().ID("import-k-row")
	placed := func(link notation.Link) bool { return link.Mode == notation.Place && link.K != board.AnyK }
	if d.Boards == 0 || !placed(link) && d.Doubts == nil {
		return row
	} else if !placed(link) {
		row = row.Class("unused")
	}
	note := "How many pieces (K), as the text gives it."
	if !d.Link.HasK {
		note = "The text gives no number of pieces (K). Set it here."
	}
	k := ui.Number{ID: "import-k", Label: "K, the number of pieces", High: notation.MaxK, Set: d.SetK, Get: func() int {
		link, _ := p.completed(d.Link)
		return max(link.K, 0)
	}}
	return row.Body(goapp.P().ID("import-k-note").Text(note), k.Stepper())
}

func choiceID(entry int, cell board.Cell) string {
	return "legend-" + strconv.Itoa(entry) + "-" + strings.ReplaceAll(cell.String(), " ", "-")
}

func (p *dialog) legend() goapp.UI {
	d := &p.draft
	var entries []goapp.UI
	for i, symbol := range d.Legend {
		var choices []goapp.UI
		for _, cell := range d.Choices(symbol.Text) {
			label := words.Capital(cell.String())
			choices = append(choices, ui.Pressed(ui.TextButton(choiceID(i, cell), "", label, func() { d.Choose(symbol.Text, cell) }), cell == symbol.Cell))
		}
		group := goapp.Div().Class("import-symbol").Role("group").Aria("label", "What “"+symbol.Text+"” means")
		if symbol.Cell == 0 {
			group = group.Class("asked")
		}
		entries = append(entries, group.Body(
			goapp.P().Body(goapp.Code().Text(symbol.Text), goapp.Span().Class("remark").Text(words.Count(symbol.Count, "square"))),
			goapp.Div().Class("segments").Body(choices...),
		))
	}
	if entries != nil {
		entries = append(entries, ui.Remark("A wall stops attacks. A hole is only forbidden: attacks pass over it."))
	}
	return goapp.Div().ID("import-legend").Body(entries...)
}
