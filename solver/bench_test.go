package solver_test

import (
	"math/big"
	"testing"

	"rookery/solver"
	"rookery/solver/board"
	"rookery/solver/internal/naive"
)

// eightRooks runs a benchmark whose every iteration covers four 8x8 boards with 20% walls.
func eightRooks(b *testing.B, name string, do func(solver.Problem)) {
	var problems []solver.Problem
	for seed := range uint64(4) {
		problems = append(problems, solver.Problem{Board: naive.Scatter(8, 8, 13, 0, seed), K: 8})
	}
	b.Run(name, func(b *testing.B) {
		b.ReportAllocs()
		for b.Loop() {
			for _, p := range problems {
				do(p)
			}
		}
	})
}

func BenchmarkCount8x8(b *testing.B) {
	eightRooks(b, "solver", func(p solver.Problem) { must(solver.Count(b.Context(), p, defaults)) })
	eightRooks(b, "backtracking", func(p solver.Problem) { naive.Count(p.Board, p.Piece, p.K) })
}

func BenchmarkList8x8(b *testing.B) {
	eightRooks(b, "solver", func(p solver.Problem) {
		for range must(solver.PlacementsFrom(b.Context(), p, new(big.Int), solver.Options{ReusePlacement: true})) {
		}
	})
	eightRooks(b, "solver-with-copies", func(p solver.Problem) {
		for range solver.Placements(b.Context(), p) {
		}
	})
	eightRooks(b, "backtracking", func(p solver.Problem) { naive.Visit(p.Board, p.Piece, p.K, func([]board.Square) {}) })
}

func BenchmarkNth8x8(b *testing.B) {
	eightRooks(b, "solver", func(p solver.Problem) { must(solver.Nth(b.Context(), p, big.NewInt(500_000), defaults)) })
}

func BenchmarkHeat8x8(b *testing.B) {
	eightRooks(b, "solver", func(p solver.Problem) { must(solver.Heat(b.Context(), p, defaults)) })
}
