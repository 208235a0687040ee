package board

import "strings"

// MaxName is the most characters kept of a name, so that a link with 128 of them still fits an address.
const MaxName = 60

// HasNames reports whether any row or column has a name.
func (b Board) HasNames() bool { return b.rowNames != "" || b.colNames != "" }

// Names returns a name for each row and each column, empty where there is
// none. Names are labels only, and change no answer.
func (b Board) Names() (rows, cols []string) {
	rows, cols = make([]string, b.rows), make([]string, b.cols)
	copy(rows, strings.Split(b.rowNames, "\n"))
	copy(cols, strings.Split(b.colNames, "\n"))
	return rows, cols
}

// WithNames returns the board with these names in place of its own. Each run
// of white space becomes one space, and a name ends after MaxName characters.
func (b Board) WithNames(rows, cols []string) Board {
	b.rowNames, b.colNames = joinNames(rows, b.rows), joinNames(cols, b.cols)
	return b
}

func joinNames(names []string, most int) string {
	lines := make([]string, min(len(names), most))
	for i := range lines {
		name := []rune(strings.Join(strings.Fields(names[i]), " "))
		lines[i] = strings.TrimSpace(string(name[:min(len(name), MaxName)]))
	}
	return strings.TrimRight(strings.Join(lines, "\n"), "\n")
}
