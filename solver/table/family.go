package table

import (
	"fmt"
	"math"
	"strings"

	"rookery/solver/board"
	"rookery/solver/notation"
	"rookery/solver/table/expression"
)

// A Family has a board for each n. The zero Family is the open n by n board.
type Family struct {
	Size         Size
	Holes, Walls expression.Condition // where both hold, the square is a wall
}

// A Field is one of a table's expressions.
type Field string

// The fields, as the command's flags spell them.
const (
	SizeField  Field = "size"
	KField     Field = "k"
	HolesField Field = "holes"
	WallsField Field = "walls"
)

// A Fault is an error in one field. Its Cause may be an [*expression.Mistake].
type Fault struct {
	Field Field
	Cause error
}

func (f Fault) Error() string { return f.Cause.Error() }

func (f Fault) Unwrap() error { return f.Cause }

func (f Field) blame(err error) error {
	if err == nil {
		return nil
	}
	return Fault{f, err}
}

// Board returns the board for n, or a [Fault].
func (f Family) Board(n int) (board.Board, error) {
	b, err := f.Size.board(n)
	if err != nil {
		return board.Board{}, SizeField.blame(err)
	}
	holes, err := squaresWhere(f.Holes, n, b)
	if err != nil {
		return board.Board{}, HolesField.blame(err)
	}
	walls, err := squaresWhere(f.Walls, n, b)
	if err != nil {
		return board.Board{}, WallsField.blame(err)
	}
	return b.With(board.Hole, holes...).With(board.Wall, walls...), nil
}

func (s Size) board(n int) (board.Board, error) {
	rows, err := side(s.Rows, n, "rows")
	if err != nil {
		return board.Board{}, err
	}
	cols, err := side(s.Cols, n, "columns")
	if err != nil {
		return board.Board{}, err
	}
	return board.New(rows, cols)
}

func side(length expression.Number, n int, lines string) (int, error) {
	value, err := length.At(n)
	if err != nil {
		return 0, err
	}
	if value < 1 || value > board.MaxSide {
		return 0, fmt.Errorf("at n = %d the board would have %d %s, and a board has 1 to %d", n, value, lines, board.MaxSide)
	}
	return int(value), nil
}

func squaresWhere(condition expression.Condition, n int, b board.Board) ([]board.Square, error) {
	var squares []board.Square
	for s := range b.All() {
		holds, err := condition.Holds(n, s.Row, s.Col)
		if err != nil {
			return nil, err
		}
		if holds {
			squares = append(squares, s)
		}
	}
	return squares, nil
}

// A Size is the rows and columns in terms of n. The zero Size is n by n.
type Size struct{ Rows, Cols expression.Number }

// ParseSize reads "3xn", "nx(n+1)", or one side such as "2n".
func ParseSize(text string) (Size, error) {
	rows, cols, err := expression.ParseSize(text)
	return Size{rows, cols}, err
}

// String gives the text that [ParseSize] reads.
func (s Size) String() string { return s.Rows.String() + "x" + s.Cols.String() }

// A K is the number of pieces in terms of n, or a word in its place. The zero K is n.
type K struct {
	Number expression.Number
	Word   int // board.AnyK, board.MostK or board.FewestK; 0 for the Number
}

// ParseK reads an expression in n, "all", "max" or "min".
func ParseK(text string) (K, error) {
	for _, word := range []int{board.AnyK, board.MostK, board.FewestK} {
		if strings.EqualFold(strings.TrimSpace(text), notation.FormatK(word)) {
			return K{Word: word}, nil
		}
	}
	number, err := expression.ParseNumber(text)
	return K{Number: number}, err
}

// String gives the text that [ParseK] reads.
func (k K) String() string {
	if k.Word != 0 {
		return notation.FormatK(k.Word)
	}
	return k.Number.String()
}

// At returns the K of the problem for n. One that does not fit is no error: it has no placements.
func (k K) At(n int) (int, error) {
	if k.Word != 0 {
		return k.Word, nil
	}
	value, err := k.Number.At(n)
	if err != nil {
		return 0, err
	}
	if value < 0 {
		return 0, fmt.Errorf("at n = %d the number of pieces would be %d, and it cannot be negative", n, value)
	}
	return int(min(value, math.MaxInt32)), nil
}
