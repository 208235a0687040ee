package forms

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"rookery/solver/board"
)

// labelGrids reads grids of region labels, whose rows look like words to the other forms.
func (r *Reader) labelGrids(text string) ([]Table, error) {
	texts := withoutRules(strings.Split(text, "\n"))
	rows := make([][]string, len(texts))
	for i, text := range texts {
		if len(text) <= longestLine && !strings.ContainsAny(text, ".#[") {
			rows[i] = splitRow(strings.Map(separatorToSpace, text))
		}
	}
	boards := map[int]Table{}
	for start, end := 0, 0; start < len(rows); start = end {
		for end++; end < len(rows) && len(rows[end]) == len(rows[start]); end++ {
		}
		if end-start == len(rows[start])+1 && r.areLabels(rows[start+1:end]) {
			start++ // a title as wide as the grid
		}
		if r.areLabels(rows[start:end]) {
			boards[start] = Table{Rows: rows[start:end], rank: nested}
		}
	}
	return r.accountFor(texts, boards, 0), nil
}

func separatorToSpace(r rune) rune {
	if strings.ContainsRune(`;|"'`, r) {
		return ' '
	}
	return r
}

// areLabels reports whether rows divide a board into regions: n by n with n
// labels, as in the puzzle Queens, or any connected regions of letters.
func (r *Reader) areLabels(rows [][]string) bool {
	if len(rows) < 2 || len(rows) > maxSide || !all(rows, func(row []string) bool { return len(row) == len(rows[0]) && len(row) > 1 && len(row) <= maxSide }) {
		return false
	}
	if all(rows, func(row []string) bool { return all(row, r.known) }) {
		return false
	}
	labels := labelsOf(rows)
	if slices.ContainsFunc(labels, func(label string) bool {
		return r.Named(label) || isOneOf(label, otherWords) || label != "0" && isOpen(label) || len(label) == 1 && !consistsOf(label, letters+digits)
	}) {
		return false
	}
	n, connected := len(labels), parts(rows) == len(labels)
	lettered := all(labels, func(label string) bool { return len(label) == 1 && unicode.IsLetter(rune(label[0])) })
	if n == len(rows) && n == len(rows[0]) {
		return connected && (lettered || n > 3) || n > 3 && isSequence(labels)
	}
	return connected && lettered && isSequence(labels) && min(n, len(rows), len(rows[0])) >= 3 && 2*n <= len(rows)*len(rows[0])
}

// labelsOf returns each symbol of rows once, in order: A to Z, or 1 to 10.
func labelsOf(rows [][]string) []string {
	labels := slices.Concat(rows...)
	slices.SortFunc(labels, func(a, b string) int { return 2*(len(a)-len(b)) + strings.Compare(a, b) })
	return slices.Compact(labels)
}

// parts counts the connected areas of one symbol.
func parts(rows [][]string) (n int) {
	seen := make([]bool, len(rows)*len(rows[0]))
	var fill func(r, c int, symbol string) bool
	fill = func(r, c int, symbol string) bool {
		if r < 0 || c < 0 || r == len(rows) || c == len(rows[0]) || seen[r*len(rows[0])+c] || rows[r][c] != symbol {
			return false
		}
		seen[r*len(rows[0])+c] = true
		for _, step := range [...][2]int{{0, 1}, {1, 0}, {0, -1}, {-1, 0}} {
			fill(r+step[0], c+step[1], symbol)
		}
		return true
	}
	for r, row := range rows {
		for c, symbol := range row {
			if fill(r, c, symbol) {
				n++
			}
		}
	}
	return n
}

// findRegions makes an open board with regions of a table of labels.
func (r *Reader) findRegions(t *Table) {
	if !r.areLabels(t.Rows) {
		return
	}
	labels, rows, cols := labelsOf(t.Rows), len(t.Rows), len(t.Rows[0])
	if !isSequence(labels) && slices.ContainsFunc(labels, r.known) || parts(t.Rows) > len(labels) {
		if r.Choose("", Reading{"regions", "each symbol is the label of a region"}, Reading{"symbols", "each symbol is a kind of square"}) != "regions" {
			return
		}
	}
	for _, label := range slices.Concat(t.Rows...) {
		t.Regions = append(t.Regions, slices.Index(labels, label)+1)
	}
	if t.Rows, t.Exact = filled(rows, cols, "."), true; rows != cols || len(labels) != rows {
		r.Note("the grid has %d regions on %d by %d squares, so it is not the puzzle Queens, which has n on n by n", len(labels), rows, cols)
		return
	}
	if t.Settings[Stars] != "" {
		return
	}
	t.Settings[K], t.Settings[Piece] = cmp.Or(t.Settings[K], strconv.Itoa(rows)), cmp.Or(t.Settings[Piece], "dragon")
}

// regionNumbers undoes board.RegionLabel. A "." is 0, and what is no label is -1.
func regionNumbers(labels []string) (numbers []int) {
	for _, label := range labels[:min(len(labels), maxSide+1)] {
		n := board.MaxRegion
		for n > 0 && board.RegionLabel(n) != label {
			n--
		}
		if n == 0 && label != "." {
			n = -1
		}
		numbers = append(numbers, n)
	}
	return numbers
}
