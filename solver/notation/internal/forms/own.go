package forms

import (
	"slices"
	"strconv"
	"strings"
)

// Own reads the text that Rookery writes: rows of its symbols, then a line
// "name = value" for each setting. It sees the text before any repair, since
// the names of rows and columns may hold anything. It returns the rows apart, as text.
func Own(text string) (grid string, t Table, ok bool) {
	text = strings.TrimSpace(text)
	grid, settings := text, ""
	if at := strings.IndexByte(text, '='); at >= 0 {
		at = max(0, strings.LastIndexByte(text[:at], '\n'))
		grid, settings = text[:at], text[at:]
	}
	symbols := ".#~@\n"
	if t.Exact = strings.Contains(settings, "\nmode = ") || strings.Contains(settings, "\npiece = ") || strings.Contains(settings, "\npieces = "); t.Exact {
		symbols += fenLetters
	}
	if strings.Contains(settings, "\ngoal = ") {
		symbols += "01234"
	}
	if !consistsOf(grid, symbols) || strings.Contains(grid, "\n\n") || !t.Exact && settings != "" {
		return "", Table{}, false
	}
	for _, line := range strings.Split(settings, "\n")[1:] {
		name, value, _ := strings.Cut(line, " = ")
		switch key := slices.Index(settingNames[:], name); {
		case key >= 0:
			ok, t.Settings[key] = t.Settings[key] == "" && consistsOf(value, letters+digits+"-, "), value
		case name == "regions":
			t.Regions, ok = append(t.Regions, regionNumbers(strings.Fields(value))...), len(t.Regions) < maxSide*maxSide
		case name == "rows":
			t.RowNames, ok = unquoted(value)
		case name == "columns":
			t.ColNames, ok = unquoted(value)
		default:
			ok = false
		}
		if !ok {
			return "", Table{}, false
		}
	}
	return grid, t, true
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
