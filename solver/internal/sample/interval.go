package sample

import (
	"math"
	"slices"

	"rookery/solver/internal/bitset"
	"rookery/solver/internal/plan/work"
)

// An Interval holds natural logarithms. If it is Trusted, the count lies
// between Low and High 95 times in 100. If not, Value means nothing: High is a
// certain bound, and Low one that holds at least as often.
type Interval struct {
	Value, Low, High float64
	Trusted          bool
}

// HalfWidth returns the interval's reach as a part of its value, or infinity if it is not trusted.
func (i Interval) HalfWidth() float64 {
	if !i.Trusted {
		return math.Inf(1)
	}
	return math.Expm1(i.High - i.Value)
}

const (
	// Runs whose logarithms spread more than this have a mean that rests on
	// rare large ones, which they have probably not met.
	widestSpread = 0.6
	// Smaller populations can agree by missing the same rare placements.
	leastTrusted = 16
)

// interval summarises the runs' counts, from populations of the given size.
func interval(counts []float64, size int, ceiling float64) Interval {
	top := slices.Max(counts)
	if top == none {
		return Interval{none, none, ceiling, false}
	}
	ratios := make([]float64, len(counts))
	for i, count := range counts {
		ratios[i] = math.Exp(count - top)
	}
	mean, deviation := meanAndDeviation(ratios)
	value := top + math.Log(mean)
	if _, spread := meanAndDeviation(counts); !(spread <= widestSpread) || size < leastTrusted {
		// By Markov's inequality, an unbiased estimate is 20 times too large at most once in 20.
		return Interval{value, max(0, min(value-math.Log(20), ceiling)), ceiling, false}
	}
	// The runs may all agree only because no member met what is rarer than 3 in their number.
	reach := student*deviation/mean/math.Sqrt(runs) + 3/float64(runs*size)
	// Counts are skewed upward, so the interval is even in ratios, not in differences.
	return Interval{value, value - reach, value + reach, true}
}

func meanAndDeviation(values []float64) (mean, deviation float64) {
	for _, x := range values {
		mean += x / float64(len(values))
	}
	for _, x := range values {
		deviation += (x - mean) * (x - mean)
	}
	return mean, math.Sqrt(deviation / float64(len(values)-1))
}

// ceilings bounds the count of each of the task's sizes by the ways to choose
// squares from different groups, which are taken greedily.
func ceilings(c *work.Crew, t work.Task) []float64 {
	ways := slices.Repeat([]float64{none}, t.High+1)
	ways[0] = 0
	left, joining := bitset.Full(t.Len()), bitset.New(t.Len())
	for groups := 1; left.First() >= 0; groups++ {
		copy(joining, left)
		squares := 0.0
		for v := joining.First(); v >= 0; v = joining.First() {
			left.Remove(v)
			joining.And(t.Conflicts()[v])
			squares++
		}
		choices := math.Log(squares)
		for k := min(groups, t.High); k > 0; k-- {
			ways[k] = logSum(ways[k], ways[k-1]+choices)
		}
		c.Spend(40 * float64(min(groups, t.High)))
	}
	for k := range t.Low {
		ways[k] = none
	}
	return ways
}
