package forms

import (
	"slices"
	"strings"
	"unicode"

	"rookery/solver/notation/internal/symbol"
	"rookery/solver/notation/internal/table"
)

// isHeader reports whether a line of prose fills enough cells to name the columns of a row.
func isHeader(l, row line) bool {
	filled := len(l.cells) - symbol.Count(l.cells, symbol.IsBlank)
	return l.isProse() && filled >= 2 && 2*filled >= len(table.TrimBlanks(row.cells))
}

// adoptNamedRows makes rows of the names that have no marks beside them. With nothing above it, a name could as well be a title.
func (g *grid) adoptNamedRows() {
	first := slices.IndexFunc(g.lines, func(l line) bool { return l.isRow() && slices.ContainsFunc(l.cells, g.key.IsName) })
	if first < 0 {
		first = g.firstOfUnmarked()
	}
	if first < 0 {
		return
	}
	nameColumn := slices.IndexFunc(g.lines[first].cells, g.key.IsName)
	holdsSquares := map[int]bool{}
	for _, l := range g.lines[first:min(len(g.lines), first+widestRow)] {
		for c, cell := range l.cells {
			namesComeFirst := 2*nameColumn < len(l.cells)
			if l.isRow() && g.key.Known(cell) && namesComeFirst == (c > nameColumn) {
				holdsSquares[c] = true
			}
		}
	}
	isName := func(l line) bool {
		filled := 0
		for c, cell := range l.cells {
			if cell != symbol.Blank {
				filled++
			}
			if cell != symbol.Blank && holdsSquares[c] {
				return false
			}
		}
		hasName := nameColumn < len(l.cells) && l.cells[nameColumn] != symbol.Blank
		return l.isProse() && hasName && filled <= 3 && !isFootnote(l.cells[nameColumn])
	}
	hasHeader := slices.ContainsFunc(g.lines[:first], func(l line) bool { return l.isMarked() || isHeader(l, g.lines[first]) })
	inTable := false
	for i := range g.lines {
		l := &g.lines[i]
		switch {
		case isGap(*l):
		case inTable && isName(*l) && (len(l.cells) > 1 || g.isRagged()):
			l.role = row
		default:
			isTitle := l.isProse() && len(l.cells) == 1 && i < first
			inTable = l.isRow() || isHeader(*l, g.lines[first]) || isTitle && !hasHeader
		}
	}
}

// firstOfUnmarked finds the first name of a table that has a header and no marks at all, or returns -1.
func (g *grid) firstOfUnmarked() int {
	for i := range min(len(g.lines), sampleLines) {
		header, l := at(g.lines, i-1), g.lines[i]
		isNameAlone := len(l.cells) > 2 && g.key.IsName(l.cells[0]) && table.IsEmpty(l.cells[1:])
		if isNameAlone && len(header.cells) == len(l.cells) && !slices.Contains(header.cells[1:], symbol.Blank) {
			if slices.ContainsFunc(g.lines[i:], line.isMarked) || header.isRow() && symbol.All(header.cells[1:], g.key.Known) {
				return -1
			}
			return i
		}
	}
	return -1
}

// isFootnote tells a sentence or a date below a table from one more name.
func isFootnote(cell string) bool {
	const mostWords, mostDigits = 4, 4 // in a name, such as "Class of 2026"
	isLong := len(strings.Fields(cell)) > mostWords || symbol.Count([]rune(cell), unicode.IsDigit) > mostDigits
	return isLong || strings.Contains(cell, ": ") || symbol.StartsWith(cell, "*#(")
}
