package main

import (
	"fmt"
	"math/big"
	"slices"
	"time"

	"rookery/solver"
	"rookery/solver/board"
	"rookery/solver/internal/naive"
)

// timeTrees checks each total against that of the board turned round, which gets another tree.
func timeTrees() {
	header("Walled boards, native, one core, in ms: the total on five boards, and the rest on the median one",
		"board", "quickest", "median", "slowest", "polynomial", "heat map", "random", "at the best K")
	for _, kind := range []struct {
		piece         board.Piece
		side, percent int
		goal          board.Goal
	}{
		{board.King, 24, 20, board.Safe}, {board.King, 48, 40, board.Safe}, {board.King, 64, 50, board.Safe},
		{board.Queen, 32, 45, board.Safe}, {board.Knight, 16, 30, board.Safe}, {board.King, 40, 50, board.Guard},
		{board.Rook, 48, 40, board.Guard}, {board.Rook, 32, 30, board.Both}, {board.Queen, 20, 45, board.Both},
	} {
		type timed struct {
			solver.Problem
			took  time.Duration
			total *big.Int
		}
		var boards []timed
		for seed := range uint64(5) {
			b := naive.Scatter(kind.side, kind.side, kind.side*kind.side*kind.percent/100, 0, seed).WithGoal(kind.goal)
			each := timed{Problem: solver.Problem{Board: b, Piece: kind.piece, K: board.AnyK}}
			each.took = fastest(1, func() { each.total = must(solver.Count(ctx, each.Problem, oneCore)) })[0]
			turned := solver.Problem{Board: b.Rotated(), Piece: kind.piece, K: board.AnyK}
			check("a turned board", must(solver.Count(ctx, turned, solver.Options{})), each.total)
			boards = append(boards, each)
		}
		slices.SortFunc(boards, func(a, b timed) int { return int(a.took - b.took) })
		median, best := boards[2], boards[2].Problem
		best.K = board.MostK
		if kind.goal.Guards() {
			best.K = board.FewestK
		}
		name := fmt.Sprintf("%s, %dx%[2]d, %d%% walls, %v", kind.piece.Plural(), kind.side, kind.percent, kind.goal)
		cells := []string{name, ms(boards[0].took), ms(median.took), ms(boards[4].took)}
		for _, took := range fastest(1,
			func() { check(name, sum(must(solver.Polynomial(ctx, median.Problem, oneCore))), median.total) },
			func() { must(solver.Heat(ctx, median.Problem, oneCore)) },
			func() { must(solver.Random(ctx, median.Problem, 1, oneCore)) },
			func() { must(solver.Count(ctx, best, oneCore)) },
		) {
			cells = append(cells, ms(took))
		}
		row(cells...)
	}
}

func sum(numbers []*big.Int) *big.Int {
	total := new(big.Int)
	for _, n := range numbers {
		total.Add(total, n)
	}
	return total
}

// timeFilledBoards takes about a minute, nearly all of it in the textbook's count of stars.
func timeFilledBoards() {
	open := func(side int) board.Board { return must(board.New(side, side)) }
	raceHeader("Stars and mixed pieces against textbook bit masks, native, one core, in ms")
	placements := 0
	counts := func(p solver.Problem) func() {
		return func() { check("a count", must(solver.Count(ctx, p, oneCore)), placements) }
	}
	mixed := solver.Problem{Board: open(7).WithMix(must(board.ParseMix("2 kings, 2 queens, 2 bishops, 1 knight")))}
	race("2 kings, 2 queens, 2 bishops and a knight, 7x7", "queens first", 9, func() {
		placements = naive.Pieces(open(7), board.Queen, board.Queen, board.Bishop, board.Bishop, board.King, board.King, board.Knight)
	}, counts(mixed))
	twoStars := func(side int) solver.Problem {
		return solver.Problem{Board: open(side).WithStars(2), Piece: board.King}
	}
	race("two stars, 11x11", "row by row", 1, func() { placements = naive.TwoStars(11) }, counts(twoStars(11)))
	// The baseline would need many minutes for all 55 first rows, so it is given one.
	placements = 6798881226
	below := 0
	race("two stars, 12x12", "row by row, below one first row of 55", 1, func() { below = naive.TwoStarsBelow(12, 0b101) }, counts(twoStars(12)))
	pinned := twoStars(12)
	pinned.Board = pinned.Board.With(board.Pinned, board.Square{}, board.Square{Col: 2})
	check("below one first row", must(solver.Count(ctx, pinned, oneCore)), below)

	header("Full open boards, native, one core, in ms", "problem", "count", "time")
	for _, c := range []struct {
		piece   string
		side, k int
		want    string // OEIS A002464 and A018807, and the two colours
	}{
		{"dragon", 16, 16, "2806878055610"},
		{"dragon", 20, 20, "327460573946510746"},
		{"king", 16, 64, "254977173389319"},
		{"knight", 50, 1250, "2"},
		{"knight", 52, 1352, "2"},
		{"knight", 64, 2048, "2"},
	} {
		p := solver.Problem{Board: open(c.side), Piece: must(board.ParsePiece(c.piece)), K: c.k}
		name := fmt.Sprintf("%d %s, %dx%[3]d", c.k, p.Piece.Plural(), c.side)
		row(name, c.want, ms(fastest(1, func() { check(name, must(solver.Count(ctx, p, oneCore)), c.want) })[0]))
	}
}
