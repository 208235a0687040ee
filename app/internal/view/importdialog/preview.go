package importdialog

import (
	"fmt"
	"slices"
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
			ui.Enabled(ui.IconButton("import-previous", art.Previous, "Previous board", func() { p.step(-1) }), d.Index > 0),
			ui.Remark(fmt.Sprintf("Board %d of %d", d.Index+1, d.Boards)).ID("import-which").Role("status"),
			ui.Enabled(ui.IconButton("import-next", art.Next, "Next board", func() { p.step(1) }), d.Index < d.Boards-1),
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

func (p *dialog) step(by int) {
	p.draft.Step(by)
	p.stepped = true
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

// numberRow lets the user set K, or a puzzle's stars. Among rivals it keeps its room for a board that has neither.
func (p *dialog) numberRow(link notation.Link) goapp.UI {
	d, row := &p.draft, goapp.Div().ID("import-k-row")
	if d.Boards > 0 && d.Stars() > 0 {
		stars := ui.Number{ID: "import-stars", Label: "Stars", Low: 1, High: board.MaxSide, Set: d.SetStars, Get: d.Stars}
		return row.Body(goapp.P().Text("Stars in each row, column and region."), stars.Stepper())
	}
	hasK := link.Mode == notation.Place && link.K >= 0 && !link.Board.IsMixed()
	if d.Boards == 0 || !hasK && d.Doubts == nil {
		return row
	}
	if !hasK {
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
	return "legend-" + strconv.Itoa(entry) + "-" + strings.ReplaceAll(notation.KindName(cell), " ", "-")
}

func (p *dialog) legend() goapp.UI {
	d, legend := &p.draft, goapp.Div().ID("import-legend")
	if onlyRegions := d.Stars() > 0 && len(d.Legend) == 1; len(d.Legend) == 0 || onlyRegions {
		return legend
	}
	var entries []goapp.UI
	for i, symbol := range d.Legend {
		entries = append(entries, p.legendEntry(i, symbol))
	}
	return legend.Body(append(entries, ui.Remark("A wall stops attacks. A hole is only forbidden: attacks pass over it."))...)
}

// legendEntry offers the meanings of a symbol. If it may be any clue, those take a second row.
func (p *dialog) legendEntry(entry int, symbol notation.Symbol) goapp.UI {
	d := &p.draft
	choices := d.Choices(symbol.Text)
	isAnyClue := slices.Contains(choices, notation.Clue(0)) && slices.Contains(choices, notation.Clue(1))
	var kinds, clues []goapp.UI
	for _, cell := range choices {
		name := words.Capital(notation.KindName(cell))
		button := ui.Pressed(ui.Button(choiceID(entry, cell), func() { d.Choose(symbol.Text, cell) }), cell == symbol.Cell)
		switch {
		case !isAnyClue || !notation.IsClue(cell):
			kinds = append(kinds, button.Text(name))
		case clues == nil:
			clues = append(clues, button.Text(name))
		default:
			clues = append(clues, button.Aria("label", name).Text(string(rune(cell))))
		}
	}
	group := goapp.Div().Class("import-symbol").Role("group").Aria("label", "What “"+symbol.Text+"” means")
	if symbol.Cell == 0 {
		group = group.Class("asked")
	}
	return group.Body(
		goapp.P().Body(goapp.Code().Text(symbol.Text), goapp.Span().Class("remark").Text(words.Count(symbol.Count, "square"))),
		goapp.Div().Class("import-choices").Body(goapp.Div().Class("segments").Body(kinds...), goapp.Div().Class("segments").Body(clues...)),
	)
}
