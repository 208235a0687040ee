package solver

import (
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"rookery/solver/board"
	"rookery/solver/internal/naive"
	"rookery/solver/proptest"
)

func TestHitsAgreeWithEnumeration(t *testing.T) {
	ctx := t.Context()
	proptest.Check(t, func(t *rapid.T) {
		whole, _ := board.New(rapid.IntRange(1, 5).Draw(t, "rows"), rapid.IntRange(1, 5).Draw(t, "cols"))
		b := whole.Map(func(board.Square, board.Cell) board.Cell {
			return rapid.SampledFrom([]board.Cell(".~")).Draw(t, "cell")
		})
		want := make([]int, min(b.Rows(), b.Cols())+1)
		all := naive.All(whole, board.Rook, len(want)-1)
		for _, assignment := range all {
			hits := 0
			for _, s := range assignment {
				if b.At(s) == board.Hole {
					hits++
				}
			}
			want[hits]++
		}
		got, err := Hits(ctx, Problem{Board: b}, Options{})
		if err != nil || fmt.Sprint(got.Hits, got.Assignments) != fmt.Sprint(want, len(all)) {
			t.Fatalf("got %v, %v, want %v of %d on\n%v", got, err, want, len(all), b)
		}
	})
}

func TestHitsNameWhatTheyCannotTake(t *testing.T) {
	holed := board.MustParse(".~ ..")
	for want, p := range map[string]Problem{
		"[0,1] is a wall":     {Board: board.MustParse(".# ~.")},
		"[1,0] holds a piece": {Board: board.MustParse(".~ @.")},
		"not for queens":      {Board: holed, Piece: board.Queen},
		"no goal of guarding": {Board: holed.WithGoal(board.Both)},
		"there is no board":   {},
	} {
		if _, err := Hits(t.Context(), p, Options{}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
