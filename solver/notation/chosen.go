package notation

import (
	"fmt"
	"strconv"
	"strings"

	"rookery/solver/board"
)

// fromKey is where a link keeps the piece that is chosen in Captures, as ROW-COLUMN.
const fromKey = "from"

// From returns the piece that a position has chosen to attack with, or nil if
// it chooses none. It is an error to choose a square that is off the board or holds no piece.
func (l Link) From() (*board.Square, error) {
	text, given := l.Extra[fromKey]
	if !given || l.Mode != Captures {
		return nil, nil
	}
	rowText, colText, _ := strings.Cut(text, "-")
	row, rowErr := strconv.Atoi(rowText)
	col, colErr := strconv.Atoi(colText)
	from := board.Square{Row: row, Col: col}
	switch {
	case rowErr != nil || colErr != nil:
		return nil, fmt.Errorf("from=%.20s names no square: give a row and a column counted from 0, as in from=0-2", text)
	case !l.Board.Contains(from):
		return nil, fmt.Errorf("from=%s is a square off the board, which has %d rows and %d columns, counted from 0", text, l.Board.Rows(), l.Board.Cols())
	case !l.Board.At(from).IsPiece():
		return nil, fmt.Errorf("from=%s is a square with no piece on it; rows and columns count from 0", text)
	}
	return &from, nil
}
