package solver_test

import (
	"errors"
	"fmt"
	"iter"
	"math/big"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"rookery/solver"
	"rookery/solver/board"
	"rookery/solver/internal/naive"
	"rookery/solver/proptest"
)

var pieces = []board.Piece{board.Rook, board.Bishop, board.Queen, board.King, board.Knight}

func drawProblem(t *rapid.T, leastSide, mostSide int) solver.Problem {
	side := rapid.IntRange(leastSide, mostSide)
	rows, cols := side.Draw(t, "rows"), side.Draw(t, "cols")
	some := rapid.IntRange(0, rows*cols/3)
	b := naive.Scatter(rows, cols, some.Draw(t, "walls"), some.Draw(t, "holes"), rapid.Uint64().Draw(t, "seed"))
	for range rapid.IntRange(0, 2).Draw(t, "pins") {
		b = b.With(board.Pinned, board.Square{Row: rapid.IntRange(0, rows-1).Draw(t, "row"), Col: rapid.IntRange(0, cols-1).Draw(t, "col")})
	}
	p := solver.Problem{Board: b, Piece: rapid.SampledFrom(pieces).Draw(t, "piece")}
	t.Log("\n", b)
	return p
}

// drawK favours the sizes near the most that fit, where listing is hardest.
func drawK(t *rapid.T, p solver.Problem) solver.Problem {
	counts := must(solver.Polynomial(t.Context(), p, defaults))
	p.K = len(counts) - rapid.IntRange(0, len(counts)).Draw(t, "slack")
	return p
}

func enumerate(p solver.Problem) (all []solver.Placement) {
	naive.Visit(p.Board, p.Piece, p.K, func(squares []board.Square) { all = append(all, slices.Clone(squares)) })
	return all
}

func take(placements iter.Seq[solver.Placement], n int) (first []solver.Placement) {
	for placement := range placements {
		if first = append(first, placement); len(first) == n {
			break
		}
	}
	return first
}

func same(a, b []solver.Placement) bool { return slices.EqualFunc(a, b, slices.Equal) }

func TestEverySmallRookBoard(t *testing.T) {
	for rows := 1; rows <= 3; rows++ {
		for cols := 1; cols <= 4; cols++ {
			for walls := range 1 << (rows * cols) {
				p := solver.Problem{Board: must(board.New(rows, cols)).Map(func(s board.Square, cell board.Cell) board.Cell {
					if walls>>(s.Row*cols+s.Col)&1 != 0 {
						return board.Wall
					}
					return cell
				})}
				for p.K = 0; p.K <= rows*cols+1; p.K++ {
					want, got := enumerate(p), slices.Collect(solver.Placements(t.Context(), p))
					if count := must(solver.Count(t.Context(), p, defaults)); !same(got, want) || count.Int64() != int64(len(want)) {
						t.Fatalf("%v\ncounted %v and listed %v, want %v", p, count, got, want)
					}
				}
			}
		}
	}
}

func TestQuestionsAgreeWithEnumeration(t *testing.T) {
	proptest.Check(t, func(t *rapid.T) {
		p := drawK(t, drawProblem(t, 1, 5))
		ctx, want := t.Context(), enumerate(p)
		if got := slices.Collect(solver.Placements(ctx, p)); !same(got, want) {
			t.Fatalf("listed %v, want %v", got, want)
		}
		if got := must(solver.Count(ctx, p, defaults)); got.Int64() != int64(len(want)) {
			t.Fatalf("counted %v, want %d", got, len(want))
		}
		heat := must(solver.Heat(ctx, p, defaults))
		for s := range p.Board.All() {
			using := slices.DeleteFunc(slices.Clone(want), func(placement solver.Placement) bool { return !slices.Contains(placement, s) })
			if heat[s.Row][s.Col].Int64() != int64(len(using)) {
				t.Fatalf("the heat on %v is %v, want %d", s, heat[s.Row][s.Col], len(using))
			}
		}
	})
}

// images returns the eight rotations and reflections of b.
func images(b board.Board) (all []board.Board) {
	for range 4 {
		all, b = append(all, b, b.Mirrored()), b.Rotated()
	}
	return all
}

func countClasses(p solver.Problem) int {
	classes, own := map[string]bool{}, images(p.Board)
	for _, placement := range enumerate(p) {
		name := "\xff"
		for i, image := range images(p.Board.With(board.Pinned, placement...)) {
			if own[i] == p.Board {
				name = min(name, image.String())
			}
		}
		classes[name] = true
	}
	return len(classes)
}

func TestClassesAgreeWithEnumeration(t *testing.T) {
	proptest.Check(t, func(t *rapid.T) {
		p := drawProblem(t, 2, 5)
		// Overlaying the board with its images makes it symmetric.
		for _, which := range rapid.SliceOfN(rapid.IntRange(0, 7), 0, 3).Draw(t, "symmetries") {
			if image := images(p.Board)[which]; image.Rows() == p.Board.Rows() {
				p.Board = p.Board.Map(func(s board.Square, cell board.Cell) board.Cell { return max(cell, image.At(s)) })
			}
		}
		p = drawK(t, p)
		if got, want := must(solver.Classes(t.Context(), p, defaults)), countClasses(p); got.Int64() != int64(want) {
			t.Fatalf("%v\nhas %v classes, want %d", p, got, want)
		}
	})
}

func TestTurningTheBoardChangesNoCount(t *testing.T) {
	proptest.Check(t, func(t *rapid.T) {
		p := drawProblem(t, 5, 9)
		want := fmt.Sprint(must(solver.Polynomial(t.Context(), p, defaults)))
		p.Board = rapid.SampledFrom(images(p.Board)[1:]).Draw(t, "image")
		if got := fmt.Sprint(must(solver.Polynomial(t.Context(), p, defaults))); got != want {
			t.Fatalf("got %s, want %s", got, want)
		}
	})
}

func TestHeatSumsToKTimesTheCount(t *testing.T) {
	proptest.Check(t, func(t *rapid.T) {
		p := drawK(t, drawProblem(t, 5, 8))
		count := must(solver.Count(t.Context(), p, defaults))
		if got := sum(slices.Concat(must(solver.Heat(t.Context(), p, defaults))...)); got.Cmp(count.Mul(count, big.NewInt(int64(p.K)))) != 0 {
			t.Fatalf("the heat sums to %v, want %v", got, count)
		}
	})
}

func TestNthIsTheNthStreamed(t *testing.T) {
	proptest.Check(t, func(t *rapid.T) {
		p := drawK(t, drawProblem(t, 5, 9))
		streamed := take(solver.Placements(t.Context(), p), 5000)
		index := len(streamed) - 1 - rapid.IntRange(0, max(len(streamed)-1, 0)).Draw(t, "back")
		if got, err := solver.Nth(t.Context(), p, big.NewInt(int64(index)), defaults); index >= 0 && (err != nil || !slices.Equal(got, streamed[index])) {
			t.Fatalf("placement %d is %v (%v), want %v", index, got, err, streamed[index])
		}
		count := must(solver.Count(t.Context(), p, defaults))
		if _, err := solver.Nth(t.Context(), p, count, defaults); !errors.Is(err, solver.ErrNoPlacement) {
			t.Fatalf("past the end: %v", err)
		}
		// The stream must end exactly where the count says.
		last := min(count.Int64(), 300)
		if got := take(must(solver.PlacementsFrom(t.Context(), p, count.Sub(count, big.NewInt(last)), defaults)), 301); int64(len(got)) != last {
			t.Fatalf("%d placements follow, want %d", len(got), last)
		}
	})
}

// rank counts the placements before one, by pinning and closing squares.
func rank(t *testing.T, p solver.Problem, placement solver.Placement) *big.Int {
	before := new(big.Int)
	for _, s := range p.Board.Find(board.Open) {
		pinned := solver.Problem{Board: p.Board.With(board.Pinned, s), Piece: p.Piece, K: p.K}
		if slices.Contains(placement, s) {
			p = pinned
			continue
		}
		before.Add(before, must(solver.Count(t.Context(), pinned, defaults)))
		p.Board = p.Board.With(board.Hole, s)
	}
	return before
}

func TestNthOnLargeBoards(t *testing.T) {
	for _, p := range []solver.Problem{
		{Board: naive.Scatter(16, 16, 26, 0, 1), K: 20},
		{Board: naive.Scatter(24, 24, 0, 0, 1), K: 24},
		{Board: naive.Scatter(14, 14, 20, 5, 1), Piece: board.Bishop, K: 25},
		{Board: naive.Scatter(30, 6, 9, 9, 1), Piece: board.King, K: 28},
		{Board: naive.Scatter(20, 20, 40, 0, 1), Piece: board.Knight, K: 3},
	} {
		index := must(solver.Count(t.Context(), p, defaults))
		index.Quo(index.Mul(index, big.NewInt(5)), big.NewInt(7))
		placement := must(solver.Nth(t.Context(), p, index, defaults))
		checkPlacement(t, p, placement)
		if got := rank(t, p, placement); got.Cmp(index) != 0 {
			t.Errorf("%v: placement %v has rank %v", p.Piece, index, got)
		}
	}
}

func TestRandomIsUniform(t *testing.T) {
	p := solver.Problem{Board: board.MustParse(".#... ..~.. #.... ....@"), K: 4}
	all := enumerate(p)
	const each = 100
	drawn := make([]float64, len(all))
	for seed := range uint64(each * len(all)) {
		placement := must(solver.Random(t.Context(), p, seed, defaults))
		drawn[slices.IndexFunc(all, func(other solver.Placement) bool { return slices.Equal(other, placement) })]++
	}
	chiSquared := 0.0
	for _, n := range drawn {
		chiSquared += (n - each) * (n - each) / each
	}
	// With this many cells, a fair draw leaves these limits less than once in 500 times.
	if freedom := float64(len(all) - 1); len(all) < 10 || chiSquared > 3*freedom || chiSquared < freedom/8 {
		t.Errorf("chi-squared is %.1f over %d placements: %v", chiSquared, len(all), drawn)
	}
}
