package forms

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// grids reads runs of rows as boards. Numbers between them must be a size, a count or K.
func (r *Reader) grids(lines []line) ([]Table, error) {
	r.adoptProse(lines)
	if tables := r.judge(lines); tables != nil {
		return tables, nil
	}
	var found sequence
	var numbers, counts []line // those since the last board, and before the first
	var skipped []string
	sized := false
	for i := 0; i < len(lines); i++ {
		switch l := lines[i]; {
		case l.isProse():
			skipped = append(skipped, l.text)
		case !l.isRow():
			found.set(r, l.settings...)
		case !isBoardRow(lines, i):
			numbers = append(numbers, l)
		default:
			start := i
			for i+1 < len(lines) && isBoardRow(lines, i+1) {
				i++
			}
			t := tableOf(lines[start : i+1])
			if start < i && l.indent > lines[start+1].indent && len(l.cells)+1 == len(t.Rows[1]) && isSequence(l.cells) {
				t.Rows[0] = append([]string{Blank}, l.cells...) // pandas leaves the corner empty
			}
			if r.cutLabels(&t); r.nameColumns(&t, at(lines, start-1)) {
				skipped = skipped[:len(skipped)-1]
			}
			if last := len(numbers) - 1; last >= 0 && r.takeSize(&t, numbers[last]) {
				numbers, sized = numbers[:last], true
			} else if last > 0 || last == 0 && (sized || len(numbers[0].numbers) > 1) {
				return nil, misfit(numbers[last], t)
			} else if found.tables != nil && last < 0 && !sized {
				r.noteGap(found.last().Rows, t.Rows, at(lines, start-2))
			}
			if found.tables == nil {
				counts = numbers
			} else {
				r.takeK(found.last(), numbers)
			}
			numbers = nil
			found.add(t)
		}
	}
	if found.tables == nil {
		return nil, nil
	}
	if len(counts) > 0 && (len(counts) > 1 || !slices.Equal(counts[0].numbers, []int{len(found.tables)})) {
		return nil, misfit(counts[0], found.tables[0])
	}
	r.noteSkipped(skipped...)
	r.takeK(found.last(), slices.DeleteFunc(numbers, func(l line) bool { return sized && l.endsInput() }))
	return found.tables, nil
}

// accountFor takes the boards that a form found, by their first lines, each with
// so many lines of frame. It returns nil if another line may be a row.
func (r *Reader) accountFor(texts []string, boards map[int]Table, frame int) []Table {
	var found sequence
	var skipped []string
	for i := 0; i < len(texts) && len(boards) > 0; i++ {
		if t, ok := boards[i]; ok {
			found.add(t)
			i += len(t.Rows) + frame - 1
			continue
		}
		l := r.gridLine(texts[i])
		if found.set(r, l.settings...); l.isRow() && l.numbers == nil {
			return nil
		} else if next := boards[i+1]; len(l.numbers) == 3 && l.numbers[0] == len(next.Rows) && l.numbers[2] > 1 {
			next.Settings[Stars] = strconv.Itoa(l.numbers[2])
			boards[i+1] = next
		} else if l.isProse() || l.isRow() && l.numbers[0] != len(next.Rows) {
			skipped = append(skipped, l.text)
		}
	}
	r.noteSkipped(skipped...)
	return found.tables
}

func tableOf(lines []line) Table {
	t := Table{rank: nested, Rows: make([][]string, len(lines))}
	for i, l := range lines {
		t.Rows[i] = l.cells
	}
	return t
}

// at returns line i, or a blank line beyond the ends.
func at(lines []line, i int) line {
	if i < 0 || i >= len(lines) {
		return line{}
	}
	return lines[i]
}

// isBoardRow reports whether line i is a row or column labels, rather than a size, a count or K.
func isBoardRow(lines []line, i int) bool {
	l, above, below := lines[i], at(lines, i-1), at(lines, i+1)
	alike := l.shapedLike(above) || l.shapedLike(below)
	switch {
	case l.numbers == nil:
		return l.isRow()
	case len(l.cells) > 1 && isSequence(l.cells) && (below.isRow() || above.isRow()):
		return true
	case !l.isBinary():
		return len(l.cells) > 1 && alike && (above.isRow() || !sizesBits(l, below))
	case len(l.cells) == 1:
		return above.isBinary() && (below.isBinary() || l.shapedLike(above)) || below.isBinary() && l.shapedLike(below) ||
			isOnlyRow(lines, i) || l.text == "0" && above.isBlank() && nextRow(lines, i+1) < len(lines)
	case alike || l.spaced && (!above.isRow() || above.spaced) || len(l.cells) > 2 || above.isBinary() || below.isRow():
		return true
	}
	return isOnlyRow(lines, i)
}

func isOnlyRow(lines []line, i int) bool {
	return nextRow(lines, i+1) == len(lines) && nextRow(lines, 0) == i
}

// takeSize reports whether l gives the size of t, and takes K from it.
func (r *Reader) takeSize(t *Table, l line) bool {
	for _, s := range sizesOf(l.numbers, t.width()) {
		if s.rows == len(t.Rows) {
			if t.Settings[K] = s.k; s.doubt != "" {
				r.Note("the numbers before the board were read as %s", s.doubt)
			}
			return true
		}
	}
	return false
}

// misfit is an error, since the board may have been cut short.
func misfit(l line, t Table) error {
	if t.IsPairs() && t.count("0")+t.count("1") < 2*len(t.Rows) {
		return errors.New("the text looks like a list of squares, but not like one size and the squares of one board")
	}
	return fmt.Errorf("the size line %s does not fit the %s of %s after it (to give K, write \"k = 2\")", Quote(l.text), Count(len(t.Rows), "row"), Count(t.width(), "square"))
}

func (t *Table) width() int {
	return len(slices.MaxFunc(t.Rows, func(a, b []string) int { return len(a) - len(b) }))
}

// takeK accounts for the numbers after a board.
func (r *Reader) takeK(t *Table, lines []line) {
	if len(lines) == 1 && len(lines[0].numbers) == 1 && t.Settings[K] == "" {
		t.Settings[K], lines = strconv.Itoa(lines[0].numbers[0]), nil
	}
	for _, l := range lines {
		r.noteSkipped(l.text)
	}
}

// noteGap warns of two boards, one empty line apart, that look like parts of one.
func (r *Reader) noteGap(above, below [][]string, twoUp line) {
	if !twoUp.isBlank() && len(above[0]) == len(below[0]) && (len(above) != len(below) || 2*len(above) == len(above[0])) {
		r.Note("a gap between rows of one width was read as the start of another board")
	}
}

func (r *Reader) noteSkipped(lines ...string) {
	if len(lines) == 1 {
		r.Note("the line %s is no row of a board and was skipped", Quote(lines[0]))
	} else if len(lines) > 1 {
		r.Note("%d lines that are no rows of a board were skipped, from %s to %s", len(lines), Quote(lines[0]), Quote(lines[len(lines)-1]))
	}
}

// adoptProse makes a row of each line that touches a row and has its width:
// its symbols are better asked about than silently lost.
func (r *Reader) adoptProse(lines []line) {
	adopt := func(l *line, neighbour line) {
		if l.isProse() && neighbour.isRow() && len(l.maybe) == len(neighbour.cells) && len(l.maybe) > 1 {
			l.cells, l.spaced = l.maybe, neighbour.spaced
			if !l.spaced && strings.Join(l.cells, "") != l.text || l.spaced && len(strings.Fields(l.text)) > len(l.cells) {
				r.Note("the words after the row in %s were skipped", Quote(l.text))
			}
		}
	}
	for i := range lines {
		adopt(&lines[i], at(lines, i-1))
	}
	for i := range slices.Backward(lines) {
		adopt(&lines[i], at(lines, i+1))
	}
}
