package main

import (
	"fmt"
	"math"
	"strings"
	"time"

	"rookery/solver"
	"rookery/solver/board"
	"rookery/solver/internal/naive"
)

// timeEstimates samples 64x64 boards at a quarter of the most pieces that fit, and 27 queens.
func timeEstimates() {
	header("Estimates, on all cores", "problem", "estimate", "margin", "seconds")
	estimate := func(p solver.Problem) {
		start := time.Now()
		count := must(solver.Estimate(ctx, p, 1, solver.Options{}, nil)).Count
		row(fmt.Sprintf("%d %s, %dx%[3]d, %d walls", p.K, p.Piece.Plural(), p.Board.Rows(), len(p.Board.Find(board.Wall))),
			strings.Fields(count.String())[0], fmt.Sprintf("±%.1f%%", 100*(math.Pow(10, count.High-count.Value)-1)), fmt.Sprintf("%.1f", time.Since(start).Seconds()))
	}
	for _, name := range []string{"rook", "bishop", "queen", "king", "knight", "nightrider"} {
		for _, percent := range []int{0, 30} {
			p := solver.Problem{Board: naive.Scatter(64, 64, 64*64*percent/100, 0, 7), Piece: must(board.ParsePiece(name))}
			p.K = roughMaximum(p) / 4
			estimate(p)
		}
	}
	estimate(solver.Problem{Board: naive.Scatter(27, 27, 0, 0, 0), Piece: board.Queen, K: 27})
}

// timeWiderRules compares the general backtracking with the engine for plain queens.
func timeWiderRules() {
	count := func(side int, piece string, wrap board.Wrap, want int) func() {
		p := solver.Problem{Board: naive.Scatter(side, side, 0, 0, 0).WithWrap(wrap), Piece: must(board.ParsePiece(piece)), K: side}
		return func() { check(piece, must(solver.Count(ctx, p, oneCore)), want) }
	}
	took := fastest(3, count(14, "queen", board.Flat, 365596), count(13, "queen", board.Torus, 4524), count(14, "amazon", board.Flat, 5180))
	header("Wider rules, on one core, in ms", "14 queens", "13 queens on a torus", "14 amazons")
	row(ms(took[0]), ms(took[1]), ms(took[2]))
}
