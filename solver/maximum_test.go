package solver_test

import (
	"errors"
	"math/big"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"rookery/solver"
	"rookery/solver/board"
	"rookery/solver/internal/naive"
	"rookery/solver/proptest"
)

type failer interface{ Fatalf(string, ...any) }

func checkPlacement(t failer, p solver.Problem, placement solver.Placement) {
	pins := 0
	for i, s := range placement {
		if cell := p.Board.At(s); cell == board.Pinned {
			pins++
		} else if cell != board.Open {
			t.Fatalf("a piece stands on the %v on %v", cell, s)
		}
		for _, earlier := range placement[:i] {
			if earlier.Row*64+earlier.Col >= s.Row*64+s.Col || naive.Attacks(p.Board, p.Piece, earlier, s) {
				t.Fatalf("%v and %v are out of order or attack each other", earlier, s)
			}
		}
	}
	if len(placement) != p.K || pins != len(p.Board.Find(board.Pinned)) {
		t.Fatalf("%v lacks a piece or a pin", placement)
	}
}

func excludes(p solver.Problem, a, b board.Square) bool {
	shareRegion := p.Board.Region(a) > 0 && p.Board.Region(a) == p.Board.Region(b)
	return shareRegion || p.Board.Goal().IsSafe() && naive.Attacks(p.Board, p.Piece, a, b)
}

func checkProof(t failer, p solver.Problem, most solver.Most) {
	if len(most.Proof) != len(most.Placement) {
		t.Fatalf("%d groups for %d pieces", len(most.Proof), len(most.Placement))
	}
	covered := map[board.Square]bool{}
	for _, group := range most.Proof {
		for i, s := range group {
			covered[s] = true
			for _, other := range group[:i] {
				if !excludes(p, s, other) {
					t.Fatalf("%v and %v share a group and do not attack each other", s, other)
				}
			}
		}
	}
	pins := p.Board.Find(board.Pinned)
	for _, s := range slices.Concat(pins, p.Board.Find(board.Open)) {
		if !covered[s] && !slices.ContainsFunc(pins, func(pin board.Square) bool { return pin != s && excludes(p, pin, s) }) {
			t.Fatalf("no group covers %v", s)
		}
	}
}

func TestMaximumIsThePolynomialsDegree(t *testing.T) {
	proved := 0
	proptest.Check(t, func(t *rapid.T) {
		p := drawProblem(t, 1, 9)
		p.K = len(must(solver.Polynomial(t.Context(), p, defaults))) - 1
		most, err := solver.Maximum(t.Context(), p, defaults)
		if p.K < 0 && errors.Is(err, solver.ErrNoPlacement) {
			return
		}
		checkPlacement(t, p, must(most, err).Placement)
		if most.Proof != nil {
			checkProof(t, p, most)
			proved++
		}
	})
	if proved < 30 {
		t.Errorf("only %d came with a proof", proved)
	}
}

func pinsClash(p solver.Problem) bool {
	pins := p.Board.Find(board.Pinned)
	for i, pin := range pins {
		if slices.ContainsFunc(pins[:i], func(other board.Square) bool { return excludes(p, pin, other) }) {
			return true
		}
	}
	return false
}

func TestMatchingProvesTheMaximumOnAnyBoard(t *testing.T) {
	proptest.Check(t, func(t *rapid.T) {
		p := drawProblem(t, 8, 64)
		p.Piece = rapid.SampledFrom([]board.Piece{board.Rook, board.Bishop, board.Knight}).Draw(t, "matched piece")
		most, err := solver.Maximum(t.Context(), p, defaults)
		if pinsClash(p) && errors.Is(err, solver.ErrNoPlacement) {
			return
		}
		p.K = len(must(most, err).Placement)
		checkPlacement(t, p, most.Placement)
		checkProof(t, p, most)
	})
}

func TestMaximumOnOpenBoards(t *testing.T) {
	wanted := map[board.Piece]int{board.Rook: 64, board.Bishop: 126, board.Queen: 64, board.King: 1024, board.Knight: 2048}
	for piece, want := range wanted {
		p := solver.Problem{Board: must(board.New(64, 64)), Piece: piece, K: want}
		most := must(solver.Maximum(t.Context(), p, defaults))
		checkPlacement(t, p, most.Placement)
		checkProof(t, p, most)
	}
}

func TestStreamingStartsWhereCountingCannot(t *testing.T) {
	walled := naive.Scatter(40, 40, 160, 0, 1)
	problems := []solver.Problem{{Board: walled, K: 100}, {Board: walled, Piece: board.Queen, K: 20}}
	for _, piece := range []board.Piece{board.Rook, board.Bishop, board.Knight} {
		p := solver.Problem{Board: walled, Piece: piece}
		p.K = len(must(solver.Maximum(t.Context(), p, defaults)).Placement)
		problems = append(problems, p)
		p.K++
		first, count := take(solver.Placements(t.Context(), p), 1), must(solver.Count(t.Context(), p, defaults))
		if first != nil || count.Sign() != 0 {
			t.Errorf("%d %vs do not fit, but got %v and %v", p.K, piece, first, count)
		}
	}
	const far = 20_000
	want := take(solver.Placements(t.Context(), problems[0]), far+1)[far]
	if got := must(solver.Nth(t.Context(), problems[0], big.NewInt(far), defaults)); !slices.Equal(got, want) {
		t.Errorf("placement %d is %v, want %v", far, got, want)
	}
	for _, p := range problems {
		first := take(solver.Placements(t.Context(), p), 12)
		for _, placement := range first {
			checkPlacement(t, p, placement)
		}
		if len(first) == 0 || len(first) < 12 && p.Piece != board.Knight {
			t.Errorf("only %d placements of %d %vs", len(first), p.K, p.Piece)
		}
	}
}
