package core

import (
	"context"

	"rookery/app/internal/protocol"
	"rookery/app/worker"
	"rookery/solver"
)

func survey(ctx context.Context, c *worker.Call, _ struct{}) (protocol.Variety, error) {
	found, err := solver.Survey(ctx, c.Problem, c.Options())
	variety := protocol.Variety{Differ: found.Differ, Complete: found.Complete}
	for _, example := range found.Examples {
		variety.Examples = append(variety.Examples, protocol.Squares(example))
	}
	return variety, err
}
