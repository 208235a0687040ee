package scene

import (
	"fmt"
	"math"
	"testing"

	"rookery/solver/board"
)

func TestALineGoesRoundAJoinedEdge(t *testing.T) {
	sc := New(board.MustParse("......").WithWrap(board.Cylinder), board.Rook)
	sc.JoinAttack(Conflict, board.Rook, board.Square{Col: 1}, board.Square{Col: 5})
	var got string
	for _, line := range sc.Lines {
		got += fmt.Sprintf("%.2f", line.Points())
	}
	if want := "[{1.14 0.50} {0.00 0.50}][{6.00 0.50} {5.86 0.50}]"; got != want {
		t.Errorf("drew %s, want %s", got, want)
	}
}

func TestNoLineLeavesTheBoard(t *testing.T) {
	for _, rows := range []string{".", ".. ..", "..... ..#.. ..... ....."} {
		b := board.MustParse(rows).WithWrap(board.Torus)
		for _, piece := range board.Pieces() {
			for _, from := range b.Find(board.Open) {
				sc := New(b, piece)
				sc.DrawAttacks(piece, from)
				for _, line := range sc.Lines {
					for _, p := range line.Points() {
						if slack := 1e-9; !(math.Min(p.X, p.Y) > -slack && p.X < float64(b.Cols())+slack && p.Y < float64(b.Rows())+slack) {
							t.Fatalf("a %v on %v of %q draws %v", piece, from, rows, line.Points())
						}
					}
				}
			}
		}
	}
}
