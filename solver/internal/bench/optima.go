package main

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"time"

	"rookery/solver"
	"rookery/solver/board"
	"rookery/solver/internal/naive"
)

// isProved reports whether the most safe pieces, or the fewest guards, are proved on a seeded board within a budget.
func isProved(piece board.Piece, goal board.Goal, side, percent int, seed uint64, budget time.Duration) bool {
	p := solver.Problem{Board: walled(side, percent, seed).WithGoal(goal), Piece: piece, K: board.MostK}
	if goal == board.Guard {
		p.K = board.FewestK
	}
	best, err := solver.Optimum(ctx, p, solver.Options{Time: budget})
	if _, refused := errors.AsType[*solver.BudgetError](err); refused {
		return false
	}
	check("the rules hold", naive.Valid(p.Board, piece, must(best.Placement, err)), true)
	return true
}

var optimumNames = map[board.Goal]string{board.Safe: "most", board.Guard: "fewest"}

// timeOptima times proofs on several boards of each kind, since their times vary widely.
func timeOptima() {
	const seeds = 5
	title := fmt.Sprintf("Proving the most and the fewest on %d boards of each kind, in ms", seeds)
	header(title, "question", "least", "median", "most")
	for _, c := range []struct {
		goal          board.Goal
		piece         board.Piece
		side, percent int
	}{
		{board.Safe, board.Queen, 16, 10}, {board.Safe, board.Queen, 24, 30}, {board.Safe, board.King, 64, 30},
		{board.Guard, board.Rook, 40, 40}, {board.Guard, board.Queen, 20, 30}, {board.Guard, board.Queen, 28, 40},
	} {
		var runs []func()
		for seed := range uint64(seeds) {
			runs = append(runs, func() { check("proved", isProved(c.piece, c.goal, c.side, c.percent, seed, 0), true) })
		}
		times := slices.Sorted(slices.Values(fastest(1, runs...)))
		question := fmt.Sprintf("%s %s, %dx%[3]d, %d%% walls", optimumNames[c.goal], c.piece.Plural(), c.side, c.percent)
		row(question, ms(times[0]), ms(times[seeds/2]), ms(times[seeds-1]))
	}
}

// reachOfOptima enlarges a board until its optimum is not proved within a
// budget. No search is refused beforehand, so each cell runs to that end.
func reachOfOptima(budget time.Duration) {
	header(fmt.Sprintf("The side up to which the optimum is proved with %v of work, in steps of 4", budget),
		"question", "no walls", "10% walls", "30% walls")
	for _, goal := range []board.Goal{board.Safe, board.Guard} {
		for piece := board.Rook; piece <= board.Knight; piece++ {
			cells := []string{optimumNames[goal] + " " + piece.Plural()}
			for _, percent := range []int{0, 10, 30} {
				side := 0
				for side < board.MaxSide && isProved(piece, goal, side+4, percent, 0, budget) {
					side += 4
				}
				cells = append(cells, strconv.Itoa(side))
			}
			row(cells...)
		}
	}
}
