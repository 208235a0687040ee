package solver_test

import (
	"errors"
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"rookery/solver"
	"rookery/solver/board"
	"rookery/solver/internal/naive"
	"rookery/solver/proptest"
)

// drawRules draws a problem with any piece and rules, small enough to enumerate.
func drawRules(t *rapid.T) solver.Problem {
	goal, seed := board.Goal(rapid.IntRange(0, 2).Draw(t, "goal")), rapid.Uint64().Draw(t, "seed")
	side := rapid.IntRange(1, 4)
	piece, b := naive.Piece(seed), naive.Wider(side.Draw(t, "rows"), side.Draw(t, "cols"), goal, seed)
	if rapid.Bool().Draw(t, "clues") {
		b = naive.Numbered(b, piece, 0.6, seed)
	}
	t.Log(piece, "\n", b)
	return solver.Problem{Board: b, Piece: piece}
}

// optimise asks for the most or the fewest, and checks each report on the way
// against the answer, which is -1 for no placement.
func optimise(t *rapid.T, p solver.Problem, want int, ask func(solver.Options) (solver.Placement, error)) bool {
	last := solver.Bounds{High: 64 * 64}
	placement, err := ask(solver.Options{Bounds: func(b solver.Bounds) {
		if want >= 0 && (b.Low > want || b.High < want) || b.Low < last.Low || b.High > last.High {
			t.Fatalf("%+v follows %+v, and the answer is %d", b, last, want)
		}
		if last = b; b.Placement != nil && (!naive.Valid(p.Board, p.Piece, b.Placement) || len(b.Placement) != b.Low && len(b.Placement) != b.High) {
			t.Fatalf("%+v has a wrong placement", b)
		}
	}})
	if want < 0 && errors.Is(err, solver.ErrNoPlacement) {
		return false
	}
	if err != nil || len(placement) != want || !naive.Valid(p.Board, p.Piece, placement) {
		t.Fatalf("got %v, %v; want %d pieces", placement, err, want)
	}
	return true
}

// checkOptima compares the most and the fewest with the ends of a polynomial.
func checkOptima(t *rapid.T, p solver.Problem, possible []bool) {
	var most solver.Most
	if optimise(t, p, len(possible)-1, func(o solver.Options) (_ solver.Placement, err error) {
		most, err = solver.Maximum(t.Context(), p, o)
		return most.Placement, err
	}) && most.Proof != nil {
		checkProof(t, p, most)
	}
	var fewest solver.Fewest
	if optimise(t, p, slices.Index(possible, true), func(o solver.Options) (_ solver.Placement, err error) {
		fewest, err = solver.Minimum(t.Context(), p, o)
		return fewest.Placement, err
	}) {
		checkWitnesses(t, p, fewest)
	}
}

func checkWitnesses(t failer, p solver.Problem, fewest solver.Fewest) {
	b, pins := p.Board, p.Board.Find(board.Pinned)
	served := func(from board.Square) (n int) {
		for _, s := range fewest.Proof {
			if b.At(s) == board.Wall && slices.Contains(b.Beside(s), from) || b.At(s) != board.Wall && (s == from || naive.Attacks(b, p.Piece, from, s)) {
				n++
			}
		}
		return n
	}
	for _, s := range slices.Concat(pins, b.Find(board.Open)) {
		if served(s) > 0 && b.At(s) == board.Pinned || served(s) > 1 && !slices.ContainsFunc(pins, func(pin board.Square) bool { return excludes(p, pin, s) }) {
			t.Fatalf("a piece on %v serves too many of %v", s, fewest.Proof)
		}
	}
	k := len(fewest.Placement)
	if fewest.Proof != nil && len(fewest.Proof) != k-len(pins) || fewest.Crossing != nil && len(fewest.Crossing) != 2*k {
		t.Fatalf("the proof of %+v has the wrong size", fewest)
	}
	for i := 0; i < k*k && fewest.Crossing != nil; i++ {
		one, other := fewest.Crossing[i/k], fewest.Crossing[k+i%k]
		at := slices.IndexFunc(one, func(s board.Square) bool { return slices.Contains(other, s) })
		if at < 0 || slices.ContainsFunc(b.Find(board.Open), func(s board.Square) bool {
			return !slices.Contains(one, s) && !slices.Contains(other, s) && naive.Attacks(b, p.Piece, s, one[at])
		}) {
			t.Fatalf("%v and %v do not cross on a square that only they guard", one, other)
		}
	}
}

func TestOptimaAgreeWithEnumeration(t *testing.T) {
	proptest.Check(t, func(t *rapid.T) {
		p := drawRules(t)
		var possible []bool
		for k, n := range naive.Polynomial(p.Board, p.Piece) {
			if n > 0 {
				possible = append(append(possible, make([]bool, k-len(possible))...), true)
			}
		}
		checkOptima(t, p, possible)
	})
}

// Boards of this size need cuts and branching, and the engines that count share no code with those.
func TestOptimaAreTheEndsOfThePolynomial(t *testing.T) {
	proptest.Check(t, func(t *rapid.T) {
		seed, side := rapid.Uint64().Draw(t, "seed"), rapid.IntRange(4, 6)
		p := solver.Problem{Piece: naive.Piece(seed), Board: naive.Wider(side.Draw(t, "rows"), side.Draw(t, "cols"), board.Goal(seed%3), seed)}
		if seed/3%3 == 0 {
			p.Board = naive.Numbered(p.Board, p.Piece, 0.3, seed)
		}
		counts, err := solver.Polynomial(t.Context(), p, defaults)
		if err != nil {
			t.Fatal(err)
		}
		possible := make([]bool, len(counts))
		for k, n := range counts {
			possible[k] = n.Sign() > 0
		}
		checkOptima(t, p, possible)
	})
}

func TestPublishedOptima(t *testing.T) {
	nightrider := must(board.ParsePiece("nightrider"))
	for _, c := range []struct {
		piece      board.Piece
		goal       board.Goal
		side, want int
	}{
		{board.Queen, board.Guard, 5, 3}, {board.Queen, board.Guard, 8, 5}, {board.Queen, board.Guard, 10, 5}, // OEIS A075458
		{board.Queen, board.Both, 8, 5}, {board.Queen, board.Both, 10, 5}, // A075324
		{board.Knight, board.Guard, 8, 12}, {board.Knight, board.Guard, 10, 16}, // A006075
		{board.King, board.Guard, 7, 9}, {board.King, board.Guard, 10, 16}, // A075561
		{nightrider, board.Safe, 6, 16}, {nightrider, board.Safe, 8, 20}, // A190394
	} {
		p := solver.Problem{Board: must(board.New(c.side, c.side)).WithGoal(c.goal), Piece: c.piece}
		var got solver.Placement
		if c.goal == board.Safe {
			got = must(solver.Maximum(t.Context(), p, defaults)).Placement
		} else {
			got = must(solver.Minimum(t.Context(), p, defaults)).Placement
		}
		if len(got) != c.want || !naive.Valid(p.Board, p.Piece, got) {
			t.Errorf("%+v: got %v", c, got)
		}
	}
}

func TestSimpleProofsOfTheFewest(t *testing.T) {
	open := must(board.New(64, 64)).WithGoal(board.Guard)
	if rooks := must(solver.Minimum(t.Context(), solver.Problem{Board: open}, defaults)); len(rooks.Placement) != 64 || len(rooks.Crossing) != 128 {
		t.Errorf("%d rooks and %d lines, want 64 and 128", len(rooks.Placement), len(rooks.Crossing))
	}
	p := solver.Problem{Board: open, Piece: board.King}
	kings := must(solver.Minimum(t.Context(), p, defaults))
	if len(kings.Placement) != 22*22 || kings.Proof == nil {
		t.Errorf("%d kings and %d witnesses, want 484 of each", len(kings.Placement), len(kings.Proof))
	}
}

func TestBoundsOutliveTheBudget(t *testing.T) {
	p, last := solver.Problem{Board: naive.Scatter(30, 30, 90, 0, 1).WithGoal(board.Guard), Piece: board.Queen}, solver.Bounds{}
	_, err := solver.Minimum(t.Context(), p, solver.Options{Time: 100 * time.Millisecond, Bounds: func(b solver.Bounds) { last = b }})
	if refusal, is := errors.AsType[*solver.BudgetError](err); !is || !refusal.AtLeast {
		t.Fatalf("got %v, want the budget's end", err)
	}
	if last.Low < 5 || last.Low >= last.High || len(last.Placement) != last.High || !naive.Valid(p.Board, p.Piece, last.Placement) {
		t.Errorf("the last bounds were %+v", last)
	}
}
