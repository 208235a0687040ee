package worker

import (
	"context"

	"rookery/app/internal/protocol"
	"rookery/solver"
)

func survey(ctx context.Context, c *call, _ struct{}) (protocol.Variety, error) {
	found, err := solver.Survey(ctx, c.problem, c.options())
	variety := protocol.Variety{Differ: found.Differ, Complete: found.Complete}
	for _, example := range found.Examples {
		variety.Examples = append(variety.Examples, protocol.Squares(example))
	}
	return variety, err
}
