// Package puzzle reasons about "place K pieces by this board's rules" as a
// person would: it grades a puzzle and finds the next deduction. It does no
// search and links no counting engine. Package generate makes puzzles.
package puzzle

import (
	"fmt"
	"slices"
	"strings"

	"rookery/solver/board"
	"rookery/solver/puzzle/internal/reason"
)

// The sides of the walled puzzles that package generate makes; see [Kind.Sizes]. Reasoning works on any board.
const (
	MinSize = 4
	MaxSize = 10
)

// A Puzzle asks for K pieces, pins included, or for board.AnyK, that meet the board's goal, regions and clues.
type Puzzle struct {
	Board board.Board
	Piece board.Piece
	K     int
}

// A Level is the weakest kind of reasoning that solves a puzzle.
//
//	        rooks and bishops                     other puzzles
//	Easy    segments of one square                last free squares, and filled clues
//	Medium  last free squares left by those       squares that leave a group short
//	Hard    chains of last free squares           crowding, or what-ifs of up to three forced pieces
//
// The left scale is for rooks and bishops without regions, clues or guarding,
// which never need more than last free squares. [Puzzle.Rate] marks them down for it.
type Level int

// The levels.
const (
	Easy Level = iota
	Medium
	Hard
)

var levelNames = [...]string{"easy", "medium", "hard"}

// String gives the level's English name in lower case.
func (l Level) String() string {
	if l < Easy || l > Hard {
		return "unknown level"
	}
	return levelNames[l]
}

// ParseLevel returns the level with the given name.
func ParseLevel(name string) (Level, error) {
	if i := slices.Index(levelNames[:], strings.ToLower(name)); i >= 0 {
		return Level(i), nil
	}
	return 0, fmt.Errorf("%q is no level: choose easy, medium or hard", name)
}

// Solve returns the only solution, in row-major order, and the puzzle's level.
// It reports false if reasoning does not settle the puzzle: there may then be
// no solution, several, or one that takes a search.
func (p Puzzle) Solve() (solution []board.Square, level Level, ok bool) { return p.solve(p.position()) }

// Rate is Solve with the level that a player should be told: rook and bishop
// puzzles count one level lower, so none is hard.
func (p Puzzle) Rate() (solution []board.Square, level Level, ok bool) {
	position := p.position()
	if solution, level, ok = p.solve(position); position.IsMatching() {
		level = max(level-1, Easy)
	}
	return solution, level, ok
}

func (p Puzzle) solve(position *reason.Position) (solution []board.Square, level Level, ok bool) {
	grade, solved := position.Solve(reason.WhatIf)
	if !solved {
		return nil, 0, false
	}
	for level < Hard && position.Ladder()[level] < grade.Rule {
		level++
	}
	slices.Sort(position.Placed)
	return p.squares(position.Placed), level, true
}

func (p Puzzle) position() *reason.Position {
	position := new(reason.Position)
	position.Reset(reason.NewLayout(p.Board, p.Piece), p.K)
	return position
}

func (p Puzzle) number(s board.Square) int32 { return int32(s.Row*p.Board.Cols() + s.Col) }

func (p Puzzle) square(n int32) board.Square {
	return board.Square{Row: int(n) / p.Board.Cols(), Col: int(n) % p.Board.Cols()}
}

func (p Puzzle) squares(numbers []int32) (squares []board.Square) {
	for _, n := range numbers {
		squares = append(squares, p.square(n))
	}
	return squares
}
