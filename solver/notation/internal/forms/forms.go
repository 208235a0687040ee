// Package forms finds tables of symbols in whatever people paste. Each form is
// a small reader that accounts for the text or declines it, and takes time
// linear in it. What the symbols mean is left to the caller.
package forms

import (
	"fmt"
	"slices"
	"strings"

	"rookery/solver/board"
)

// A Table is one board as it was written. Its rows may differ in length.
type Table struct {
	Rows               [][]string // canonical symbols
	Settings           [len(settingNames)]string
	Regions            []int // each square's region, row by row; or nil
	RowNames, ColNames []string
	Posed              bool // an array with its K, as the placement problem is posed: its 1 is a wall
	Exact              bool // Rookery wrote it, so its symbols are in no doubt

	// Marked names the reading of the marked squares that the form suggests,
	// and Why says what makes the others plausible. Either may be empty.
	Marked, Why string
	Notice      string // to be shown unless the user says what the symbols mean
	Marks       bool   // a sheet in which only the special squares are filled in

	rank     rank
	variable string // the name that code gives it
	err      error  // what stands against it, should it be the board
}

// A form returns the tables in text, and the part of the text that they do
// not account for. With neither tables nor an error, it declines.
type form struct {
	Reading
	read func(r *Reader, text string) (tables []Table, rest string, err error)
}

// forms runs from the least to the most easily mistaken. As a variable it
// would be linked into every program that handles links, the page among them.
func forms() []form {
	return []form{
		{Reading{"list", "the list gives the board"}, whole((*Reader).listed)},
		{Reading{"fen", "the FEN is the board"}, (*Reader).fens},
		{Reading{"array", "the array is the board"}, (*Reader).code},
		{Reading{"grid", "the grid of labels is the board"}, whole((*Reader).labelGrids)},
		{Reading{"grid", "the drawing is the board"}, whole((*Reader).drawing)},
		{Reading{"grid", "the grids are the boards"}, whole((*Reader).sideBySide)},
		{Reading{"grid", "the grid is the board"}, whole((*Reader).lines)},
	}
}

// whole makes a form of a reader that leaves nothing over.
func whole(read func(*Reader, string) ([]Table, error)) func(*Reader, string) ([]Table, string, error) {
	return func(r *Reader, text string) ([]Table, string, error) {
		tables, err := read(r, text)
		return tables, "", err
	}
}

const maxSide = board.MaxSide

// longestLine is the most bytes in a row of a board, labels and remarks included.
const longestLine = 1 << 13

// maxLines holds a judge's ten thousand small boards, and keeps a text of
// nothing but short lines from taking seconds.
const maxLines = 100_000

// Find returns the tables in text, and the answers that it claims for them.
// To find none is no error.
func (r *Reader) Find(text string) (tables []Table, answers []string, err error) {
	if strings.Count(text, "\n") > maxLines {
		return nil, nil, fmt.Errorf("the text has more than %d lines, and a board has at most %d rows", maxLines, board.MaxSide)
	}
	if strings.Contains(text, ellipsis) {
		r.Note("%q was read as three dots", ellipsis)
	}
	math := strings.Contains(text, `\begin{`)
	text = withoutMarkup(strings.ReplaceAll(text, ellipsis, "..."))
	question, answers := withoutAnswers(text)
	before := r.fork()
	tables, err = r.tryForms(question)
	if bare := len(tables) == 1 && tables[0].rank == sizeOnly; answers != nil && (bare || tables == nil && err == nil) {
		// The answers to "n = 4" are boards themselves.
		before.lastResort = true
		before.Note("the only board drawn is in the text's output or explanation")
		shown, problem := before.tryForms(text)
		if !bare || isSure(shown) && problem == nil && r.Choose("", Reading{"output", "the output holds the boards"}, Reading{"size", "the board is empty, of the size given"}) == "output" {
			r.Notices, r.Doubts, tables, answers, err = before.Notices, append(r.Doubts, before.Doubts...), shown, nil, problem
		}
	}
	for i := range tables {
		t := &tables[i]
		if r.findRegions(t); math && t.Why == "" && 3*t.count("1") > t.count("0")+t.count("1") {
			t.Why = "in mathematics, 1 often marks a usable square"
		}
	}
	return tables, answers, err
}

// tryForms gives the text to each form, and what one leaves over to the next.
// Where two of them find different boards, that is a doubt.
func (r *Reader) tryForms(text string) ([]Table, error) {
	type attempt struct {
		*Reader
		tables []Table
		err    error
	}
	var found []attempt
	var readings []Reading
	for _, form := range forms() {
		a, rest := attempt{Reader: r.fork()}, ""
		if a.tables, rest, a.err = form.read(a.Reader, text); a.tables == nil && a.err == nil {
			continue
		}
		switch sure := a.err == nil && isSure(a.tables); {
		case found == nil, found[0].tables[0].rank < nested && (sure || a.err != nil && (found[0].tables[0].rank == doubtful || len(found[0].tables[0].Rows[0]) == 2)):
			found, readings = []attempt{a}, []Reading{form.Reading}
		case sure && all(slices.Concat(a.tables[0].Rows...), r.known) && !slices.EqualFunc(a.tables[0].Rows, found[0].tables[0].Rows, slices.Equal):
			found, readings = append(found, a), append(readings, form.Reading)
		}
		if text = rest; a.err != nil || strings.TrimSpace(rest) == "" {
			break
		}
	}
	if found == nil {
		return nil, nil
	}
	taken := found[0]
	if len(found) > 1 {
		name := r.Choose("the text holds different boards", readings...)
		taken = found[slices.IndexFunc(readings, func(each Reading) bool { return each.Name == name })]
	}
	r.Notices, r.Doubts = taken.Notices, append(r.Doubts, taken.Doubts...)
	return taken.tables, taken.err
}

// isSure reports whether the first table is too large to be a stray line or column.
func isSure(tables []Table) bool {
	return len(tables) > 0 && len(tables[0].Rows) > 1 && len(tables[0].Rows[0]) > 1
}

func (t *Table) count(symbol string) (n int) {
	for _, row := range t.Rows {
		n += countOf(row, func(cell string) bool { return cell == symbol })
	}
	return n
}

// filled returns rows of one symbol.
func filled(rows, cols int, symbol string) [][]string {
	return slices.Collect(slices.Chunk(slices.Repeat([]string{symbol}, rows*cols), cols))
}
