package protocol

import "rookery/solver/puzzle"

// A PuzzleOrder describes a puzzle to make.
type PuzzleOrder struct {
	Kind  puzzle.Kind
	Size  int
	Level puzzle.Level
	Seed  uint64
}

// Puzzle makes a new puzzle, and gives the string of its link.
var Puzzle = Define[PuzzleOrder, string]("puzzle", 0)
