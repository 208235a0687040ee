package forms

import (
	"slices"
	"strconv"
	"strings"
)

// withoutLabels removes the column labels above or below a board and the row
// labels beside it, and reports whether there were any. Labels are numbers or
// letters in order, or for rows, names.
func (f *finder) withoutLabels(rows [][]string) (body [][]string, labelled bool) {
	body, corner := rows, false
	if len(body) > 1 {
		if found, indented := f.isHeader(body[0], body[1:]); found {
			body, corner = body[1:], indented
		}
	}
	if last := len(body) - 1; last > 0 {
		if found, indented := f.isHeader(body[last], body[:last]); found {
			body, corner = body[:last], corner || indented
		}
	}
	if len(body) < len(rows) {
		labelled = true
		f.notices.Add("the column labels were skipped")
	}
	for _, right := range []bool{true, false} {
		labels, rest := splitColumn(body, right)
		found := f.areNames(labels, rest) || isOrdered(labels) && (corner || f.foreignTo(labels, rest))
		if right { // only chess diagrams have them there, counting down to 1
			found = len(labels) > 2 && labels[len(labels)-1] == "1" && isOrdered(labels) && f.foreignTo(labels, rest)
		}
		if found {
			body, labelled = rest, true
			f.notices.Add("the row labels were skipped")
		}
	}
	return body, labelled
}

// isHeader reports whether row labels the columns of body, and whether it leaves room for row labels.
func (f *finder) isHeader(row []string, body [][]string) (found, indented bool) {
	labels := row
	if len(labels) > 0 && (labels[0] == Blank || !f.cellLike(labels[0])) {
		labels = labels[1:]
	}
	if labels = trimBlanks(labels); !isSequence(labels) {
		return false, false
	}
	indented = len(labels) < len(body[0]) && (row[0] != labels[0] || len(row) < len(body[0]))
	if rowLabels, rest := splitColumn(body, false); isOrdered(rowLabels) || f.areNames(rowLabels, rest) {
		return row[0] != labels[0] && len(labels) == len(rest[0]) || f.foreignTo(labels, rest), indented
	}
	return f.foreignTo(labels, body), false
}

// foreignTo reports whether some label can be no square of body.
func (f *finder) foreignTo(labels []string, body [][]string) bool {
	return slices.ContainsFunc(labels[:min(len(labels), len(lowerCase))], func(label string) bool {
		// A row's first cell may be its own label.
		return !f.known(label) && !slices.ContainsFunc(body, func(row []string) bool { return len(row) > 0 && slices.Contains(row[1:], label) })
	})
}

func (f *finder) areNames(labels []string, body [][]string) bool {
	return len(labels) > 0 && !slices.ContainsFunc(labels, f.cellLike) && slices.ContainsFunc(body[0], f.cellLike) &&
		all(labels, func(label string) bool { return !consistsOf(label, ".#~@01") }) &&
		len(slices.Compact(slices.Sorted(slices.Values(labels)))) == len(labels)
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
