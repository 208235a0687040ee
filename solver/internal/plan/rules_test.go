package plan

import (
	"math/big"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"rookery/solver/board"
	"rookery/solver/internal/naive"
	"rookery/solver/internal/plan/tally"
	"rookery/solver/internal/plan/work"
	"rookery/solver/model"
	"rookery/solver/proptest"
)

// drawPiece favours pieces with few lines, for which most engines are.
func drawPiece(t *rapid.T) board.Piece {
	if rapid.Bool().Draw(t, "any") {
		return naive.Piece(rapid.Uint64().Draw(t, "piece"))
	}
	piece, _ := board.ParsePiece(rapid.SampledFrom([]string{"R", "R", "B", "B", "Q", "sR", "DD", "AA", "sRvDD", "RF"}).Draw(t, "piece"))
	return piece
}

// enumerate counts by size the placements that y leaves unchanged.
func enumerate(b board.Board, piece board.Piece, y model.Symmetry) tally.Numbers {
	counts := tally.Zeros(b.Rows()*b.Cols() + 1)
	naive.Visit(b, piece, board.AnyK, func(placement []board.Square) {
		if !slices.ContainsFunc(placement, func(s board.Square) bool { return !slices.Contains(placement, y.Apply(b, s)) }) {
			counts[len(placement)].Add(counts[len(placement)], big.NewInt(1))
		}
	})
	return counts
}

func TestEnginesAgreeUnderWiderRules(t *testing.T) {
	counted, heated := map[string]int{}, map[string]int{}
	for range 3 {
		proptest.Check(t, func(t *rapid.T) {
			b := naive.Wider(rapid.IntRange(1, 4).Draw(t, "rows"), rapid.IntRange(1, 5).Draw(t, "cols"), board.Safe, rapid.Uint64().Draw(t, "seed"))
			b, piece := b.With(board.Open, b.Find(board.Pinned)...), drawPiece(t)
			g := graphOf(b, piece)
			task := drawTask(t, g)
			agree(t, countEngines, task, task.Low, task.High, enumerate(b, piece, 0), counted)
			heat := tally.Zeros(task.Len())
			naive.Visit(b, piece, task.High, func(placement []board.Square) {
				for _, s := range placement {
					ways := heat[slices.Index(task.Squares, s)]
					ways.Add(ways, big.NewInt(1))
				}
			})
			if task.Low = task.High; task.High > 0 {
				agree(t, heatEngines, task, 0, task.Len(), heat, heated)
			}
		})
	}
	requireRan(t, counted, "tree", "cluster", "backtrack", "multigraph", "elimination", "subsets", "twins", "planner")
	requireRan(t, heated, "tree", "elimination", "pinning")
}

func TestEnginesAgreeWhereEveryGroupIsFilled(t *testing.T) {
	counted := map[string]int{}
	proptest.Check(t, func(t *rapid.T) {
		n := rapid.IntRange(2, 6).Draw(t, "side")
		b := naive.Scatter(n, n, 0, rapid.IntRange(0, n).Draw(t, "holes"), rapid.Uint64().Draw(t, "seed"))
		for s := range b.All() {
			b = b.WithRegion(rapid.IntRange(1, n).Draw(t, "region"), s)
		}
		piece, _ := board.ParsePiece(rapid.SampledFrom([]string{"R", "RF", "RN", "sRF"}).Draw(t, "piece"))
		g := graphOf(b, piece)
		agree(t, countEngines, work.Task{Graph: g, Low: n, High: n}, n, n, append(tally.Zeros(n), big.NewInt(int64(naive.Count(b, piece, n)))), counted)
	})
	requireRan(t, counted, "filling", "rows", "backtrack")
}

// drawSymmetric returns a board that y keeps.
func drawSymmetric(t *rapid.T, rows, cols int, y model.Symmetry) board.Board {
	b := naive.Scatter(rows, cols, 0, 0, 0).WithWrap(board.Wrap(rapid.SampledFrom([]int{0, 0, 1, 2}).Draw(t, "wrap")))
	for range rapid.IntRange(0, rows).Draw(t, "closed") {
		s := board.Square{Row: rapid.IntRange(0, rows-1).Draw(t, "row"), Col: rapid.IntRange(0, cols-1).Draw(t, "col")}
		cell := rapid.SampledFrom([]board.Cell{board.Wall, board.Hole}).Draw(t, "cell")
		for range 4 {
			b, s = b.With(cell, s), y.Apply(b, s)
		}
	}
	return b
}

func TestEnginesAgreeOnOrbits(t *testing.T) {
	counted := map[string]int{}
	for _, side := range [][2]int{{2, 4}, {3, 4}, {4, 4}, {5, 8}} {
		proptest.Check(t, func(t *rapid.T) {
			n, y := rapid.IntRange(side[0], side[1]).Draw(t, "side"), model.Symmetry(rapid.IntRange(1, 7).Draw(t, "symmetry"))
			b, piece := drawSymmetric(t, n, n, y), drawPiece(t)
			g := graphOf(b, piece)
			if !slices.Contains(g.Model.Symmetries(), y) {
				return
			}
			var want tally.Numbers
			if n <= 4 {
				want = enumerate(b, piece, y)
			}
			task := drawTask(t, g)
			task.Graph = g.Orbits(y)
			agree(t, countEngines, task, task.Low, task.High, want, counted)
		})
	}
	requireRan(t, counted, "tree", "cluster", "backtrack", "multigraph", "orbits as lines", "planner")
}
