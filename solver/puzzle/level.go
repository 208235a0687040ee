package puzzle

import (
	"fmt"
	"slices"
	"strings"
)

// A Level is the weakest kind of reasoning that solves a puzzle.
//
//	        rooks and bishops       two stars or more     other puzzles
//	Easy    segments of one square  one group at a time   last squares, and filled clues
//	Medium  last squares once       crowding              squares that leave a group short
//	Hard    chains of last squares  short what-ifs        crowding, or short what-ifs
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
