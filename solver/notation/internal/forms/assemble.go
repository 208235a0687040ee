package forms

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"rookery/solver/notation/internal/report"
	"rookery/solver/notation/internal/source"
	"rookery/solver/notation/internal/symbol"
	"rookery/solver/notation/internal/table"
)

// An assembly is what has been read of a judge's numbers so far.
type assembly struct {
	counts    []line // the numbers before the first board, other than its size
	sized     bool   // whether some board had a size
	givesK    bool   // whether this judge's pairs of numbers are a size and K
	twoEquals []int  // the tables whose size was two equal numbers
}

// assemble makes a table of each run of rows. Numbers between them must be a size, a count or K.
func (g *grid) assemble() error {
	var a assembly
	var numbers []line // since the last table
	for i := 0; i < len(g.lines); i++ {
		if g.lines[i].role == sizes {
			numbers = append(numbers, g.lines[i])
			a.givesK = a.givesK || slices.Equal(g.lines[i].numbers, []int{-1, -1})
		}
		if !g.lines[i].isRow() {
			continue
		}
		start := i
		for at(g.lines, i+1).isRow() {
			i++
		}
		if err := g.addTable(&a, start, i+1, numbers); err != nil {
			return err
		}
		numbers = nil
	}
	if g.tables == nil {
		return nil
	}
	g.takeNumbersAfter(numbers, a.sized)
	g.giveEqualKs(a)
	isCount := len(a.counts) == 1 && slices.Equal(a.counts[0].numbers, []int{len(g.tables)})
	if isCount {
		g.claims = append(g.claims, a.counts[0].Span)
	} else if len(a.counts) > 0 && !a.sized {
		return g.misfit(a.counts[0], g.tables[0])
	}
	return nil
}

func (g *grid) addTable(a *assembly, start, end int, numbers []line) error {
	t := g.tableOf(g.lines[start:end])
	head := at(numbers, len(numbers)-1)
	size, fits := fittingSize(head.numbers, &t)
	if !fits {
		g.trim(&t, start, end)
		size, fits = fittingSize(head.numbers, &t)
	}
	isOneOfSeveral := len(numbers) > 1 || len(head.numbers) > 1 || len(numbers) == 1 && a.sized
	switch {
	case fits:
		numbers = numbers[:len(numbers)-1]
		g.takeSize(a, &t, head, size)
	case isOneOfSeveral:
		return g.misfit(head, t)
	case g.tables != nil && numbers == nil && !a.sized && !at(g.lines, start-2).isBlank():
		g.noteGap(g.tables[len(g.tables)-1], t)
	}
	if g.tables == nil {
		a.counts = numbers
	} else {
		g.takeNumbersAfter(numbers, a.sized)
	}
	g.tables = appendDoubling(g.tables, t)
	return nil
}

// tableOf keeps the labels and the remarks of lines as columns of names, if each line has its own.
func (g *grid) tableOf(lines []line) table.Table {
	t := table.Table{Rows: cellsOfLines(lines), Marks: g.marks}
	t.Span = source.Span{From: lines[0].From, To: lines[len(lines)-1].To}
	hasName := func(l line) bool { return l.label != "" && !strings.ContainsAny(l.label, symbol.Digits) }
	hasRemark := func(l line) bool { return l.remark != "" }
	named, remarked := len(lines) > 1 && symbol.All(lines, hasName), symbol.All(lines, hasRemark)
	for i, l := range lines {
		if named {
			t.RowNames = append(t.RowNames, l.label)
			g.Note("the row labels were kept as names")
		}
		if remarked && !l.joined {
			t.Rows[i] = append(slices.Clip(t.Rows[i]), l.remark)
		} else if hasRemark(l) {
			g.Note("the words after the row in %s were skipped", report.Quote(strings.TrimSpace(l.Text)))
		}
	}
	return t
}

// trim cuts the labels and the margins from the table of the lines from start up to end.
func (g *grid) trim(t *table.Table, start, end int) {
	first, above := g.lines[start], at(g.lines, start-1)
	if g.marks && isHeader(above, first) && slices.ContainsFunc(first.cells, g.key.IsName) {
		g.padRows(t, len(above.cells))
	} else if g.marks {
		g.padRows(t, 0)
	}
	// pandas leaves the corner empty, and "0 1" would pass for a short row.
	lacksCorner := end-start > 1 && first.indent() > g.lines[start+1].indent() && len(first.cells)+1 == len(t.Rows[1])
	if lacksCorner && table.IsSequence(first.cells) {
		t.Rows[0] = append([]string{symbol.Blank}, first.cells...)
	}
	height := len(t.Rows)
	usedAbove, beside := t.CutLabels(g.headerIn(above, first, t), g.key, g.Report)
	if usedAbove {
		t.Span.From = above.From
	}
	hadLabels := usedAbove || beside || len(t.Rows) < height
	if g.marks && !g.isDrawn && !hadLabels {
		g.weighEmptyEdges(t, above.isProse())
	}
}

// headerIn returns the cells of the line above a table, if they may name its columns.
// Above a grid of bare squares, words are a title.
func (g *grid) headerIn(above, first line, t *table.Table) []string {
	hasLabel := func(row []string) bool {
		isLettered := symbol.StartsWith(row[0], symbol.Letters) && !g.key.Known(row[0])
		return isLettered || g.key.IsName(row[0]) || g.key.IsName(row[len(row)-1])
	}
	if !above.mayBeHeader() || g.isDrawn {
		return nil
	}
	if g.isSheet {
		return above.cells
	}
	isLabelled := t.RowNames != nil || slices.ContainsFunc(t.Rows, hasLabel)
	lacksCorner := len(above.cells)+1 == t.Width()
	switch {
	case lacksCorner && (isLabelled || above.indent() > first.indent()):
		return append([]string{symbol.Blank}, above.cells...)
	case isLabelled:
		return above.cells
	}
	return nil
}

func (g *grid) takeSize(a *assembly, t *table.Table, head line, s size) {
	g.claims = append(g.claims, head.body)
	t.Settings[source.K], t.BareK = s.k, s.k != ""
	if s.meaning != "" && (s.k == "" || !table.AreRegions(t.Rows, g.key)) {
		g.Note("the numbers before the board were read as %s", s.meaning)
	}
	a.sized = true
	if len(head.numbers) == 2 {
		a.givesK = a.givesK || s.k != ""
		if head.numbers[0] == head.numbers[1] {
			a.twoEquals = append(a.twoEquals, len(g.tables))
		}
	}
}

// giveEqualKs reads "4 4" as a size and K, where another line shows that this judge's sizes are.
func (g *grid) giveEqualKs(a assembly) {
	if !a.givesK || !a.sized {
		return
	}
	for _, i := range a.twoEquals {
		if t := &g.tables[i]; t.Settings[source.K] == "" {
			t.Settings[source.K] = strconv.Itoa(len(t.Rows))
		}
	}
	if t := &g.tables[0]; t.Has("#") {
		const why = `"#" was read as a wall, but some judges that give the size and K mean it as the playable square`
		t.Hint = table.Hint{Why: why, Notice: why}
	}
}

// takeNumbersAfter accounts for K and for the end of the input after the last table.
func (g *grid) takeNumbersAfter(lines []line, sized bool) {
	end := slices.IndexFunc(lines, func(l line) bool { return sized && endsInput(l.numbers) })
	if end >= 0 {
		g.claims = append(g.claims, lines[end].Span)
		lines = lines[:end]
	}
	t := &g.tables[len(g.tables)-1]
	if len(lines) != 1 || len(lines[0].numbers) != 1 || t.Settings[source.K] != "" {
		return
	}
	t.Settings[source.K], t.BareK = strconv.Itoa(lines[0].numbers[0]), true
	g.claims = append(g.claims, lines[0].Span)
	if sized {
		g.Note("the number after the board was read as K")
	}
}

// misfit is an error, since the board may have been cut short.
func (g *grid) misfit(l line, t table.Table) error {
	if t.IsPairs() && !t.All(symbol.IsBit) {
		return errors.New("the text looks like a list of squares, but not like one size and the squares of one board")
	}
	return fmt.Errorf(`the size line %s does not fit the %s of %s after it (to give K or stars, write "k = 2" or "stars = 2")`,
		report.Quote(strings.TrimSpace(l.Text)), report.Count(len(t.Rows), "row"), report.Count(t.Width(), "square"))
}

// noteGap warns of two boards, one empty line apart, that look like parts of one.
func (g *grid) noteGap(above, below table.Table) {
	width := len(above.Rows[0])
	if width == len(below.Rows[0]) && (len(above.Rows) != len(below.Rows) || 2*len(above.Rows) == width) {
		g.Note("a gap between rows of one width was read as the start of another board")
	}
}
