// Package puzzle reasons about "place K pieces by this board's rules" as a
// person would: it grades a puzzle, and finds the next deduction with its proof.
// It does no search and links no counting engine. Package proof has the form of
// a deduction, and package generate makes puzzles.
package puzzle

import (
	"rookery/solver/board"
	"rookery/solver/puzzle/internal/reason"
)

// A Puzzle asks for K pieces, pins included, or for board.AnyK, that meet the
// board's goal, regions, clues and stars. Nothing is deduced about mixed pieces or a best K.
type Puzzle struct {
	Board board.Board
	Piece board.Piece
	K     int
}

// Total returns the number of pieces: K, unless the board's stars decide it.
func (p Puzzle) Total() int {
	if k, fixed := p.Board.FixedK(); fixed {
		return k
	}
	return p.K
}

// Solve returns the only solution, in row-major order, and the puzzle's level.
// It reports false if the reasoning of the levels does not settle the puzzle:
// there may then be no solution, several, or one that is beyond hard.
func (p Puzzle) Solve() (solution []board.Square, level Level, ok bool) {
	position, valid := p.after(nil, nil)
	if !valid {
		return nil, 0, false
	}
	return solve(position)
}

// Rate is Solve with the level that a player should be told: rook and bishop
// puzzles count one level lower, so none is hard.
func (p Puzzle) Rate() (solution []board.Square, level Level, ok bool) {
	position, valid := p.after(nil, nil)
	if !valid {
		return nil, 0, false
	}
	solution, level, ok = solve(position)
	if position.IsMatching() {
		level = max(level-1, Easy)
	}
	return solution, level, ok
}

func solve(position *reason.Position) (solution []board.Square, level Level, ok bool) {
	grade, solved := position.Solve(reason.WhatIf)
	if !solved {
		return nil, 0, false
	}
	for level < Hard && position.Ladder()[level] < grade.Rule {
		level++
	}
	return position.Squares(position.Pieces()), level, true
}
