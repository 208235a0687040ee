package plan

import (
	"fmt"
	"math"
	"math/rand/v2"
	"testing"

	"rookery/solver/board"
	"rookery/solver/internal/graph"
	"rookery/solver/internal/naive"
	"rookery/solver/internal/plan/work"
)

func TestShortcutsDrawUniformly(t *testing.T) {
	dice := work.Dice{ChaCha8: rand.NewChaCha8([32]byte{})}
	c := work.NewCrew(work.NewMeter(t.Context(), work.Cost{Time: 1000 * work.Second}, nil), 1)
	stairs := func(g *graph.Graph, k int) []int { return onStaircases(g, k, dice) }
	retry := func(g *graph.Graph, k int) []int { return byRetrying(c, g, k, rand.New(dice), retryTime) }
	for name, each := range map[string]struct {
		draw  func(*graph.Graph, int) []int
		board board.Board
		piece board.Piece
	}{
		"bishops on staircases": {stairs, board.MustParse(".... .... ...."), board.Bishop},
		"rooks on a staircase":  {stairs, board.MustParse(".~~. .... .~.. ~~~."), board.Rook},
		"kings by retrying":     {retry, board.MustParse(".... .#.. ...."), board.King},
		"guards by retrying":    {retry, board.MustParse(".... .1.. ....").WithGoal(board.Guard), board.Queen},
	} {
		const k, drawsEach = 3, 100
		g := graphOf(each.board, each.piece)
		placements, seen := naive.Count(each.board, each.piece, k), map[string]float64{}
		for range drawsEach * placements {
			var squares []board.Square
			for _, v := range each.draw(g, k) {
				squares = append(squares, g.Squares[v])
			}
			if seen[fmt.Sprint(squares)]++; len(squares) != k || !naive.Valid(each.board, each.piece, squares) {
				t.Fatalf("%s: drew %v", name, squares)
			}
		}
		chiSquared := 0.0
		for _, n := range seen {
			chiSquared += (n - drawsEach) * (n - drawsEach) / drawsEach
		}
		if freedom := float64(placements - 1); len(seen) != placements || chiSquared > freedom+4*math.Sqrt(2*freedom) {
			t.Errorf("%s: %d of %d placements, with chi squared %.0f", name, len(seen), placements, chiSquared)
		}
	}
	if g := graphOf(board.MustParse("~.. .~. ..~"), board.Rook); onStaircases(g, 2, dice) != nil {
		t.Error("derangements were taken for a staircase")
	}
}
