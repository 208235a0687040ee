package forms

import (
	"fmt"
	"slices"
	"strconv"

	"rookery/solver/board"
)

// judge holds what the number lines of an online judge's input have shown so far.
type judge struct {
	sized     bool  // some board had a size line
	givesK    bool  // some size line was "n k"
	squares   []int // the boards whose size line "n n" may as well be "n k"
	testCount *line // a lone number before the first board
	mismatch  error // the error, should that number not be the count of boards
}

// A size is one way to read a line of numbers.
type size struct {
	rows, cols int
	k          string
	doubt      string // what to tell the user, if the reading is not the obvious one
}

// sizesOf lists the readings of numbers before rows of the given width, the likeliest first.
func sizesOf(n []int, width int) []size {
	switch len(n) {
	case 1:
		return []size{{rows: n[0], cols: width}}
	case 2:
		return []size{
			{rows: n[0], cols: n[1]},
			{rows: n[0], cols: n[0], k: strconv.Itoa(n[1])},
			{rows: n[1], cols: n[0], doubt: "columns and rows"},
		}
	case 3:
		return []size{{rows: n[0], cols: n[1], k: strconv.Itoa(n[2]), doubt: "rows, columns and K"}}
	}
	return nil
}

// endsInput recognises the "0", "0 0" or "-1 -1" after a judge's last board.
func (l line) endsInput() bool {
	return l.numbers != nil && all(l.numbers, func(n int) bool { return n == 0 || n == -1 })
}

// announcesBoard reports whether line i gives the exact size of the rows after it.
func (g *gridReader) announcesBoard(i int) bool {
	l, start := g.at(i), i+1
	if g.at(start).isBlank() && !(l.isBinary() && l.shapedLike(g.at(i-1))) {
		start++
	}
	first := g.at(start)
	if l.numbers == nil || !first.isRow() || l.isBinary() && l.shapedLike(first) && first.isBinary() ||
		len(first.numbers) == 1 && len(first.cells) == 1 && !first.isBinary() {
		return false
	}
	return slices.ContainsFunc(sizesOf(l.numbers, len(first.cells)), func(s size) bool {
		if s.rows < 1 || s.rows > board.MaxSide || s.cols != len(first.cells) || start+s.rows > len(g.lines) ||
			!all(g.lines[start:start+s.rows], first.shapedLike) {
			return false
		}
		after := g.at(start + s.rows)
		return !first.shapedLike(after) || after.endsInput() || after.numbers != nil && !after.isBinary()
	})
}

// announcedRows returns how many rows of this width the last line of numbers promises, or 0.
func (g *gridReader) announcedRows(width int) int {
	if len(g.pending) > 0 {
		for _, s := range sizesOf(g.pending[len(g.pending)-1].numbers, width) {
			if s.cols == width {
				return s.rows
			}
		}
	}
	return 0
}

// accountForNumbers finds a meaning for each line of numbers before t. A size
// that does not fit is an error: the board may have been cut short.
func (g *gridReader) accountForNumbers(t *Table) error {
	before := g.pending
	if g.pending = nil; before == nil {
		return nil
	}
	cols := len(slices.MaxFunc(t.Rows, func(a, b []string) int { return len(a) - len(b) }))
	var numbers []int
	for i := len(before) - 1; i >= max(0, len(before)-3); i-- { // sizes may take a line each
		numbers = slices.Concat(before[i].numbers, numbers)
		for _, s := range sizesOf(numbers, cols) {
			if s.rows == len(t.Rows) && s.cols == cols {
				g.useSize(t, s, numbers)
				g.accountForLeftovers(before[:i])
				return nil
			}
		}
	}
	last := before[len(before)-1]
	err := fmt.Errorf("the size line %s does not fit the %s of %s after it (to give K, write \"k = 2\")",
		Quote(last.text), Count(len(t.Rows), "row"), Count(cols, "square"))
	if len(before) > 1 || len(last.numbers) > 1 || g.sized {
		return err
	}
	if g.found.tables == nil {
		g.mismatch = err
	}
	g.accountForLeftovers(before)
	return nil
}

func (g *gridReader) useSize(t *Table, s size, numbers []int) {
	g.sized, t.K = true, s.k
	if s.doubt != "" {
		g.notices.Add("the numbers before the board were read as %s", s.doubt)
	}
	if len(numbers) == 2 && s.k != "" {
		g.givesK = true
	} else if len(numbers) == 2 && s.rows == s.cols {
		g.squares = append(g.squares, len(g.found.tables))
	}
}

// accountForLeftovers deals with numbers that are no board's size.
func (g *gridReader) accountForLeftovers(lines []line) {
	for i, l := range lines {
		switch lone := i == 0 && len(l.numbers) == 1; {
		case lone && g.found.tables == nil:
			g.testCount = &l
		case g.sized && l.endsInput():
			g.givesK = g.givesK || slices.Equal(l.numbers, []int{-1, -1})
		case lone && len(lines) == 1 && g.found.last().K == "":
			if g.found.last().K = strconv.Itoa(l.numbers[0]); g.sized {
				g.notices.Add("the number after the board was read as K")
			}
		default:
			g.noteSkipped([]string{l.text})
		}
	}
}

// finish settles what only the whole text can show.
func (g *gridReader) finish() error {
	g.accountForLeftovers(g.pending)
	if g.testCount != nil && g.testCount.numbers[0] != len(g.found.tables) {
		if g.mismatch != nil {
			return g.mismatch
		}
		g.notices.Add("the text begins with %s, which was skipped: it holds %s", Quote(g.testCount.text), Count(len(g.found.tables), "board"))
	}
	if !g.givesK {
		return nil
	}
	for _, i := range g.squares {
		if t := &g.found.tables[i]; t.K == "" {
			t.K = strconv.Itoa(len(t.Rows))
		}
	}
	hasHash := slices.ContainsFunc(g.found.tables[0].Rows, func(row []string) bool { return slices.Contains(row, "#") })
	if hasHash && !g.named("#") {
		g.notices.Add(`"#" was read as a wall, but some judges that give the size and K mean it as the playable square`)
	}
	return nil
}
