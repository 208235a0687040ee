package forms

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"rookery/solver/notation/internal/report"
	"rookery/solver/notation/internal/symbol"
	"rookery/solver/notation/internal/table"
)

// A stretch is a word or several, with the columns of the page that it covers.
type stretch struct {
	text       string
	start, end int
}

func (s stretch) overlaps(other stretch) bool { return s.start < other.end && other.start < s.end }

// stretchesOf cuts a line where at least gap spaces stand.
func stretchesOf(text string, gap int) (stretches []stretch) {
	spaces, column := gap, 0
	for _, r := range text {
		switch last := len(stretches) - 1; {
		case r == ' ':
			spaces++
		case spaces >= gap:
			stretches = append(stretches, stretch{string(r), column, column + 1})
			spaces = 0
		default:
			stretches[last].text += strings.Repeat(" ", spaces) + string(r)
			stretches[last].end = column + 1
			spaces = 0
		}
		column++
	}
	return stretches
}

// cutAligned reads a table that is lined up with spaces, and in which only the special squares are marked.
func (g *grid) cutAligned() error {
	for top := range min(len(g.lines), widestRow) {
		header := g.lines[top]
		isNumbered := header.indent() > 0 && table.IsSequence(header.cells)
		if !header.mayBeHeader() && !isNumbered && !header.isLettered() {
			continue
		}
		rows := g.namesAndMarks(g.lines[top+1:min(len(g.lines), top+1+widestRow)], header.indent())
		if rows == nil {
			continue
		}
		columns := columnsOf(header.Text, rows)
		isFull := func(row []stretch) bool { return len(row) >= len(columns) }
		if symbol.All(rows, isFull) {
			return nil
		}
		for i, marks := range rows {
			cells, err := g.alignedCells(marks, columns)
			if err != nil {
				return err
			}
			g.lines[top+1+i] = line{Line: g.lines[top+1+i].Line, role: row, cells: cells}
		}
		g.lines[top] = line{Line: header.Line, role: prose}
		for _, column := range columns {
			g.lines[top].cells = append(g.lines[top].cells, symbol.Canonical(column.text))
		}
		g.isSheet = true
		g.Note("the marks were matched to the %s by their alignment", report.Count(len(columns)-1, "column"))
		return nil
	}
	return nil
}

// namesAndMarks returns the first lines if each is a label and then only marks, the label as one stretch.
func (g *grid) namesAndMarks(lines []line, indent int) (rows [][]stretch) {
	var labels []string
	marks := 0
	for _, l := range lines {
		if !startsWithLabel(l, indent) {
			break
		}
		row := g.withLabelJoined(stretchesOf(l.Text, 1), indent)
		isMark := func(s stretch) bool {
			return g.key.CellLike(symbol.Canonical(s.text)) && (!symbol.IsNumber(s.text) || s.text == "1" && g.key.IsName(row[0].text))
		}
		if slices.ContainsFunc(row[1:], func(s stretch) bool { return symbol.IsOpen(s.text) }) {
			return nil
		}
		if !symbol.All(row[1:], isMark) || isFootnote(row[0].text) {
			break
		}
		rows = append(rows, row)
		labels = append(labels, row[0].text)
		marks += len(row) - 1
	}
	areLabels := 2*symbol.Count(labels, g.key.IsName) > len(labels) || table.IsOrdered(labels)
	if len(rows) < 2 || marks == 0 || !areLabels {
		return nil
	}
	return rows
}

// startsWithLabel reports whether l begins with a letter or a digit, about as far left as its header.
func startsWithLabel(l line, headerIndent int) bool {
	const slack = 2 // for numbers that are aligned on the right
	first, _ := utf8.DecodeRuneInString(strings.TrimSpace(l.Text))
	isShort := len(l.Text) <= longestLine/8
	return l.role >= prose && isShort && l.indent() <= headerIndent+slack && (unicode.IsLetter(first) || unicode.IsDigit(first))
}

// withLabelJoined makes one stretch of a label such as "Ann Lee" or "Team 2".
func (g *grid) withLabelJoined(row []stretch, headerIndent int) []stretch {
	for len(row) > 1 && row[1].start == row[0].end+1 && g.key.IsName(row[0].text) {
		isInMargin := row[1].end < headerIndent
		if !g.key.IsName(row[1].text) && !isInMargin {
			break
		}
		row[1] = stretch{row[0].text + " " + row[1].text, row[0].start, row[1].end}
		row = row[1:]
	}
	return row
}

// columnsOf returns the stretches of a header, the first of them over the labels.
// A heading may have spaces in it, if wider gaps part the headings and no two marks then share one.
func columnsOf(header string, rows [][]stretch) []stretch {
	withCorner := func(columns []stretch) []stretch {
		if columns[0].start >= rows[0][0].end {
			return append([]stretch{{}}, columns...)
		}
		return columns
	}
	wide := withCorner(stretchesOf(header, 2))
	firstMark := map[int]int{}
	for _, row := range rows {
		for _, mark := range row[1:] {
			column := slices.IndexFunc(wide, mark.overlaps)
			if start, seen := firstMark[column]; seen && max(start-mark.start, mark.start-start) > 1 || len(wide) < 3 {
				return withCorner(stretchesOf(header, 1))
			}
			firstMark[column] = mark.start
		}
	}
	return wide
}

func (g *grid) alignedCells(row, columns []stretch) ([]string, error) {
	cells := slices.Repeat([]string{symbol.Blank}, len(columns))
	cells[0] = row[0].text
	for _, mark := range row[1:] {
		column := slices.IndexFunc(columns, mark.overlaps)
		if column < 1 || cells[column] != symbol.Blank {
			return nil, fmt.Errorf("the %s in the row of %s stands under no column's name: align it, or part the cells with tabs or commas",
				report.Quote(mark.text), report.Quote(row[0].text))
		}
		cells[column] = symbol.Canonical(mark.text)
	}
	return cells, nil
}
