package protocol

import (
	"rookery/solver/board"
	"rookery/solver/puzzle"
	"rookery/solver/puzzle/proof"
)

// A PuzzleOrder describes a puzzle to make.
type PuzzleOrder struct {
	Kind  puzzle.Kind
	Size  int
	Level puzzle.Level
	Seed  uint64
}

// Puzzle makes a new puzzle, and gives the string of its link.
var Puzzle = Define[PuzzleOrder, string]("puzzle", 0)

// A Rating is what reasoning alone tells of a puzzle.
type Rating struct {
	Settled bool // it has one solution, and the Level
	Level   puzzle.Level
	Needed  []proof.Group // see puzzle.Puzzle.Needed
}

// Rate finds a puzzle's Rating.
var Rate = Define[struct{}, Rating]("rate", 0)

// Moves are a player's pieces and "not here" marks, each oldest first.
type Moves struct{ Pieces, Marks Squares }

// A Finding is what a hint has to say.
type Finding int

// The findings.
const (
	Deduced    Finding = iota + 1 // the one Deduction follows from the moves
	Suggested                     // nothing is forced, but a solution goes on with the Square
	BrokenRule                    // the piece on the Square is one too many for some group
	WrongPiece                    // no solution has a piece on the Square beside the Sound moves
	WrongMark                     // every solution with the Sound moves has a piece on the Square
	Unsolvable                    // the puzzle has no solution at all
)

// Advice is a hint before it is put into words.
type Advice struct {
	Finding    Finding
	Square     board.Square
	Sound      Moves             // those of the moves that the Deductions build on
	Deductions []proof.Deduction // of a mistake, none if only a search shows it
}

// Hint first points out a wrong piece or mark, and otherwise gives the next deduction.
var Hint = Define[Moves, Advice]("hint", 0)

// MakeUnique changes a drawing a little, so that it has one solution. It gives
// the string of the new link, or "" if it finds no such change.
var MakeUnique = Define[struct{}, string]("make-unique", 0)
