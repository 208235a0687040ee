package solver

import (
	"context"

	"rookery/solver/board"
	"rookery/solver/internal/plan"
	"rookery/solver/internal/plan/work"
)

// A Variety tells the setter of a puzzle whether it has no, one or many solutions.
type Variety struct {
	// Examples holds two different placements, or all if there are fewer.
	Examples []Placement
	// Differ lists squares that hold a piece in some placements, and none or another
	// kind in others, in row-major order. It has all of them if Complete is set,
	// and at least those on which the Examples differ.
	Differ   []board.Square
	Complete bool
}

// Survey finds whether p has no, one or many placements, and where they differ.
// It needs no count, so it answers for puzzles that are far beyond [Count].
func Survey(ctx context.Context, p Problem, o Options) (Variety, error) {
	variety := Variety{Complete: true}
	err := p.solve(ctx, o, "any number of pieces, or a board with more clues or pins", func(c *work.Crew, z instance) {
		if !z.possible {
			return
		}
		survey := plan.Survey(c, z.task)
		variety = Variety{Differ: z.squaresOf(survey.Varying.Members()), Complete: survey.Complete}
		for _, pieces := range survey.Examples {
			variety.Examples = append(variety.Examples, z.placement(pieces.Members()))
		}
	})
	if err != nil {
		return Variety{}, err
	}
	return variety, nil
}
