package forms

import (
	"slices"
	"strings"
)

// marks reads a sheet in which the open squares are left empty. It returns nil
// if the sheet spells them out.
func (f *finder) marks(lines []line) []Table {
	attempt := finder{named: f.named, notices: slices.Clone(f.notices)}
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
		rows, prose := attempt.markedRows(block)
		if block, skipped = nil, append(skipped, prose...); rows != nil {
			if spellsOutEverySquare(rows) {
				return nil
			}
			found.add(Table{Rows: rows, Marks: true, rank: nested})
		}
		for _, s := range l.settings {
			found.set(s, &attempt.notices)
		}
	}
	if found.tables != nil {
		attempt.noteSkipped(skipped)
		*f = attempt
	}
	return found.tables
}

// drawnWithSpaces reads a maze of walls whose open squares are spaces. Rows
// that are all alike are walls with spaces between them instead.
func (f *finder) drawnWithSpaces(rows []string) (Table, bool) {
	if len(rows) < 2 || len(rows[0]) < 2 || !all(rows, func(row string) bool { return len(row) == len(rows[0]) && consistsOf(row, "#Xx ") }) {
		return Table{}, false
	}
	walls := strings.NewReplacer("X", "#", "x", "#")
	if all(rows, func(row string) bool { return walls.Replace(row) == walls.Replace(rows[0]) }) {
		return Table{}, false
	}
	t := Table{Marks: true, rank: nested}
	for _, row := range rows {
		t.Rows = append(t.Rows, canonical(strings.Split(row, "")))
	}
	f.notices.Add("each space was read as a square")
	return t, true
}

func raggedRows(lines []line) bool {
	first := slices.IndexFunc(lines, line.isRow)
	return slices.ContainsFunc(lines, func(l line) bool { return l.isRow() && len(l.cells) != len(lines[first].cells) })
}

// markedRows cuts the board out of a block of lines, and returns the prose around it too.
func (f *finder) markedRows(block []line) (rows [][]string, prose []string) {
	start, end := f.extent(block)
	for i, l := range block {
		switch {
		case i < start || i >= end:
			if l.isProse() {
				prose = append(prose, l.text)
			}
		case l.isProse() && l.words == nil:
			rows = append(rows, []string{Canonical(l.text)})
		default:
			rows = append(rows, slices.Concat(l.cells, l.words))
		}
	}
	if rows == nil {
		return nil, prose
	}
	width := len(slices.MaxFunc(rows, func(a, b []string) int { return len(a) - len(b) }))
	for r, row := range rows[:min(len(rows), maxPadded/width+1)] {
		if len(row) < width {
			rows[r] = append(row, slices.Repeat([]string{Blank}, width-len(row))...)
			f.notices.Add("rows that end early were filled with empty cells")
		}
	}
	first, last := slices.IndexFunc(rows, hasMark), len(rows)-1
	for last > first && !hasMark(rows[last]) {
		last--
	}
	if first < 0 {
		return rows, prose
	}
	if body, labelled := f.withoutLabels(rows[first : last+1]); labelled && len(body[0]) < width {
		return body, prose // the row labels show where the board ends
	} else if labelled {
		return append(body, rows[last+1:]...), prose
	}
	if last-first+1 == len(rows) {
		return rows, prose
	}
	if spacer := start > 0 && first > 0 && len(rows)-1 == width; spacer || last-first+1 == width {
		if f.notices.Add("empty rows at the edge were skipped, which leaves a square board"); spacer {
			return rows[1:], prose // a gap below the title
		}
		return rows[first : last+1], prose
	}
	f.notices.Add("the empty rows at the edge were kept as part of the board, which has %s", Count(len(rows), "row"))
	return rows, prose
}

// maxPadded bounds the cells that padding may add; a sheet so large is refused anyway.
const maxPadded = 1 << 14

// extent returns the lines of block that belong to its board: those around the
// marks, up to a title or a footnote.
func (f *finder) extent(block []line) (start, end int) {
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
	named := slices.ContainsFunc(block, func(l line) bool { return isMarked(l) && !f.cellLike(l.cells[0]) })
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
