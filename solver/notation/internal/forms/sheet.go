package forms

import (
	"encoding/csv"
	"slices"
	"strings"
	"unicode/utf8"

	"rookery/solver/board"
)

// separator returns the character that splits most lines into cells, or 0 if
// the text is a grid of characters.
func (r *Reader) separator(lines []string) (best rune) {
	const sample = 200 // lines enough to reach the end of any first board
	lines = lines[:min(len(lines), sample)]
	for _, line := range lines[:min(len(lines), 1)] {
		if declared := []rune(strings.TrimPrefix(strings.Trim(line, `" `), "sep=")); len(declared) == 1 && strings.Contains(line, "sep=") {
			return declared[0]
		}
	}
	most := 0
	for _, separator := range "\t;|&,:" {
		votes := 0
		for _, text := range lines {
			cells := slices.DeleteFunc(fields(text, separator), isBlankCell)
			switch {
			case !strings.ContainsRune(text, separator):
				if l := r.gridLine(text); len(l.cells) > 1 && l.numbers == nil && all(l.cells, r.known) {
					votes--
				}
			case settingsIn(text) != nil:
			case r.isSheetRow(cells) && (separator != ':' || all(cells, r.cellLike)):
				votes++
			case all(cells, isGridText):
				votes--
			}
		}
		if votes > most {
			best, most = separator, votes
		}
	}
	return best
}

// isSheetRow reports whether the filled cells of a line are squares, perhaps after a name.
func (r *Reader) isSheetRow(filled []string) bool {
	return len(filled) == 0 || 2*countOf(filled, r.cellLike) > len(filled) || hasRepeats(filled) ||
		len(filled) == 2 && (r.known(filled[1]) || r.cellLike(filled[1]) && filled[1][0] >= utf8.RuneSelf) && !isGridText(filled[0])
}

// isGridText reports whether text is only squares and separators.
func isGridText(text string) bool { return consistsOf(text, gridSymbols+digits+"-\t;|&,: ") }

// hasRepeats recognises a row of words such as "lava,grass,lava".
func hasRepeats(cells []string) bool {
	return len(cells) > 1 && slices.Contains(cells[1:], cells[0]) && wordy(cells[0]) && !strings.Contains(cells[0], " ")
}

// fields splits a line into canonical cells, without the bars at a Markdown row's ends.
func fields(text string, separator rune) []string {
	if separator == '|' {
		text = strings.TrimSpace(text)
		if inner, ok := strings.CutPrefix(text, "|"); ok && strings.Contains(inner, "| ") || ok && strings.HasSuffix(inner, "|") && strings.Contains(inner, " ") || ok && !strings.Contains(text, "||") {
			text = strings.TrimSuffix(inner, "|")
		}
	}
	cells := strings.Split(text, string(separator))
	if slices.ContainsFunc(cells, func(cell string) bool { return strings.Count(cell, `"`) == 1 || strings.Count(cell, `"`) > 2 }) && len(cells) > 1 {
		r := csv.NewReader(strings.NewReader(text))
		r.Comma, r.LazyQuotes, r.TrimLeadingSpace = separator, true, separator != '\t'
		if quoted, err := r.Read(); err == nil {
			cells = quoted
		}
	}
	for i, cell := range cells {
		// Spreadsheets keep a value as text with '0 or ="0".
		if cell = strings.TrimSpace(cell); len(cell) > 1 {
			cells[i] = strings.Trim(strings.TrimPrefix(cell, `="`), `'"`)
		}
	}
	return canonical(cells)
}

// sheet reads CSV, TSV and the tables of Markdown and LaTeX.
func (r *Reader) sheet(texts []string, separator rune) ([]Table, error) {
	lines := make([]line, 0, len(texts))
	for _, text := range texts {
		if !strings.HasPrefix(strings.TrimLeft(text, `"`), "sep=") {
			lines = append(lines, r.sheetLine(text, separator))
		}
	}
	lines = r.tidyNamed(lines)
	if tables := r.marks(lines); tables != nil {
		return tables, nil
	}
	hadMargin := cropMargins(lines)
	tables, err := r.grids(r.withoutGaps(lines))
	if hadMargin && len(tables) > 0 && len(tables[0].Rows) > len(tables[0].Rows[0]) {
		r.Note("empty columns beside the board were skipped")
	}
	return tables, err
}

// tidyNamed removes the margins and empty rows of a table whose header and row
// names show where it ends.
func (r *Reader) tidyNamed(lines []line) []line {
	nameAt := func(l line) int {
		cells := slices.Concat(l.cells, l.words)
		if at := slices.IndexFunc(cells, func(cell string) bool { return cell != Blank }); at >= 0 && !r.cellLike(cells[at]) {
			return at
		}
		return -1
	}
	top := slices.IndexFunc(lines, func(l line) bool { return len(l.words)-countOf(l.words, isBlankCell) > 1 })
	first := slices.IndexFunc(lines, func(l line) bool { return hasMark(l.cells) })
	if top < 0 || first < top || len(lines) > 4*maxSide || nameAt(lines[first]) < 0 {
		return lines
	}
	left, right := nameAt(lines[first]), 0
	for _, l := range lines[top:] {
		right = max(right, len(trimBlanks(l.cells)), len(trimBlanks(l.words)))
	}
	kept, trimmed := lines[:top:top], raggedRows(lines) || len(lines[first].cells) < right
	for i, l := range lines[top:] {
		if next := at(lines, top+i+1); l.settings == nil && !l.isProse() && !hasMark(l.cells) && nameAt(next) == left && (next.isRow() || len(trimBlanks(next.words)) == left+1) {
			continue
		}
		if trimmed && left == 0 && l.isProse() && l.words == nil && !at(lines, top+i-1).isBlank() {
			l.words = []string{l.text} // a name, whose empty cells an editor has cut off
		}
		for _, cells := range []*[]string{&l.cells, &l.words} {
			if len(*cells) > left && !hasMark((*cells)[:left]) {
				*cells = slices.Concat(*cells, filled(1, right, Blank)[0])[left:right]
			}
		}
		kept = append(kept, l)
	}
	return kept
}

// cropMargins empties the empty rows of a sheet that spells out every square,
// and cuts off its empty columns. It reports whether there were such columns.
func cropMargins(lines []line) (cropped bool) {
	left, right := -1, 0
	for i, l := range lines {
		if l.isRow() && all(l.cells, isBlankCell) {
			lines[i] = line{}
		} else if first := slices.IndexFunc(l.cells, func(cell string) bool { return cell != Blank }); first >= 0 {
			if right = max(right, len(trimBlanks(l.cells))); left < 0 || first < left {
				left = first
			}
		}
	}
	for i := range lines {
		l := &lines[i]
		l.maybe = l.maybe[min(max(left, 0), len(l.maybe)):min(right, len(l.maybe))]
		if !l.isRow() {
			continue
		}
		cropped = cropped || left > 0 || right < len(l.cells)
		l.cells = l.cells[left:min(right, len(l.cells))]
		if filled := trimBlanks(l.cells); len(filled) == len(l.cells) || !(line{cells: filled}).isBinary() {
			if l.numbers = numbersIn(filled); l.numbers != nil {
				l.cells = filled
			}
		}
	}
	return cropped
}

// withoutGaps closes the empty rows that are more likely slips than the borders
// between boards: those that cut off a single row, or cut up a square.
func (r *Reader) withoutGaps(lines []line) []line {
	first, last := slices.IndexFunc(lines, line.isRow), len(lines)-1
	if first < 0 {
		return lines
	}
	for !lines[last].isRow() {
		last--
	}
	rows := slices.DeleteFunc(slices.Clone(lines[first:last+1]), line.isBlank)
	if len(rows) == last+1-first || !all(rows, lines[first].shapedLike) {
		return lines
	}
	if len(rows) != len(rows[0].cells) && !lines[first+1].isBlank() && !lines[last-1].isBlank() {
		return lines
	}
	r.Note("the empty rows inside the board were skipped")
	return slices.Concat(lines[:first], rows, lines[last+1:])
}

func (r *Reader) sheetLine(text string, separator rune) line {
	if !strings.ContainsRune(text, separator) {
		l := r.gridLine(text)
		if l.numbers == nil && len(l.cells) > 1 && (!isGridText(l.text) || len(l.cells) == 2 && !l.spaced) {
			l.cells = nil // a title such as "Q1"
		}
		l.maybe = nil
		return l
	}
	l := line{text: strings.TrimSpace(text), spaced: true, settings: settingsIn(text)}
	if l.text == "" {
		l.text = text
	}
	cells := fields(text, separator)
	filled := slices.DeleteFunc(slices.Clone(cells), isBlankCell)
	switch {
	case l.settings != nil:
	case r.isSheetRow(filled):
		l.cells = cells
	case slices.ContainsFunc(filled, r.known) || len(filled) > 1 && all(filled, isGridText):
		l.maybe = cells
	}
	if l.isProse() {
		l.text, l.words = strings.Trim(l.text, string(separator)+" "), cells
	}
	return l
}

func isOpen(symbol string) bool { return Default(symbol) == board.Open }
