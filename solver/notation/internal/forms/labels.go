package forms

import (
	"slices"
	"strconv"
	"strings"
)

// cutLabels removes the column labels above or below a board and the row labels
// beside it, and reports whether there were any. Labels are numbers or letters
// in order, or for rows, names. Unless they are coordinates, they are kept as names.
func (r *Reader) cutLabels(t *Table) (labelled bool) {
	if len(t.Rows) > maxSide+2 {
		return false
	}
	var header []string
	corner := false
	for _, below := range []bool{false, true} {
		row, body := t.Rows[0], t.Rows[1:]
		if below {
			row, body = t.Rows[len(body)], t.Rows[:len(body)]
		}
		if found, indented := r.isHeader(row, body); found {
			header, t.Rows, corner = trimBlanks(row), body, corner || indented
		}
	}
	for _, right := range []bool{true, false} {
		labels, rest := splitColumn(t.Rows, right)
		found := r.areNames(labels, rest) || corner && areDistinct(labels) || isOrdered(labels) && r.foreignTo(labels, rest)
		if right { // only chess diagrams have them there, counting down to 1
			found = len(labels) > 2 && labels[len(labels)-1] == "1" && isOrdered(labels) && r.foreignTo(labels, rest)
		}
		if found {
			if t.Rows, labelled = rest, true; !consistsOf(strings.Join(labels, ""), digits+":.)") {
				t.RowNames, t.ColNames = labels, header[max(0, len(header)-len(rest[0])):]
			}
		}
	}
	if header != nil && t.RowNames == nil {
		r.Note("the column labels were skipped")
	}
	if t.RowNames != nil {
		r.Note("the row labels were kept as names")
	} else if labelled {
		r.Note("the row labels were skipped")
	}
	return labelled || header != nil
}

// nameColumns takes names from the line of prose above t, and reports whether
// it did. Where rows have no names, V1 V2 V3 are none either.
func (r *Reader) nameColumns(t *Table, above line) bool {
	names := slices.DeleteFunc(slices.Clone(above.words), isBlankCell)
	if above.words == nil && t.RowNames != nil {
		names = strings.Fields(strings.ReplaceAll(above.text, "|", " "))
	}
	extra := len(names) - t.width()
	if !above.isProse() || len(t.ColNames) > 0 || len(names) < 2 || extra < 0 || extra > 1 || t.RowNames == nil && strings.HasSuffix(names[len(names)-1], strconv.Itoa(t.width())) {
		return false
	}
	t.ColNames = names[extra:]
	return true
}

// isHeader reports whether row labels the columns of body, and whether it leaves room for row labels.
func (r *Reader) isHeader(row []string, body [][]string) (found, indented bool) {
	if len(body) == 0 {
		return false, false
	}
	labels := row
	if len(labels) > 0 && (labels[0] == Blank || !r.cellLike(labels[0])) {
		labels = labels[1:]
	}
	if labels = trimBlanks(labels); !isSequence(labels) {
		// Initials are labels only around an empty corner.
		rowLabels, rest := splitColumn(body, false)
		found = row[0] == Blank && areDistinct(labels) && areDistinct(rowLabels) && len(labels) == len(rest[0]) && r.foreignTo(slices.Concat(labels, rowLabels), rest)
		return found, found
	}
	indented = len(labels) < len(body[0]) && (row[0] != labels[0] || len(row) < len(body[0]))
	if rowLabels, rest := splitColumn(body, false); isOrdered(rowLabels) || r.areNames(rowLabels, rest) {
		return row[0] != labels[0] && len(labels) == len(rest[0]) || r.foreignTo(labels, rest), indented
	}
	return r.foreignTo(labels, body), false
}

// foreignTo reports whether some label can be no square of body.
func (r *Reader) foreignTo(labels []string, body [][]string) bool {
	return slices.ContainsFunc(labels[:min(len(labels), len(lowerCase))], func(label string) bool {
		// A row's first cell may be its own label.
		return !r.known(label) && !slices.ContainsFunc(body, func(row []string) bool { return len(row) > 0 && slices.Contains(row[1:], label) })
	})
}

func (r *Reader) areNames(labels []string, body [][]string) bool {
	return len(labels) > 0 && !slices.ContainsFunc(labels, r.cellLike) && slices.ContainsFunc(body[0], r.cellLike) &&
		all(labels, func(label string) bool { return !consistsOf(label, ".#~@01") }) && (len(labels) == 1 || areDistinct(labels))
}

func areDistinct(labels []string) bool {
	return len(labels) > 1 && !slices.Contains(labels, Blank) && len(labelsOf([][]string{labels})) == len(labels)
}

// splitColumn takes the first or the last column off rows, if every row has another.
func splitColumn(rows [][]string, right bool) (column []string, rest [][]string) {
	for _, row := range rows {
		switch last := len(row) - 1; {
		case last < 1:
			return nil, nil
		case right:
			column, rest = append(column, row[last]), append(rest, row[:last])
		default:
			column, rest = append(column, row[0]), append(rest, row[1:])
		}
	}
	return column, rest
}

// isOrdered accepts a sequence either way round: chess counts its ranks upward.
func isOrdered(labels []string) bool {
	reversed := slices.Clone(labels)
	slices.Reverse(reversed)
	return isSequence(labels) || isSequence(reversed)
}

// isSequence recognises 0 1 2, 1 2 3, a b c and A B C.
func isSequence(labels []string) bool {
	if len(labels) < 2 {
		return false
	}
	first := strings.TrimRight(labels[0], ":.)")
	for i, label := range labels {
		want := strconv.Itoa(i)
		switch {
		case first == "1":
			want = strconv.Itoa(i + 1)
		case isOneOf(first, "a") && i < len(lowerCase):
			want = lowerCase[i : i+1]
		case isOneOf(first, "a"):
			want = string(rune('a'+i/len(lowerCase)-1)) + string(lowerCase[i%len(lowerCase)])
		}
		if !strings.EqualFold(strings.TrimRight(label, ":.)"), want) {
			return false
		}
	}
	return true
}

func isBlankCell(cell string) bool { return cell == Blank }

func trimBlanks(cells []string) []string {
	for len(cells) > 0 && cells[len(cells)-1] == Blank {
		cells = cells[:len(cells)-1]
	}
	return cells
}
