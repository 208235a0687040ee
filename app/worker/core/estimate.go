package core

import (
	"context"
	"errors"
	"math"
	"time"

	"rookery/app/internal/protocol"
	"rookery/app/worker"
	"rookery/solver"
)

// The page sharpens an estimate for this long, and looks for a random placement for this long by each method.
const sharpeningTime, drawingTime = 10 * time.Second, time.Second

func estimate(ctx context.Context, c *worker.Call, _ struct{}) (protocol.Estimates, error) {
	// A fixed seed gives everyone who opens a link the same figures.
	const seed = 1
	options := solver.Options{Memory: worker.SmallMemory, Time: sharpeningTime, Workers: 1}
	show := func(found solver.Estimates) { c.Partial(forPage(found)) }
	found, err := solver.Estimate(ctx, c.Problem, seed, options, show)
	return forPage(found), err
}

func forPage(found solver.Estimates) protocol.Estimates {
	log := func(x float64) float32 { return float32(max(x, protocol.NoPlacement)) }
	count := found.Count
	e := protocol.Estimates{
		Count:     protocol.Interval{Value: log(count.Value), Low: log(count.Low), High: log(count.High), Trusted: count.Trusted},
		HeatError: float32(found.HeatError),
	}
	for k, count := range found.Polynomial {
		if !count.Trusted || count.Value <= protocol.NoPlacement {
			continue
		}
		for len(e.Polynomial) < k {
			e.Polynomial = append(e.Polynomial, protocol.NoPlacement)
		}
		e.Polynomial = append(e.Polynomial, log(count.Value))
		e.PolynomialError = max(e.PolynomialError, float32(count.High-count.Value))
	}
	for _, row := range found.Heat {
		for _, share := range row {
			e.Heat = append(e.Heat, int(math.Round(share*protocol.HeatScale)))
		}
	}
	return e
}

func draw(ctx context.Context, c *worker.Call, seed uint32) (protocol.Drawn, error) {
	options := solver.Options{Memory: worker.SmallMemory, Time: drawingTime, Workers: 1}
	placement, err := solver.Random(ctx, c.Problem, uint64(seed), options)
	if _, refused := errors.AsType[*solver.BudgetError](err); refused {
		options.Time /= 2
		found, err := solver.Estimate(ctx, c.Problem, uint64(seed), options, nil)
		return protocol.Drawn{Placement: protocol.Squares(found.Placement), Found: found.Placement != nil}, err
	}
	if errors.Is(err, solver.ErrNoPlacement) {
		return protocol.Drawn{}, nil
	}
	return protocol.Drawn{Placement: protocol.Squares(placement), Found: true, Uniform: true}, err
}
