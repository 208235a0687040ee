package forms

import (
	"slices"

	"rookery/solver/notation/internal/report"
	"rookery/solver/notation/internal/symbol"
	"rookery/solver/notation/internal/table"
)

// tidySheet decides what the empty cells and rows of a sheet are: open squares, margins, or gaps.
func (g *grid) tidySheet() {
	g.adoptNamedRows()
	t, labelled := g.firstTable()
	g.marks = !spellsOutEverySquare(t)
	if labelled {
		g.closeGapsBetweenLabels()
	}
	if g.marks {
		g.adoptInnerLines(labelled)
		return
	}
	g.cropMargins()
	g.closeSlips()
}

func isGap(l line) bool { return l.isBlank() || l.isRow() && !l.isMarked() }

// isRagged reports whether an editor has cut off the empty cells at the ends of rows.
func (g *grid) isRagged() bool {
	width := 0
	for _, l := range g.lines[:min(len(g.lines), 2*widestRow)] {
		if !l.isRow() && (!l.isProse() || len(l.cells) < 3) {
			continue
		}
		if width > 0 && len(l.cells) != width && l.isRow() {
			return true
		}
		width = len(l.cells)
	}
	return false
}

// firstTable returns the squares of the first run of marked rows, gaps aside, and whether they had labels beside them.
func (g *grid) firstTable() (t table.Table, labelled bool) {
	var above line
	first := slices.IndexFunc(g.lines, line.isMarked)
	for i, l := range g.lines {
		switch {
		case isGap(l), i == first && mayBeSize(l):
		case l.isRow() && l.numbers == nil || l.isBits():
			t.Rows = append(t.Rows, l.cells)
		case t.Rows == nil:
			above = l
		case isHeader(l, line{cells: t.Rows[0]}):
			return g.withoutLabels(t, above)
		}
		if len(t.Rows) == widestRow {
			break
		}
	}
	return g.withoutLabels(t, above)
}

func mayBeSize(l line) bool {
	filled := table.TrimBlanks(l.cells)
	return len(filled) > 1 && numbersIn(filled) != nil && !symbol.All(filled, symbol.IsBit) && !table.IsSequence(filled)
}

func (g *grid) withoutLabels(t table.Table, above line) (_ table.Table, labelled bool) {
	if t.Rows == nil {
		return t, false
	}
	if !isHeader(above, line{cells: t.Rows[0]}) {
		above.cells = nil
	}
	g.on(g.Source).padRows(&t, len(above.cells))
	_, labelled = t.CutLabels(above.cells, g.key, g.Draft())
	return t, labelled
}

// spellsOutEverySquare reports whether the empty cells of t, if any, are margin or mistakes.
func spellsOutEverySquare(t table.Table) bool {
	if t.Count(symbol.IsOpen) > 0 {
		return true
	}
	// Two symbols that fill a rectangle, as x and o may, are a whole board.
	left, right := table.Margins(t.Rows...)
	filled := table.Table{Rows: table.Cropped(t.Rows, left, right)}
	isLikeFirst := func(cell string) bool { return cell == filled.Rows[0][0] }
	return filled.IsSolid() && !filled.Has(symbol.Blank) && !filled.All(isLikeFirst)
}

// closeGapsBetweenLabels drops the empty rows of a table whose labels show where it ends.
func (g *grid) closeGapsBetweenLabels() {
	kept := g.lines[:0]
	gap := false
	for i, l := range g.lines {
		if isGap(l) {
			gap = true
			continue
		}
		before := at(kept, len(kept)-1)
		startsTable := before.isRow() && l.isRow() && slices.Equal(l.cells, g.firstRowOf(kept))
		continues := l.isRow() && !startsTable && (before.isRow() || isHeader(before, l))
		if gap && !continues {
			kept = append(kept, line{Line: g.lines[i-1].Line})
		}
		kept = append(kept, l)
		gap = false
	}
	g.lines = kept
}

// firstRowOf returns the cells of the first row of the run that ends lines.
func (g *grid) firstRowOf(lines []line) []string {
	i := len(lines) - 1
	for i > 0 && lines[i-1].isRow() && len(lines)-i < widestRow {
		i--
	}
	return lines[i].cells
}

// adoptInnerLines gives a sheet of marks the lines between its marks, and drops the empty rows that are far from any.
func (g *grid) adoptInnerLines(labelled bool) {
	// An editor that trims tabs leaves short rows, and empty lines for empty rows.
	ragged := g.isRagged()
	anyMarks := slices.ContainsFunc(g.lines, line.isMarked)
	last := -1
	for i := range g.lines {
		l := &g.lines[i]
		if l.isRow() && len(l.cells) == 1 {
			l.numbers = nil
		}
		switch {
		case l.isMarked() && last >= 0:
			for j := last + 1; j < i; j++ {
				g.lines[j].role = row
			}
			last = i
		case l.isMarked():
			last = i
		case l.isBlank() && (!ragged || labelled), l.role == aside, l.role == sizes, isHeader(*l, at(g.lines, last)):
			last = -1
		}
	}
	for start, end := 0, 0; start < len(g.lines) && anyMarks; start = end {
		for end++; g.lines[start].isRow() && at(g.lines, end).isRow(); {
			end++
		}
		if run := g.lines[start:end]; run[0].isRow() && !slices.ContainsFunc(run, line.isMarked) {
			for i := range run {
				run[i].role = blank
			}
		}
	}
}

// padRows fills the short rows of a table of marks with empty cells, to at least width.
func (r *reader) padRows(t *table.Table, width int) {
	width = max(width, t.Width())
	if len(t.Rows) > widestRow || width > 4*widestRow { // too large for a board in any case
		return
	}
	for i, row := range t.Rows {
		if len(row) < width {
			t.Rows[i] = slices.Concat(row, slices.Repeat([]string{symbol.Blank}, width-len(row)))
			r.Note("rows that end early were filled with empty cells")
		}
	}
}

// weighEmptyEdges keeps the empty rows at the edges of a table of marks, unless it is square without them.
func (g *grid) weighEmptyEdges(t *table.Table, titled bool) {
	first, end := 0, len(t.Rows)
	for first < end && table.IsEmpty(t.Rows[first]) {
		first++
	}
	for end > first && table.IsEmpty(t.Rows[end-1]) {
		end--
	}
	const skipped = "empty rows at the edge were skipped, which leaves a square board"
	switch {
	case first == end || end-first == len(t.Rows):
	case titled && first > 0 && len(t.Rows)-1 == t.Width(): // a gap below the title
		t.Rows = t.Rows[1:]
		g.Note(skipped)
	case end-first == t.Width():
		t.Rows = t.Rows[first:end]
		g.Note(skipped)
	default:
		g.Note("the empty rows at the edge were kept as part of the board, which has %s", report.Count(len(t.Rows), "row"))
	}
}

// cropMargins takes the empty rows and columns from around a sheet that spells out every square.
func (g *grid) cropMargins() {
	var rows [][]string
	for i := range g.lines {
		if l := &g.lines[i]; isGap(*l) {
			l.role, l.cells = blank, nil
		} else if l.isRow() {
			rows = append(rows, l.cells)
		}
	}
	left, right := table.Margins(rows...)
	hasMargin := left > 0 || right < (&table.Table{Rows: rows}).Width()
	if couldBeSquares := len(rows) > right-left; hasMargin && couldBeSquares {
		g.Note("empty columns beside the board were skipped")
	}
	for i := range g.lines {
		l := &g.lines[i]
		if l.role == sizes || l.isProse() && len(table.TrimBlanks(l.cells)) > right {
			continue
		}
		l.cells = table.Crop(l.cells, left, right)
		filled := table.TrimBlanks(l.cells)
		if l.isRow() && (len(filled) == len(l.cells) || !symbol.All(filled, symbol.IsBit)) {
			l.numbers = numbersIn(filled)
			if l.numbers != nil {
				l.cells = filled
			}
		}
	}
}

// closeSlips closes the empty rows that are more likely slips than the borders
// between boards: those that cut off a single row, or cut up a square.
func (g *grid) closeSlips() {
	first, last := slices.IndexFunc(g.lines, line.isRow), len(g.lines)-1
	if first < 0 {
		return
	}
	for !g.lines[last].isRow() {
		last--
	}
	block := g.lines[first : last+1]
	rows := symbol.Count(block, line.isRow)
	if rows == len(block) || !symbol.All(block, func(l line) bool { return l.isBlank() || block[0].shapedLike(l) }) {
		return
	}
	if rows == len(block[0].cells) || block[1].isBlank() || block[len(block)-2].isBlank() {
		g.Note("the empty rows inside the board were skipped")
		g.lines = slices.Concat(g.lines[:first], slices.DeleteFunc(slices.Clone(block), line.isBlank), g.lines[last+1:])
	}
}
