package placemode_test

import (
	"testing"

	"rookery/app/internal/examples"
	"rookery/app/internal/view/viewtest"
	"rookery/solver"
)

func TestExamplesAreAnsweredAndExplained(t *testing.T) {
	p := viewtest.Open(t, "k=1&board=1")
	for _, example := range []struct{ id, answer, lesson string }{
		{"two-walls", "12", "published with the answer 8"},
		{"one-wall", "3", "lone rook"},
		{"diagonal", "1", "do not attack diagonally"},
		{"rook-alone", "0", "four rays"},
		{"pawn-above", "1", "row or column"},
		{"bishop-in-the-way", "0", "shields"},
		{"derangements", "14833", "permutation"},
		{"menage", "4738", "couple"},
		{"staircase", "6951", "Stirling"}, // S(9, 5)
		{"eight-queens", "92", "backtracking"},
		{"nine-queens", "", "ninth queen"},
		{"knights", "2", "colour"},
		{"most-bishops", "256", "the most that fit"},
		{"maze", "", "corridor"},
		{"reach", "", "counted exactly"},
		{"amazons", "4", "as a queen and as a knight"},
		{"nightriders", "", "repeats"},
		{"torus", "28", "go round"},
		{"round-table", "16", "ring of seats"},
		{"exam", "", "broken desks"},
		{"queens-puzzle", "1", "none touching"},
		{"any-kings", "55", "Fibonacci"},
		{"seven-pieces", "3063828", "exercise"},
		{"fewest-bishops", "", "the fewest that guard"},
	} {
		p.Click("examples", "example-"+example.id)
		p.WantText("lesson", example.lesson)
		if example.answer != "" {
			p.WantAnswer(example.answer)
			continue
		}
		shown, _ := examples.Of(p.Link())
		link := shown.Link
		count, err := solver.Count(t.Context(), solver.Problem{Board: link.Board, Piece: link.Piece, K: link.K}, solver.Options{})
		if err != nil || count.Sign() == 0 {
			t.Fatalf("%s has %v placements: %v", example.id, count, err)
		}
		p.WantAnswer(count.String())
	}
}
