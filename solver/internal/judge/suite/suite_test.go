package suite

import (
	"encoding/json"
	"slices"
	"testing"

	"rookery/solver/board"
	"rookery/solver/internal/naive"
	"rookery/solver/notation"
)

func TestPlaceKeepsItsLimitsAndCoversItsKinds(t *testing.T) {
	cases, _ := Of(notation.Place)
	kinds := map[string]int{}
	for i, c := range cases {
		n, count := c.Board.Rows(), int(c.Fingerprint(t.Context()).Count)
		if n != c.Board.Cols() || n > 8 || c.K < 1 || c.K > 8 || c.Choices() > MaxChoices || i > 0 && n < cases[i-1].Board.Rows() {
			t.Errorf("out of limits or order: %s", c.Input())
		}
		if want := naive.Count(c.Board, board.Rook, c.K); count != want {
			t.Errorf("%s has %d placements, not %d", c.Input(), want, count)
		}
		for kind, is := range map[string]bool{
			"2×2": n == 2 && c.K <= 2, "none fit": count == 0, "K above N": c.K > n && count > 0, "long": count > 1000, "largest": n == 8 && c.K == 8 && count > 0,
		} {
			if is {
				kinds[kind]++
			}
		}
	}
	if len(kinds) != 5 || kinds["2×2"] != 32 {
		t.Errorf("kinds: %v", kinds)
	}
}

func TestCapturesHaveOneRookOnEightByEight(t *testing.T) {
	cases, _ := Of(notation.Captures)
	var answers []string
	for _, c := range cases {
		var rows [][]string
		if err := json.Unmarshal([]byte(c.Input()), &rows); err != nil || len(rows) != 8 || len(slices.Concat(rows...)) != 64 || len(c.Board.Find(board.Rook.White())) != 1 {
			t.Errorf("%s: %v", c.Input(), err)
		}
		answers = append(answers, c.Expected(t.Context()))
	}
	if slices.Sort(answers); !slices.Equal(slices.Compact(answers), []string{"0", "1", "2", "3", "4"}) {
		t.Errorf("answers: %v", answers)
	}
}
