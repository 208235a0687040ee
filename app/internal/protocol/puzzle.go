package protocol

import "rookery/solver/board"

// A PuzzleOrder describes a puzzle to make.
type PuzzleOrder struct {
	Piece       board.Piece
	Size, Level int
	Seed        uint64
}

// Puzzle makes a new puzzle, and gives the string of its link.
var Puzzle = Define[PuzzleOrder, string]("puzzle", 0)
