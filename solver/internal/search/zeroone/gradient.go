package zeroone

import "math"

// An ascent takes up to about this many passes over the rows.
const ascentPasses = 1000

// ascend raises the bound by the primal-dual hybrid gradient method. On a large
// board the simplex method needs many seconds, and its bound is poor until near
// the end. This comes close in a few hundred passes.
func (t *tree) ascend() {
	a, passTime := newAscent(t.relaxation), t.passTime()
	sums := make([]float64, len(t.rows))
	previous := int64(math.MinInt64 / 2)
	for passes := 16; !t.part.isSolved(); passes += passes / 2 {
		clear(sums)
		for range passes {
			a.stepValues()
			a.stepMultipliers(sums)
			t.spend(passTime)
		}
		// The mean over a round is steadier than the last multipliers.
		bound := t.dualBound(t.itemCost(), func(i int) float64 { return sums[i] / float64(passes) })
		t.part.raise(t.wholeCost(bound))
		hasSettled := max(bound-previous, previous-bound) < unit/10
		if hasSettled || passes > ascentPasses/2 {
			return
		}
		previous = bound
	}
}

func (r *relaxation) passTime() float64 {
	steps := 10 * len(r.low)
	for _, row := range r.rows {
		steps += 2 * len(row.terms)
	}
	return stepTime * float64(steps)
}

// An ascent is the state of the gradient method. Each step is divided by the size
// of its column or row, as Pock and Chambolle precondition it.
type ascent struct {
	*relaxation
	values, extrapolated []float64 // by column
	paid                 []float64 // what the multipliers pay for each column
	multipliers          []float64 // by row
	columnSize, rowSize  []float64
}

func newAscent(r *relaxation) *ascent {
	a := &ascent{
		relaxation:   r,
		values:       make([]float64, r.columns),
		extrapolated: make([]float64, r.columns),
		paid:         make([]float64, r.columns),
		multipliers:  make([]float64, len(r.rows)),
		columnSize:   make([]float64, r.columns),
		rowSize:      make([]float64, len(r.rows)),
	}
	for i, row := range r.rows {
		for _, t := range row.terms {
			a.rowSize[i] += math.Abs(float64(t.times))
			a.columnSize[t.column] += math.Abs(float64(t.times))
		}
	}
	return a
}

// stepValues moves each column against its reduced cost.
func (a *ascent) stepValues() {
	for j, old := range a.values {
		reduced := -a.paid[j]
		if j < a.Len {
			reduced += float64(a.itemCost())
		}
		value := clamp(old-reduced/(a.columnSize[j]+1e-9), float64(a.low[j]), float64(a.high[j]))
		a.values[j] = value
		a.extrapolated[j] = 2*value - old
	}
}

// stepMultipliers moves each by how far its row is beyond its limits, and adds it to sums.
func (a *ascent) stepMultipliers(sums []float64) {
	clear(a.paid)
	for i, row := range a.rows {
		value := 0.0
		for _, t := range row.terms {
			value += float64(t.times) * a.extrapolated[t.column]
		}
		step := 1 / a.rowSize[i]
		multiplier := a.multipliers[i] - step*value
		multiplier += clamp(-multiplier, step*float64(row.low), step*float64(row.high))
		for _, t := range row.terms {
			a.paid[t.column] += float64(t.times) * multiplier
		}
		a.multipliers[i] = multiplier
		sums[i] += multiplier
	}
}

// clamp is quicker than min and max, which must allow for values that are not numbers.
func clamp(x, low, high float64) float64 {
	if x < low {
		return low
	}
	if x > high {
		return high
	}
	return x
}
