// Package table describes one question for the open n by n boards in a range,
// and writes its answers for papers and for the OEIS. It links no engine.
package table

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"rookery/solver/board"
	"rookery/solver/notation"
)

// An Ask is what a table gives for each board.
type Ask string

// The questions, as the command spells them.
const (
	Count  Ask = "count"
	Most   Ask = "max"
	Fewest Ask = "min"
)

// ParseAsk reads "count", "max" or "min".
func ParseAsk(name string) (Ask, error) {
	if ask := Ask(strings.ToLower(name)); slices.Contains([]Ask{Count, Most, Fewest}, ask) {
		return ask, nil
	}
	return "", fmt.Errorf("choose %s, %s or %s", Count, Most, Fewest)
}

// A Range is the sides from First to Last.
type Range struct{ First, Last int }

// ParseRange reads "1..10", or one side.
func ParseRange(text string) (Range, error) {
	firstText, lastText, found := strings.Cut(text, "..")
	if !found {
		lastText = firstText
	}
	first, firstErr := strconv.Atoi(strings.TrimSpace(firstText))
	last, lastErr := strconv.Atoi(strings.TrimSpace(lastText))
	if firstErr != nil || lastErr != nil || first < 1 || last < first || last > board.MaxSide {
		return Range{}, fmt.Errorf("give rising sides from 1 to %d, such as 1..10", board.MaxSide)
	}
	return Range{first, last}, nil
}

// A Table is a question and its rules.
type Table struct {
	Ask   Ask
	Piece board.Piece
	Wrap  board.Wrap
	Goal  board.Goal

	K       int // for Count, unless KIsSide
	KIsSide bool
}

// Row returns the problem for a side from 1 to [board.MaxSide].
func (t Table) Row(n int) notation.Link {
	b, _ := board.New(n, n)
	link := notation.Link{Mode: notation.Place, Piece: t.Piece, K: t.K, HasK: true, Board: b.WithWrap(t.Wrap).WithGoal(t.Goal)}
	if t.KIsSide {
		link.K = n
	}
	return link
}

// Heading names the column of answers.
func (t Table) Heading() string {
	return map[Ask]string{Count: "placements", Most: "most", Fewest: "fewest"}[t.Ask]
}

// A Format is a way to write a table. Each row can be written as soon as it is known.
type Format struct {
	Name, Title string

	head, row, between, foot string // with HEADING, SIDE and VALUE to fill in
}

// Formats returns the ways to write a table, the b-file first.
func Formats() []Format {
	return []Format{
		{"bfile", "b-file", "", "SIDE VALUE\n", "", ""},
		{"csv", "CSV", "n,HEADING\n", "SIDE,VALUE\n", "", ""},
		{"latex", "LaTeX", "\\begin{tabular}{rr}\n$n$ & HEADING \\\\\n\\hline\n", "SIDE & VALUE \\\\\n", "", "\\end{tabular}\n"},
		{"oeis", "OEIS search", "", "VALUE", ", ", "\n"},
	}
}

// ParseFormat finds a format by its Name.
func ParseFormat(name string) (Format, error) {
	var names []string
	for _, f := range Formats() {
		if strings.EqualFold(name, f.Name) {
			return f, nil
		}
		names = append(names, f.Name)
	}
	return Format{}, fmt.Errorf("%q is no format of a table: choose one of %s", name, strings.Join(names, ", "))
}

// Row writes the decimal value for the side n, after the table's head if it is the first.
func (f Format) Row(t Table, first bool, n int, value string) string {
	before := f.between
	if first {
		before = f.head
	}
	return strings.NewReplacer("HEADING", t.Heading(), "SIDE", strconv.Itoa(n), "VALUE", value).Replace(before + f.row)
}

// End follows the last row.
func (f Format) End() string { return f.foot }

// Whole writes the values for the sides from first on.
func (f Format) Whole(t Table, first int, values []string) string {
	var text strings.Builder
	for i, value := range values {
		text.WriteString(f.Row(t, i == 0, first+i, value))
	}
	return text.String() + f.foot
}
