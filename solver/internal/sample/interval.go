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
	// Student's t for 95% with one degree of freedom fewer than runs.
	student = 2.131
	// Up to this standard deviation of the runs' logarithms, their mean is about normal.
	normalSpread = 0.6
	// Up to this one they are taken to be log-normal. Beyond it the mean rests on rare large runs, of which they say too little.
	widestSpread = 2
	// Smaller populations can agree by missing the same rare placements.
	leastTrusted = 16
)

// interval summarises the runs' counts, from populations of so many members.
func interval(counts []float64, members int, ceiling float64) Interval {
	top := slices.Max(counts)
	if top == none {
		return Interval{Value: none, Low: none, High: ceiling}
	}
	ratios := make([]float64, len(counts))
	for i, count := range counts {
		ratios[i] = math.Exp(count - top)
	}
	mean, deviation := meanAndDeviation(ratios)
	value := top + math.Log(mean)
	centre, spread := meanAndDeviation(counts) // the spread is not a number if a run found nothing
	if !(spread <= widestSpread) || members < leastTrusted {
		// By Markov's inequality, an unbiased estimate is 20 times too large at most once in 20.
		return Interval{Value: value, Low: max(0, min(value-math.Log(20), ceiling)), High: ceiling}
	}
	// The runs may all agree only because no member met what is rarer than 3 in their number.
	reach := student*deviation/mean/math.Sqrt(runs) + 3/float64(runs*members)
	// Counts are skewed upward, so the interval is even in ratios, not in differences.
	i := Interval{Value: value, Low: value - reach, High: value + reach, Trusted: true}
	if spread > normalSpread {
		low, high := logNormalInterval(centre, spread)
		i.Low, i.High = min(i.Low, low), max(i.High, high)
	}
	return i
}

// logNormalInterval is Cox's interval for the logarithm of a log-normal mean. A
// run's count is a product of many noisy ratios, so its logarithm is nearly normal.
func logNormalInterval(centre, spread float64) (low, high float64) {
	variance := spread * spread
	logMean := centre + variance/2
	reach := student * math.Sqrt(variance/runs+variance*variance/(2*(runs-1)))
	return logMean - reach, logMean + reach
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

// ceilings bounds the count of each number of items by the ways to choose vertices
// from different cliques. Those are the coefficients of the product of 1 + size × x
// over the cliques, and that of x^k is at most the product over x^k, for any x.
func (s *space) ceilings(c *work.Crew) []float64 {
	cliquesOfSize, cliques := s.cliqueSizes()
	ceilings := slices.Repeat([]float64{math.Inf(1)}, s.high+1)
	const reach, step = 12, 0.125 // of the logarithms of x that are tried
	for logX := -float64(reach); logX <= reach; logX += step {
		logProduct := 0.0
		for size, n := range cliquesOfSize {
			if n > 0 {
				logProduct += float64(n) * math.Log1p(float64(size)*math.Exp(logX))
			}
		}
		for items := range ceilings {
			ceilings[items] = min(ceilings[items], logProduct-float64(s.pieces(items))*logX)
		}
	}
	for items := range ceilings {
		if s.pieces(items) > cliques {
			ceilings[items] = none
		}
	}
	c.Spend(2 * reach / step * float64(2*len(ceilings)+len(cliquesOfSize)))
	return ceilings
}

// cliqueSizes covers the vertices greedily, and returns how many cliques have each size, and how many there are.
func (s *space) cliqueSizes() (ofSize []int, cliques int) {
	g := s.graph
	ofSize = make([]int, g.Len()+1)
	uncovered, joining := g.All(), bitset.New(g.Len())
	for ; uncovered.First() >= 0; cliques++ {
		copy(joining, uncovered)
		size := 0
		for v := joining.First(); v >= 0; v = joining.First() {
			uncovered.Remove(v)
			joining.And(g.Conflicts()[v])
			size++
		}
		ofSize[size]++
	}
	return ofSize, cliques
}
