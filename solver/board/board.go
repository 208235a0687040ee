// Package board holds Rookery's board and the rules of attack. It counts
// nothing, so a program that only shows boards stays small.
package board

import (
	"fmt"
	"iter"
	"strconv"
	"strings"
)

// MaxSide is the most rows or columns, so that one row fits a 64-bit mask.
const MaxSide = 64

// A Square is a place on a board, counted from 0 at the top left.
type Square struct{ Row, Col int }

// String gives the square as "[r,c]".
func (s Square) String() string {
	return "[" + strconv.Itoa(s.Row) + "," + strconv.Itoa(s.Col) + "]"
}

// A Board is an immutable rectangle of cells, with the rules that go with it:
// wrapping, regions, clues, the goal, stars and mixed pieces. Equal boards compare equal with ==.
// The zero Board has no squares.
type Board struct {
	rows, cols int
	cells      string
	regions    layer
	clues      layer // a wall's number plus one
	wrap       Wrap
	goal       Goal
	stars      uint8
	mix        Mix
	pinKinds   layer // a pin's lot in the mix, plus one

	rowNames, colNames string // a line each, without the empty ones at the end
}

// New returns a board of open squares.
func New(rows, cols int) (Board, error) {
	if rows < 1 || rows > MaxSide {
		return Board{}, fmt.Errorf("a board has 1 to %d rows, not %d", MaxSide, rows)
	}
	if cols < 1 || cols > MaxSide {
		return Board{}, fmt.Errorf("a board has 1 to %d columns, not %d", MaxSide, cols)
	}
	return Board{rows: rows, cols: cols, cells: strings.Repeat(".", rows*cols)}, nil
}

// Parse reads the notation that String writes: rows of cell symbols and clue
// digits, with white space between the rows. Package notation reads every other form.
func Parse(text string) (Board, error) {
	rows := strings.Fields(text)
	if len(rows) == 0 {
		return Board{}, fmt.Errorf("there is no board")
	}
	for r, row := range rows {
		for c, symbol := range []rune(row) {
			if symbol > '~' || !Cell(symbol).Valid() && !isClue(byte(symbol)) {
				return Board{}, fmt.Errorf("%q in row %d, column %d is no known square", string(symbol), r+1, c+1)
			}
		}
		if len(row) != len(rows[0]) {
			return Board{}, fmt.Errorf("row %d has %d squares and row 1 has %d", r+1, len(row), len(rows[0]))
		}
	}
	b, err := New(len(rows), len(rows[0]))
	if err != nil {
		return Board{}, err
	}
	cells := []byte(strings.Join(rows, ""))
	clues := make([]byte, len(cells))
	for i, symbol := range cells {
		if isClue(symbol) {
			cells[i] = byte(Wall)
			clues[i] = symbol - '0' + 1
		}
	}
	b.cells, b.clues = string(cells), layerOf(clues)
	return b, nil
}

func isClue(symbol byte) bool { return symbol >= '0' && symbol <= '0'+MaxClue }

// MustParse is Parse for boards written in a program. It panics on an error.
func MustParse(text string) Board {
	b, err := Parse(text)
	if err != nil {
		panic("board: " + err.Error())
	}
	return b
}

// String gives one line of symbols for each row, without a final newline. A
// numbered wall is its digit. The other rules are left out; a link holds them all.
func (b Board) String() string {
	rows, symbols := make([]string, b.rows), []byte(b.cells)
	for i, clue := range []byte(b.clues) {
		if clue > 0 {
			symbols[i] = '0' + clue - 1
		}
	}
	for r := range rows {
		rows[r] = string(symbols[r*b.cols : (r+1)*b.cols])
	}
	return strings.Join(rows, "\n")
}

// Rows returns the number of rows.
func (b Board) Rows() int { return b.rows }

// Cols returns the number of columns.
func (b Board) Cols() int { return b.cols }

// Contains reports whether s is on the board.
func (b Board) Contains(s Square) bool {
	return s.Row >= 0 && s.Row < b.rows && s.Col >= 0 && s.Col < b.cols
}

// At returns the cell on s. Everything off the board is a Wall.
func (b Board) At(s Square) Cell {
	if !b.Contains(s) {
		return Wall
	}
	return Cell(b.cells[s.Row*b.cols+s.Col])
}

// All visits every square in row-major order.
func (b Board) All() iter.Seq2[Square, Cell] {
	return func(yield func(Square, Cell) bool) {
		for i := range len(b.cells) {
			if !yield(Square{i / b.cols, i % b.cols}, Cell(b.cells[i])) {
				return
			}
		}
	}
}

// Find returns the squares that hold cell, in row-major order.
func (b Board) Find(cell Cell) []Square {
	var found []Square
	for s, c := range b.All() {
		if c == cell {
			found = append(found, s)
		}
	}
	return found
}

// With returns the board with cell on the given squares. Squares off the
// board are ignored, and a wall or pin among them loses its number or kind.
func (b Board) With(cell Cell, squares ...Square) Board {
	cells := []byte(b.cells)
	for _, s := range squares {
		if b.Contains(s) {
			cells[s.Row*b.cols+s.Col] = byte(cell)
		}
	}
	b.cells = string(cells)
	if b.clues != "" {
		b.clues = b.painted(b.clues, 0, squares)
	}
	if b.pinKinds != "" {
		b.pinKinds = b.painted(b.pinKinds, 0, squares)
	}
	return b
}

// Map returns a board of the same size and rules whose cells are chosen by f.
// A wall or pin that stays one keeps its number or kind.
func (b Board) Map(f func(Square, Cell) Cell) Board {
	cells := make([]byte, 0, len(b.cells))
	for s, c := range b.All() {
		cells = append(cells, byte(f(s, c)))
	}
	b.cells = string(cells)
	b.clues = b.onlyOn(Wall, b.clues)
	b.pinKinds = b.onlyOn(Pinned, b.pinKinds)
	return b
}

// Name gives s its chess name, such as "d7". After z the files run aa, ab, ...
func (b Board) Name(s Square) string {
	file := string(rune('a' + s.Col%26))
	if s.Col >= 26 {
		file = string(rune('a'+s.Col/26-1)) + file
	}
	return file + strconv.Itoa(b.rows-s.Row)
}
