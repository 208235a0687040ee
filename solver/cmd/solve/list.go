package main

import (
	"context"
	"errors"
	"io"
	"iter"
	"math"
	"math/big"
	"strings"
	"time"

	"rookery/solver"
	"rookery/solver/board"
	"rookery/solver/notation"
)

var listVerb = verb{
	name:   "list",
	prints: "the placements of K pieces, as JSON",
	example: `
$ solve list -size 2 -k 2
[[[0,0],[1,1]],[[0,1],[1,0]]]`,
	flags:   []anyFlag{offsetFlag, listLimitFlag, listFormatFlag, symmetryFlag},
	instead: `"solve max" gives a largest placement, without its number.`,
	answer:  (*request).list,
	needsK:  true,
}

var (
	offsetFlag     = newFlag("offset", "I", "skip the first I placements", parseWhole)
	listLimitFlag  = newFlag("limit", "N", "stop after N placements", parseWhole)
	listFormatFlag = newFlag("format", "NAME", "json (the default), jsonl or csv", parseListFormat)
)

func parseListFormat(text string) (notation.PlacementFormat, error) {
	formats := map[string]notation.PlacementFormat{"json": notation.JSON, "jsonl": notation.JSONLines, "csv": notation.CSV}
	format, known := formats[strings.ToLower(text)]
	if !known {
		return 0, errors.New("choose json, jsonl or csv")
	}
	return format, nil
}

func (r *request) list(ctx context.Context, p solver.Problem) error {
	format := listFormatFlag.or(r, notation.JSON)
	if r.json && format != notation.JSON {
		return errors.New("-json puts the list in an object, so it cannot have another -format")
	}
	limit := r.listLimit()
	placements, err := r.placements(ctx, p, limit)
	if err != nil {
		return err
	}
	var out io.Writer = r.out
	if r.json {
		out = r.beginObject()
	}
	w := notation.NewPlacementWriter(out, format).Mixed(p.Board.Mix())
	if format == notation.CSV && p.K == board.AnyK {
		w.UpTo(mostPiecesAtMost(ctx, p, r.options))
	}
	writePlacements(w, placements, limit)

	if ctx.Err() != nil && !r.json {
		_ = w.Flush() // the list stays open, so that no reader takes it for the whole
		return ctx.Err()
	}
	if err := w.Close(); err != nil {
		return err
	}
	if ctx.Err() != nil || !r.json {
		return ctx.Err()
	}
	return r.printObject(object{})
}

func (r *request) listLimit() uint64 {
	limit := listLimitFlag.value(r)
	if limit == nil || !limit.IsUint64() {
		return math.MaxUint64
	}
	r.question["limit"] = limit.String()
	return limit.Uint64()
}

// placements searches for the first placement of the list, unless none is wanted.
func (r *request) placements(ctx context.Context, p solver.Problem, limit uint64) (iter.Seq[solver.Placement], error) {
	from := solver.PlacementsFrom
	if r.asksForClasses() {
		from = solver.RepresentativesFrom
	}
	options := r.options
	offset := offsetFlag.or(r, new(big.Int))
	if offset.Sign() > 0 {
		r.question["offset"] = offset.String()
	} else {
		options.Progress = r.noticingLongSearch(options.Progress)
	}
	if limit == 0 {
		return func(func(solver.Placement) bool) {}, nil
	}
	return from(ctx, p, offset, options)
}

func (r *request) noticingLongSearch(progress func(float64)) func(float64) {
	const longSearch = 1500 * time.Millisecond
	start := time.Now()
	noticed := false
	return func(done float64) {
		if !noticed && done < 1 && time.Since(start) > longSearch {
			r.notice(`finding the first placement in order is a long search; "solve max" gives a largest placement without that`)
			noticed = true
		}
		progress(done)
	}
}

// mostPiecesAtMost sizes the header of a CSV list of every K. Where the most
// pieces are hard to find, a bound will do: it only adds empty columns.
func mostPiecesAtMost(ctx context.Context, p solver.Problem, o solver.Options) int {
	bound := len(p.Board.Find(board.Open)) + len(p.Board.Find(board.Pinned))
	o.Time = time.Second
	o.Progress = nil
	o.Bounds = func(b solver.Bounds) { bound = b.High }
	most, err := solver.Maximum(ctx, p, o)
	if err != nil {
		return bound
	}
	return len(most.Placement)
}

// writePlacements stops at the limit, or at an error, which w keeps.
func writePlacements(w *notation.PlacementWriter, placements iter.Seq[solver.Placement], limit uint64) {
	// A slow list must show as it comes, and a quick one cannot afford to read the clock each time.
	const flushInterval = 100 * time.Millisecond
	const batch = 64

	written := uint64(0)
	flushed := time.Now()
	for placement := range placements {
		err := w.Write(placement)
		written++
		isOverdue := written%batch == 0 && time.Since(flushed) > flushInterval
		if written < batch || isOverdue {
			err = w.Flush()
			flushed = time.Now()
		}
		if err != nil || written == limit {
			return
		}
	}
}
