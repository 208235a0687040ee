package forms

import (
	"slices"
	"strconv"
	"strings"
)

// Placements reports whether text begins as a list of placements does, in JSON,
// JSON Lines or CSV, and whether it could as well be boards of two columns.
func Placements(text string) (is, orBoards bool) {
	const sample = 1 << 14
	text = strings.TrimSpace(text[:min(len(text), sample)])
	if strings.HasPrefix(strings.TrimLeft(text, `"`), "row1") && strings.Contains(text[:min(len(text), 16)], "col1") {
		return true, false
	}
	if !strings.HasPrefix(text, "[") || !consistsOf(text, digits+"[], \t\n") {
		return false, false
	}
	lists := strings.Split(strings.Join(strings.Fields(text), ""), "]]")
	lists = lists[:len(lists)-1] // what follows the last whole one
	var before []int
	ordered, bits := true, true
	for _, list := range lists {
		var squares []int
		for pair := range strings.SplitSeq(strings.TrimLeft(list, "[,"), "],[") {
			rowText, colText, _ := strings.Cut(pair, ",")
			row, rowErr := strconv.Atoi(rowText)
			col, colErr := strconv.Atoi(colText)
			if rowErr != nil || colErr != nil {
				return false, false
			}
			squares, bits = append(squares, row*maxSide+col), bits && row < 2 && col < 2
		}
		ordered = ordered && slices.IsSorted(squares) && len(slices.Compact(squares)) == len(squares) &&
			(len(before) < len(squares) || len(before) == len(squares) && slices.Compare(before, squares) < 0)
		before = squares
	}
	return (len(lists) > 1 || len(lists) == 1 && strings.HasPrefix(lists[0], "[[[")) && (ordered || !bits), bits
}

// IsPairs reports whether t could as well be a list of squares.
func (t Table) IsPairs() bool {
	return all(t.Rows, func(row []string) bool { return len(row) == 2 && consistsOf(row[0]+row[1], digits) })
}
