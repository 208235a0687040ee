package main

import (
	"context"
	"errors"
	"fmt"
	"sort"
	"strconv"

	"rookery/solver"
	"rookery/solver/board"
	"rookery/solver/internal/naive"
)

// reach bisects for the largest square board that the default budget accepts.
func reach() {
	header("The largest side within the default budget, where K is the side",
		"piece", "walls", "count", "polynomial", "heat map", "random", "classes")
	questions := []func(solver.Problem) error{
		planned(solver.AskCount), planned(solver.AskPolynomial), planned(solver.AskHeat),
		begun(func(ctx context.Context, p solver.Problem, o solver.Options) (any, error) {
			return solver.Random(ctx, p, 1, o)
		}),
		planned(solver.AskClasses),
	}
	for piece := board.Rook; piece <= board.Knight; piece++ {
		for _, percent := range []int{0, 10, 30} {
			cells := []string{piece.String(), fmt.Sprintf("%d%%", percent)}
			for _, ask := range questions {
				cells = append(cells, strconv.Itoa(sort.Search(board.MaxSide, func(i int) bool {
					side := i + 1
					p := solver.Problem{Board: naive.Scatter(side, side, side*side*percent/100, 0, 0), Piece: piece, K: side}
					_, refused := errors.AsType[*solver.BudgetError](ask(p))
					return refused
				})))
			}
			row(cells...)
		}
	}
}

func planned(ask solver.Ask) func(solver.Problem) error {
	return func(p solver.Problem) error {
		_, err := solver.Split(ctx, solver.Job{Problem: p, Ask: ask}, solver.Options{})
		return err
	}
}

// begun stops a question as soon as it has been accepted and makes progress.
func begun[T any](ask func(context.Context, solver.Problem, solver.Options) (T, error)) func(solver.Problem) error {
	return func(p solver.Problem) error {
		ctx, cancel := context.WithCancel(ctx)
		defer cancel()
		_, err := ask(ctx, p, solver.Options{Progress: func(done float64) {
			if done > 0 {
				cancel()
			}
		}})
		return err
	}
}
