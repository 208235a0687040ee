package solver_test

import (
	"context"
	"errors"
	"fmt"
	"math/big"
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"rookery/solver"
	"rookery/solver/board"
	"rookery/solver/internal/naive"
	"rookery/solver/proptest"
)

// drawGoal returns a problem under any of the wider rules, with one of its sizes or with all.
func drawGoal(t *rapid.T, goal board.Goal, clues bool) solver.Problem {
	seed, side := rapid.Uint64().Draw(t, "seed"), rapid.IntRange(1, 4)
	rows, cols := side.Draw(t, "rows"), side.Draw(t, "cols")
	if goal == board.Guard {
		rows = min(rows, 3) // every subset is enumerated
	}
	p := solver.Problem{Board: naive.Wider(rows, cols+1, goal, seed), Piece: naive.Piece(seed), K: board.AnyK}
	if clues {
		p.Board = naive.Numbered(p.Board, p.Piece, 0.7, seed)
		if rapid.IntRange(0, 4).Draw(t, "stray clue") == 0 {
			p.Board = p.Board.WithClue(rapid.IntRange(0, 4).Draw(t, "clue"), board.Square{Row: rows / 2, Col: cols / 2})
		}
	}
	t.Log("\n", p.Board, p.Piece, p.Board.Wrap(), p.Board.Regions())
	return drawSize(t, p)
}

func drawSize(t *rapid.T, p solver.Problem) solver.Problem {
	counts := naive.Polynomial(p.Board, p.Piece)
	if got := must(solver.Polynomial(t.Context(), p, defaults)); fmt.Sprint(got) != fmt.Sprint(counts) {
		t.Fatalf("the polynomial is %v, want %v", got, counts)
	}
	if rapid.IntRange(0, 2).Draw(t, "one size") > 0 {
		fewest := slices.IndexFunc(counts, func(n int) bool { return n > 0 })
		p.K = rapid.IntRange(max(fewest-1, 0), len(counts)).Draw(t, "k")
	}
	return p
}

func TestGoalsAgreeWithEnumeration(t *testing.T) {
	for _, goal := range []board.Goal{board.Safe, board.Guard, board.Both} {
		for _, clues := range []bool{false, true} {
			t.Run(fmt.Sprint(goal, " clues=", clues), func(t *testing.T) {
				proptest.Check(t, func(t *rapid.T) { checkQuestions(t, drawGoal(t, goal, clues)) })
			})
		}
	}
}

func checkQuestions(t *rapid.T, p solver.Problem) {
	ctx, want := t.Context(), enumerate(p)
	if got := slices.Collect(solver.Placements(ctx, p)); !same(got, want) {
		t.Fatalf("listed %v, want %v", got, want)
	}
	if got := must(solver.Count(ctx, p, defaults)); got.Int64() != int64(len(want)) {
		t.Fatalf("counted %v, want %d", got, len(want))
	}
	using := map[board.Square]int{}
	for _, s := range slices.Concat(want...) {
		using[s]++
	}
	var differ []board.Square
	heat := must(solver.Heat(ctx, p, defaults))
	for s := range p.Board.All() {
		if heat[s.Row][s.Col].Int64() != int64(using[s]) {
			t.Fatalf("the heat on %v is %v, want %d", s, heat[s.Row][s.Col], using[s])
		}
		if using[s] > 0 && using[s] < len(want) {
			differ = append(differ, s)
		}
	}
	variety := must(solver.Survey(ctx, p, defaults))
	if len(variety.Examples) != min(len(want), 2) || !variety.Complete || !slices.Equal(variety.Differ, differ) ||
		len(want) > 1 && slices.Equal(variety.Examples[0], variety.Examples[1]) {
		t.Fatalf("the survey is %v, want %d placements that differ on %v", variety, len(want), differ)
	}
	drawn, err := solver.Random(ctx, p, 1, defaults)
	if len(want) == 0 {
		if !errors.Is(err, solver.ErrNoPlacement) {
			t.Fatalf("drew %v (%v) from none", drawn, err)
		}
		return
	}
	for _, placement := range append(variety.Examples, drawn) {
		if err != nil || !naive.Valid(p.Board, p.Piece, placement) || p.K != board.AnyK && len(placement) != p.K {
			t.Fatalf("%v is no placement (%v)", placement, err)
		}
	}
	index := len(want) - 1 - rapid.IntRange(0, len(want)-1).Draw(t, "back")
	if got := slices.Collect(must(solver.PlacementsFrom(ctx, p, big.NewInt(int64(index)), defaults))); !same(got, want[index:]) {
		t.Fatalf("from %d: listed %v, want %v", index, got, want[index:])
	}
}

func TestClassesOfGoalsAgreeWithEnumeration(t *testing.T) {
	proptest.Check(t, func(t *rapid.T) {
		goal := board.Goal(rapid.IntRange(0, 2).Draw(t, "goal"))
		n := rapid.IntRange(2, map[bool]int{true: 5, false: 4}[goal.IsSafe()]).Draw(t, "side")
		p := solver.Problem{Board: must(board.New(n, n)).WithGoal(goal), Piece: rapid.SampledFrom(pieces).Draw(t, "piece"), K: board.AnyK}
		for range rapid.IntRange(max(0, n-3), 3).Draw(t, "orbits") {
			s := board.Square{Row: rapid.IntRange(0, n-1).Draw(t, "row"), Col: rapid.IntRange(0, n-1).Draw(t, "col")}
			clue, turns := rapid.IntRange(-2, 4).Draw(t, "clue"), rapid.IntRange(1, 2).Draw(t, "turns")
			for i := range 4 {
				if p.Board = p.Board.Rotated(); i%turns == 0 {
					p.Board = p.Board.WithClue(clue, s)
				}
			}
		}
		t.Log("\n", p.Board)
		p = drawSize(t, p)
		if got, want := must(solver.Classes(t.Context(), p, defaults)), countClasses(p); got.Int64() != int64(want) {
			t.Fatalf("%v classes, want %d", got, want)
		}
	})
}

// Here the list stalls and asks its questions, and Nth counts.
func TestNthOfGoalsIsTheNthStreamed(t *testing.T) {
	open := func(n int, goal board.Goal) board.Board { return must(board.New(n, n)).WithGoal(goal) }
	for _, p := range []solver.Problem{
		{Board: open(8, board.Guard), Piece: board.Queen, K: 5},
		{Board: open(8, board.Both), Piece: board.Queen, K: board.AnyK},
		{Board: open(7, board.Guard), Piece: board.King, K: 9},
		{Board: open(6, board.Guard), Piece: board.Bishop, K: board.AnyK},
		{Board: open(6, board.Guard), Piece: board.Knight, K: 10},
		{Board: open(6, board.Guard), K: board.AnyK},
		{Board: open(20, board.Both), K: 20},
		{Board: open(12, board.Safe).WithClue(2, board.Square{Row: 3, Col: 3}), K: 12},
		lightUp(10, 0.2, 0.2, 1),
	} {
		streamed := take(solver.Placements(t.Context(), p), 1500)
		for _, index := range []int{1000, 1499} {
			if got := must(solver.Nth(t.Context(), p, big.NewInt(int64(index)), defaults)); !slices.Equal(got, streamed[index]) || !naive.Valid(p.Board, p.Piece, got) {
				t.Errorf("%v: placement %d is %v, want %v", p, index, got, streamed[index])
			}
		}
	}
}

// Near the fewest pieces the list leans hardest on its bounds and questions. The count checks that it skips nothing.
func TestTheFewestGuardsAreAllListed(t *testing.T) {
	proptest.Check(t, func(t *rapid.T) {
		seed, goal := rapid.Uint64().Draw(t, "seed"), board.Goal(rapid.IntRange(1, 2).Draw(t, "goal"))
		p := solver.Problem{Board: naive.Wider(rapid.IntRange(5, 9).Draw(t, "rows"), 4, goal, seed), Piece: naive.Piece(seed)}
		p.Board = naive.Numbered(p.Board, p.Piece, 0.2, seed)
		counts := must(solver.Polynomial(t.Context(), p, defaults))
		if p.K = slices.IndexFunc(counts, func(n *big.Int) bool { return n.Sign() > 0 }); p.K < 0 {
			return
		}
		const most = 200
		from := max(0, counts[p.K].Int64()-most)
		listed := take(must(solver.PlacementsFrom(t.Context(), p, big.NewInt(from), defaults)), most+1)
		if int64(len(listed)) != counts[p.K].Int64()-from || !naive.Valid(p.Board, p.Piece, listed[len(listed)-1]) {
			t.Fatalf("%v\nlisted %d from %d, of %v", p, len(listed), from, counts[p.K])
		}
	})
}

func TestGuardsStopWhenCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	p := solver.Problem{Board: must(board.New(12, 12)).WithGoal(board.Guard), Piece: board.Queen, K: 7}
	_, err := solver.Count(ctx, p, solver.Options{Progress: func(done float64) {
		if done > 0 {
			cancel()
		}
	}})
	if !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestAFullBoardIsGuarded(t *testing.T) {
	p := solver.Problem{Board: must(board.New(30, 30)).WithGoal(board.Both), K: 30}
	if got := must(solver.Count(t.Context(), p, defaults)); got.Cmp(new(big.Int).MulRange(1, 30)) != 0 {
		t.Errorf("got %v, want 30!", got)
	}
}

func TestGuardsInShares(t *testing.T) {
	p := solver.Problem{Board: must(board.New(8, 8)).WithGoal(board.Guard).With(board.Pinned, board.Square{}), Piece: board.Queen, K: 5}
	for _, ask := range []solver.Ask{solver.AskCount, solver.AskHeat, solver.AskClasses} {
		var answers [2]string
		for i, shares := range []int{1, 3} {
			job, parts := solver.Job{Problem: p, Ask: ask}, make([][]byte, shares)
			for share := range parts {
				parts[share] = must(solver.RunShare(t.Context(), job, share, shares, defaults))
			}
			answers[i] = fmt.Sprint(must(solver.Join(job, parts)))
		}
		if answers[0] != answers[1] || answers[0] == "[0]" {
			t.Errorf("one share gives %s and three give %s", answers[0], answers[1])
		}
	}
}

// lightUp returns a board with walls on a part of its squares, and true numbers on a part of those.
func lightUp(side int, walls, numbered float64, seed uint64) solver.Problem {
	b := naive.Scatter(side, side, int(walls*float64(side*side)), 0, seed).WithGoal(board.Both)
	return solver.Problem{Board: naive.Numbered(b, board.Rook, numbered, seed), K: board.AnyK}
}

func TestASetterIsAnsweredOnANearlyEmptyBoard(t *testing.T) {
	b := must(board.New(25, 25)).WithGoal(board.Both).WithClue(0, board.Square{Row: 12, Col: 12})
	// Only the wall and the four squares beside it never hold a lamp.
	if variety := must(solver.Survey(t.Context(), solver.Problem{Board: b, K: board.AnyK}, defaults)); len(variety.Differ) != 25*25-5 || !variety.Complete {
		t.Errorf("the solutions differ on %d squares; complete: %v", len(variety.Differ), variety.Complete)
	}
}

func TestASetterLearnsOfManySolutionsWhereCountingIsRefused(t *testing.T) {
	p := lightUp(40, 0.2, 0.2, 1)
	// The budget is far above what this test may take, so the refusal cannot have come from using it up.
	if _, err := solver.Count(t.Context(), p, solver.Options{Time: time.Hour}); !errors.As(err, new(*solver.BudgetError)) {
		t.Errorf("counting: %v", err)
	}
	variety := must(solver.Survey(t.Context(), p, defaults))
	if len(variety.Examples) != 2 || !variety.Complete {
		t.Fatalf("the survey has %d examples, and is complete: %v", len(variety.Examples), variety.Complete)
	}
	for _, example := range variety.Examples {
		if !naive.Valid(p.Board, p.Piece, example) {
			t.Errorf("%v is no solution", example)
		}
	}
}

// These need a sweep along the pieces' lines or around the walls to fit so small a budget.
func TestGuardsAreSweptInAGoodOrder(t *testing.T) {
	for _, c := range []struct {
		piece       board.Piece
		goal        board.Goal
		side, walls int
		want        string
	}{
		{board.Bishop, board.Both, 15, 0, "53716785891102720"},
		{board.Queen, board.Both, 11, 24, "29890333"},
		{board.Bishop, board.Guard, 14, 0, "100104428746733503533616535312176720504179013795542435114129"},
	} {
		p := solver.Problem{Board: naive.Scatter(c.side, c.side, c.walls, 0, 0).WithGoal(c.goal), Piece: c.piece, K: board.AnyK}
		got, err := solver.Count(t.Context(), p, solver.Options{Time: 400 * time.Millisecond})
		if err != nil || got.String() != c.want {
			t.Errorf("%v on side %d: got %v, %v; want %s", c.piece, c.side, got, err, c.want)
		}
	}
}
