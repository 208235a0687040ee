package main

import (
	"context"
	"errors"
	"math"
	"time"

	"rookery/solver"
	"rookery/solver/notation"
)

// A slow list is flushed this often. The clock is read for each of the first
// placements, and then once in so many.
const (
	flushInterval    = 100 * time.Millisecond
	placementsAtOnce = 64
)

const longSearch = 1500 * time.Millisecond

func (r *request) list(ctx context.Context, p solver.Problem) error {
	w, limit := notation.NewPlacementWriter(r.out, r.format), uint64(math.MaxUint64)
	if r.limit != nil && r.limit.IsUint64() {
		limit = r.limit.Uint64()
	}
	if limit == 0 {
		return w.Close()
	}
	from := solver.PlacementsFrom
	if r.symmetry {
		from = solver.RepresentativesFrom
	}
	options, start, warned := r.options, time.Now(), r.offset.Sign() > 0
	options.Progress = func(done float64) {
		if !warned && done < 1 && time.Since(start) > longSearch {
			r.notice(`finding the first placement in order is a long search; "solve max" gives a largest placement without that`)
			warned = true
		}
		r.options.Progress(done)
	}
	placements, err := from(ctx, p, r.offset, options)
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
