package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"rookery/solver"
	"rookery/solver/notation"
	"rookery/solver/puzzle"
	"rookery/solver/puzzle/generate"
)

// defaultPuzzleSide is one that every kind has.
const defaultPuzzleSide = 8

// puzzle prints links, which the page opens and the other verbs read. Several come from successive seeds.
func (r *request) puzzle(ctx context.Context) error {
	if len(r.words) != 1 || len(r.command) > 0 {
		return fmt.Errorf("puzzle needs one kind, of %v, and reads no board", puzzle.Kinds())
	}
	kind, err := puzzle.ParseKind(r.words[0])
	if err != nil {
		return err
	}
	for _, flag := range []string{"k", "piece", "wrap", "goal"} {
		if r.given[flag] {
			return fmt.Errorf("the kind of puzzle sets the rules, so leave out -%s", flag)
		}
	}
	if r.size.Rows() != r.size.Cols() {
		return errors.New("puzzles are square: give -size one side, such as 8")
	}
	count := uint64(1)
	if r.limit != nil {
		if count = r.limit.Uint64(); !r.limit.IsUint64() {
			return errors.New("-limit must be below 2^64, the number of seeds")
		}
	}
	if !r.given["seed"] {
		fmt.Fprintf(r.notices, "solve: the seed is %d.\n", r.seed)
	}
	for i := range count {
		p, err := generate.New(ctx, kind, cmp.Or(r.size.Rows(), defaultPuzzleSide), r.level, r.seed+i)
		if err != nil {
			return err
		}
		link := notation.Link{Mode: notation.Play, Board: p.Board, Piece: p.Piece, K: p.K, HasK: true}
		if _, err := fmt.Fprintf(r.out, "%s#%s\n", cmp.Or(r.site, defaultSite), link); err != nil {
			return err
		}
	}
	return nil
}

// rate prints the number of solutions, and for one solution its level.
func (r *request) rate(ctx context.Context, p solver.Problem) error {
	if _, level, ok := (puzzle.Puzzle{Board: p.Board, Piece: p.Piece, K: p.K}).Rate(); ok {
		fmt.Fprintln(r.out, 1, level)
		return nil
	}
	count, err := solver.Count(ctx, p, r.options)
	if err == nil {
		fmt.Fprintln(r.out, count, "unrated")
	}
	return err
}
