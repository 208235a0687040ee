package solver

import (
	"errors"
	"math/big"
	"slices"
	"testing"
	"time"

	"rookery/solver/board"
	"rookery/solver/internal/naive"
)

func openProblem(side int, piece board.Piece, k int) Problem {
	return Problem{naive.Scatter(side, side, 0, 0, 0), piece, k}
}

func TestFewPlacementsAreListedWhereNoCountReaches(t *testing.T) {
	p := openProblem(16, board.Knight, 128)
	heat, err := Heat(t.Context(), p, Options{})
	if err != nil || heat[3][4].Int64() != 1 {
		t.Fatalf("heat: %v", err)
	}
	if classes, err := Classes(t.Context(), p, Options{}); err != nil || classes.Int64() != 1 {
		t.Errorf("classes: %v, %v", classes, err)
	}
	if drawn, err := Random(t.Context(), p, 1, Options{}); err != nil || len(drawn) != p.K || !naive.Valid(p.Board, p.Piece, drawn) {
		t.Errorf("random: %v, %v", drawn, err)
	}
}

func TestRandomNeedsNoCount(t *testing.T) {
	for _, p := range []Problem{openProblem(64, board.King, 20), openProblem(64, board.Queen, 10), openProblem(64, board.Bishop, 64)} {
		drawn, err := Random(t.Context(), p, 1, Options{Time: 500 * time.Millisecond})
		if err != nil || len(drawn) != p.K || !naive.Valid(p.Board, p.Piece, drawn) {
			t.Errorf("%d %s: %v, %v", p.K, p.Piece.Plural(), drawn, err)
		}
	}
}

func TestARefusalsSizeDoesNotDependOnTheBudget(t *testing.T) {
	for _, p := range []Problem{openProblem(17, board.Knight, 40), openProblem(30, board.King, 90), {naive.Scatter(40, 40, 160, 0, 1), board.Rook, 40}} {
		var sizes [][2]int64
		for _, memory := range []int64{128 << 20, 512 << 20} {
			_, err := Count(t.Context(), p, Options{Memory: memory})
			refusal, refused := errors.AsType[*BudgetError](err)
			if !refused || refusal.AtLeast {
				t.Fatalf("%v: %v", p.Piece, err)
			}
			sizes = append(sizes, [2]int64{refusal.Memory, int64(refusal.Time)})
		}
		if sizes[0] != sizes[1] {
			t.Errorf("%v: %v", p.Piece, sizes)
		}
	}
}

func TestTheFirstQueensAreFoundOrGivenUp(t *testing.T) {
	first, err := Nth(t.Context(), openProblem(20, board.Queen, 20), new(big.Int), Options{})
	var columns []int
	for _, s := range first {
		columns = append(columns, s.Col+1)
	}
	// As plain row-by-row backtracking finds it.
	if want := []int{1, 3, 5, 2, 4, 13, 15, 12, 18, 20, 17, 9, 16, 19, 8, 10, 7, 14, 6, 11}; !slices.Equal(columns, want) {
		t.Errorf("got %v, %v", columns, err)
	}
	_, err = Nth(t.Context(), openProblem(64, board.Queen, 64), new(big.Int), Options{})
	if refusal, refused := errors.AsType[*BudgetError](err); !refused || !refusal.AtLeast {
		t.Errorf("64 queens: %v", err)
	}
}

func TestListsOfEverySizeAndOfClasses(t *testing.T) {
	for seed := range uint64(150) {
		b := naive.Wider(3, 3+int(seed%2), board.Goal(seed%3), seed)
		if seed%5 == 0 {
			b = naive.Scatter(3, 3+int(seed%2), 0, 0, 0).WithWrap(b.Wrap()).WithGoal(b.Goal())
		}
		p := Problem{b, naive.Piece(seed), []int{board.AnyK, 2, 3}[seed/3%3]}
		var listed [][]board.Square
		for placement, err := range Stream(t.Context(), p) {
			if listed = append(listed, placement); err != nil {
				t.Fatal(err)
			}
		}
		if want := naive.All(p.Board, p.Piece, p.K); !slices.EqualFunc(listed, want, slices.Equal) {
			t.Fatalf("seed %d: got %v, want %v", seed, listed, want)
		}
		classes, _ := Classes(t.Context(), p, Options{})
		rest, err := RepresentativesFrom(t.Context(), p, big.NewInt(1), Options{})
		if got := len(slices.Collect(rest)); err != nil || got != max(int(classes.Int64())-1, 0) {
			t.Fatalf("seed %d: %d after the first of %v classes, %v", seed, got, classes, err)
		}
	}
}

func TestStreamAndJoinNameTheirErrors(t *testing.T) {
	var last error
	for _, last = range Stream(t.Context(), Problem{K: 1}) {
	}
	if last == nil {
		t.Error("a problem without a board streamed no error")
	}
	job := Job{openProblem(4, board.Rook, 2), AskCount}
	part, _ := RunShare(t.Context(), job, 0, 1, Options{})
	job.Board = job.Board.WithWrap(board.Torus)
	if _, err := Join(job, [][]byte{part}); !errors.Is(err, ErrMismatch) {
		t.Errorf("a part of another job gave %v", err)
	}
}
