package solver_test

import (
	"context"
	"errors"
	"fmt"
	"math/big"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"rookery/solver"
	"rookery/solver/board"
	"rookery/solver/internal/naive"
	"rookery/solver/proptest"
)

// questions asks each thing that has a budget.
var questions = map[string]func(context.Context, solver.Problem, solver.Options) error{
	"count":      failure(solver.Count),
	"polynomial": failure(solver.Polynomial),
	"heat":       failure(solver.Heat),
	"classes":    failure(solver.Classes),
	"random": failure(func(ctx context.Context, p solver.Problem, o solver.Options) (solver.Placement, error) {
		return solver.Random(ctx, p, 1, o)
	}),
	"split": failure(func(ctx context.Context, p solver.Problem, o solver.Options) (int, error) {
		return solver.Split(ctx, solver.Job{Problem: p}, o)
	}),
}

func failure[T any](ask func(context.Context, solver.Problem, solver.Options) (T, error)) func(context.Context, solver.Problem, solver.Options) error {
	return func(ctx context.Context, p solver.Problem, o solver.Options) error {
		_, err := ask(ctx, p, o)
		return err
	}
}

func TestHopelessQuestionsAreRefused(t *testing.T) {
	for _, piece := range pieces {
		p := solver.Problem{Board: naive.Scatter(48, 48, 150, 0, 1), Piece: piece, K: 110}
		for name, ask := range questions {
			refusal, is := errors.AsType[*solver.BudgetError](ask(t.Context(), p, defaults))
			if !is || refusal.Time < 2*time.Minute && refusal.Memory < 512<<20 || !strings.Contains(refusal.Error(), "first placements") {
				t.Errorf("%s of %vs: %v", name, piece, refusal)
			}
		}
	}
}

// Each of these finishes well within the default budget, though a rough forecast says otherwise.
func TestHeatMapsNearTheBudgetAreAccepted(t *testing.T) {
	for _, p := range []solver.Problem{
		{Board: must(board.New(13, 13)), Piece: board.Knight, K: 13},
		{Board: naive.Scatter(13, 13, 16, 0, 1), Piece: board.Knight, K: 26},
		{Board: naive.Scatter(12, 12, 14, 0, 1), Piece: board.Queen, K: 12},
	} {
		if _, err := solver.Split(t.Context(), solver.Job{Problem: p, Ask: solver.AskHeat}, defaults); err != nil {
			t.Errorf("%d %vs: %v", p.K, p.Piece, err)
		}
	}
}

func TestRaisingTheBudgetAnswers(t *testing.T) {
	p := solver.Problem{Board: must(board.New(14, 14)), Piece: board.King, K: 30}
	for _, tight := range []solver.Options{{Memory: 1 << 16}, {Time: time.Microsecond}} {
		_, err := solver.Count(t.Context(), p, tight)
		refusal, is := errors.AsType[*solver.BudgetError](err)
		if !is {
			t.Fatalf("with %+v: %v", tight, err)
		}
		if _, err := solver.Count(t.Context(), p, solver.Options{Memory: 4 * refusal.Memory, Time: 4 * refusal.Time}); err != nil {
			t.Errorf("after %v: %v", refusal, err)
		}
	}
}

func TestFewPiecesOnAHugeBoard(t *testing.T) {
	for _, piece := range pieces {
		p := solver.Problem{Board: naive.Scatter(64, 64, 400, 100, 1), Piece: piece, K: 2}
		if got, want := must(solver.Count(t.Context(), p, defaults)), naive.Count(p.Board, piece, 2); got.Int64() != int64(want) {
			t.Errorf("two %vs: got %v, want %d", piece, got, want)
		}
		p.K = 4
		if _, err := solver.Count(t.Context(), p, defaults); err != nil {
			t.Errorf("four %vs: %v", piece, err)
		}
	}
}

// slowProblems has one for each engine that can run long.
var slowProblems = []solver.Problem{
	{Board: naive.Scatter(22, 22, 48, 0, 1), K: 40},
	{Board: naive.Scatter(21, 21, 0, 220, 1), K: 20},
	{Board: naive.Scatter(64, 64, 7, 0, 1), K: 60},
	{Board: naive.Scatter(13, 13, 0, 0, 1), Piece: board.Queen, K: 13},
	{Board: naive.Scatter(16, 16, 0, 0, 1), Piece: board.King, K: 40},
	{Board: naive.Scatter(40, 40, 9, 0, 1), Piece: board.Knight, K: 7},
}

func TestCancellingStopsTheWork(t *testing.T) {
	for _, p := range slowProblems {
		ctx, cancel := context.WithCancel(t.Context())
		if _, err := solver.Count(ctx, p, solver.Options{Progress: func(float64) { cancel() }}); !errors.Is(err, context.Canceled) {
			t.Errorf("%d %vs: %v", p.K, p.Piece, err)
		}
		cancel()
	}
}

func TestProgressRisesAndWorkersAgree(t *testing.T) {
	for _, p := range slowProblems {
		var reports []float64
		alone := must(solver.Count(t.Context(), p, solver.Options{Workers: 1, Progress: func(done float64) { reports = append(reports, done) }}))
		if len(reports) < 2 || !slices.IsSorted(reports) || reports[0] < 0 || slices.Index(reports, 1) != len(reports)-1 {
			t.Errorf("%d %vs: progress was %v", p.K, p.Piece, reports)
		}
		together, shared := must(solver.Count(t.Context(), p, solver.Options{Workers: 4})), inShares(t.Context(), solver.Job{Problem: p}, 2)
		if together.Cmp(alone) != 0 || shared[0].Cmp(alone) != 0 {
			t.Errorf("%d %vs: %v alone, %v on all cores and %v in shares", p.K, p.Piece, alone, together, shared)
		}
	}
}

func runShares(ctx context.Context, job solver.Job, shares int) (parts [][]byte) {
	for index := range shares {
		parts = append(parts, must(solver.RunShare(ctx, job, index, shares, defaults)))
	}
	return parts
}

func inShares(ctx context.Context, job solver.Job, shares int) []*big.Int {
	return must(solver.Join(job, runShares(ctx, job, shares)))
}

func TestSharesJoinToTheSameAnswer(t *testing.T) {
	proptest.Check(t, func(t *rapid.T) {
		ctx, p := t.Context(), drawK(t, drawProblem(t, 1, 8))
		for ask, want := range map[solver.Ask][]*big.Int{
			solver.AskCount:      {must(solver.Count(ctx, p, defaults))},
			solver.AskPolynomial: must(solver.Polynomial(ctx, p, defaults)),
			solver.AskHeat:       slices.Concat(must(solver.Heat(ctx, p, defaults))...),
			solver.AskClasses:    {must(solver.Classes(ctx, p, defaults))},
		} {
			if got := inShares(ctx, solver.Job{Problem: p, Ask: ask}, 2+p.K%3); fmt.Sprint(got) != fmt.Sprint(want) {
				t.Fatalf("question %d: got %v, want %v", ask, got, want)
			}
		}
	})
}

func TestSharesBeyondTheMemoryStayIdle(t *testing.T) {
	job := solver.Job{Problem: solver.Problem{Board: must(board.New(14, 14)), Piece: board.King, K: 30}}
	var parts [][]byte
	for index := range 8 {
		parts = append(parts, must(solver.RunShare(t.Context(), job, index, 8, solver.Options{Memory: 4 << 20})))
	}
	got, want := must(solver.Join(job, parts))[0], must(solver.Count(t.Context(), job.Problem, defaults))
	if got.Cmp(want) != 0 || len(parts[7]) >= len(parts[0]) {
		t.Errorf("got %v, want %v, from parts of %d to %d bytes", got, want, len(parts[0]), len(parts[7]))
	}
}

func TestSplit(t *testing.T) {
	for side, want := range map[int]int{8: 1, 16: 4} {
		job := solver.Job{Problem: solver.Problem{Board: must(board.New(side, side)), Piece: board.Queen, K: side}}
		if got := must(solver.Split(t.Context(), job, solver.Options{Workers: 4})); got != want {
			t.Errorf("%d queens: %d shares, want %d", side, got, want)
		}
		numbers, shares, err := solver.RunOrSplit(t.Context(), job, solver.Options{Workers: 4})
		if got := fmt.Sprint(numbers); err != nil || shares != want || got != map[int]string{8: "[92]", 16: "[]"}[side] {
			t.Errorf("%d queens: RunOrSplit gave %s, %d shares and %v", side, got, shares, err)
		}
	}
}

func TestJoinRejectsWrongParts(t *testing.T) {
	job := solver.Job{Problem: solver.Problem{Board: naive.Scatter(8, 8, 9, 0, 1), K: 5}}
	parts, other := runShares(t.Context(), job, 2), job
	other.K++
	for name, wrong := range map[string][][]byte{
		"none": nil, "missing": parts[:1], "doubled": {parts[0], parts[0]}, "empty": {parts[0], nil},
		"cut": {parts[0], parts[1][1:]}, "stale": runShares(t.Context(), other, 2),
	} {
		if got, err := solver.Join(job, wrong); err == nil {
			t.Errorf("%s parts gave %v", name, got)
		}
	}
}

func TestInvalidProblems(t *testing.T) {
	for cause, p := range map[string]solver.Problem{
		"no board":   {},
		"pawn":       {Board: board.MustParse("."), Piece: board.Pawn},
		"white rook": {Board: board.MustParse("R.p")},
	} {
		for name, ask := range questions {
			if err := ask(t.Context(), p, defaults); err == nil || !strings.Contains(err.Error(), cause) {
				t.Errorf("%s: got %v, want an error about %q", name, err, cause)
			}
		}
	}
}
