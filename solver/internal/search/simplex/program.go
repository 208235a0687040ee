// Package simplex solves sparse linear programs by the dual simplex method,
// with steepest-edge pricing and bound flipping.
//
// Every variable has two finite bounds, so every basis is dual feasible and a
// solve can go on from any other. The arithmetic is floating point: a caller
// that needs a proof checks the multipliers itself.
package simplex

import "slices"

// An Entry is one coefficient of a row or column.
type Entry struct {
	Index int32
	Value float64
}

// A Program minimises a cost over variables between bounds. The columns come
// first. After them, each row has a variable that equals its sum.
type Program struct {
	columns         int
	byRow, byColumn [][]Entry // negated, so that a row's own variable has the coefficient 1
	cost            []float64
	low, high       []float64
	state
	stale bool // whether the basic values are out of date

	inverse               inverse
	factorer              *factorer
	factored, factorSteps int // the etas of the last factoring, and its steps
	wasted                int // the steps spent on later etas since

	marked     bool
	mark       state
	markedEtas int

	row, column, edge, pivotRow []float64
	candidates                  []candidate
	ray                         float64 // the sign with which row proves infeasibility, or 0

	meter   func(steps int)
	metered int
}

// A state is what a pivot changes, beside the inverse.
type state struct {
	basis          []int32 // the basic variable of each row
	basic          []bool
	value, reduced []float64
	weight         []float64 // for a basic variable, the squared norm of its row of the inverse
}

func (s *state) set(from *state) {
	s.basis, s.basic = append(s.basis[:0], from.basis...), append(s.basic[:0], from.basic...)
	s.value, s.reduced = append(s.value[:0], from.value...), append(s.reduced[:0], from.reduced...)
	s.weight = append(s.weight[:0], from.weight...)
}

// New returns a program with all bounds 0. meter is told of the work done, in
// steps of about one multiplication.
func New(cost []float64, rows [][]Entry, meter func(steps int)) *Program {
	n, m := len(cost), len(rows)
	floats := func(n int) []float64 { return make([]float64, n) }
	p := &Program{columns: n, byRow: make([][]Entry, m), byColumn: make([][]Entry, n), cost: cost, low: floats(n + m), high: floats(n + m),
		state:    state{make([]int32, m), make([]bool, n+m), floats(n + m), floats(n + m), floats(n + m)},
		factorer: newFactorer(n, m), row: floats(m), column: floats(m), edge: floats(m), pivotRow: floats(n + m), meter: meter, stale: true}
	copy(p.reduced, cost)
	for i, row := range rows {
		p.byRow[i] = slices.Clone(row)
		for k, a := range row {
			p.byRow[i][k].Value = -a.Value
			p.byColumn[a.Index] = append(p.byColumn[a.Index], Entry{int32(i), -a.Value})
		}
		p.basis[i], p.basic[n+i], p.weight[n+i] = int32(n+i), true, 1
		p.inverse.steps += 20 * len(row)
	}
	return p
}

// SetBounds confines variable j.
func (p *Program) SetBounds(j int, low, high float64) {
	p.low[j], p.high[j] = low, high
	if x := p.value[j]; !p.basic[j] && (x != low || low != high) {
		p.stale = true
	}
}

// Value returns variable j as the last Solve left it.
func (p *Program) Value(j int) float64 { return p.value[j] }

// IsBasic reports whether variable j is in the basis.
func (p *Program) IsBasic(j int) bool { return p.basic[j] }

// Objective returns the cost of the values. No feasible point costs less.
func (p *Program) Objective() (sum float64) {
	for j, c := range p.cost {
		sum += c * p.value[j]
	}
	return sum
}

// Multiplier returns the dual value of row i.
func (p *Program) Multiplier(i int) float64 { return p.reduced[p.columns+i] }

// Ray returns the rate at which a Multiplier can move without end, if the last
// Solve found the program infeasible.
func (p *Program) Ray(i int) float64 { return p.ray * p.row[i] }

// A Basic is a basic variable with its pricing weight.
type Basic struct {
	Variable int32
	Weight   float32
}

// Basis appends the basic variables to list.
func (p *Program) Basis(list []Basic) []Basic {
	for _, j := range p.basis {
		list = append(list, Basic{j, float32(p.weight[j])})
	}
	return list
}

// SetBasis makes the next Solve start from the given variables, one for each row.
func (p *Program) SetBasis(list []Basic) {
	clear(p.basic)
	for i, b := range list {
		p.basis[i], p.basic[b.Variable], p.weight[b.Variable] = b.Variable, true, float64(b.Weight)
	}
	p.refresh()
}

// Mark remembers the solution, so that a few trial pivots can be undone cheaply.
func (p *Program) Mark() {
	p.mark.set(&p.state)
	p.marked, p.markedEtas = true, len(p.inverse.etas)
}

// Undo returns to the mark. The caller has put the bounds back.
func (p *Program) Undo() {
	p.state, p.mark = p.mark, p.state
	p.inverse.truncate(p.markedEtas)
	p.inverse.steps += len(p.value)
	p.marked, p.stale, p.ray = false, false, 0
}

// refresh factors the basis and computes the reduced costs from it, which
// clears the rounding errors of the updates.
func (p *Program) refresh() {
	p.factor()
	for i, j := range p.basis {
		if p.row[i] = 0; int(j) < p.columns {
			p.row[i] = -p.cost[j]
		}
	}
	p.inverse.solveRow(p.row)
	p.combineRows(p.reduced)
	for j, c := range p.cost {
		p.reduced[j] += c
	}
	for _, j := range p.basis {
		p.reduced[j] = 0
	}
	p.stale = true
}

// combineRows sets sum to p.row times the matrix.
func (p *Program) combineRows(sum []float64) {
	clear(sum[:p.columns])
	copy(sum[p.columns:], p.row)
	for i, x := range p.row {
		if x != 0 {
			for _, a := range p.byRow[i] {
				sum[a.Index] += x * a.Value
			}
			p.inverse.steps += len(p.byRow[i])
		}
	}
}

// addColumn adds a multiple of variable j's column to v.
func (p *Program) addColumn(v []float64, j int, multiple float64) {
	if j >= p.columns {
		v[j-p.columns] += multiple
		return
	}
	for _, a := range p.byColumn[j] {
		v[a.Index] += multiple * a.Value
	}
	p.inverse.steps += len(p.byColumn[j])
}

// settle puts each variable outside the basis on the bound that its reduced
// cost prefers, and solves for the others.
func (p *Program) settle() {
	clear(p.column)
	for j, d := range p.reduced {
		if p.basic[j] {
			continue
		}
		if d < -10*dualTolerance || d <= 10*dualTolerance && p.value[j] >= p.high[j] {
			p.value[j] = p.high[j]
		} else {
			p.value[j] = p.low[j]
		}
		if p.value[j] != 0 {
			p.addColumn(p.column, j, -p.value[j])
		}
	}
	p.inverse.solve(p.column)
	for i, j := range p.basis {
		p.value[j] = p.column[i]
	}
	p.inverse.steps += 3 * len(p.value)
	p.stale = false
}

// The meter takes a lock, so it hears of work in batches of this many steps.
const batch = 100_000

func (p *Program) spend(all bool) {
	if steps := p.inverse.steps - p.metered; all || steps > batch {
		p.metered += steps
		p.meter(steps)
	}
}
