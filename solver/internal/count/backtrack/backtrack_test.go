package backtrack

import (
	"math"
	"testing"

	"rookery/solver/board"
	"rookery/solver/internal/graph"
	"rookery/solver/internal/naive"
	"rookery/solver/internal/plan/work"
	"rookery/solver/model"
)

// Near the most that fit, nearly all of the work is in a few deep branches, which single random paths miss.
func TestTheEstimateHoldsNearTheMostPieces(t *testing.T) {
	nightrider, _ := board.ParsePiece("nightrider")
	for seed := range uint64(4) {
		g, _ := graph.New(model.New(naive.Scatter(10, 10, 10, 0, seed), nightrider))
		c := work.NewCrew(work.NewMeter(t.Context(), work.Cost{Time: 100 * work.Second}, nil), 1)
		plan := Count(c, work.OfSize(g, 24), math.Inf(1)).Best()
		before := c.Spent()
		plan.Run(c)
		if took := c.Spent() - before; took > 2*plan.Time || plan.Time > 2*took {
			t.Errorf("seed %d: estimated %.0f, and took %.0f", seed, plan.Time, took)
		}
	}
}
