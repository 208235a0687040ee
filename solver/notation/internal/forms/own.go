package forms

import (
	"strconv"
	"strings"

	"rookery/solver/board"
	"rookery/solver/notation/internal/source"
	"rookery/solver/notation/internal/symbol"
	"rookery/solver/notation/internal/table"
)

// Own reads the text that Rookery writes: rows of its symbols, then a line
// "name = value" for each setting. It needs no tokens, and must see the text
// as it is, since the names of rows and columns may hold anything.
func Own(text string) (found Found, ok bool) {
	sign := strings.Index(text, " = ")
	if sign < 0 {
		return Found{}, false
	}
	end := max(0, strings.LastIndexByte(text[:sign], '\n'))
	grid := strings.TrimSpace(text[:end])
	t := table.Table{Exact: true}
	for line := range strings.SplitSeq(grid, "\n") {
		row := strings.TrimSpace(line)
		if !symbol.Only(row, ".#~@01234"+symbol.FENLetters) || len(t.Rows) > board.MaxSide {
			return Found{}, false
		}
		t.Rows = append(t.Rows, strings.Split(row, ""))
	}
	settings, answers := source.CutAnswers(text[end:])
	for line := range strings.SplitSeq(settings, "\n") {
		name, value, _ := strings.Cut(strings.TrimSpace(line), " = ")
		if name != "" && !setOwn(&t, name, value) {
			return Found{}, false
		}
	}
	// Rookery always names the mode or the pieces, and beside clues the goal.
	saysWhat := t.Settings[source.Mode]+t.Settings[source.Piece]+t.Settings[source.Pieces] != ""
	if !saysWhat || strings.ContainsAny(grid, symbol.Digits) && t.Settings[source.Goal] == "" {
		return Found{}, false
	}
	return Found{Tables: []table.Table{t}, Places: [][]source.Range{{{End: end}}}, Answers: answers}, true
}

func setOwn(t *table.Table, name, value string) (ok bool) {
	switch name {
	case "regions":
		t.Regions = append(t.Regions, regionNumbers(strings.Fields(value))...)
		return len(t.Regions) <= board.MaxSide*board.MaxSide
	case "rows":
		t.RowNames, ok = unquoted(value)
		return ok
	case "columns":
		t.ColNames, ok = unquoted(value)
		return ok
	}
	key, isKey := source.KeyOf(name)
	isMix := key == source.Pieces && strings.Contains(value, " ") && symbol.Only(value, symbol.Letters+symbol.Digits+", ")
	isWord := key != source.Pieces && symbol.Only(value, symbol.Letters+symbol.Digits+"-")
	if !isKey || t.Settings[key] != "" || !isMix && !isWord {
		return false
	}
	t.Settings[key] = value
	return true
}

// regionNumbers undoes board.RegionLabel. A "." is 0, and what is no label is -1.
func regionNumbers(labels []string) (numbers []int) {
	for _, label := range labels[:min(len(labels), board.MaxSide+1)] {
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

// unquoted reads "a", "b".
func unquoted(text string) (names []string, ok bool) {
	for text != "" {
		quoted, err := strconv.QuotedPrefix(text)
		if err != nil {
			return nil, false
		}
		name, _ := strconv.Unquote(quoted)
		names = append(names, name)
		text = strings.TrimLeft(text[len(quoted):], ", ")
	}
	return names, true
}
