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

// timeEstimates samples 64x64 boards at a quarter of the most pieces that fit, and then boards with wider rules.
func timeEstimates() {
	header("Estimates, on all cores", "problem", "estimate", "margin", "seconds")
	for _, name := range []string{"rook", "bishop", "queen", "king", "knight", "nightrider"} {
		for _, percent := range []int{0, 30} {
			p := solver.Problem{Board: walled(64, percent, 7), Piece: must(board.ParsePiece(name))}
			p.K = roughMaximum(p) / 4
			timeEstimate(fmt.Sprint(p.K, " ", p.Piece.Plural()), p)
		}
	}
	open, guarded := walled(64, 0, 0), walled(64, 0, 0).WithGoal(board.Guard)
	const mix = "2 kings, 2 queens, 2 bishops, 1 knight"
	timeEstimate("27 queens", solver.Problem{Board: walled(27, 0, 0), Piece: board.Queen, K: 27})
	timeEstimate("2 stars", solver.Problem{Board: open.WithStars(2), Piece: board.King})
	timeEstimate("5 stars", solver.Problem{Board: walled(25, 0, 0).WithStars(5), Piece: board.King})
	timeEstimate(mix, solver.Problem{Board: open.WithMix(must(board.ParseMix(mix)))})
	timeEstimate("the most rooks", solver.Problem{Board: walled(36, 10, 7), K: board.MostK})
	timeEstimate("any queens that guard", solver.Problem{Board: guarded, Piece: board.Queen, K: board.AnyK})
	timeEstimate("100 queens that guard", solver.Problem{Board: guarded, Piece: board.Queen, K: 100})
	timeEstimate("any kings that guard", solver.Problem{Board: guarded, Piece: board.King, K: board.AnyK})
	timeEstimate("any safe queens that guard", solver.Problem{Board: open.WithGoal(board.Both), Piece: board.Queen, K: board.AnyK})
}

// walled returns a square board with so many walls in a hundred squares.
func walled(side, percent int, seed uint64) board.Board {
	return naive.Scatter(side, side, side*side*percent/100, 0, seed)
}

func timeEstimate(pieces string, p solver.Problem) {
	start := time.Now()
	count := must(solver.Estimate(ctx, p, 1, solver.Options{}, nil)).Count
	took := time.Since(start)
	margin := "bounds only"
	if count.Trusted {
		margin = fmt.Sprintf("±%.1f%%", 100*(math.Pow(10, count.High-count.Value)-1))
	}
	problem := fmt.Sprintf("%s, %dx%[2]d, %d walls", pieces, p.Board.Rows(), len(p.Board.Find(board.Wall)))
	row(problem, strings.Fields(count.String())[0], margin, fmt.Sprintf("%.1f", took.Seconds()))
}

// timeWiderRules compares the general backtracking with the engine for plain queens.
func timeWiderRules() {
	count := func(side int, piece string, wrap board.Wrap, want int) func() {
		p := solver.Problem{Board: walled(side, 0, 0).WithWrap(wrap), Piece: must(board.ParsePiece(piece)), K: side}
		return func() { check(piece, must(solver.Count(ctx, p, oneCore)), want) }
	}
	took := fastest(3,
		count(14, "queen", board.Flat, 365596),
		count(13, "queen", board.Torus, 4524),
		count(14, "amazon", board.Flat, 5180))
	header("Wider rules, on one core, in ms", "14 queens", "13 queens on a torus", "14 amazons")
	row(ms(took[0]), ms(took[1]), ms(took[2]))
}
