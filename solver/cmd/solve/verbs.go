package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"math/big"
	"time"

	"rookery/solver"
	"rookery/solver/board"
	"rookery/solver/notation"
)

// answer prints the verb's answer for one board.
func (r *request) answer(ctx context.Context, link notation.Link, out, notices io.Writer) error {
	p := solver.Problem{Board: link.Board, Piece: link.Piece, K: link.K}
	if r.given["piece"] {
		p.Piece = r.piece
	}
	if r.given["k"] {
		p.K = r.k
	}
	switch r.verb {
	case "board":
		_, err := fmt.Fprintln(out, p.Board)
		return err
	case "captures":
		return r.captures(p.Board, out)
	case "poly":
		counts, err := solver.Polynomial(ctx, p, r.options)
		if len(counts) == 0 {
			counts = []*big.Int{new(big.Int)}
		}
		return printRows(out, err, counts)
	case "max":
		most, err := solver.Maximum(ctx, p, r.options)
		if err == nil || errors.Is(err, solver.ErrNoPlacement) {
			fmt.Fprintln(out, len(most.Placement))
		}
		return printPlacement(out, notices, most.Placement, err)
	}
	if !r.given["k"] && !link.HasK {
		return fmt.Errorf("%s needs the number of pieces, K, and the input gives none: add -k", r.verb)
	}
	switch r.verb {
	case "list":
		return r.list(ctx, p, out)
	case "heat":
		rows, err := solver.Heat(ctx, p, r.options)
		return printRows(out, err, rows...)
	case "random":
		placement, err := solver.Random(ctx, p, r.seed, r.options)
		return printPlacement(out, notices, placement, err)
	}
	count := solver.Count
	if r.symmetry {
		count = solver.Classes
	}
	n, err := count(ctx, p, r.options)
	return printRows(out, err, []*big.Int{n})
}

// printRows prints a line for each row, unless the solver gave an error.
func printRows(out io.Writer, err error, rows ...[]*big.Int) error {
	for i := 0; i < len(rows) && err == nil; i++ {
		var line []byte
		for _, n := range rows[i] {
			line = append(n.Append(line, 10), ' ')
		}
		line[len(line)-1] = '\n'
		_, err = out.Write(line)
	}
	return err
}

// printPlacement prints a placement as JSON, or null if the solver found that there is none.
func printPlacement(out, notices io.Writer, placement solver.Placement, err error) error {
	if errors.Is(err, solver.ErrNoPlacement) {
		fmt.Fprintln(notices, "solve: notice: there is no placement.")
		_, err = fmt.Fprintln(out, "null")
	} else if err == nil {
		w := notation.NewPlacementWriter(out, notation.JSONLines)
		err = errors.Join(w.Write(placement), w.Close())
	}
	return err
}

func (r *request) captures(b board.Board, out io.Writer) (err error) {
	from := r.from
	if !r.given["from"] {
		if from, err = solver.WhiteRook(b); err != nil {
			return fmt.Errorf("%w: choose a piece with -from R,C", err)
		}
	}
	n, err := solver.Captures(b, from)
	return printRows(out, err, []*big.Int{big.NewInt(int64(n))})
}

// A slow list is flushed this often. The clock is read for each of the first
// placements, and then once in so many.
const (
	flushInterval    = 100 * time.Millisecond
	placementsAtOnce = 64
)

func (r *request) list(ctx context.Context, p solver.Problem, out io.Writer) error {
	w, limit := notation.NewPlacementWriter(out, r.format), uint64(math.MaxUint64)
	if r.limit != nil && r.limit.IsUint64() {
		limit = r.limit.Uint64()
	}
	if limit == 0 {
		return w.Close()
	}
	placements, err := solver.PlacementsFrom(ctx, p, r.offset, r.options)
	if err != nil {
		return err
	}
	written, flushed := uint64(0), time.Now()
	for placement := range placements {
		err = w.Write(placement)
		if written++; written < placementsAtOnce || written%placementsAtOnce == 0 && time.Since(flushed) > flushInterval {
			err, flushed = w.Flush(), time.Now()
		}
		if err != nil || written == limit {
			break
		}
	}
	if ctx.Err() != nil {
		// The list stays open, so that no reader takes it for the whole.
		return errors.Join(ctx.Err(), w.Flush())
	}
	return w.Close()
}
