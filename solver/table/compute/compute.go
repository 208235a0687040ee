// Package compute answers a table's rows, and shares the cores among them.
//
// Most tables begin with many quick rows, which one core each does best, and end
// with long ones, which the solver splits by itself. So rows are tried side by side
// on a part of the budget each, until one does not fit. From there on each row in
// turn has all the cores and the whole budget.
package compute

import (
	"cmp"
	"context"
	"errors"
	"iter"
	"math/big"
	"runtime"
	"strconv"
	"sync"
	"time"

	"rookery/solver"
	"rookery/solver/board"
	"rookery/solver/notation"
	"rookery/solver/table"
)

// quickRow is the most work for a row on one core. A longer one repays splitting.
const quickRow = time.Second

// Rows visits a table's rows in order. The budget in o holds for each row, and
// its memory for all that run at once. If a row fails, the last pair holds its N
// and the cause. A fault in the family comes before any row.
func Rows(ctx context.Context, t table.Table, o solver.Options) iter.Seq2[table.Row, error] {
	return func(yield func(table.Row, error) bool) {
		problems, err := t.Problems()
		if err != nil {
			yield(table.Row{N: t.First + len(problems)}, err)
			return
		}
		done := 0
		for values := range sideBySide(ctx, t, problems, o) {
			if !yield(table.Row{N: t.First + done, Values: values}, nil) {
				return
			}
			done++
		}
		for ; done < len(problems); done++ {
			row := table.Row{N: t.First + done}
			row.Values, err = answer(ctx, t, problems[done], o)
			if err != nil {
				yield(row, err)
				return
			}
			if !yield(row, nil) {
				return
			}
		}
	}
}

// sideBySide visits the answers to the first problems, as far as they are quick.
func sideBySide(ctx context.Context, t table.Table, problems []notation.Link, o solver.Options) iter.Seq[[]string] {
	return func(yield func([]string) bool) {
		workers := min(cmp.Or(o.Workers, runtime.GOMAXPROCS(0)), runtime.GOMAXPROCS(0), len(problems))
		if workers < 2 {
			return
		}
		part := solver.Options{
			Workers: 1,
			Time:    min(cmp.Or(o.Time, quickRow), quickRow),
			Memory:  max(1, cmp.Or(o.Memory, solver.DefaultMemory)/int64(workers)),
		}
		todo := make(chan int, len(problems))
		answers := make([]chan []string, len(problems)) // closed without a value for a row that is not quick
		for i := range problems {
			todo <- i
			answers[i] = make(chan []string, 1)
		}
		close(todo)

		var running sync.WaitGroup
		defer running.Wait() // their memory is free before a row takes it all
		ctx, stop := context.WithCancel(ctx)
		defer stop()
		for range workers {
			running.Go(func() {
				for i := range todo {
					values, err := answer(ctx, t, problems[i], part)
					if err != nil {
						close(answers[i])
						return
					}
					answers[i] <- values
				}
			})
		}
		for _, next := range answers {
			values, isQuick := <-next
			if !isQuick || !yield(values) {
				return
			}
		}
	}
}

// answer returns the values of one row. Where there is no placement at all, that is a lone 0.
func answer(ctx context.Context, t table.Table, link notation.Link, o solver.Options) ([]string, error) {
	p := solver.Problem{Board: link.Board, Piece: link.Piece, K: link.K}
	switch {
	case t.Ask == table.Most:
		return bestK(ctx, p, board.MostK, o)
	case t.Ask == table.Fewest:
		return bestK(ctx, p, board.FewestK, o)
	case t.Ask == table.Polynomial && t.Classes:
		classes, err := solver.ClassPolynomial(ctx, p, o)
		return decimals(classes...), err
	case t.Ask == table.Polynomial:
		counts, err := solver.Polynomial(ctx, p, o)
		return decimals(counts...), err
	case t.Classes:
		classes, err := solver.Classes(ctx, p, o)
		return decimals(classes), err
	}
	count, err := solver.Count(ctx, p, o)
	return decimals(count), err
}

// bestK returns the number that k, which is [board.MostK] or [board.FewestK], stands for.
func bestK(ctx context.Context, p solver.Problem, k int, o solver.Options) ([]string, error) {
	p.K = k
	best, err := solver.Optimum(ctx, p, o)
	if err != nil && !errors.Is(err, solver.ErrNoPlacement) {
		return nil, err
	}
	return []string{strconv.Itoa(len(best.Placement))}, nil
}

func decimals(numbers ...*big.Int) []string {
	if len(numbers) == 0 {
		return []string{"0"}
	}
	texts := make([]string, len(numbers))
	for i, n := range numbers {
		texts[i] = n.String()
	}
	return texts
}
