package solver_test

import (
	"errors"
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

// checkBounds holds a report to the one before it and to the answer, which is -1 for no placement.
func checkBounds(t failer, p solver.Problem, b, last solver.Bounds, want int) {
	excludesAnswer := want >= 0 && (b.Low > want || b.High < want)
	if excludesAnswer || b.Low < last.Low || b.High > last.High {
		t.Fatalf("%+v follows %+v, and the answer is %d", b, last, want)
	}
	isAtAnEnd := len(b.Placement) == b.Low || len(b.Placement) == b.High
	if b.Placement != nil && !(isAtAnEnd && naive.Valid(p.Board, p.Piece, b.Placement)) {
		t.Fatalf("%+v has a wrong placement", b)
	}
}

// optimise asks for p's best K, and checks it and each report on the way.
func optimise(t *rapid.T, p solver.Problem, want int) solver.Best {
	last := solver.Bounds{High: 64 * 64}
	best, err := solver.Optimum(t.Context(), p, solver.Options{Bounds: func(b solver.Bounds) {
		checkBounds(t, p, b, last, want)
		last = b
	}})
	if want < 0 && errors.Is(err, solver.ErrNoPlacement) {
		return best
	}
	if err != nil || len(best.Placement) != want || !naive.Valid(p.Board, p.Piece, best.Placement) {
		t.Fatalf("got %v, %v; want %d pieces", best.Placement, err, want)
	}
	return best
}

// proofs counts those that a test has checked, since an optimum need not come with one.
type proofs struct{ covers, witnesses int }

// checkOptima compares the most and the fewest with the ends of a polynomial.
func (seen *proofs) checkOptima(t *rapid.T, p solver.Problem, possible []bool) {
	p.K = board.MostK
	if most := optimise(t, p, len(possible)-1); most.Groups != nil {
		checkProof(t, p, solver.Most{Placement: most.Placement, Proof: most.Groups})
		seen.covers++
	}
	p.K = board.FewestK
	fewest := optimise(t, p, slices.Index(possible, true))
	checkWitnesses(t, p, solver.Fewest{Placement: fewest.Placement, Proof: fewest.Witnesses, Crossing: fewest.Groups})
	seen.witnesses += min(len(fewest.Witnesses), 1)
}

func (seen *proofs) requireSome(t *testing.T) {
	if seen.covers < 10 || seen.witnesses < 10 {
		t.Errorf("too few proofs were checked: %+v", *seen)
	}
}

func checkWitnesses(t failer, p solver.Problem, fewest solver.Fewest) {
	b, pins := p.Board, p.Board.Find(board.Pinned)
	serves := func(from, witness board.Square) bool {
		if b.At(witness) == board.Wall {
			return slices.Contains(b.Beside(witness), from)
		}
		return witness == from || naive.Attacks(b, p.Piece, from, witness)
	}
	for _, s := range slices.Concat(pins, b.Find(board.Open)) {
		served := slices.DeleteFunc(slices.Clone(fewest.Proof), func(witness board.Square) bool { return !serves(s, witness) })
		isUsable := !slices.ContainsFunc(pins, func(pin board.Square) bool { return pin != s && excludes(p, pin, s) })
		if len(served) > 0 && b.At(s) == board.Pinned || len(served) > 1 && isUsable {
			t.Fatalf("a piece on %v serves too many of %v", s, fewest.Proof)
		}
	}
	if fewest.Proof != nil && len(fewest.Proof) != len(fewest.Placement)-len(pins) {
		t.Fatalf("the proof of %+v has the wrong size", fewest)
	}
	if fewest.Crossing != nil {
		checkCrossing(t, p, fewest)
	}
}

func checkCrossing(t failer, p solver.Problem, fewest solver.Fewest) {
	k := len(fewest.Placement)
	if len(fewest.Crossing) != 2*k {
		t.Fatalf("the crossing of %+v has the wrong size", fewest)
	}
	for _, one := range fewest.Crossing[:k] {
		for _, other := range fewest.Crossing[k:] {
			at := slices.IndexFunc(one, func(s board.Square) bool { return slices.Contains(other, s) })
			guardsFromOutside := func(s board.Square) bool {
				return !slices.Contains(one, s) && !slices.Contains(other, s) && naive.Attacks(p.Board, p.Piece, s, one[at])
			}
			if at < 0 || slices.ContainsFunc(p.Board.Find(board.Open), guardsFromOutside) {
				t.Fatalf("%v and %v do not cross on a square that only they guard", one, other)
			}
		}
	}
}

func TestOptimaAgreeWithEnumeration(t *testing.T) {
	var seen proofs
	proptest.Check(t, func(t *rapid.T) {
		p := drawRules(t)
		var possible []bool
		for _, n := range naive.Polynomial(p.Board, p.Piece) {
			possible = append(possible, n > 0)
		}
		seen.checkOptima(t, p, possible)
	})
	seen.requireSome(t)
}

// Boards of this size need cuts and branching, and the engines that count share no code with those.
func TestOptimaAreTheEndsOfThePolynomial(t *testing.T) {
	var seen proofs
	proptest.Check(t, func(t *rapid.T) {
		seed, side := rapid.Uint64().Draw(t, "seed"), rapid.IntRange(4, 6)
		b := naive.Wider(side.Draw(t, "rows"), side.Draw(t, "cols"), board.Goal(seed%3), seed)
		p := solver.Problem{Board: b, Piece: naive.Piece(seed)}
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
		seen.checkOptima(t, p, possible)
	})
	seen.requireSome(t)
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
	p := solver.Problem{Board: must(board.New(64, 64)).WithGoal(board.Guard)}
	rooks := must(solver.Minimum(t.Context(), p, defaults))
	if len(rooks.Placement) != 64 || len(rooks.Crossing) != 128 {
		t.Errorf("%d rooks and %d lines, want 64 and 128", len(rooks.Placement), len(rooks.Crossing))
	}
	p.Piece = board.King
	kings := must(solver.Minimum(t.Context(), p, defaults))
	if len(kings.Placement) != 22*22 || len(kings.Proof) != 22*22 {
		t.Errorf("%d kings and %d witnesses, want 484 of each", len(kings.Placement), len(kings.Proof))
	}
}

// Branch and cut alone takes many seconds here. The answer is Chang's formula for grids, ⌊(6n+8)/5⌋ for five rows.
func TestANarrowBoardIsSolvedAlongATree(t *testing.T) {
	p := solver.Problem{Board: must(board.New(5, 64)).WithGoal(board.Guard), Piece: must(board.ParsePiece("wazir"))}
	fewest := must(solver.Minimum(t.Context(), p, solver.Options{Time: 400 * time.Millisecond}))
	if len(fewest.Placement) != (6*64+8)/5 || !naive.Valid(p.Board, p.Piece, fewest.Placement) {
		t.Errorf("got %d wazirs: %v", len(fewest.Placement), fewest.Placement)
	}
}

func TestAnOptimumNeedsABestK(t *testing.T) {
	_, err := solver.Optimum(t.Context(), solver.Problem{Board: must(board.New(3, 3)), K: 2}, defaults)
	if err == nil || !strings.Contains(err.Error(), "MostK") {
		t.Errorf("got %v", err)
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
