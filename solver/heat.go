package solver

import (
	"math/big"

	"rookery/solver/internal/plan"
	"rookery/solver/internal/tally"
	"rookery/solver/internal/work"
)

// heatGivesCount reports whether each placement adds the same amount to the
// heat map, so that the pins' own heat needs no count.
func (z instance) heatGivesCount() bool { return z.low == z.high && z.low > 0 || len(z.pins) == 0 }

func offerHeat(c *work.Crew, z instance) *work.Plan {
	if z.heatGivesCount() {
		return plan.Heat(c, z.task())
	}
	return plan.TotalAndHeat(c, z.task())
}

func heatMap(j Job, z instance, heat tally.Numbers) []*big.Int {
	cols := j.Board.Cols()
	squares := tally.Zeros(j.Board.Rows() * cols)
	if len(heat) == 0 {
		return squares
	}
	count := heat[0]
	if z.heatGivesCount() {
		count = heat.Total(0, z.graph.Len()-1)
		count.Quo(count, big.NewInt(int64(max(z.low, 1))))
	} else {
		heat = heat[1:]
	}
	for v, s := range z.graph.Squares {
		squares[s.Row*cols+s.Col].Set(heat.At(v))
	}
	for _, s := range z.pins {
		squares[s.Row*cols+s.Col].Set(count)
	}
	return squares
}
