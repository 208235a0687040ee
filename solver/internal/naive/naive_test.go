package naive

import (
	"fmt"
	"testing"

	"rookery/solver/board"
)

// The counts come from a separate program, in another language.
func TestWiderRules(t *testing.T) {
	for _, c := range []struct {
		cells, piece string
		wrap         board.Wrap
		goal         board.Goal
		want         string
	}{
		{"..#. ...# @.#~ #...", "rook", board.Flat, board.Guard, "[0 0 0 0 5 41 95 114 82 36 9 1]"},
		{".... ##.. ...# .#~#", "queen", board.Cylinder, board.Guard, "[0 0 14 91 198 250 210 120 45 10 1]"},
		{"#...~ ...~. #~.#.", "knight", board.Torus, board.Guard, "[0 0 7 59 118 125 84 36 9 1]"},
		{"..#. ~... .#.# .#..", "nightrider", board.Flat, board.Guard, "[0 0 0 2 24 102 223 238 145 53 11 1]"},
		{"..#. ##~. @### ..#.", "sWF", board.Torus, board.Both, "[0 0 0 2]"},
		{".~#. .#.. ~... ...~", "king", board.Cylinder, board.Both, "[0 0 2 11 2]"},
	} {
		piece, _ := board.ParsePiece(c.piece)
		if got := fmt.Sprint(Polynomial(board.MustParse(c.cells).WithWrap(c.wrap).WithGoal(c.goal), piece)); got != c.want {
			t.Errorf("%v: got %s", c, got)
		}
	}
	lightUp := board.MustParse(".1.. .... #.2. ....").WithGoal(board.Both)
	all := All(lightUp, board.Rook, board.AnyK)
	if len(all) != 4 || !Valid(lightUp, board.Rook, all[0]) || Valid(lightUp, board.Rook, all[0][1:]) {
		t.Errorf("Light Up has the solutions %v", all)
	}
}
