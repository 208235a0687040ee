package forms

import "slices"

// marks reads a sheet in which the open squares are left empty. It returns nil
// if the sheet spells them out.
func (r *Reader) marks(lines []line) []Table {
	if slices.ContainsFunc(lines, func(l line) bool { return l.numbers != nil && !l.isBinary() }) {
		return nil // a size or K, which must not pass for a row
	}
	attempt := r.fork()
	var found sequence
	var block []line
	var skipped []string
	// An editor that trims tabs leaves short rows, and empty lines for empty rows.
	trimmed := raggedRows(lines)
	for _, l := range append(lines[:len(lines):len(lines)], line{settings: []setting{}}) {
		if l.settings == nil && (!l.isBlank() || trimmed) {
			block = append(block, l)
			continue
		}
		if start, end := r.extent(block); start < end {
			t := attempt.markedRows(block[start:end], start > 0)
			if spellsOutEverySquare(t.Rows) {
				return nil
			}
			if attempt.nameColumns(&t, at(block, start-1)) {
				start--
			}
			found.add(t)
			block = slices.Delete(block, start, end)
		}
		for _, l := range block {
			if l.isProse() {
				skipped = append(skipped, l.text)
			}
		}
		block = nil
		found.set(attempt, l.settings...)
	}
	if found.tables != nil {
		attempt.noteSkipped(skipped...)
		r.Notices = attempt.Notices
	}
	return found.tables
}

func raggedRows(lines []line) bool {
	first := slices.IndexFunc(lines, line.isRow)
	return slices.ContainsFunc(lines, func(l line) bool { return l.isRow() && len(l.cells) != len(lines[first].cells) })
}

// markedRows makes a board of lines, and decides about the empty rows at its edges.
func (r *Reader) markedRows(lines []line, titled bool) Table {
	t := tableOf(lines)
	for i, l := range lines {
		if l.words != nil {
			t.Rows[i] = l.words
		} else if l.isProse() {
			t.Rows[i] = []string{Canonical(l.text)}
		}
	}
	rows, width := t.Rows, t.width()
	for i, row := range rows[:min(len(rows), maxPadded/width+1)] {
		if len(row) < width {
			rows[i] = slices.Concat(row, filled(1, width-len(row), Blank)[0])
			r.Note("rows that end early were filled with empty cells")
		}
	}
	first, last := slices.IndexFunc(rows, hasMark), len(rows)-1
	for last > first && !hasMark(rows[last]) {
		last--
	}
	if t.Marks = true; first < 0 {
		return t
	}
	t.Rows = rows[first : last+1]
	switch spacer := titled && first > 0 && len(rows)-1 == width; {
	case r.cutLabels(&t):
		if len(t.Rows[0]) == width { // no row labels show where the board ends
			t.Rows = append(t.Rows, rows[last+1:]...)
		}
	case len(t.Rows) == len(rows):
	case spacer || len(t.Rows) == width:
		if r.Note("empty rows at the edge were skipped, which leaves a square board"); spacer {
			t.Rows = rows[1:] // a gap below the title
		}
	default:
		t.Rows = rows
		r.Note("the empty rows at the edge were kept as part of the board, which has %s", Count(len(rows), "row"))
	}
	return t
}

// maxPadded bounds the cells that padding may add; a sheet so large is refused anyway.
const maxPadded = 1 << 14

// extent returns the lines of block that belong to its board: those around the
// marks, up to a title or a footnote.
func (r *Reader) extent(block []line) (start, end int) {
	isMarked := func(l line) bool { return hasMark(l.cells) }
	if start = slices.IndexFunc(block, isMarked); start < 0 {
		if start = slices.IndexFunc(block, line.isRow); start < 0 {
			return 0, 0
		}
	}
	end = len(block)
	for end > start+1 && !isMarked(block[end-1]) {
		end--
	}
	// Where rows have names, a name alone is a row without marks.
	named := slices.ContainsFunc(block, func(l line) bool { return isMarked(l) && !r.cellLike(l.cells[0]) })
	belongs := func(l line) bool {
		if named {
			return len(l.words) > 1 && len(trimBlanks(l.words)) == 1
		}
		return l.isRow()
	}
	marked := start
	for start > 0 && belongs(block[start-1]) {
		start--
	}
	if named && start == 0 {
		start = marked // with no header between them, a title and a name look alike
	}
	for end < len(block) && belongs(block[end]) {
		end++
	}
	return start, end
}

func hasMark(row []string) bool { return !all(row, isBlankCell) }

// spellsOutEverySquare reports whether the empty cells of rows, if any, are margin or mistakes.
func spellsOutEverySquare(rows [][]string) bool {
	cells := slices.Concat(rows...)
	if !slices.Contains(cells, Blank) || slices.ContainsFunc(cells, isOpen) {
		return true
	}
	// Two symbols that fill a rectangle, as x and o may, are a whole board.
	marks := slices.DeleteFunc(cells, isBlankCell)
	columns := map[int]bool{}
	for _, row := range rows {
		for c, cell := range row {
			if cell != Blank {
				columns[c] = true
			}
		}
	}
	height := countOf(rows, hasMark)
	return height > 1 && len(columns) > 1 && len(marks) == height*len(columns) && len(slices.Compact(marks)) > 1
}
