package forms

import (
	"slices"
	"strings"
)

// A gridReader walks through lines, gathering runs of rows into boards and
// accounting for the numbers between them.
type gridReader struct {
	*finder
	lines   []line
	found   sequence
	pending []line // the lines of numbers since the last board
	judge
}

func (f *finder) grids(lines []line) ([]Table, error) {
	g := gridReader{finder: f, lines: lines}
	g.adoptProse()
	var skipped []string
	for i := 0; i < len(lines); i++ {
		switch l := lines[i]; {
		case l.isProse():
			skipped = append(skipped, l.text)
		case !l.isRow():
			for _, s := range l.settings {
				g.found.set(s, &f.notices)
			}
		case l.numbers != nil && !g.numbersBeginBoard(i):
			g.pending = append(g.pending, l)
		default:
			end := g.endOfBoard(i)
			if err := g.addBoard(lines[i:end]); err != nil {
				return nil, err
			}
			i = end - 1
		}
	}
	if g.found.tables == nil {
		return nil, nil
	}
	f.noteSkipped(skipped)
	return g.found.tables, g.finish()
}

func (f *finder) noteSkipped(lines []string) {
	if len(lines) == 1 {
		f.notices.Add("the line %s is no row of a board and was skipped", Quote(lines[0]))
	} else if len(lines) > 1 {
		f.notices.Add("%d lines that are no rows of a board were skipped, from %s to %s", len(lines), Quote(lines[0]), Quote(lines[len(lines)-1]))
	}
}

// at returns line i, or a blank line beyond the ends.
func (g *gridReader) at(i int) line {
	if i < 0 || i >= len(g.lines) {
		return line{}
	}
	return g.lines[i]
}

// adoptProse makes a row of each line that touches a row and has its width:
// its symbols are better asked about than silently lost.
func (g *gridReader) adoptProse() {
	adopt := func(i int, neighbour line) {
		if l := &g.lines[i]; l.isProse() && neighbour.isRow() && len(l.maybe) == len(neighbour.cells) && len(l.maybe) > 1 {
			l.cells, l.spaced = l.maybe, neighbour.spaced
			if !l.spaced && strings.Join(l.cells, "") != l.text || l.spaced && len(strings.Fields(l.text)) > len(l.cells) {
				g.notices.Add("the words after the row in %s were skipped", Quote(l.text))
			}
		}
	}
	for i := range g.lines {
		adopt(i, g.at(i-1))
	}
	for i := range slices.Backward(g.lines) {
		adopt(i, g.at(i+1))
	}
}

// numbersBeginBoard reports whether the numbers on line i are a first row or
// column labels, rather than a size, a count or K.
func (g *gridReader) numbersBeginBoard(i int) bool {
	l, next := g.lines[i], g.at(i+1)
	switch {
	case g.announcesBoard(i), g.sized && g.pending != nil && g.pending[0].endsInput(): // the answers may follow the input
		return false
	case l.isBinary() && g.announcedRows(len(l.cells)) > 0:
		return true
	case g.sized && l.endsInput(), len(l.numbers) == 1 && g.announcesBoard(i+1):
		return false
	case len(l.cells) > 1 && isSequence(l.cells) && next.isRow():
		return true
	case !l.isBinary():
		return len(l.cells) > 1 && l.shapedLike(next) && !g.announcesBoard(i+1)
	case len(l.cells) == 1:
		return l.shapedLike(next) || g.isOnlyRow(i)
	}
	return l.spaced || len(l.cells) > 2 || next.isRow() || g.isOnlyRow(i)
}

func (g *gridReader) isOnlyRow(i int) bool {
	return g.found.tables == nil && g.pending == nil && !slices.ContainsFunc(g.lines[i+1:], line.isRow)
}

// endOfBoard returns the index after the last row of the board that begins at start.
func (g *gridReader) endOfBoard(start int) int {
	first := g.lines[start]
	announced := g.announcedRows(len(first.cells))
	ofDigits := slices.ContainsFunc(first.cells, func(cell string) bool { return consistsOf(cell, digits) })
	end := start + 1
	for ; g.at(end).isRow(); end++ {
		l, complete := g.lines[end], end-start == announced
		if l.numbers == nil || !complete && ofDigits && l.isBinary() && l.shapedLike(first) {
			continue
		}
		if complete && (l.endsInput() || !l.isBinary()) || g.announcesBoard(end) {
			break
		}
		if !l.shapedLike(first) && (complete || !ofDigits || !l.isBinary() && len(l.cells) == 1 || !l.isBinary() && l.spaced != first.spaced) {
			break
		}
	}
	return end
}

func (g *gridReader) addBoard(lines []line) error {
	t := Table{rank: nested}
	for _, l := range lines {
		t.Rows = append(t.Rows, l.cells)
	}
	if len(lines) > 1 && lines[0].indent > lines[1].indent && len(t.Rows[0])+1 == len(t.Rows[1]) && isSequence(t.Rows[0]) {
		t.Rows[0] = append([]string{Blank}, t.Rows[0]...) // pandas leaves the corner empty
	}
	t.Rows, _ = g.withoutLabels(t.Rows)
	if g.found.tables != nil && g.pending == nil && !g.sized {
		if above := g.found.last().Rows; len(above[0]) == len(t.Rows[0]) && (len(above) != len(t.Rows) || 2*len(above) == len(above[0])) {
			g.notices.Add("a gap between rows of one width was read as the start of another board")
		}
	}
	if err := g.accountForNumbers(&t); err != nil {
		return err
	}
	g.found.add(t)
	return nil
}
