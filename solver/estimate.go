package solver

import (
	"context"
	"fmt"
	"math"
	"time"

	"rookery/solver/internal/plan/work"
	"rookery/solver/internal/sample"
	"rookery/solver/internal/search/optimum"
)

// An Interval is an estimate of a count, as logarithms to base 10, since counts
// pass the range of a float64. A count of 0 is negative infinity.
type Interval struct {
	// If Trusted, the count is about Value, and lies between Low and High 95 times in 100.
	// If not, sampling found too little, or its runs disagreed. Value then means
	// nothing, High is a certain bound, and Low holds at least 95 times in 100.
	Value, Low, High float64
	Trusted          bool
}

// String gives Value, Low and High to three digits, such as "5.46e131 5.21e131
// 5.71e131", with the ends rounded outward. An untrusted Value is "?".
func (i Interval) String() string {
	value := "?"
	if i.Trusted {
		value = scientific(i.Value, math.Round)
	}
	return value + " " + scientific(i.Low, math.Floor) + " " + scientific(i.High, math.Ceil)
}

func scientific(log10 float64, round func(float64) float64) string {
	if math.IsInf(log10, -1) {
		return "0"
	}
	exponent := math.Floor(log10)
	digits := round(math.Pow(10, log10-exponent+2))
	if digits >= 1000 {
		digits, exponent = 100, exponent+1
	}
	return fmt.Sprintf("%.2fe%d", digits/100, int(exponent))
}

// Estimates are what sampling says about a problem.
type Estimates struct {
	Count Interval
	// Polynomial has the count for each K as far as sampling came, if K is [board.AnyK].
	Polynomial []Interval
	// Heat has the part of the placements that use each square, by row and
	// column, if Count is trusted. A part is typically within HeatError of the truth.
	Heat      [][]float64
	HeatError float64
	// Placement is drawn almost uniformly. It is nil if sampling met none.
	Placement Placement
}

// Without a Time in the options, sampling aims for fine within quickTime, and else for rough within longTime.
const (
	fine, quickTime = 0.01, 1200 * time.Millisecond
	rough, longTime = 0.09, 16 * time.Second
)

// Estimate samples placements, on boards of any size. It sharpens its estimates
// until the count is within 1%, or o.Time is spent. Without o.Time it takes
// about a second, or up to sixteen while the count is not within 9%. If sharper
// is not nil, it is given each result on the way. The same seed and Time give
// the same result.
func Estimate(ctx context.Context, p Problem, seed uint64, o Options, sharper func(Estimates)) (result Estimates, err error) {
	limit := o.Time
	o.Time, o.Progress = math.MaxInt64, nil // the rounds keep to the limit themselves
	err = p.solve(ctx, o, "", func(c *work.Crew, z instance) {
		if z.possible {
			z.task.High = min(z.task.High, optimum.Bound(z.task.Graph))
		}
		if nothing := math.Inf(-1); !z.possible || z.task.High < z.task.Low {
			result = Estimates{Count: Interval{nothing, nothing, nothing, true}}
			return
		}
		sample.Estimate(c, z.task, seed, func(found sample.Result) float64 {
			if result = z.estimates(found); sharper != nil {
				sharper(result)
			}
			return allowance(found, limit, c.Spent())
		})
	})
	return result, err
}

// allowance returns the most work for the next round.
func allowance(last sample.Result, limit time.Duration, spent float64) float64 {
	left := func(total time.Duration) float64 { return float64(total)/slowdown() - spent }
	switch width := last.Total.HalfWidth(); {
	case width <= fine:
		return 0
	case limit > 0:
		return left(limit)
	case width <= rough:
		return left(quickTime)
	default:
		// The width falls with the root of the work. Aiming below rough saves a round that just misses it.
		return min(left(longTime), max(left(quickTime), 2*last.Work*(width/rough)*(width/rough)))
	}
}

// estimates puts the pins back.
func (z instance) estimates(found sample.Result) Estimates {
	decimal := func(i sample.Interval) Interval {
		return Interval{i.Value / math.Ln10, i.Low / math.Ln10, i.High / math.Ln10, i.Trusted}
	}
	e := Estimates{Count: decimal(found.Total), HeatError: found.HeatError}
	if nothing := math.Inf(-1); z.task.Low < z.task.High {
		for range z.Pins {
			e.Polynomial = append(e.Polynomial, Interval{nothing, nothing, nothing, true})
		}
		for _, count := range found.BySize {
			e.Polynomial = append(e.Polynomial, decimal(count))
		}
	}
	if found.Placement != nil {
		e.Placement = z.placement(found.Placement)
	}
	if b := z.Model.Board; found.Total.Trusted {
		for range b.Rows() {
			e.Heat = append(e.Heat, make([]float64, b.Cols()))
		}
		for v, s := range z.task.Squares {
			e.Heat[s.Row][s.Col] += found.Heat[v]
		}
		for _, s := range z.SquaresOf(z.Pins) {
			e.Heat[s.Row][s.Col] = 1
		}
	}
	return e
}
