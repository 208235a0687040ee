package solver

import (
	"context"

	"rookery/solver/board"
	"rookery/solver/internal/plan"
	"rookery/solver/internal/sat"
	"rookery/solver/internal/work"
)

// A Variety tells the setter of a puzzle whether it has no, one or many solutions.
type Variety struct {
	// Examples holds two different placements, or all if there are fewer.
	Examples []Placement
	// Differ lists squares that hold a piece in some placements and not in
	// others, in row-major order. It has all of them if Complete is set, and at
	// least those on which the Examples differ.
	Differ   []board.Square
	Complete bool
}

// Survey finds whether p has no, one or many placements, and where they differ.
// It counts nothing, so it answers for puzzles that are far beyond [Count].
func Survey(ctx context.Context, p Problem, o Options) (Variety, error) {
	z, err := p.prepare()
	if err != nil || z.impossible() {
		return Variety{Complete: err == nil}, err
	}
	var survey sat.Survey
	if err := o.run(ctx, "any number of pieces, or a board with more clues or pins", func(c *work.Crew) { survey = plan.Survey(c, z.task()) }); err != nil {
		return Variety{}, err
	}
	variety := Variety{Complete: survey.Complete}
	for _, pieces := range survey.Examples {
		variety.Examples = append(variety.Examples, z.placement(pieces.Members()))
	}
	for v := range survey.Varying.All() {
		variety.Differ = append(variety.Differ, z.graph.Squares[v])
	}
	return variety, nil
}
