package forms

import (
	"slices"
	"strconv"
)

// A size is one way to read the numbers before a board.
type size struct {
	rows, cols int
	k          string
	doubt      string // what to tell the user, if the reading is not the obvious one
}

// sizesOf lists the readings of numbers before rows of the given width, the likeliest first.
func sizesOf(n []int, width int) (sizes []size) {
	switch len(n) {
	case 1:
		sizes = []size{{rows: n[0], cols: width}}
	case 2:
		sizes = []size{{rows: n[0], cols: n[1]}, {rows: n[0], cols: n[0], k: strconv.Itoa(n[1])}, {rows: n[1], cols: n[0], doubt: "columns and rows"}}
	case 3:
		sizes = []size{{rows: n[0], cols: n[1], k: strconv.Itoa(n[2]), doubt: "rows, columns and K"}}
	}
	return slices.DeleteFunc(sizes, func(s size) bool { return s.cols != width || s.rows < 1 || s.rows > maxSide })
}

// endsInput recognises the "0", "0 0" or "-1 -1" after a judge's last board.
func (l line) endsInput() bool {
	return l.numbers != nil && all(l.numbers, func(n int) bool { return n == 0 || n == -1 })
}

// sizesBits reports whether l is no row of bits, but could be the size of those below it.
func sizesBits(l, below line) bool {
	return !l.isBinary() && below.isBinary() && len(sizesOf(l.numbers, len(below.cells))) > 0
}

// A judged is a board of an online judge's input: the lines from start, after its size.
type judged struct {
	size
	numbers     []int
	head, start int
}

// nextRow returns the index of the first row or numbers from i on.
func nextRow(lines []line, i int) int {
	for i < len(lines) && !lines[i].isRow() {
		i++
	}
	return i
}

// A split cuts lines into sizes, each followed by exactly the rows that it announces.
type split struct {
	lines  []line
	tall   int    // how many lines a size takes
	failed []bool // the lines from which it cannot be done, which keeps the search linear
}

// from returns the boards from line i on, last first. above is a row of the board before.
func (p split) from(i int, above *line) (boards []judged, ok bool) {
	lines := p.lines
	if i = nextRow(lines, i); i == len(lines) || p.failed[i] {
		return nil, i == len(lines) && above != nil
	}
	l, start := lines[i], nextRow(lines, i+p.tall)
	if start < len(lines) && all(lines[i:i+p.tall], func(l line) bool { return l.numbers != nil }) {
		var numbers []int
		for _, head := range lines[i : i+p.tall] {
			numbers = append(numbers, head.numbers...)
		}
		first := lines[start]
		isRow := func(l line) bool {
			return first.shapedLike(l) && (l.numbers == nil || len(l.cells) > 1 || l.isBinary()) || l.isRow() && l.numbers == nil && len(l.cells) < len(first.cells)
		}
		// Bits above more bits are a first row.
		bits := all(lines[i:i+p.tall], line.isBinary) && first.isBinary() && (p.tall > 1 && start > i+p.tall || above == nil && l.shapedLike(first))
		for _, s := range sizesOf(numbers, len(first.cells)) {
			if bits || sizesBits(first, at(lines, start+1)) || start+s.rows > len(lines) || !all(lines[start:start+s.rows], isRow) {
				continue
			}
			if boards, ok = p.from(start+s.rows, &first); ok {
				return append(boards, judged{s, numbers, i, start}), true
			}
		}
	}
	// K, the end of the input or an answer may follow a board.
	if above != nil && l.numbers != nil && (l.endsInput() || !l.isBinary() || !l.spaced && !l.shapedLike(*above)) {
		if boards, ok = p.from(i+1, above); ok && (boards == nil || len(l.numbers) == 1 || l.endsInput()) {
			return boards, true
		}
	}
	p.failed[i] = true
	return nil, false
}

// judgedIn returns the boards, last first, and the first line if that is a count which does not match them.
func judgedIn(lines []line) (boards []judged, miscount string) {
	top := nextRow(lines, 0)
	for tall := 1; tall <= 3 && at(lines, top).numbers != nil; tall++ {
		count := lines[top]
		tests, counted := split{lines, tall, make([]bool, len(lines))}.from(top+1, nil)
		if counted && slices.Equal(count.numbers, []int{len(tests)}) {
			return tests, ""
		} else if uncounted, ok := (split{lines, tall, make([]bool, len(lines))}).from(top, nil); ok {
			return uncounted, ""
		} else if counted && boards == nil && len(count.numbers) == 1 && !count.isBinary() {
			boards, miscount = tests, count.text
		}
	}
	return boards, miscount
}

// judge reads an online judge's input: perhaps a count, and then boards that
// each come after their size. It returns nil if any row or number is left over.
func (r *Reader) judge(lines []line) []Table {
	boards, miscount := judgedIn(lines)
	if boards == nil {
		return nil
	} else if miscount != "" {
		r.Note("the text begins with %s, which was skipped: it holds %s", Quote(miscount), Count(len(boards), "board"))
	}
	slices.Reverse(boards)
	// "4 4" gives K only where another line shows that this judge's sizes do.
	givesK := slices.ContainsFunc(boards, func(b judged) bool { return len(b.numbers) == 2 && b.k != "" }) ||
		slices.ContainsFunc(lines, func(l line) bool { return slices.Equal(l.numbers, []int{-1, -1}) })
	var found sequence
	var skipped []string
	every := boards
	for i, ended := 0, false; i < len(lines); i++ {
		switch l := lines[i]; {
		case l.isProse():
			skipped = append(skipped, l.text)
		case !l.isRow():
			found.set(r, l.settings...)
		case len(boards) > 0 && i == boards[0].start:
			found.add(r.judgedTable(boards[0], lines))
			i, boards, ended = i+boards[0].rows-1, boards[1:], false
		case found.tables == nil || len(boards) > 0 && i >= boards[0].head:
		case l.endsInput():
			ended = true
		case !ended && len(l.numbers) == 1 && found.last().Settings[K] == "" && (len(boards) > 0 || nextRow(lines, i+1) == len(lines)):
			found.last().Settings[K] = strconv.Itoa(l.numbers[0])
			r.Note("the number after the board was read as K")
		default:
			skipped = append(skipped, l.text)
		}
	}
	for i, b := range every {
		if k := &found.tables[i].Settings[K]; givesK && *k == "" && len(b.numbers) == 2 && b.numbers[0] == b.numbers[1] {
			*k = strconv.Itoa(b.rows)
		}
	}
	if t := &found.tables[0]; givesK && t.count("#") > 0 {
		t.Why = `"#" was read as a wall, but some judges that give the size and K mean it as the playable square`
		t.Notice = t.Why
	}
	r.noteSkipped(skipped...)
	return found.tables
}

func (r *Reader) judgedTable(b judged, lines []line) Table {
	t := tableOf(lines[b.start : b.start+b.rows])
	if t.Settings[K] = b.k; b.doubt != "" {
		r.Note("the numbers before the board were read as %s", b.doubt)
	}
	return t
}
