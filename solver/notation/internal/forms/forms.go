// Package forms finds tables of symbols in whatever people paste: arrays in
// source code, character grids, spreadsheets and FEN. What the symbols mean is
// left to the caller. It takes time linear in the text.
package forms

import (
	"fmt"
	"slices"
	"strings"

	"rookery/solver/board"
)

// A Table is one board as it was written. Its rows may differ in length.
type Table struct {
	Rows     [][]string // canonical symbols
	K, Piece string     // as written, or empty
	Sage     bool       // a Sage matrix, whose 1 is where a piece may stand
	Marks    bool       // a sheet in which only the special squares are filled in

	rank    rank
	printed bool // written [0 1] over [1 0]
}

// Notices collects what the reader repaired, skipped or assumed.
type Notices []string

// maxNotices keeps a long paste from burying the board in remarks.
const maxNotices = 12

// Add records a notice, once.
func (n *Notices) Add(format string, args ...any) {
	if len(*n) > maxNotices {
		return
	}
	text := fmt.Sprintf(format, args...)
	if slices.Contains(*n, text) {
		return
	}
	if len(*n) == maxNotices {
		text = "further notices are left out"
	}
	*n = append(*n, text)
}

// A finder holds what one attempt at the text needs.
type finder struct {
	named      func(symbol string) bool // whether the user has said what a symbol means
	notices    Notices
	lastResort bool // whether to look in what the text calls its output
}

// maxLines holds a judge's ten thousand small boards, and keeps a text of
// nothing but short lines from taking seconds.
const maxLines = 100_000

// Find returns the tables in text, which is Plain; none is not an error.
func Find(text string, named func(symbol string) bool) ([]Table, Notices, error) {
	if strings.Count(text, "\n") > maxLines {
		return nil, nil, fmt.Errorf("the text has more than %d lines, and a board has at most %d rows", maxLines, board.MaxSide)
	}
	text = withoutMarkup(text)
	question := withoutAnswers(text)
	f := finder{named: named}
	tables, err := f.find(question)
	if tables == nil && err == nil && question != text {
		f.lastResort, f.notices = true, Notices{"the only board found is in the text's output or explanation"}
		tables, err = f.find(text)
	}
	if strings.Contains(text, ellipsis) && err == nil {
		f.notices.Add("%q was read as three dots", ellipsis)
	}
	return tables, f.notices, err
}

// find tries each family of forms, from the least to the most easily mistaken.
func (f *finder) find(text string) ([]Table, error) {
	text = strings.ReplaceAll(text, ellipsis, "...")
	if tables, err := f.fens(text); tables != nil || err != nil {
		return tables, err
	}
	inCode := *f
	inCode.notices = slices.Clone(f.notices)
	arrays, err := inCode.arrays(text)
	if err != nil {
		return nil, err
	}
	if arrays == nil || arrays[0].rank < nested {
		grids, err := f.lines(text)
		sure := len(grids) > 0 && len(grids[0].Rows) > 1 && len(grids[0].Rows[0]) > 1
		if arrays == nil || sure || arrays[0].rank == doubtful && err != nil {
			return grids, err
		}
	}
	*f = inCode
	return arrays, nil
}

// Quote gives text in quotation marks, cut short enough for a message.
func Quote(text string) string {
	const longest = 40
	if runes := []rune(text[:min(len(text), 4*longest+4)]); len(runes) > longest {
		text = string(runes[:longest]) + ellipsis
	}
	return fmt.Sprintf("%q", text)
}

// Count gives "1 row" or "3 rows".
func Count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprint(n, " ", noun)
}

func isOneOf(word, list string) bool {
	for each := range strings.SplitSeq(list, " ") {
		if strings.EqualFold(word, each) {
			return true
		}
	}
	return false
}

func consistsOf(text, chars string) bool { return text != "" && strings.Trim(text, chars) == "" }

func all[T any](items []T, ok func(T) bool) bool {
	return !slices.ContainsFunc(items, func(item T) bool { return !ok(item) })
}

func countOf[T any](items []T, ok func(T) bool) (n int) {
	for _, item := range items {
		if ok(item) {
			n++
		}
	}
	return n
}
