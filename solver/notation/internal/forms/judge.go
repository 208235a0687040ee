package forms

import (
	"slices"
	"strconv"

	"rookery/solver/board"
	"rookery/solver/notation/internal/symbol"
	"rookery/solver/notation/internal/table"
)

// A size is one way to read the numbers before a board.
type size struct {
	rows, cols int
	k          string
	meaning    string // what to tell the user, if the reading is not the obvious one
}

// sizesOf lists the readings of numbers before rows of the given width, the likeliest first.
func sizesOf(n []int, width int) (readings []size) {
	switch len(n) {
	case 1:
		readings = []size{{rows: n[0], cols: width}}
	case 2:
		readings = []size{{rows: n[0], cols: n[1]}, {rows: n[0], cols: n[0], k: strconv.Itoa(n[1])}, {rows: n[1], cols: n[0], meaning: "columns and rows"}}
	case 3:
		readings = []size{{rows: n[0], cols: n[1], k: strconv.Itoa(n[2]), meaning: "rows, columns and K"}}
	}
	return slices.DeleteFunc(readings, func(s size) bool { return s.cols != width || s.rows < 1 || s.rows > board.MaxSide })
}

func fittingSize(numbers []int, t *table.Table) (s size, fits bool) {
	for _, s := range sizesOf(numbers, t.Width()) {
		if s.rows == len(t.Rows) {
			return s, true
		}
	}
	return size{}, false
}

// endsInput recognises the "0", "0 0" or "-1 -1" after a judge's last board.
func endsInput(numbers []int) bool {
	return numbers != nil && symbol.All(numbers, func(n int) bool { return n == 0 || n == -1 })
}

// sortNumbers decides which lines of numbers are rows. If every board can be
// given a size that fits it, that settles it; otherwise each line's neighbours do.
func sortNumbers(lines []line) {
	if !slices.ContainsFunc(lines, func(l line) bool { return l.numbers != nil }) {
		return
	}
	boards := judgedIn(lines)
	isSize := make([]bool, len(lines))
	for i, l := range lines {
		isSize[i] = l.numbers != nil && (boards != nil || l.role == sizes || !isRowOfNumbers(lines, i))
	}
	for _, b := range boards {
		clear(isSize[b.start:b.end])
		// A size that takes several lines becomes one.
		head := &lines[b.head]
		for i := b.head + 1; i < b.head+b.tall; i++ {
			head.numbers = slices.Concat(head.numbers, lines[i].numbers)
			head.body.To = lines[i].body.To
			lines[i].role, isSize[i] = aside, false
		}
	}
	for i := range lines {
		if isSize[i] {
			lines[i].role = sizes
		}
	}
}

// isRowOfNumbers reports whether line i is a row or column labels, rather than a size, a count or K.
func isRowOfNumbers(lines []line, i int) bool {
	l, above, below := lines[i], at(lines, i-1), at(lines, i+1)
	hasTwin := l.shapedLike(above) || l.shapedLike(below)
	isOnlyRow := func() bool { return nextRow(lines, i+1) == len(lines) && nextRow(lines, 0) == i }
	switch {
	case table.IsSequence(l.cells) && (above.isRow() || below.isRow()):
		return true
	case !l.isBits():
		return len(l.cells) > 1 && hasTwin && (above.isRow() || !maySizeBits(l, below))
	case len(l.cells) == 1:
		isAmongBits := above.isBits() && below.isBits()
		inColumn := isAmongBits || above.isBits() && l.shapedLike(above) || below.isBits() && l.shapedLike(below)
		isOwnBoard := l.cells[0] == "0" && above.isBlank() && nextRow(lines, i+1) < len(lines) // no K or end is followed by more
		return inColumn || isOwnBoard || isOnlyRow()
	}
	// "10" and "11" are the only numbers that are also several bits.
	isSpaced := !l.joined && (!above.isRow() || !above.joined)
	touchesBoard := hasTwin || above.isBits() || below.isRow()
	return touchesBoard || isSpaced || len(l.cells) > 2 || isOnlyRow()
}

// maySizeBits reports whether l is no row of bits, but could be the size of those below it.
func maySizeBits(l, below line) bool {
	return !l.isBits() && below.isBits() && len(sizesOf(l.numbers, len(below.cells))) > 0
}

// nextRow returns the index of the first row or numbers from i on.
func nextRow(lines []line, i int) int {
	for i < len(lines) && lines[i].role < row {
		i++
	}
	return i
}

// A judged is a board of an online judge's input: its size on tall lines from head, and its rows from start up to end.
type judged struct{ head, tall, start, end int }

// judgedIn returns the boards, last first, if each comes after its size. The first line may count them.
func judgedIn(lines []line) (boards []judged) {
	const tallest = 3 // rows, columns and K on a line each
	top := nextRow(lines, 0)
	count := at(lines, top)
	for tall := 1; tall <= tallest && count.numbers != nil; tall++ {
		from := func(i int) ([]judged, bool) { return split{lines, tall, make([]bool, len(lines))}.from(i, nil) }
		counted, splitsAfterCount := from(top + 1)
		if splitsAfterCount && slices.Equal(count.numbers, []int{len(counted)}) {
			return counted
		}
		if uncounted, splits := from(top); splits {
			return uncounted
		}
		if isWrongCount := len(count.numbers) == 1 && !count.isBits(); isWrongCount && splitsAfterCount && boards == nil {
			boards = counted
		}
	}
	return boards
}

// A split cuts lines into sizes, each followed by exactly the rows that it announces.
type split struct {
	lines  []line
	tall   int    // how many lines a size takes
	failed []bool // the lines from which it cannot be done, which keeps the search linear
}

// from returns the boards from line i on, last first. above is a row of the board before.
func (p split) from(i int, above *line) (boards []judged, ok bool) {
	i = nextRow(p.lines, i)
	if i == len(p.lines) || p.failed[i] {
		return nil, i == len(p.lines) && above != nil
	}
	start := nextRow(p.lines, i+p.tall)
	for _, s := range p.sizesAt(i, start, above == nil) {
		end := start + s.rows
		if end > len(p.lines) || !areRowsOfOneBoard(p.lines[start:end]) {
			continue
		}
		if boards, ok := p.from(end, &p.lines[start]); ok {
			return append(boards, judged{i, p.tall, start, end}), true
		}
	}
	// K, the end of the input or an answer may follow a board.
	l := p.lines[i]
	if above != nil && l.numbers != nil && !mayContinue(*above, l) {
		boards, ok = p.from(i+1, above)
		if ok && (boards == nil || len(l.numbers) == 1 || endsInput(l.numbers)) {
			return boards, true
		}
	}
	p.failed[i] = true
	return nil, false
}

// mayContinue reports whether a line of numbers could be one more row of the board above it.
func mayContinue(above, l line) bool {
	return l.isBits() && !endsInput(l.numbers) && (!l.joined || l.shapedLike(above))
}

// sizesAt returns the sizes that the lines from i could give the board from start.
func (p split) sizesAt(i, start int, isFirst bool) []size {
	if start >= len(p.lines) {
		return nil
	}
	heads, first := p.lines[i:i+p.tall], p.lines[start]
	var numbers []int
	for _, head := range heads {
		if head.numbers == nil {
			return nil
		}
		numbers = append(numbers, head.numbers...)
	}
	// Bits above more bits are a first row.
	standApart := p.tall > 1 && start > i+p.tall
	beginBoard := isFirst && heads[0].shapedLike(first)
	areRows := symbol.All(heads, line.isBits) && first.isBits() && (standApart || beginBoard)
	if areRows || maySizeBits(first, at(p.lines, start+1)) {
		return nil
	}
	return sizesOf(numbers, len(first.cells))
}

// areRowsOfOneBoard allows a short row, which is repaired or blamed later.
func areRowsOfOneBoard(lines []line) bool {
	first := &lines[0]
	for i := range lines {
		l := &lines[i]
		isLikeFirst := first.shapedLike(*l) && (l.numbers == nil || len(l.cells) > 1 || l.isBits())
		if isShort := l.isRow() && l.numbers == nil && len(l.cells) < len(first.cells); !isLikeFirst && !isShort {
			return false
		}
	}
	return true
}
