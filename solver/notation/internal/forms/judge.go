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

// boardsFrom splits the lines from i on into sizes, each followed by exactly the
// rows that it announces. It returns them last first. failed remembers the
// lines from which that cannot be done, which keeps the search linear.
func boardsFrom(lines []line, i int, above *line, failed []bool) (boards []judged, ok bool) {
	if i = nextRow(lines, i); i == len(lines) || failed[i] {
		return nil, i == len(lines) && above != nil
	}
	var numbers []int
	for j := i; j < len(lines) && lines[j].numbers != nil && len(numbers) < 3 && (j == i || !lines[i].isBinary() || !lines[j].isBinary()); {
		numbers = slices.Concat(numbers, lines[j].numbers)
		head := lines[j]
		if j = nextRow(lines, j+1); j == len(lines) || above == nil && head.isBinary() && lines[j].isBinary() && head.shapedLike(lines[j]) {
			break
		}
		first := lines[j]
		for _, s := range sizesOf(numbers, len(first.cells)) {
			if j+s.rows > len(lines) || !all(lines[j:j+s.rows], func(l line) bool {
				return first.shapedLike(l) && (l.numbers == nil || len(l.cells) > 1 || l.isBinary()) || l.isRow() && l.numbers == nil && len(l.cells) < s.cols
			}) {
				continue
			}
			if boards, ok = boardsFrom(lines, j+s.rows, &first, failed); ok {
				return append(boards, judged{s, numbers, i, j}), true
			}
		}
	}
	// K, the end of the input or an answer may follow a board.
	if l := lines[i]; above != nil && l.numbers != nil && (l.endsInput() || !l.isBinary() || !l.shapedLike(*above)) {
		if boards, ok = boardsFrom(lines, i+1, above, failed); ok && (boards == nil || len(l.numbers) == 1 || l.endsInput()) {
			return boards, true
		}
	}
	failed[i] = true
	return nil, false
}

// judge reads an online judge's input: perhaps a count, and then boards that
// each come after their size. It returns nil if any row or number is left over.
func (r *Reader) judge(lines []line) []Table {
	top := nextRow(lines, 0)
	if top == len(lines) || lines[top].numbers == nil {
		return nil
	}
	boards, ok := boardsFrom(lines, top, nil, make([]bool, len(lines)))
	if count := lines[top]; len(count.numbers) == 1 {
		if tests, fit := boardsFrom(lines, top+1, nil, make([]bool, len(lines))); fit && len(tests) == count.numbers[0] {
			boards = tests
		} else if fit && !ok && !count.isBinary() {
			boards = tests
			r.Note("the text begins with %s, which was skipped: it holds %s", Quote(count.text), Count(len(tests), "board"))
		}
	}
	if boards == nil {
		return nil
	}
	slices.Reverse(boards)
	// "4 4" gives K only where another line shows that this judge's sizes do.
	givesK := slices.ContainsFunc(boards, func(b judged) bool { return len(b.numbers) == 2 && b.k != "" }) ||
		slices.ContainsFunc(lines, func(l line) bool { return slices.Equal(l.numbers, []int{-1, -1}) })
	var found sequence
	var skipped []string
	for i, ended := 0, false; i < len(lines); i++ {
		switch l := lines[i]; {
		case l.isProse():
			skipped = append(skipped, l.text)
		case !l.isRow():
			found.set(r, l.settings...)
		case len(boards) > 0 && i == boards[0].start:
			found.add(r.judgedTable(boards[0], lines, givesK))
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
	r.noteSkipped(skipped...)
	return found.tables
}

func (r *Reader) judgedTable(b judged, lines []line, givesK bool) Table {
	t := tableOf(lines[b.start : b.start+b.rows])
	if t.Settings[K] = b.k; givesK && len(b.numbers) == 2 && b.numbers[0] == b.numbers[1] {
		t.Settings[K] = strconv.Itoa(b.rows)
	}
	if b.doubt != "" {
		r.Note("the numbers before the board were read as %s", b.doubt)
	}
	if givesK && t.count("#") > 0 {
		t.Why = `"#" was read as a wall, but some judges that give the size and K mean it as the playable square`
		t.Notice = t.Why
	}
	return t
}
