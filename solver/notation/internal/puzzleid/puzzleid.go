// Package puzzleid reads and writes the short forms in which puzzle sites pass
// boards around: Light Up as a game ID or save file of Simon Tatham's collection
// or as a puzz.link address, and Star Battle as the latter.
//
// A Light Up is a board with the goal Both, and a Star Battle one with regions and stars.
package puzzleid

import (
	"strconv"
	"strings"

	"rookery/solver/board"
)

// A Puzzle is what a word spells. The zero Puzzle stands for a word that is no puzzle's.
type Puzzle struct {
	Board  board.Board
	Notice string // what was assumed, as a clause
}

// Read returns the puzzle that word spells, or an error if it spells one that Rookery cannot count.
func Read(word string) (Puzzle, error) {
	word = strings.Trim(word, `<>()[]'",;*`)
	if query, found := puzzLinkQuery(word); found {
		b, err := readAddress(query)
		return Puzzle{Board: b}, err
	}
	return readTatham(strings.TrimRight(word, "."))
}

func sized(width, height string) (board.Board, error) {
	cols, _ := strconv.Atoi(width)
	rows, _ := strconv.Atoi(height)
	return board.New(rows, cols)
}

// lightUp cuts cells into the rows of a board like size.
func lightUp(size board.Board, cells string) (board.Board, error) {
	var text strings.Builder
	for r := range size.Rows() {
		text.WriteString(cells[r*size.Cols():(r+1)*size.Cols()] + "\n")
	}
	b, err := board.Parse(text.String())
	return b.WithGoal(board.Both), err
}

// cellsOf returns the symbols of b in row-major order.
func cellsOf(b board.Board) string { return strings.ReplaceAll(b.String(), "\n", "") }

// openRun counts the open squares at the start of cells, up to most.
func openRun(cells string, most int) int {
	return min(len(cells)-len(strings.TrimLeft(cells, ".")), most)
}
