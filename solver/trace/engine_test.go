package trace

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"rookery/solver"
	"rookery/solver/board"
	"rookery/solver/internal/naive"
	"rookery/solver/proptest"
)

func solutionsOf(trace *Trace) (solutions [][]board.Square) {
	for trace.Step().Event != Done {
		if trace.NextSolution(1000) && trace.Step().Event == Solution {
			solutions = append(solutions, trace.Step().Pieces)
		}
	}
	return solutions
}

func TestSearchesListWhatTheEngineLists(t *testing.T) {
	proptest.Check(t, func(rt *rapid.T) {
		p := solver.Problem{Board: drawBoard(rt, 5, placeCells), Piece: drawPiece(rt), K: rapid.IntRange(0, 5).Draw(rt, "k")}
		var want [][]board.Square
		for placement := range solver.Placements(t.Context(), p) {
			want = append(want, append([]board.Square(nil), placement...))
		}
		for _, start := range []func(board.Board, board.Piece, int) (*Trace, error){BruteForce, Backtracking} {
			trace := must(start(p.Board, p.Piece, p.K))
			if got := solutionsOf(trace); !reflect.DeepEqual(got, want) || trace.Step().Work.Solutions != int64(len(want)) {
				rt.Fatalf("%+v: got %v, want %v", p, got, want)
			}
		}
	})
}

func TestSearchesTakeTheWiderRules(t *testing.T) {
	proptest.Check(t, func(t *rapid.T) {
		seed, k := rapid.Uint64().Draw(t, "seed"), rapid.IntRange(0, 4).Draw(t, "k")
		b, piece := naive.Wider(3, 4, board.Goal(seed%3), seed), naive.Piece(seed)
		if seed%2 == 0 {
			b = naive.Numbered(b, piece, 0.5, seed)
		}
		want := fmt.Sprint(naive.All(b, piece, k))
		for _, start := range []func(board.Board, board.Piece, int) (*Trace, error){BruteForce, Backtracking} {
			if got := fmt.Sprint(solutionsOf(must(start(b, piece, k)))); got != want {
				t.Fatalf("got %v, want %v", got, want)
			}
		}
	})
}

func TestMatchingTakesTheRulesThatHaveTwoSides(t *testing.T) {
	for name, wraps := range map[string][]board.Wrap{
		"rook": {board.Cylinder, board.Torus}, "bishop": {board.Cylinder, board.Torus}, "knight": {board.Torus},
		"wazir": {board.Flat, board.Torus}, "ferz": {board.Flat}, "camel": {board.Flat}, "zebra": {board.Flat}, "DD": {board.Flat},
	} {
		piece, _ := board.ParsePiece(name)
		for seed := range uint64(6) {
			b := naive.Scatter(4, 4, 3, 2, seed).WithWrap(wraps[int(seed)%len(wraps)])
			trace := must(Matching(b, piece))
			solutionsOf(trace)
			if got := trace.Step().Pieces; !naive.Valid(b, piece, got) || len(got) != len(naive.Polynomial(b, piece))-1 {
				t.Errorf("%s on a %v\n%v\n%v is no largest placement", name, b.Wrap(), b, got)
			}
		}
	}
}

func TestASegmentIsShownWhole(t *testing.T) {
	for _, c := range []struct {
		board.Board
		squares int
		ends    string
	}{
		{board.MustParse("#... #~#@"), 3, "[[0,1] [0,3]]"}, // the pin attacks its last square
		{board.MustParse("..#..").WithWrap(board.Cylinder), 4, "[[0,3] [0,1]]"},
	} {
		trace := must(Matching(c.Board, board.Rook))
		trace.GoTo(1, 10)
		if step := trace.Step(); len(step.Focus) != c.squares || fmt.Sprint(step.Ends) != c.ends {
			t.Errorf("%v: the first segment is %v, from end to end %v", c.Board, step.Focus, step.Ends)
		}
	}
}

func TestMatchingEndsAtTheEnginesMaximum(t *testing.T) {
	proptest.Check(t, func(rt *rapid.T) {
		b := drawBoard(rt, MaxSide, "........................"+placeCells)
		piece := rapid.SampledFrom([]board.Piece{board.Rook, board.Bishop, board.Knight}).Draw(rt, "piece")
		most, err := solver.Maximum(t.Context(), solver.Problem{Board: b, Piece: piece}, solver.Options{})
		if err != nil && !errors.Is(err, solver.ErrNoPlacement) {
			rt.Fatal(err)
		}
		trace := must(Matching(b, piece))
		solutionsOf(trace)
		got := trace.Step().Pieces
		if len(got) != len(most.Placement) {
			rt.Fatalf("%ss on\n%v\ngot %v, want as many as %v", piece, b, got, most.Placement)
		}
		for i, s := range got {
			attacked := slices.ContainsFunc(got[:i], func(other board.Square) bool { return b.Attacks(piece, other, s) })
			if attacked || b.At(s) != board.Open && b.At(s) != board.Pinned {
				rt.Fatalf("%ss on\n%v\n%v is no placement", piece, b, got)
			}
		}
	})
}

func TestCaptureMethodsAgreeWithTheRules(t *testing.T) {
	proptest.Check(t, func(t *rapid.T) {
		b, from := drawPosition(t)
		want := b.Captures(from)
		slices.SortFunc(want, func(a, b board.Square) int { return int(spotOf(a)) - int(spotOf(b)) })
		for _, trace := range []*Trace{must(CaptureBruteForce(b, from)), must(CaptureScan(b, from))} {
			if found := solutionsOf(trace); len(found) != len(want) || !slices.Equal(trace.Step().Pieces, want) {
				t.Fatalf("from %v on\n%v\ngot %v, want %v", from, b, trace.Step().Pieces, want)
			}
		}
	})
}
