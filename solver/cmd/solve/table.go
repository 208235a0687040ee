package main

import (
	"context"
	"errors"
	"fmt"
	"strconv"

	"rookery/solver"
	"rookery/solver/board"
	"rookery/solver/notation"
	"rookery/solver/table"
)

var tableVerb = verb{
	name:   "table",
	prints: "a line for each board of a family, as in an OEIS b-file",
	example: `
$ solve table -n 4..8 -piece queen -k n -format oeis
2, 10, 4, 40, 92`,
	flags: []anyFlag{rangeFlag, askFlag, familyKFlag, tableFormatFlag, symmetryFlag, pieceFlag, wrapFlag, goalFlag},
	run:   (*request).table,
}

var (
	rangeFlag       = newFlag("n", "A..B", "the sides of the boards", table.ParseRange)
	askFlag         = newFlag("ask", "WHAT", "count (the default), max or min", table.ParseAsk)
	familyKFlag     = newFlag("k", "K", "the number of pieces, all, or n", asGiven)
	tableFormatFlag = newFlag("format", "NAME", "bfile (the default), csv, latex or oeis", table.ParseFormat)
)

// table prints each row as it is found, and stops at the first that is beyond the budget.
func (r *request) table(ctx context.Context) error {
	t, err := r.tableAsked()
	if err != nil {
		return err
	}
	format := tableFormatFlag.or(r, table.Formats()[0])
	sides := rangeFlag.value(r)
	for n := sides.First; n <= sides.Last; n++ {
		value, err := r.tableValue(ctx, t, n)
		if err != nil {
			if n > sides.First {
				fmt.Fprint(r.out, format.End())
			}
			return fmt.Errorf("the table stops at n = %d: %w", n, err)
		}
		if r.json {
			r.question = describeQuestion(t.Row(n))
			err = r.print(reply{answer: value, keys: object{"n": n}})
		} else {
			_, err = fmt.Fprint(r.out, format.Row(t, n == sides.First, n, value))
		}
		if err != nil {
			return err
		}
	}
	_, err = fmt.Fprint(r.out, format.End())
	return err
}

func (r *request) tableAsked() (table.Table, error) {
	t := table.Table{Ask: askFlag.or(r, table.Count), Piece: pieceFlag.value(r), Wrap: wrapFlag.value(r), Goal: goalFlag.value(r)}
	t.KIsSide = familyKFlag.value(r) == "n"
	if r.has(familyKFlag) && !t.KIsSide {
		k, err := notation.ParseK(familyKFlag.value(r))
		if err != nil {
			return t, err
		}
		t.K = k
	}
	if t.Ask == table.Fewest && !t.Goal.Guards() {
		t.Goal = board.Guard
	}
	switch {
	case len(r.words)+len(r.command) > 0:
		return t, errors.New("a table is of open boards, and reads none: give their sides with -n, such as -n 1..10")
	case !r.has(rangeFlag):
		return t, errors.New("table needs the sides of the boards: add -n, such as -n 1..10")
	case t.Ask == table.Count && !r.has(familyKFlag):
		return t, errors.New("a table of counts needs the number of pieces: add -k with a number, all, or n for the side")
	case t.Ask != table.Count && symmetryFlag.value(r):
		return t, errors.New("-symmetry is for a table of counts")
	}
	return t, nil
}

func (r *request) tableValue(ctx context.Context, t table.Table, n int) (string, error) {
	bar := newProgressBar(r.stderr)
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
	case symmetryFlag.value(r):
		classes, err := solver.Classes(ctx, p, r.options)
		return classes.String(), err
	}
	count, err := solver.Count(ctx, p, r.options)
	return count.String(), err
}
