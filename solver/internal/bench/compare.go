package main

import (
	"fmt"
	"iter"
	"math/big"
	"slices"

	"rookery/solver"
	"rookery/solver/board"
	"rookery/solver/internal/naive"
)

var oneCore = solver.Options{Workers: 1}

func raceHeader(title string) { header(title, "work", "baseline", "its time", "ours", "ratio") }

func race(work, rival string, turns int, baseline, ours func()) {
	times := fastest(turns, baseline, ours)
	row(work, rival, ms(times[0]), ms(times[1]), fmt.Sprintf("%.1f", times[0].Seconds()/times[1].Seconds()))
}

func compare(samples []sample) {
	raceHeader("Against a baseline in the same run, native, in ms")
	p, placements := solver.Problem{Board: naive.Scatter(8, 8, 13, 0, 0), K: 8}, 0
	backtrack := func() { placements = naive.Count(p.Board, p.Piece, p.K) }
	race("count 8 rooks, 8x8, 20% walls", "backtracking", 3, backtrack, func() {
		check("the count", must(solver.Count(ctx, p, oneCore)), placements)
	})
	race("list them, reusing one slice", "backtracking", 3, backtrack, func() {
		check("the list", length(must(solver.PlacementsFrom(ctx, p, new(big.Int), solver.Options{ReusePlacement: true}))), placements)
	})
	race("list them, each in a new slice", "backtracking", 3, func() {
		var kept []board.Square
		naive.Visit(p.Board, p.Piece, p.K, func(squares []board.Square) { kept = slices.Clone(squares) })
		check("the last placement's size", len(kept), p.K)
	}, func() {
		check("the list", length(solver.Placements(ctx, p)), placements)
	})

	queens := solver.Problem{Board: must(board.New(14, 14)), Piece: board.Queen, K: 14}
	race("14 queens, one core", "textbook bitmasks", 3, func() { placements = naive.Queens(14) }, func() {
		check("14 queens", must(solver.Count(ctx, queens, oneCore)), placements)
	})

	s := samples[slices.IndexFunc(samples, func(s sample) bool { return s.Name == "walls-32-20" })]
	race(s.Name+", two workers", "one worker", 9, s.native(1), s.native(2))
	job := solver.Job{Problem: solver.Problem{Board: board.MustParse(s.text())}, Ask: solver.AskPolynomial}
	parts := [][]byte{nil, must(solver.RunShare(ctx, job, 1, 2, oneCore))}
	race(s.Name+", one of two shares, and Join", "one worker", 9, s.native(1), func() {
		parts[0] = must(solver.RunShare(ctx, job, 0, 2, oneCore))
		check(s.Name, must(solver.Join(job, parts)), s.Counts)
	})
}

func length(placements iter.Seq[solver.Placement]) (n int) {
	for range placements {
		n++
	}
	return n
}

// middle returns the placement halfway through the order.
func middle(p solver.Problem, o solver.Options) solver.Placement {
	count := must(solver.Count(ctx, p, o))
	return must(solver.Nth(ctx, p, count.Rsh(count, 1), o))
}

func timeQuestions() {
	header("The other questions, native, one core, in ms", "problem", "count", "heat map", "random", "middle placement", "most that fit")
	o := solver.Options{Workers: 1}
	for _, c := range []struct {
		piece          board.Piece
		k, side, walls int
	}{
		{board.Rook, 8, 8, 13}, {board.Bishop, 8, 8, 0}, {board.Queen, 6, 8, 0}, {board.King, 8, 8, 0}, {board.Knight, 16, 8, 0},
		{board.Rook, 20, 16, 26}, {board.Rook, 100, 32, 307},
	} {
		p := solver.Problem{Board: naive.Scatter(c.side, c.side, c.walls, 0, 0), Piece: c.piece, K: c.k}
		cells := []string{fmt.Sprintf("%d %vs, %dx%[3]d, %d walls", c.k, c.piece, c.side, c.walls)}
		for _, took := range fastest(2,
			func() { must(solver.Count(ctx, p, o)) },
			func() { must(solver.Heat(ctx, p, o)) },
			func() { must(solver.Random(ctx, p, 1, o)) },
			func() { middle(p, o) },
			func() { must(solver.Maximum(ctx, p, o)) },
		) {
			cells = append(cells, ms(took))
		}
		row(cells...)
	}
}
