package forms

import (
	"slices"
	"strconv"
	"strings"
)

// Own reads the text that Rookery writes: rows of its symbols, then a line
// "name = value" for each setting. It sees the text before any repair, since
// the names of rows and columns may hold anything.
func Own(text string) (t Table, ok bool) {
	t.Exact = strings.Contains(text, "\nmode = ") || strings.Contains(text, "\npiece = ")
	symbols := ".#~@"
	if t.Exact {
		symbols += fenLetters
	}
	if strings.Contains(text, "\ngoal = ") {
		symbols += "01234"
	}
	for line := range strings.SplitSeq(strings.TrimSpace(text), "\n") {
		name, value, _ := strings.Cut(line, " = ")
		switch key := slices.Index(settingNames[:], name); {
		case consistsOf(line, symbols) && len(line) <= maxSide && len(t.Rows) < maxSide && (t.Rows == nil || len(line) == len(t.Rows[0])):
			t.Rows, ok = append(t.Rows, strings.Split(line, "")), t.Settings == [len(settingNames)]string{}
		case !t.Exact || t.Rows == nil:
			ok = false
		case key >= 0:
			ok, t.Settings[key] = t.Settings[key] == "" && consistsOf(value, letters+digits+"-"), value
		case name == "regions":
			t.Regions = append(t.Regions, regionNumbers(strings.Fields(value))...)
		case name == "rows":
			t.RowNames, ok = unquoted(value)
		case name == "columns":
			t.ColNames, ok = unquoted(value)
		default:
			ok = false
		}
		if !ok {
			return Table{}, false
		}
	}
	return t, ok
}

// unquoted reads "a" "b".
func unquoted(text string) (names []string, ok bool) {
	for text != "" {
		quoted, err := strconv.QuotedPrefix(text)
		if err != nil {
			return nil, false
		}
		name, _ := strconv.Unquote(quoted)
		names, text = append(names, name), strings.TrimLeft(text[len(quoted):], ", ")
	}
	return names, true
}
