package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strconv"
	"time"

	"rookery/solver"
	"rookery/solver/board"
	"rookery/solver/table"
)

// sideAsK is the value of -k that puts n pieces on the n by n board.
const sideAsK = "n"

func (r *request) hits(ctx context.Context, p solver.Problem) error {
	forbidden, err := solver.Hits(ctx, p, r.options)
	return r.printRows(err, forbidden.Hits)
}

// table prints each row as it is found, and stops at the first that is beyond the budget.
func (r *request) table(ctx context.Context) error {
	t, err := r.tableAsked()
	if err != nil {
		return err
	}
	format, err := table.ParseFormat(cmp.Or(r.formatText, table.Formats()[0].Name))
	if err != nil {
		return err
	}
	for n := r.sides.First; n <= r.sides.Last; n++ {
		value, err := r.tableValue(ctx, t, n)
		if err != nil {
			if n > r.sides.First {
				fmt.Fprint(r.out, format.End())
			}
			return fmt.Errorf("the table stops at n = %d: %w", n, err)
		}
		if _, err := fmt.Fprint(r.out, format.Row(t, n == r.sides.First, n, value)); err != nil {
			return err
		}
	}
	_, err = fmt.Fprint(r.out, format.End())
	return err
}

func (r *request) tableAsked() (table.Table, error) {
	t := table.Table{Ask: cmp.Or(r.ask, table.Count), Piece: r.piece, Wrap: r.wrap, Goal: r.goal, K: r.k, KIsSide: r.kText == sideAsK}
	if t.Ask == table.Fewest && !r.given["goal"] {
		t.Goal = board.Guard
	}
	switch {
	case len(r.words)+len(r.command) > 0 || r.given["size"]:
		return t, errors.New("a table is of open boards, and reads none: give their sides with -n, such as -n 1..10")
	case !r.given["n"]:
		return t, errors.New("table needs the sides of the boards: add -n, such as -n 1..10")
	case t.Ask == table.Count && !r.given["k"]:
		return t, errors.New("a table of counts needs the number of pieces: add -k with a number, all, or n for the side")
	case t.Ask != table.Count && r.symmetry:
		return t, errors.New("-symmetry is for a table of counts")
	}
	return t, nil
}

func (r *request) tableValue(ctx context.Context, t table.Table, n int) (string, error) {
	bar := progressBar{out: r.notices, start: time.Now()}
	defer bar.clear()
	r.options.Progress = bar.show
	link := t.Row(n)
	p := solver.Problem{Board: link.Board, Piece: link.Piece, K: link.K}
	switch {
	case t.Ask == table.Most:
		most, err := solver.Maximum(ctx, p, r.options)
		return strconv.Itoa(len(most.Placement)), err
	case t.Ask == table.Fewest:
		fewest, err := solver.Minimum(ctx, p, r.options)
		return strconv.Itoa(len(fewest.Placement)), err
	case r.symmetry:
		classes, err := solver.Classes(ctx, p, r.options)
		return classes.String(), err
	}
	count, err := solver.Count(ctx, p, r.options)
	return count.String(), err
}
