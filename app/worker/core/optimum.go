package core

import (
	"context"
	"errors"
	"time"

	"rookery/app/internal/protocol"
	"rookery/app/worker"
	"rookery/solver"
	"rookery/solver/board"
)

const briefSearch = 3 * time.Second

func optimum(ctx context.Context, c *worker.Call, order protocol.OptimumOrder) (result protocol.Bounds, err error) {
	options := c.Options()
	if order.Brief && !c.Forced {
		options.Time = briefSearch
	}
	options.Bounds = func(b solver.Bounds) {
		c.Partial(protocol.Bounds{Low: b.Low, High: b.High, Placement: placed(b.Placement)})
	}
	problem := c.Problem
	problem.K = board.MostK
	if order.Fewest {
		problem.K = board.FewestK
	}
	best, err := solver.Optimum(ctx, problem, options)
	if errors.Is(err, solver.ErrNoPlacement) {
		return result, nil
	}
	size := len(best.Placement)
	result = protocol.Bounds{Low: size, High: size, Placement: placed(best.Placement), Witnesses: best.Witnesses}
	for _, group := range best.Groups {
		result.Groups = append(result.Groups, group)
	}
	return result, err
}

// placed keeps the empty placement apart from none.
func placed(placement solver.Placement) *protocol.Squares {
	if placement == nil {
		return nil
	}
	return (*protocol.Squares)(&placement)
}
