package forms

import (
	"slices"
	"strings"
	"unicode/utf8"
)

// drawing reads a board whose open squares are spaces: a maze of walls, or
// anything inside a frame.
func (r *Reader) drawing(text string) ([]Table, error) {
	lines := strings.Split(strings.Trim(text, "\n"), "\n")
	if t, ok := r.drawnWithSpaces(lines); ok {
		return []Table{t}, nil
	}
	if bars := utf8.RuneCountInString(lines[0]) - 2; bars > 3 && len(lines) > 1 && all(lines, func(line string) bool { return strings.HasPrefix(line, "|") }) {
		edge := []string{"+" + strings.Repeat("-", bars) + "+"}
		lines = slices.Concat(edge, lines, edge)
	}
	boards := map[int]Table{}
	for top := 0; top < len(lines); top++ {
		edge, ok := between(lines[top], "+-=*")
		if !ok || !consistsOf(edge, "-=") {
			continue
		}
		var rows []string
		for _, line := range lines[top+1:] {
			row, ok := between(line, "|")
			if !ok || utf8.RuneCountInString(row) != len(edge) {
				break
			}
			rows = append(rows, row)
		}
		if rows == nil {
			continue
		}
		bottom := top + len(rows) + 1
		if boards[top], ok = r.framed(rows); !ok || bottom == len(lines) || !consistsOf(lines[bottom], "+-=* ") {
			return nil, nil
		}
		top = bottom
	}
	return r.accountFor(lines, boards, 2), nil
}

// between returns line without its first and last characters, which must be among ends.
func between(line, ends string) (string, bool) {
	if line = strings.TrimSpace(line); len(line) < 3 || len(line) > longestLine || !consistsOf(line[:1]+line[len(line)-1:], ends) {
		return "", false
	}
	return line[1 : len(line)-1], true
}

// framed reads what is inside a frame, unless it spells out its open squares.
func (r *Reader) framed(rows []string) (Table, bool) {
	t, spaced := Table{Marks: true, rank: nested}, Table{Marks: true, rank: nested}
	padded := len(rows[0]) > 3 // whether every second column is empty
	for _, row := range rows {
		cells := canonical(strings.Split(row, ""))
		if slices.Contains(cells, "|") || slices.ContainsFunc(cells, isOpen) {
			return t, false
		}
		var odd []string
		for c, cell := range cells {
			if c%2 == 1 {
				odd = append(odd, cell)
			} else {
				padded = padded && cell == Blank
			}
		}
		t.Rows, spaced.Rows = append(t.Rows, cells), append(spaced.Rows, odd)
	}
	if padded && spaced.count(Blank) == 0 || t.count(Blank) == 0 {
		return t, false
	}
	readings := []Reading{{"narrow", "each character in the frame is a square"}, {"wide", "a space stands between the squares in the frame"}}
	if len(t.Rows[0])%2 == 1 && len(t.Rows[0]) != len(rows) {
		slices.Reverse(readings)
	}
	if padded && r.Choose("", readings...) == "wide" {
		return spaced, true
	}
	return t, true
}

// drawnWithSpaces reads a maze of walls whose open squares are spaces. Rows
// that are all alike are walls with spaces between them instead.
func (r *Reader) drawnWithSpaces(rows []string) (Table, bool) {
	if len(rows) < 2 || len(rows[0]) < 2 || len(rows)*len(rows[0]) > longestLine || !all(rows, func(row string) bool { return len(row) == len(rows[0]) && consistsOf(row, "#Xx ") }) {
		return Table{}, false
	}
	walls := strings.NewReplacer("X", "#", "x", "#")
	if all(rows, func(row string) bool { return walls.Replace(row) == walls.Replace(rows[0]) }) {
		return Table{}, false
	}
	t := Table{Marks: true, rank: nested}
	for _, row := range rows {
		t.Rows = append(t.Rows, canonical(strings.Split(row, "")))
	}
	r.Note("each space was read as a square")
	return t, true
}

// sideBySide reads boards that are printed next to each other, by putting them
// under each other.
func (r *Reader) sideBySide(text string) ([]Table, error) {
	lines := strings.Split(text, "\n")
	var stacked []string
	moved := false
	for start, end := 0, 0; start < len(lines); start = end {
		for end < len(lines) && len(lines[end]) < longestLine && strings.TrimSpace(lines[end]) != "" && !slices.ContainsFunc(strings.Fields(lines[end]), wordy) {
			end++
		}
		end = max(end, start+1)
		panels, spaced := r.panels(lines[start:end])
		if panels == nil || spaced && r.Choose("wide gaps run down the rows", Reading{"several", "the gaps part boards side by side"}, Reading{"one", "each line is a row of one board"}) == "one" {
			stacked = append(stacked, lines[start:end]...)
			continue
		}
		for _, panel := range panels {
			stacked, moved = append(append(stacked, panel...), "", ""), true
		}
	}
	if text = strings.Join(stacked, "\n"); !moved && r.Doubts == nil {
		return nil, nil
	}
	if tables, err := r.drawing(text); tables != nil {
		return tables, err
	}
	return r.lines(text)
}

// panels cuts lines at the gaps that run through all of them. Where the
// squares too have spaces between them, only wider gaps count.
func (r *Reader) panels(lines []string) (panels [][]string, spaced bool) {
	if len(lines) < 2 || len(lines) > maxSide+2 || !strings.Contains(strings.TrimSpace(lines[0]), " ") {
		return nil, false
	}
	var ink []byte
	for _, line := range lines {
		for c, symbol := range []rune(line) {
			if c == len(ink) {
				ink = append(ink, ' ')
			}
			if symbol != ' ' {
				ink[c] = '#'
			}
		}
	}
	gap := " "
	if spaced = !strings.Contains(string(ink), "##"); spaced {
		for strings.Contains(strings.TrimSpace(string(ink)), gap) && !strings.Contains(string(ink), "#"+gap+"#") {
			gap += " "
		}
		gap += " "
	}
	for left := 0; strings.Contains(string(ink[left:]), "#"); {
		left += strings.Index(string(ink[left:]), "#")
		right := left + strings.Index(string(ink[left:])+gap, gap)
		var panel []string
		for _, line := range lines {
			row := []rune(line)
			panel = append(panel, string(row[min(left, len(row)):min(right, len(row))]))
		}
		if left = right; isOneOf(strings.Join(slices.Compact(strings.Fields(strings.Join(panel, " "))), ""), "| -> => →") {
			continue
		}
		if panels = append(panels, panel); len(panels) > maxSide || len(strings.Trim(panel[0], "|")) < 2 || !all(panel, r.isPanelRow) {
			return nil, false
		}
	}
	if len(panels) < 2 {
		return nil, false
	}
	return panels, spaced
}

// isPanelRow reports whether part is empty, framed, or two or more known squares.
func (r *Reader) isPanelRow(part string) bool {
	if strings.TrimSpace(part) == "" || consistsOf(part[:1], "|+") {
		return true
	}
	cells := splitRow(part)
	return len(cells) > 1 && all(cells, r.known) && (consistsOf(part, "01") || !r.cellLike(Canonical(part)))
}
