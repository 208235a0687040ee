package slip

import "rookery/solver/board"

// A Numbering is a wrong way to write a square, on a board of so many rows.
type Numbering struct {
	Advice  string // for one answer whose squares fit when they are read this way
	how     string
	Meant   func(written board.Square, rows int) board.Square
	written func(meant board.Square, rows int) board.Square
}

// Numberings lists the usual ones.
var Numberings = []Numbering{
	{
		Advice: "Counting from 1: the squares fit if rows and columns start at 1. They start at 0.",
		how:    "rows and columns are counted from 1, where they start at 0",
		Meant:  shifted(-1), written: shifted(1),
	},
	{
		Advice: "Rows and columns are swapped: the squares fit as [column,row]. The row comes first.",
		how:    "rows and columns are swapped, where a square is [row,column]",
		Meant:  swapped(0), written: swapped(0),
	},
	{
		Advice: "Rows and columns are swapped, and counted from 1. A square is [row,column], counted from 0.",
		how:    "rows and columns are swapped and counted from 1",
		Meant:  swapped(-1), written: swapped(1),
	},
	{
		Advice: "Rows are counted from the bottom: the squares fit upside down. Row 0 is at the top.",
		how:    "rows are counted from the bottom, where row 0 is at the top",
		Meant:  upsideDown, written: upsideDown,
	},
}

func shifted(by int) func(board.Square, int) board.Square {
	return func(s board.Square, _ int) board.Square { return board.Square{Row: s.Row + by, Col: s.Col + by} }
}

func swapped(shift int) func(board.Square, int) board.Square {
	return func(s board.Square, _ int) board.Square { return board.Square{Row: s.Col + shift, Col: s.Row + shift} }
}

func upsideDown(s board.Square, rows int) board.Square {
	return board.Square{Row: rows - 1 - s.Row, Col: s.Col}
}
