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
	defer p.report()
	p.raySign = 0
	for ; ; pivots-- {
		if p.updateSteps > p.factorSteps && !p.isMarked {
			p.refresh()
		}
		if p.isStale {
			p.computeValues()
		}
		if p.Objective() > cutoff {
			return Exceeded
		}
		r, excess := p.leaving()
		if r < 0 {
			return Optimal
		}
		if pivots <= 0 {
			return Unfinished
		}
		p.computePivotRow(r)
		q, flips := p.entering(excess)
		if q < 0 {
			p.raySign = -math.Copysign(1, excess)
			return Infeasible
		}
		p.pivot(r, q, excess, flips)
		p.inverse.steps += 3*len(p.value) + 5*len(p.basis)
		p.updateSteps += 2 * (len(p.inverse.entries) - int(p.inverse.end(p.factorEtas)))
		p.report()
	}
}

// leaving returns the row whose variable is furthest out of bounds for its
// weight, or -1, and by how much it is too high.
func (p *Program) leaving() (row int, excess float64) {
	row = -1
	best := 0.0
	for i, j := range p.basis {
		outside := p.value[j] - p.high[j]
		if outside <= primalTolerance {
			outside = p.value[j] - p.low[j]
			if outside >= -primalTolerance {
				continue
			}
		}
		if outside*outside > best*p.weight[j] {
			row, excess = i, outside
			best = outside * outside / p.weight[j]
		}
	}
	return row, excess
}

func (p *Program) computePivotRow(r int) {
	clear(p.row)
	p.row[r] = 1
	p.inverse.solveRow(p.row)
	p.combineRows(p.pivotRow)
}

// A candidate is a variable whose reduced cost falls to 0 at some step.
type candidate struct {
	variable   int
	step, rate float64
}

// entering is Harris's ratio test. It passes over the variables that can go to
// their other bound without removing the whole excess, and returns them as flips.
// It returns -1 if all of them together do not remove it.
func (p *Program) entering(excess float64) (q int, flips []candidate) {
	candidates := p.listCandidates(math.Copysign(1, excess))
	remaining := math.Abs(excess)
	for passed := 0; passed < len(candidates); {
		ties := nearestTies(candidates[passed:])
		p.inverse.steps += 3 * len(candidates)
		// Of those that are as good as tied, the largest pivot is the most stable.
		largest := 0.0
		for _, c := range ties {
			if c.rate > largest {
				q, largest = c.variable, c.rate
			}
			remaining -= c.rate * (p.high[c.variable] - p.low[c.variable])
		}
		if remaining <= primalTolerance {
			return q, candidates[:passed]
		}
		passed += len(ties)
	}
	return -1, nil
}

func (p *Program) listCandidates(sign float64) []candidate {
	candidates := p.candidates[:0]
	for j, a := range p.pivotRow {
		if a == 0 || p.isBasic[j] || p.low[j] == p.high[j] {
			continue
		}
		rate, reduced := sign*a, p.reduced[j]
		if p.value[j] != p.low[j] {
			rate, reduced = -rate, -reduced
		}
		if rate > leastPivot {
			candidates = append(candidates, candidate{j, reduced / rate, rate})
		}
	}
	p.candidates = candidates
	return candidates
}

// nearestTies moves to the front the candidates whose step is the least, within the tolerance, and returns them.
func nearestTies(candidates []candidate) []candidate {
	limit := math.Inf(1)
	for _, c := range candidates {
		if c.step < limit {
			limit = min(limit, c.step+dualTolerance/c.rate)
		}
	}
	ties := 0
	for k, c := range candidates {
		if !(c.step > limit) { // which takes a step that is not a number too, so that the test ends
			candidates[k], candidates[ties] = candidates[ties], c
			ties++
		}
	}
	return candidates[:ties]
}

// pivot replaces the basic variable of row r by q.
func (p *Program) pivot(r, q int, excess float64, flips []candidate) {
	clear(p.column)
	p.addColumn(p.column, q, 1)
	p.inverse.solve(p.column)
	pivot := p.column[r]
	// The pivot has been computed twice. If the two disagree, the inverse has drifted.
	if math.Abs(pivot-p.pivotRow[q]) > 1e-4*math.Abs(pivot) {
		p.updateSteps = p.factorSteps + 1
		refreshMayHelp := len(p.inverse.etas) > p.factorEtas
		if refreshMayHelp || math.Abs(pivot) < leastPivot {
			return
		}
	}
	p.flip(flips)
	p.updateReducedCosts(q, excess)

	leaving := p.basis[r]
	bound := p.low[leaving]
	if excess > 0 {
		bound = p.high[leaving]
	}
	move := (p.value[leaving] - bound) / pivot
	p.weight[q] = p.updateBasics(r, move)
	p.value[q] += move
	p.value[leaving] = bound
	p.basis[r] = int32(q)
	p.isBasic[q] = true
	p.isBasic[leaving] = false
}

func (p *Program) updateReducedCosts(q int, excess float64) {
	step := p.reduced[q] / p.pivotRow[q]
	// Within the tolerance a step can point the wrong way, and is then left out.
	if step*excess > 0 {
		reduced := p.reduced[:len(p.pivotRow)]
		for j, a := range p.pivotRow {
			reduced[j] -= step * a
		}
	}
	p.reduced[q] = 0
}

// Rounding errors could make a pricing weight 0 or less.
const leastWeight = 1e-4

// updateBasics follows a move of the entering variable with the other basic values,
// their weights and the inverse. It returns the entering variable's weight.
func (p *Program) updateBasics(r int, move float64) (weight float64) {
	pivot, squaredNorm := p.column[r], 0.0
	for i, x := range p.row {
		p.edge[i] = x
		squaredNorm += x * x
	}
	p.inverse.solve(p.edge)
	for i, x := range p.column {
		if i == r || isNegligible(x) {
			continue
		}
		j, ratio := p.basis[i], x/pivot
		p.value[j] -= move * x
		p.weight[j] += ratio * (ratio*squaredNorm - 2*p.edge[i])
		if !(p.weight[j] > leastWeight) {
			p.weight[j] = leastWeight
		}
		p.inverse.entries = append(p.inverse.entries, Entry{int32(i), x})
	}
	p.inverse.closeEta(int32(r), pivot)
	return squaredNorm / (pivot * pivot)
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
