// Package simplex solves sparse linear programs by the dual simplex method,
// with steepest-edge pricing and bound flipping.
//
// Every variable has two finite bounds, so every basis is dual feasible and a
// solve can go on from any other. A pivot costs three solves with a sparse LU
// factorisation of the basis, which is renewed when its updates have cost as much.
// The arithmetic is floating point: a caller that needs a proof checks the multipliers itself.
package simplex

import (
	"math"
	"slices"
)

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
	isStale bool // the basic values are out of date

	inverse     inverse
	factorer    *factorer
	factorEtas  int // the etas of the last factorisation
	factorSteps int // what that took
	updateSteps int // what the later etas have added to solves since

	isMarked   bool
	mark       state
	markedEtas int

	// Room for the vectors of one pivot.
	row        []float64 // the leaving row of the inverse
	pivotRow   []float64 // that times the matrix
	column     []float64 // the inverse times the entering column
	edge       []float64 // the inverse times row, for the pricing weights
	candidates []candidate
	raySign    float64 // with which row proves infeasibility, or 0

	meter   func(steps int)
	metered int
}

// A state is what a pivot changes, beside the inverse.
type state struct {
	basis          []int32 // the basic variable of each row
	isBasic        []bool
	value, reduced []float64
	weight         []float64 // for a basic variable, the squared norm of its row of the inverse
}

func (s *state) set(from *state) {
	s.basis = append(s.basis[:0], from.basis...)
	s.isBasic = append(s.isBasic[:0], from.isBasic...)
	s.value = append(s.value[:0], from.value...)
	s.reduced = append(s.reduced[:0], from.reduced...)
	s.weight = append(s.weight[:0], from.weight...)
}

// New returns a program with all bounds 0. meter is told of the work done, in
// steps of about one multiplication.
func New(cost []float64, rows [][]Entry, meter func(steps int)) *Program {
	columns, variables := len(cost), len(cost)+len(rows)
	p := &Program{
		columns:  columns,
		byRow:    make([][]Entry, len(rows)),
		byColumn: make([][]Entry, columns),
		cost:     cost,
		low:      make([]float64, variables),
		high:     make([]float64, variables),
		state: state{
			basis:   make([]int32, len(rows)),
			isBasic: make([]bool, variables),
			value:   make([]float64, variables),
			reduced: make([]float64, variables),
			weight:  make([]float64, variables),
		},
		isStale:  true,
		factorer: newFactorer(columns, len(rows)),
		row:      make([]float64, len(rows)),
		pivotRow: make([]float64, variables),
		column:   make([]float64, len(rows)),
		edge:     make([]float64, len(rows)),
		meter:    meter,
	}
	copy(p.reduced, cost)
	for i, row := range rows {
		p.setRow(i, row)
	}
	return p
}

// setRow stores a row, and makes its own variable basic.
func (p *Program) setRow(i int, row []Entry) {
	p.byRow[i] = slices.Clone(row)
	for k, a := range row {
		p.byRow[i][k].Value = -a.Value
		p.byColumn[a.Index] = append(p.byColumn[a.Index], Entry{int32(i), -a.Value})
	}
	own := p.columns + i
	p.basis[i] = int32(own)
	p.isBasic[own] = true
	p.weight[own] = 1
	p.inverse.steps += 20 * len(row)
}

// SetBounds confines variable j.
func (p *Program) SetBounds(j int, low, high float64) {
	p.low[j], p.high[j] = low, high
	staysPut := low == high && p.value[j] == low
	if !p.isBasic[j] && !staysPut {
		p.isStale = true
	}
}

// Value returns variable j as the last Solve left it.
func (p *Program) Value(j int) float64 { return p.value[j] }

// IsBasic reports whether variable j is in the basis.
func (p *Program) IsBasic(j int) bool { return p.isBasic[j] }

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
func (p *Program) Ray(i int) float64 { return p.raySign * p.row[i] }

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
	clear(p.isBasic)
	for i, b := range list {
		p.basis[i] = b.Variable
		p.isBasic[b.Variable] = true
		p.weight[b.Variable] = float64(b.Weight)
	}
	p.refresh()
}

// Mark remembers the solution, so that a few trial pivots can be undone cheaply.
func (p *Program) Mark() {
	p.mark.set(&p.state)
	p.isMarked = true
	p.markedEtas = len(p.inverse.etas)
}

// Undo returns to the mark. The caller has put the bounds back.
func (p *Program) Undo() {
	p.state, p.mark = p.mark, p.state
	p.inverse.truncate(p.markedEtas)
	p.inverse.steps += len(p.value)
	p.isMarked = false
	p.isStale = false
	p.raySign = 0
}

// refresh factors the basis and computes the reduced costs from it, which
// clears the rounding errors of the updates.
func (p *Program) refresh() {
	p.factor()
	for i, j := range p.basis {
		p.row[i] = 0
		if int(j) < p.columns {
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
	p.isStale = true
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

// computeValues puts each variable outside the basis on the bound that its reduced
// cost prefers, and solves for the others.
func (p *Program) computeValues() {
	clear(p.column)
	for j, d := range p.reduced {
		if p.isBasic[j] {
			continue
		}
		isIndifferent := math.Abs(d) <= 10*dualTolerance
		if isIndifferent && p.value[j] >= p.high[j] || !isIndifferent && d < 0 {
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
	p.isStale = false
}

// report tells the meter of the steps since the last time.
func (p *Program) report() {
	steps := p.inverse.steps - p.metered
	p.metered += steps
	p.meter(steps)
}
