package main

import (
	"errors"
	"strconv"
	"time"

	"rookery/solver"
	"rookery/solver/board"
	"rookery/solver/internal/naive"
)

// reachOfGoals grows each board until its count is refused. A sweep with needs
// may be accepted on trial, so each count runs to its end, on a small budget.
func reachOfGoals() {
	options := solver.Options{Time: time.Second, Memory: 128 << 20, Workers: 1}
	header("The largest side at which any number of pieces is counted within 1 s and 128 MB",
		"piece", "guard", "guard, 20% walls", "both", "both, 20% walls")
	for piece := board.Rook; piece <= board.Knight; piece++ {
		cells := []string{piece.String()}
		for _, goal := range []board.Goal{board.Guard, board.Both} {
			for _, percent := range []int{0, 20} {
				side := 4
				for ; side < board.MaxSide; side++ {
					b := naive.Scatter(side+1, side+1, (side+1)*(side+1)*percent/100, 0, 0).WithGoal(goal)
					_, err := solver.Count(ctx, solver.Problem{Board: b, Piece: piece, K: board.AnyK}, options)
					if _, refused := errors.AsType[*solver.BudgetError](err); refused {
						break
					}
					must(0, err)
				}
				cells = append(cells, strconv.Itoa(side))
			}
		}
		row(cells...)
	}
}
