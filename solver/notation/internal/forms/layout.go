package forms

import (
	"slices"
	"strings"
)

// unfolded puts the rows of ".#./.../#.." on lines of their own.
func (r *Reader) unfolded(lines []string) []string {
	isContent := func(line string) bool { return strings.TrimSpace(line) != "" && settingsIn(line) == nil }
	if countOf(lines, isContent) != 1 {
		return lines
	}
	at := slices.IndexFunc(lines, isContent)
	if len(lines[at]) > maxSide*longestLine/8 {
		return lines
	}
	for _, separator := range []string{`\n`, "/", ";", "|", ",", " "} {
		rows := strings.Split(strings.Trim(strings.TrimSuffix(strings.TrimSpace(lines[at]), separator), `"'`), separator)
		if len(rows) > 1 && all(rows, func(row string) bool {
			cells := splitRow(strings.Trim(row, ` "'`))
			return len(cells) > 1 && all(cells, r.cellLike) && !wordy(row) && !r.known(Canonical(row))
		}) {
			return slices.Concat(lines[:at], rows, lines[at+1:])
		}
	}
	return lines
}

// withoutRules removes the lines that frame or underline a table, the bars at
// its sides, and the empty header that Markdown demands.
func withoutRules(lines []string) []string {
	barred := slices.ContainsFunc(lines, func(line string) bool { return strings.Contains(line, "|") })
	isRule := func(line string) bool {
		return consistsOf(line, "-=+|: \t") && strings.ContainsAny(line, "-=") && !strings.Contains(line, "- -")
	}
	// Where other lines use dashes, a line of them may be a row.
	dashesAreCells := slices.ContainsFunc(lines, func(line string) bool {
		return !isRule(line) && strings.Contains(line, "-") && !slices.ContainsFunc(strings.Fields(line), wordy)
	})
	dashes := countOf(lines, isRule)
	kept := make([]string, 0, len(lines))
	for i, line := range lines {
		underline := i > 0 && slices.ContainsFunc(strings.Fields(lines[i-1]), wordy) && !dashesAreCells
		if isRule(line) && (underline || barred && (strings.Contains(line, "--") || dashes == 1 && !dashesAreCells)) {
			if len(kept) > 0 && dashes == 1 && consistsOf(kept[len(kept)-1], "| ") {
				kept = kept[:len(kept)-1]
			}
			continue
		}
		kept = append(kept, line)
	}
	return kept
}

// singleSpaced removes the empty line that some programs put after every line.
func (r *Reader) singleSpaced(lines []string) []string {
	isEmpty := func(line string) bool { return strings.Trim(line, " ") == "" }
	tabs := slices.ContainsFunc(lines, func(line string) bool { return strings.Contains(line, "\t") })
	for i, line := range lines {
		trimmed := tabs && !strings.Contains(line, "\t") // then an empty line is an empty row
		if !isEmpty(line) && (trimmed || i > 0 && !isEmpty(lines[i-1])) {
			return lines
		}
	}
	lines = slices.DeleteFunc(lines, isEmpty)
	if countOf(lines, func(line string) bool { return !slices.ContainsFunc(strings.Fields(line), wordy) }) > 1 {
		r.Note("every line is followed by an empty one, so the empty lines were skipped")
	}
	return lines
}

// withoutComment cuts a remark such as "// top row" from the end of a line.
func withoutComment(line string) string {
	if !strings.Contains(line, " ") {
		return line
	}
	marker, at := 0, 0
	for word := range strings.SplitSeq(line, " ") {
		if isOneOf(word, "# // <- <-- ←") {
			marker = at
		} else if wordy(word) && Default(Canonical(word)) == 0 {
			if strings.TrimSpace(line[:marker]) != "" {
				return line[:marker]
			}
			break
		}
		at += len(word) + 1
	}
	return line
}

// stacked puts arrays that are printed side by side one below another. The
// first line opens them all alike, and a gutter runs down before each.
func stacked(text string) string {
	first, _, several := strings.Cut(strings.TrimLeft(text, "\n"), "\n")
	opening := strings.TrimSpace(first)
	opening = opening[:min(len(opening), 2)]
	at := strings.LastIndex(first, "  "+opening) + 2
	if !several || !isOneOf(opening, `[[ [" [' {{ {"`) || at < 2 || at > longestLine || strings.TrimSpace(first[:at]) == "" {
		return text
	}
	var left, right strings.Builder
	for line := range strings.SplitSeq(text, "\n") {
		cut := min(at, len(line))
		if cut < len(line) && line[cut-1] != ' ' {
			return text
		}
		left.WriteString(line[:cut] + "\n")
		right.WriteString(line[cut:] + "\n")
	}
	if strings.Count(first[:at], opening[:1]) <= strings.Count(first[:at], "]")+strings.Count(first[:at], "}") {
		return text // the left one is whole, so the brackets already tell them apart
	}
	return stacked(left.String()) + "\n" + right.String()
}
