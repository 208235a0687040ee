package simplex

import "math"

// A Status says why Solve stopped.
type Status int

// The ends of a solve.
const (
	Optimal    Status = iota
	Exceeded          // the objective passed the cutoff
	Infeasible        // see Ray for the proof
	Unfinished
)

const (
	primalTolerance = 1e-6
	dualTolerance   = 1e-9
	leastPivot      = 1e-7
)

// Solve makes up to the given number of pivots, and stops early if the
// objective, which only rises, passes cutoff.
func (p *Program) Solve(cutoff float64, pivots int) Status {
	defer p.spend(true)
	for p.ray = 0; ; pivots-- {
		if p.wasted > p.factorSteps && !p.marked {
			p.refresh()
		}
		if p.stale {
			p.settle()
		}
		if p.Objective() > cutoff {
			return Exceeded
		}
		r, excess := p.leaving()
		if r < 0 {
			return Optimal
		} else if pivots <= 0 {
			return Unfinished
		}
		clear(p.row)
		p.row[r] = 1
		p.inverse.solveRow(p.row)
		p.combineRows(p.pivotRow)
		q, flips := p.entering(excess)
		if q < 0 {
			p.ray = -math.Copysign(1, excess)
			return Infeasible
		}
		p.pivot(r, q, excess, flips)
		p.inverse.steps += 3*len(p.value) + 5*len(p.basis)
		p.wasted += 2 * (len(p.inverse.entries) - int(p.inverse.end(p.factored)))
		p.spend(false)
	}
}

// leaving returns the row whose variable is furthest out of bounds for its
// weight, or -1, and by how much it is too high.
func (p *Program) leaving() (row int, excess float64) {
	row = -1
	best := 0.0
	for i, j := range p.basis {
		out := p.value[j] - p.high[j]
		if out <= primalTolerance {
			if out = p.value[j] - p.low[j]; out >= -primalTolerance {
				continue
			}
		}
		if out*out > best*p.weight[j] {
			row, excess, best = i, out, out*out/p.weight[j]
		}
	}
	return row, excess
}

// A candidate is a variable whose reduced cost falls to 0 at some step.
type candidate struct {
	variable   int
	step, rate float64
}

// entering is Harris's ratio test. It passes over the variables that can go to
// their other bound without removing the whole excess, and returns them as flips.
func (p *Program) entering(excess float64) (q int, flips []candidate) {
	list, sign := p.candidates[:0], math.Copysign(1, excess)
	for j, a := range p.pivotRow {
		if a == 0 || p.basic[j] || p.low[j] == p.high[j] {
			continue
		}
		rate, d := sign*a, p.reduced[j]
		if p.value[j] != p.low[j] {
			rate, d = -rate, -d
		}
		if rate > leastPivot {
			list = append(list, candidate{j, d / rate, rate})
		}
	}
	p.candidates = list
	slope := math.Abs(excess)
	for passed := 0; passed < len(list); {
		limit := math.Inf(1)
		for _, c := range list[passed:] {
			if c.step < limit {
				limit = min(limit, c.step+dualTolerance/c.rate)
			}
		}
		end, largest := passed, 0.0
		for k := passed; k < len(list); k++ {
			if c := list[k]; !(c.step > limit) {
				if c.rate > largest {
					q, largest = c.variable, c.rate
				}
				slope -= c.rate * (p.high[c.variable] - p.low[c.variable])
				list[k], list[end] = list[end], c
				end++
			}
		}
		if p.inverse.steps += 3 * len(list); slope <= primalTolerance {
			return q, list[:passed]
		}
		passed = end
	}
	return -1, nil
}

// pivot replaces the basic variable of row r by q.
func (p *Program) pivot(r, q int, excess float64, flips []candidate) {
	clear(p.column)
	p.addColumn(p.column, q, 1)
	p.inverse.solve(p.column)
	pivot, out := p.column[r], p.basis[r]
	if math.Abs(pivot-p.pivotRow[q]) > 1e-4*math.Abs(pivot) {
		// The row and the column disagree, so the inverse has drifted.
		if p.wasted = p.factorSteps + 1; len(p.inverse.etas) > p.factored || math.Abs(pivot) < leastPivot {
			return
		}
	}
	p.flip(flips)

	step := p.reduced[q] / p.pivotRow[q]
	if step*excess > 0 {
		for j, a := range p.pivotRow {
			p.reduced[j] -= step * a
		}
	}
	p.reduced[q] = 0

	bound, weight := p.low[out], 0.0
	if excess > 0 {
		bound = p.high[out]
	}
	for i, x := range p.row {
		p.edge[i] = x
		weight += x * x
	}
	p.inverse.solve(p.edge)
	move := (p.value[out] - bound) / pivot
	for i, x := range p.column {
		if i == r || negligible(x) {
			continue
		}
		j, ratio := p.basis[i], x/pivot
		p.value[j] -= move * x
		if p.weight[j] += ratio * (ratio*weight - 2*p.edge[i]); !(p.weight[j] > 1e-4) {
			p.weight[j] = 1e-4
		}
		p.inverse.entries = append(p.inverse.entries, Entry{int32(i), x})
	}
	p.inverse.close(int32(r), pivot)
	p.value[q] += move
	p.value[out], p.weight[q] = bound, weight/(pivot*pivot)
	p.basis[r], p.basic[q], p.basic[out] = int32(q), true, false
}

// flip moves variables to their other bounds.
func (p *Program) flip(flips []candidate) {
	if len(flips) == 0 {
		return
	}
	clear(p.edge)
	for _, c := range flips {
		j := c.variable
		to := p.low[j] + p.high[j] - p.value[j]
		p.addColumn(p.edge, j, to-p.value[j])
		p.value[j] = to
	}
	p.inverse.solve(p.edge)
	for i, j := range p.basis {
		p.value[j] -= p.edge[i]
	}
}
