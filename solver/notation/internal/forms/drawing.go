package forms

import (
	"slices"
	"strings"
	"unicode/utf8"

	"rookery/solver/notation/internal/report"
	"rookery/solver/notation/internal/symbol"
	"rookery/solver/notation/internal/table"
)

// In a drawing, where a cell stands says which square it is, and a space is a square too.

// cutFrames reads what stands between two bars on each line, unless it spells out its open squares.
func (g *grid) cutFrames() bool {
	var framed []int
	var narrow, wide table.Table
	isPadded := true // whether every second column is empty
	for i, l := range g.lines {
		bars := strings.Count(l.Text, "|")
		if bars == 0 {
			continue
		}
		_, inner, _ := strings.Cut(l.Text, "|")
		inner, _, _ = strings.Cut(inner, "|")
		if bars != 2 || inner == "" || len(inner) > 4*widestRow {
			return false
		}
		cells := symbol.Canonicals(strings.Split(inner, ""))
		if !symbol.All(cells, g.isDrawnCell) {
			return false
		}
		var odd []string
		for c, cell := range cells {
			if c%2 == 1 {
				odd = append(odd, cell)
			}
			isPadded = isPadded && len(cells) > len("| |") && (c%2 == 1 || cell == symbol.Blank)
		}
		framed = append(framed, i)
		narrow.Rows, wide.Rows = append(narrow.Rows, cells), append(wide.Rows, odd)
	}
	hasOpenSquare := narrow.Has(symbol.Blank) && (!isPadded || wide.Has(symbol.Blank))
	if !hasOpenSquare || g.isSheet && !g.haveBarsAtEnds(framed) {
		return false
	}
	rows := narrow.Rows
	if isPadded && g.areSquaresWide(narrow) {
		rows = wide.Rows
	}
	for i := range g.lines {
		if l := &g.lines[i]; strings.Count(l.Text, "|") == 0 && l.isProse() {
			g.cutBySpaces(l)
		}
	}
	for n, i := range framed {
		l := &g.lines[i]
		l.role, l.cells, l.numbers, l.joined = row, rows[n], nil, true
		before, _, _ := strings.Cut(l.Text, "|")
		l.label = strings.Trim(before, " :")
	}
	g.claimRulers(framed)
	return true
}

func (g *grid) isDrawnCell(cell string) bool {
	isRing := cell == "o" || cell == "O"
	isLabel := symbol.StartsWith(cell, symbol.Letters) && !g.isKnownOrBlank(cell) && !isRing
	return !symbol.IsOpen(cell) && !isLabel
}

// haveBarsAtEnds tells a frame from a sheet of three columns, whose marks may stand outside the bars.
func (g *grid) haveBarsAtEnds(framed []int) bool {
	return symbol.All(framed, func(i int) bool {
		parts := strings.Split(g.lines[i].Text, "|")
		isLabel := func(text string) bool {
			cell := symbol.Canonical(text)
			return cell == symbol.Blank || symbol.IsDigits(cell) || symbol.StartsWith(cell, symbol.Letters) && !symbol.IsCross(cell)
		}
		return utf8.RuneCountInString(parts[1]) > 1 && isLabel(parts[0]) && isLabel(parts[2])
	})
}

func (g *grid) areSquaresWide(narrow table.Table) bool {
	readings := []report.Reading{
		{Name: "narrow", Says: "each character in the frame is a square"},
		{Name: "wide", Says: "a space stands between the squares in the frame"},
	}
	width := len(narrow.Rows[0])
	hasWideRuler := slices.ContainsFunc(g.lines, func(l line) bool {
		labels := strings.Fields(l.Text)
		return len(labels) == width/2 && table.IsSequence(labels)
	})
	if hasWideRuler || width%2 == 1 && width != len(narrow.Rows) {
		slices.Reverse(readings)
	}
	return g.Choose("", readings...) == "wide"
}

// claimRulers accounts for the numbers and letters along a frame.
func (g *grid) claimRulers(framed []int) {
	for _, i := range framed {
		if g.lines[i].label != "" && strings.ContainsAny(g.lines[i].label, symbol.Digits) {
			g.Note("the row labels were skipped")
		}
		for _, beside := range []int{i - 1, i + 1} {
			l := at(g.lines, beside)
			if !strings.Contains(l.Text, "|") && table.IsSequence(symbol.Split(l.Text)) {
				g.lines[beside].role, g.lines[beside].numbers = aside, nil
				g.claims = append(g.claims, l.Span)
				g.Note("the column labels were skipped")
			}
		}
	}
}

// cutMaze reads a text whose only rows are walls and spaces.
func (g *grid) cutMaze() bool {
	first, last := slices.IndexFunc(g.lines, line.isRow), len(g.lines)-1
	if first < 0 {
		return false
	}
	for !g.lines[last].isRow() {
		last--
	}
	isOpenRow := func(l line) bool { return l.isBlank() && l.Text != "" && len(l.Text) == len(g.lines[last].Text) }
	for isOpenRow(at(g.lines, first-1)) {
		first--
	}
	for isOpenRow(at(g.lines, last+1)) {
		last++
	}
	if g.lines[first].numbers != nil { // its size
		first++
	}
	var drawn []*line
	var texts []string
	for i := first; i <= last; i++ {
		if l := &g.lines[i]; l.Text != "" {
			drawn, texts = append(drawn, l), append(texts, l.Text)
		}
	}
	rows := g.drawnWithSpaces(texts)
	for i, cells := range rows {
		l := drawn[i]
		l.role, l.cells, l.joined = row, cells, true
	}
	return rows != nil
}

func isWallsAndSpaces(text string) bool {
	return len(text) <= longestLine && symbol.Only(text, "#Xx█ ")
}

// drawnWithSpaces returns nil unless texts are walls and spaces, all as long.
// Rows that are all alike are walls with spaces between them instead.
func (r *reader) drawnWithSpaces(texts []string) (rows [][]string) {
	if len(texts) < 2 || !symbol.All(texts, isWallsAndSpaces) {
		return nil
	}
	alike := true
	for _, text := range texts {
		cells := symbol.Canonicals(strings.Split(text, ""))
		rows = append(rows, cells)
		if len(cells) != len(rows[0]) {
			return nil
		}
		alike = alike && slices.EqualFunc(cells, rows[0], func(a, b string) bool { return symbol.IsBlank(a) == symbol.IsBlank(b) })
	}
	if alike {
		return nil
	}
	r.Note("each space was read as a square")
	return rows
}
