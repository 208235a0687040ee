package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"

	"rookery/solver"
	"rookery/solver/notation"
	"rookery/solver/puzzle"
	"rookery/solver/puzzle/generate"
)

var puzzleVerb = verb{
	name:     "puzzle",
	operands: "KIND",
	prints:   "a link to a new puzzle of a kind: queens, starbattle, lightup, walled-queens, rooks or bishops",
	example: `
$ solve puzzle queens -size 6 -seed 1
http://127.0.0.1:8080/#v=2&mode=play&…`,
	flags: []anyFlag{puzzleSizeFlag, levelFlag, seedFlag, puzzleLimitFlag, siteFlag},
	run:   (*request).puzzle,
}

var rateVerb = verb{
	name:   "rate",
	prints: "a puzzle's number of solutions, and its level",
	example: `
$ solve puzzle queens -size 6 -seed 1 | solve rate
1 easy`,
	answer: (*request).rate,
	needsK: true,
}

var (
	puzzleSizeFlag  = newFlag("size", "N", "the side of the board (default 8, or 10 for starbattle)", parseSize)
	levelFlag       = newFlag("level", "NAME", "easy (the default), medium or hard", puzzle.ParseLevel)
	puzzleLimitFlag = newFlag("limit", "N", "make N puzzles", parseWhole)
)

// defaultSide is 8, which every kind has but Star Battle.
func defaultSide(kind puzzle.Kind) int {
	if kind == puzzle.StarBattle {
		return 10
	}
	return 8
}

// puzzle prints links, which the page opens and the other verbs read. Several come from successive seeds.
func (r *request) puzzle(ctx context.Context) error {
	if len(r.words) != 1 || len(r.command) > 0 {
		return fmt.Errorf("puzzle needs one kind, of %v, and reads no board", puzzle.Kinds())
	}
	kind, err := puzzle.ParseKind(r.words[0])
	if err != nil {
		return err
	}
	size := puzzleSizeFlag.value(r)
	if size.Rows() != size.Cols() {
		return errors.New("puzzles are square: give -size one side, such as 8")
	}
	count := uint64(1)
	if limit := puzzleLimitFlag.value(r); limit != nil {
		if !limit.IsUint64() {
			return errors.New("-limit must be below 2^64, the number of seeds")
		}
		count = limit.Uint64()
	}
	seed := seedFlag.or(r, rand.Uint64())
	if !r.has(seedFlag) {
		fmt.Fprintf(r.stderr, "solve: the seed is %d.\n", seed)
	}
	for i := range count {
		p, err := generate.New(ctx, kind, cmp.Or(size.Rows(), defaultSide(kind)), levelFlag.value(r), seed+i)
		if err != nil {
			return err
		}
		link := notation.Link{Mode: notation.Play, Board: p.Board, Piece: p.Piece, K: p.K, HasK: true}
		r.question = describeQuestion(link)
		r.question["seed"] = fmt.Sprint(seed + i)
		if err := r.print(reply{answer: siteFlag.or(r, defaultSite) + "#" + link.String()}); err != nil {
			return err
		}
	}
	return nil
}

// rate prints the number of solutions, and for one solution its level.
func (r *request) rate(ctx context.Context, p solver.Problem) error {
	_, level, settled := puzzle.Puzzle{Board: p.Board, Piece: p.Piece, K: p.K}.Rate()
	if settled {
		return r.print(reply{answer: fields{"1", level.String()}})
	}
	count, err := solver.Count(ctx, p, r.options)
	if err != nil {
		return err
	}
	return r.print(reply{answer: fields{count.String(), "unrated"}})
}
