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

// optimum returns the most safe pieces or the fewest guards on a seeded board,
// or what is known of them when the budget ends.
func optimum(piece board.Piece, goal board.Goal, side, percent int, seed uint64, budget time.Duration) (known solver.Bounds, proved bool) {
	p := solver.Problem{Board: naive.Scatter(side, side, side*side*percent/100, 0, seed).WithGoal(goal), Piece: piece}
	o := solver.Options{Time: budget, Bounds: func(b solver.Bounds) { known = b }}
	var placement solver.Placement
	var err error
	if goal == board.Safe {
		var most solver.Most
		most, err = solver.Maximum(ctx, p, o)
		placement = most.Placement
	} else {
		var fewest solver.Fewest
		fewest, err = solver.Minimum(ctx, p, o)
		placement = fewest.Placement
	}
	if _, open := errors.AsType[*solver.BudgetError](err); open {
		return known, false
	}
	check("the rules hold", naive.Valid(p.Board, piece, must(placement, err)), true)
	return solver.Bounds{Low: len(placement), High: len(placement), Placement: placement}, true
}

var optimumNames = map[board.Goal]string{board.Safe: "most", board.Guard: "fewest"}

// timeOptima times proofs on several boards of each kind, since their times vary widely.
func timeOptima() {
	const seeds = 5
	header(fmt.Sprintf("Proving the most and the fewest on %d boards of each kind, in ms", seeds), "question", "least", "median", "most")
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
			runs = append(runs, func() {
				_, proved := optimum(c.piece, c.goal, c.side, c.percent, seed, 0)
				check("proved", proved, true)
			})
		}
		times := slices.Sorted(slices.Values(fastest(1, runs...)))
		row(fmt.Sprintf("%s %s, %dx%[3]d, %d%% walls", optimumNames[c.goal], c.piece.Plural(), c.side, c.percent), ms(times[0]), ms(times[seeds/2]), ms(times[seeds-1]))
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
				for ; side < board.MaxSide; side += 4 {
					if _, proved := optimum(piece, goal, side+4, percent, 0, budget); !proved {
						break
					}
				}
				cells = append(cells, strconv.Itoa(side))
			}
			row(cells...)
		}
	}
}
