// Package puzzle reasons about "place K pieces safely on this board" as a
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

// The sides of the puzzles that package generate makes. Reasoning works on any board.
const (
	MinSize = 4
	MaxSize = 10
)

// A Puzzle asks for K pieces on a board, pins included, no two attacking each other.
type Puzzle struct {
	Board board.Board
	Piece board.Piece
	K     int
}

// A Level is the weakest kind of reasoning that solves a puzzle.
//
//	        rooks and bishops                     other pieces
//	Easy    segments of one square                the last free square of a group
//	Medium  last free squares left by those       squares that attack all of a group
//	Hard    chains of last free squares           what-ifs of up to three forced pieces
//
// A rook or bishop puzzle with one solution never needs more than last free squares.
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
func (p Puzzle) Solve() (solution []board.Square, level Level, ok bool) {
	position := p.position()
	grade, solved := position.Solve(reason.WhatIf)
	if !solved {
		return nil, 0, false
	}
	for level < Hard && reason.Ladder(p.Piece)[level] < grade.Rule {
		level++
	}
	slices.Sort(position.Placed)
	return p.squares(position.Placed), level, true
}

func (p Puzzle) position() *reason.Position {
	var cells []board.Cell
	for _, cell := range p.Board.All() {
		cells = append(cells, cell)
	}
	layout := reason.NewLayout(p.Piece, p.Board.Rows(), p.Board.Cols())
	layout.Load(cells)
	position := new(reason.Position)
	position.Reset(layout, p.K)
	return position
}

func (p Puzzle) squares(numbers []int32) (squares []board.Square) {
	for _, n := range numbers {
		squares = append(squares, board.Square{Row: int(n) / p.Board.Cols(), Col: int(n) % p.Board.Cols()})
	}
	return squares
}
