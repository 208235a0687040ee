// Package table holds a board as it was written: rows of symbols that have no
// meaning yet. What it does to them does not depend on the form that they came in.
package table

import (
	"slices"

	"rookery/solver/notation/internal/source"
	"rookery/solver/notation/internal/symbol"
)

// A Table is one board. Its rows may differ in length.
type Table struct {
	Rows     [][]string  // canonical symbols
	Span     source.Span // the tokens that spell it
	Settings [source.Keys]string
	BareK    bool // K was a number without a name, which beside regions is the stars

	Regions            []int // each square's region from 1, or 0, row by row; nil for none
	RowNames, ColNames []string

	Labelled bool // its rows and its columns had labels, other than a chessboard's
	Marks    bool // only the special squares are filled in, so an empty cell is open
	Posed    bool // an array with its K, as the placement problem is posed: its 1 is a wall
	Exact    bool // its symbols are Rookery's own, and in no doubt
	Hint     Hint
}

// A Hint is what the form of a table says about its marked squares.
type Hint struct {
	Reading string // the name of the likeliest reading, if not "walls"
	Why     string // what makes the others plausible, if anything does
	Notice  string // to be shown unless the user says what the symbols mean
}

// Filled returns rows of one symbol.
func Filled(rows, cols int, cell string) [][]string {
	return slices.Collect(slices.Chunk(slices.Repeat([]string{cell}, rows*cols), cols))
}

// Width returns the length of the longest row.
func (t *Table) Width() (width int) {
	for _, row := range t.Rows {
		width = max(width, len(row))
	}
	return width
}

// Count returns how many cells are ok.
func (t *Table) Count(ok func(string) bool) (n int) {
	for _, row := range t.Rows {
		n += symbol.Count(row, ok)
	}
	return n
}

// All reports whether every cell is ok.
func (t *Table) All(ok func(string) bool) bool {
	return symbol.All(t.Rows, func(row []string) bool { return symbol.All(row, ok) })
}

// Has reports whether some cell is this symbol.
func (t *Table) Has(cell string) bool {
	return slices.ContainsFunc(t.Rows, func(row []string) bool { return slices.Contains(row, cell) })
}

// IsRectangle reports whether all rows have one length.
func (t *Table) IsRectangle() bool {
	return symbol.All(t.Rows, func(row []string) bool { return len(row) == len(t.Rows[0]) })
}

// IsSolid reports whether t is too large to be a stray line or column.
func (t *Table) IsSolid() bool { return len(t.Rows) > 1 && len(t.Rows[0]) > 1 }

// IsPairs reports whether t could as well be a list of squares.
func (t *Table) IsPairs() bool {
	return symbol.All(t.Rows, func(row []string) bool { return len(row) == 2 && symbol.All(row, symbol.IsDigits) })
}

// IsEmpty reports whether no cell of row is filled.
func IsEmpty(row []string) bool { return symbol.All(row, symbol.IsBlank) }

// TrimBlanks cuts the empty cells from the end of a row.
func TrimBlanks(row []string) []string {
	for len(row) > 0 && row[len(row)-1] == symbol.Blank {
		row = row[:len(row)-1]
	}
	return row
}

// Margins returns the first column that has a filled cell, and the one after the last.
func Margins(rows ...[]string) (left, right int) {
	for _, row := range rows {
		right = max(right, len(TrimBlanks(row)))
	}
	left = right
	for _, row := range rows {
		first := slices.IndexFunc(row, func(cell string) bool { return cell != symbol.Blank })
		if first >= 0 {
			left = min(left, first)
		}
	}
	return left, right
}

// Crop returns the cells of row in the columns from left up to right.
func Crop(row []string, left, right int) []string {
	right = max(0, min(right, len(row)))
	return row[min(left, right):right]
}

// Cropped returns the columns of rows from left up to right.
func Cropped(rows [][]string, left, right int) [][]string {
	cropped := make([][]string, len(rows))
	for i, row := range rows {
		cropped[i] = Crop(row, left, right)
	}
	return cropped
}

// column returns column c of rows, with an empty cell where a row is too short.
func column(rows [][]string, c int) []string {
	cells := make([]string, len(rows))
	for i, row := range rows {
		cells[i] = symbol.Blank
		if c < len(row) {
			cells[i] = row[c]
		}
	}
	return cells
}
