package table

import (
	"cmp"
	"math"
	"slices"
	"strings"
	"unicode/utf8"

	"rookery/solver/board"
	"rookery/solver/notation/internal/report"
	"rookery/solver/notation/internal/symbol"
)

// AreRegions reports whether rows divide a board into regions by their labels: n
// by n with n labels, as in Queens and Star Battle, or any connected regions lettered from A.
func AreRegions(rows [][]string, key symbol.Key) bool {
	t := Table{Rows: rows}
	if !t.IsSolid() || max(len(rows), len(rows[0])) > board.MaxSide || !t.IsRectangle() || t.All(key.Known) {
		return false
	}
	labels := labelsOf(rows)
	if !areLabels(labels, key) {
		return false
	}
	n, height, width := len(labels), len(rows), len(rows[0])
	lettered := symbol.All(labels, func(label string) bool { return len(label) == 1 && symbol.StartsWith(label, symbol.Letters) })
	if n == height && n == width {
		// A small grid of a few numbers is more likely a board in other codes.
		const smallest = 4
		if Areas(rows) == n {
			return lettered || areColours(labels) || n >= smallest
		}
		numbersRows := IsOrdered(column(rows, 0)) && (&Table{Rows: Cropped(rows, 1, width)}).All(key.Known)
		return n >= smallest && IsSequence(labels) && !numbersRows
	}
	isLargeEnough := min(n, height, width) >= 3 && 2*n <= height*width
	return lettered && isLargeEnough && IsSequence(labels) && Areas(rows) == n
}

// areLabels reports whether the symbols are letters, numbers, words or colours, rather than squares.
func areLabels(symbols []string, key symbol.Key) bool {
	colours := areColours(symbols)
	return !slices.ContainsFunc(symbols, func(s string) bool {
		isOpen := symbol.IsOpen(s) && s != "0" && !colours
		isSign := len(s) == 1 && !symbol.StartsWith(s, symbol.Letters+symbol.Digits)
		return key.Named(s) || symbol.IsVague(s) || isOpen || isSign
	})
}

// areColours reports whether all labels are emoji, among which white and black are colours like the others.
func areColours(labels []string) bool {
	const firstEmoji = '⚪'
	return symbol.All(labels, func(label string) bool {
		r, size := utf8.DecodeRuneInString(label)
		return size == len(label) && r >= firstEmoji
	})
}

// labelsOf returns each symbol of rows once, in order: A to Z, or 1 to 10.
func labelsOf(rows [][]string) []string {
	labels := slices.Compact(slices.Concat(rows...))
	slices.SortFunc(labels, func(a, b string) int { return cmp.Or(len(a)-len(b), strings.Compare(a, b)) })
	return slices.Compact(labels)
}

// Areas counts the connected areas of one symbol in a rectangle.
func Areas(rows [][]string) (n int) {
	height, width := len(rows), len(rows[0])
	seen := make([]bool, height*width)
	var fill func(r, c int, cell string)
	fill = func(r, c int, cell string) {
		inside := r >= 0 && c >= 0 && r < height && c < width
		if !inside || seen[r*width+c] || rows[r][c] != cell {
			return
		}
		seen[r*width+c] = true
		fill(r, c+1, cell)
		fill(r+1, c, cell)
		fill(r, c-1, cell)
		fill(r-1, c, cell)
	}
	for r, row := range rows {
		for c, cell := range row {
			if !seen[r*width+c] {
				n++
				fill(r, c, cell)
			}
		}
	}
	return n
}

// Folded returns n² labels as n rows, if those are the regions of a puzzle, and else nil.
func Folded(cells []string, key symbol.Key) [][]string {
	side := int(math.Sqrt(float64(len(cells))))
	if side < 4 || side*side != len(cells) {
		return nil
	}
	rows := slices.Collect(slices.Chunk(cells, side))
	if !AreRegions(rows, key) || Areas(rows) != side {
		return nil
	}
	return rows
}

// NumberRegions returns the region of each square of a table of labels, counted from 1.
func NumberRegions(rows [][]string) (regions []int) {
	numbers := map[string]int{}
	for i, label := range labelsOf(rows) {
		numbers[label] = i + 1
	}
	for _, label := range slices.Concat(rows...) {
		regions = append(regions, numbers[label])
	}
	return regions
}

// FindRegions makes an open board with regions of a table of labels.
func (t *Table) FindRegions(key symbol.Key, rep *report.Report) {
	if t.Exact || t.Regions != nil || !AreRegions(t.Rows, key) {
		return
	}
	labels := labelsOf(t.Rows)
	plainlyLabels := IsSequence(labels) || areColours(labels) || symbol.All(labels, symbol.IsDigits)
	mayBeSquares := !plainlyLabels && slices.ContainsFunc(labels, key.Known)
	if mayBeSquares || Areas(t.Rows) > len(labels) {
		regions := report.Reading{Name: "regions", Says: "each symbol is the label of a region"}
		squares := report.Reading{Name: "symbols", Says: "each symbol is a kind of square"}
		if rep.Choose("", regions, squares) != regions.Name {
			return
		}
	}
	t.MakeRegions()
}

// MakeRegions takes the cells of a rectangle as the labels of regions on an open board.
func (t *Table) MakeRegions() {
	t.Regions = NumberRegions(t.Rows)
	t.Rows = Filled(len(t.Rows), len(t.Rows[0]), ".")
	t.Hint = Hint{}
}
