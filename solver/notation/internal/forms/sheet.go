package forms

import (
	"slices"
	"strings"

	"rookery/solver/notation/internal/source"
	"rookery/solver/notation/internal/symbol"
	"rookery/solver/notation/internal/table"
)

// sampleLines is enough to reach the end of any first board.
const sampleLines = 200

// separator returns the token that cuts most lines into squares, or "" if the text is a grid of characters.
func (g *grid) separator() (best string) {
	lines := g.lines[:min(len(g.lines), sampleLines)]
	most := 0
	for _, separator := range []string{"\t", ";", "|", "&", ",", ":"} {
		if !slices.ContainsFunc(lines, func(l line) bool { return g.hasSeparator(l, separator) }) {
			continue
		}
		votes := 0
		for _, l := range lines {
			votes += g.vote(l, separator)
		}
		if votes > most {
			best, most = separator, votes
		}
	}
	return best
}

// findEdges decides whether the bars that begin and end lines are a table's edges, as in Markdown, or stand beside empty cells.
func (g *grid) findEdges() {
	allBegin, allEnd, padded, doubled := true, true, false, false
	for _, l := range g.lines[:min(len(g.lines), sampleLines)] {
		if text := strings.TrimSpace(l.Text); strings.Contains(text, "|") {
			allBegin = allBegin && text[0] == '|'
			allEnd = allEnd && text[len(text)-1] == '|'
			padded = padded || strings.Contains(text, "| ") && strings.Count(text, "|") > 1
			doubled = doubled || strings.Contains(text, "||")
		}
	}
	g.barOpens = allBegin && (padded || !doubled)
	g.barCloses = g.barOpens || allEnd && padded && g.isRuled
}

func (g *grid) hasSeparator(l line, separator string) bool {
	isSeparator := func(t source.Token) bool { return t.Text == separator }
	return l.isProse() && len(l.Text) <= longestLine && slices.ContainsFunc(g.In(l.body), isSeparator)
}

// vote is 1 for a line that separator makes a row, and -1 for one that is a row in spite of it.
func (g *grid) vote(l line, separator string) int {
	if !l.isProse() {
		return 0
	}
	if !g.hasSeparator(l, separator) {
		g.cutBySpaces(&l)
		if l.isRow() && len(l.cells) > 1 && l.numbers == nil && symbol.All(l.cells, g.key.Known) {
			return -1
		}
		return 0
	}
	cells := g.fields(l, separator)
	width := len(cells)
	filled := slices.DeleteFunc(cells, symbol.IsBlank)
	isNameAlone := len(filled) == 1 && width > 2 && g.key.IsName(filled[0]) && !g.holdsRow(filled[0])
	switch {
	case separator == ":" && !symbol.All(filled, g.key.CellLike):
		return 0
	case g.isSheetRow(filled), isNameAlone:
		return 1
	case symbol.All(filled, isGridText):
		return -1
	}
	return 0
}

// isSheetRow reports whether the filled cells of a line are squares, perhaps between a name and a remark.
func (g *grid) isSheetRow(filled []string) bool {
	if isNumbered := len(filled) > 2 && symbol.IsDigits(filled[0]) && g.key.IsName(filled[1]); isNumbered {
		filled = filled[1:]
	}
	squares := symbol.Count(filled, g.key.CellLike)
	return len(filled) == 0 || 2*squares > len(filled) || g.areMarksBesideNames(filled) || repeatsWord(filled)
}

func (g *grid) areMarksBesideNames(filled []string) bool {
	const mostNames = 3
	isTick := func(cell string) bool { return g.key.CellLike(cell) && cell[0] > 'z' }
	marks := symbol.Count(filled, func(cell string) bool { return g.key.Known(cell) || isTick(cell) })
	names := symbol.Count(filled, func(cell string) bool { return g.key.IsName(cell) && !g.holdsRow(cell) })
	return marks > 0 && names <= mostNames && marks+names == len(filled)
}

// repeatsWord recognises "lava,grass,lava", in which the words are squares.
func repeatsWord(filled []string) bool {
	first := filled[0]
	return slices.Contains(filled[1:], first) && symbol.IsProse(first) && !strings.Contains(first, " ")
}

// holdsRow recognises a cell such as "x;;x", which shows that the separator is another.
func (g *grid) holdsRow(cell string) bool {
	return strings.Count(cell, ";") > 1 || strings.Contains(cell, "\t")
}

// fields cuts a line into canonical cells, without the bars at the ends of a Markdown row.
func (g *grid) fields(l line, separator string) []string {
	tokens := g.In(l.body)
	if separator == "|" && g.barOpens && tokens[0].Text == "|" {
		tokens = tokens[1:]
	}
	if last := len(tokens) - 1; separator == "|" && g.barCloses && last >= 0 && tokens[last].Text == "|" {
		tokens = tokens[:last]
	}
	isSeparator := func(t source.Token) bool { return t.Text == separator }
	cells := make([]string, 0, symbol.Count(tokens, isSeparator)+1)
	for {
		end := slices.IndexFunc(tokens, isSeparator)
		if end < 0 {
			return append(cells, g.field(tokens))
		}
		cells = append(cells, g.field(tokens[:end]))
		tokens = tokens[end+1:]
	}
}

// field also undoes the '0 and ="0" with which spreadsheets keep a value as text.
func (g *grid) field(tokens []source.Token) string {
	if len(tokens) == 2 && tokens[0].Text == "=" {
		tokens = tokens[1:]
	}
	text := g.Spelling(tokens)
	if len(tokens) == 1 {
		text = tokens[0].Value()
	}
	if len(text) > 1 {
		text = strings.Trim(strings.TrimPrefix(text, `="`), `'"`)
	}
	return symbol.Canonical(text)
}

func (g *grid) cutBySeparator(l *line, separator string) {
	if !g.hasSeparator(*l, separator) {
		g.cutBySpaces(l)
		text := g.Spelling(g.In(l.body))
		isCode := len(l.cells) == 2 && l.joined // such as "Q1"
		isTitle := l.numbers == nil && len(l.cells) > 1 && (isCode || !isGridText(text))
		if labelsColumns := table.IsSequence(l.cells) && !l.joined && separator == "|"; labelsColumns {
			l.role, l.numbers = prose, nil
		} else if l.isProse() || isTitle {
			l.role, l.cells = prose, []string{symbol.Canonical(text)}
		}
		return
	}
	l.cells = g.fields(*l, separator)
	filled := l.cells
	if slices.Contains(filled, symbol.Blank) {
		filled = slices.DeleteFunc(slices.Clone(l.cells), symbol.IsBlank)
	}
	switch {
	case l.label != "" && !symbol.All(filled, g.key.Known):
		l.cells[0] = l.label + ": " + l.cells[0]
	case g.isSheetRow(filled):
		l.role = row
	case slices.ContainsFunc(filled, g.key.Known) || len(filled) > 1 && symbol.All(filled, isGridText):
		l.role = maybeRow
	}
}
