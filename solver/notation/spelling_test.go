package notation

import (
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"rookery/solver/board"
	"rookery/solver/proptest"
)

// A spelling writes boards of open squares and walls in one form.
type spelling struct {
	open, wall                     string
	before, between, newRow, after string
	sized                          bool // with a judge's line of rows and columns
}

var spellings = []spelling{
	{"0", "1", "[[", ",", "],[", "]]\n", false},
	{"False", "True", "g = [\n  [", ", ", "],  # row\n  [", "],\n]\n", false},
	{"'.'", "'#'", "char b[][9] = {{", ",", "},\n{", "}};\n", false},
	{"0.", "1.", "[[", " ", "]\n [", "]]\n", false},
	{".", "#", "[[", ", ", "], [", "]]\n", false},
	{"0", "1", "[", " ", "; ", "]\n", false},
	{".", "#", `["`, "", `","`, "\"]\n", false},
	{".", "#", "", "", "\n", "\n\n", false},
	{".", "X", "", " ", "\r\n", "\r\n\r\n", false},
	{"0", "1", "", "", "\n", "\n\n", false},
	{"0", "1", "", " ", "\n", "\n\n", false},
	{"0", "1", "", ",", "\n", "\n\n", false},
	{"FALSE", "TRUE", "", "\t", "\n", "\n\n", false},
	{".", "#", "| ", " | ", " |\n| ", " |\n\n", false},
	{".", "#", "", "", "\n", "\n", true},
	{"0", "1", "", "", "\n", "\n", true},
	{"0", "1", "", " ", "\n", "\n", true},
}

func (s spelling) write(b board.Board) string {
	var rows []string
	for row := range strings.FieldsSeq(b.String()) {
		rows = append(rows, strings.NewReplacer(".", s.open, "#", s.wall).Replace(strings.Join(strings.Split(row, ""), s.between)))
	}
	text := s.before + strings.Join(rows, s.newRow) + s.after
	if s.sized {
		return fmt.Sprintln(b.Rows(), b.Cols()) + text
	}
	return text
}

// Rows of 0 and 1 look like sizes, counts and labels, so random boards try the reader hardest.
func TestRandomBoardsInEverySpelling(t *testing.T) {
	proptest.Check(t, func(t *rapid.T) {
		side := rapid.OneOf(rapid.IntRange(2, 4), rapid.IntRange(2, 12))
		var boards []board.Board
		var want Input
		for range rapid.IntRange(1, 3).Draw(t, "boards") {
			b, _ := board.New(side.Draw(t, "rows"), side.Draw(t, "cols"))
			b = b.Map(func(board.Square, board.Cell) board.Cell {
				return rapid.SampledFrom([]board.Cell(".#")).Draw(t, "cell")
			})
			boards, want.Boards = append(boards, b), append(want.Boards, Link{Mode: Place, Board: b})
		}
		for _, s := range spellings {
			text := ""
			for _, b := range boards {
				text += s.write(b)
			}
			got, err := Read([]byte(text), ReadOptions{})
			joined := strings.Contains(strings.Join(got.Notices, ""), "inside the board") // a sheet's halves of a square
			if err != nil || summary(got) != summary(want) && !joined {
				t.Fatalf("%q was read as %q, %v", text, summary(got), err)
			}
		}
	})
}
