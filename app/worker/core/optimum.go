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
	var placement solver.Placement
	var groups [][]board.Square
	if order.Fewest {
		var fewest solver.Fewest
		fewest, err = solver.Minimum(ctx, c.Problem, options)
		placement, groups, result.Witnesses = fewest.Placement, fewest.Crossing, fewest.Proof
	} else {
		var most solver.Most
		most, err = solver.Maximum(ctx, c.Problem, options)
		placement, groups = most.Placement, most.Proof
	}
	if errors.Is(err, solver.ErrNoPlacement) {
		return result, nil
	}
	result.Low, result.High, result.Placement = len(placement), len(placement), placed(placement)
	for _, group := range groups {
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
