package zeroone

import "math"

// ascend raises the bound by the primal-dual hybrid gradient method. On a large
// board the simplex method needs many seconds, and its bound is poor until near
// the end. This comes close in a few hundred passes over the rows.
func (t *tree) ascend() {
	floats := func(n int) []float64 { return make([]float64, n) }
	x, ahead, reduced, columnStep := floats(t.columns), floats(t.columns), floats(t.columns), floats(t.columns)
	y, sum, rowStep := floats(len(t.rows)), floats(len(t.rows)), floats(len(t.rows))
	time := t.passTime()
	for i, row := range t.rows {
		for _, a := range row.terms {
			rowStep[i] += math.Abs(float64(a.times))
			columnStep[a.column] += math.Abs(float64(a.times))
		}
	}
	// The mean over a round is steadier than the last multipliers.
	for passes, last := 16, int64(math.MinInt64/2); !t.part.solved(); passes += passes / 2 {
		clear(sum)
		for range passes {
			for j := range x {
				if j < t.Len {
					reduced[j] += float64(t.itemCost())
				}
				next := clamp(x[j]-reduced[j]/(columnStep[j]+1e-9), float64(t.low[j]), float64(t.high[j]))
				x[j], ahead[j], reduced[j] = next, 2*next-x[j], 0
			}
			for i, row := range t.rows {
				value := 0.0
				for _, a := range row.terms {
					value += float64(a.times) * ahead[a.column]
				}
				step := 1 / rowStep[i]
				y[i] -= step * value
				y[i] += clamp(-y[i], step*float64(row.low), step*float64(row.high))
				for _, a := range row.terms {
					reduced[a.column] -= float64(a.times) * y[i]
				}
				sum[i] += y[i]
			}
			t.spend(time)
		}
		bound := t.weigh(t.itemCost(), func(i int) float64 { return sum[i] / float64(passes) })
		t.part.raise(ceiling(bound, t.worst()+1))
		if bound-last < unit/10 && bound-last > -unit/10 || passes > ascentPasses/2 {
			return
		}
		last = bound
	}
}

// An ascent takes up to about this many passes, so the simplex method first gets as long.
const ascentPasses = 1000

func (t *tree) passTime() float64 {
	steps := 10 * len(t.low)
	for _, row := range t.rows {
		steps += 2 * len(row.terms)
	}
	return stepTime * float64(steps)
}

func clamp(x, low, high float64) float64 {
	if x < low {
		return low
	} else if x > high {
		return high
	}
	return x
}
