package solver

import (
	"math/big"

	"rookery/solver/internal/plan"
	"rookery/solver/internal/plan/tally"
	"rookery/solver/internal/plan/work"
)

// heatNeedsCount reports whether the pins' heat, which is the number of
// placements, must be counted. For one size it is the sum of all heat over that size.
func (z instance) heatNeedsCount() bool {
	oneSize := z.task.Low == z.task.High && z.task.Low > 0
	return len(z.Pins) > 0 && !oneSize
}

func offerHeat(c *work.Crew, z instance) *work.Plan {
	if z.heatNeedsCount() {
		return plan.TotalAndHeat(c, z.task)
	}
	return plan.Heat(c, z.task)
}

func heatMap(z instance, heat tally.Numbers) []*big.Int {
	cols := z.Board.Cols()
	squares := tally.Zeros(z.Board.Rows() * cols)
	if len(heat) == 0 {
		return squares
	}
	var count *big.Int
	if z.heatNeedsCount() {
		count, heat = heat[0], heat[1:]
	} else {
		count = heat.Total(0, z.task.Len()-1)
		count.Quo(count, big.NewInt(int64(max(z.task.Low, 1))))
	}
	for v, s := range z.task.Squares {
		ways := squares[s.Row*cols+s.Col]
		ways.Add(ways, heat.At(v))
	}
	for _, s := range z.SquaresOf(z.Pins) {
		squares[s.Row*cols+s.Col].Set(count)
	}
	return squares
}
