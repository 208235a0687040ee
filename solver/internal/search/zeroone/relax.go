package zeroone

import (
	"math"
	"math/rand/v2"
	"slices"

	"rookery/solver/internal/bitset"
	"rookery/solver/internal/search/simplex"
)

type term struct{ column, times int }

// A row is a sum of columns between two limits.
type row struct {
	terms     []term
	low, high int
}

// A relaxation is a model whose items may be fractions. Its variables are the
// items, then the number of items on each line, and then the sum of each row.
// All of them are integers in a real choice.
type relaxation struct {
	*Program
	columns   int
	rows      []row
	given     int   // the rows that are not cuts
	low, high []int // each variable's bounds at this node of the search
	lp        *simplex.Program
	spend     func(float64)

	reduced []int64 // each variable's reduced cost in the last bound, in units
	largest float64 // the largest multiplier with which a bound cannot overflow
}

// Multipliers are rounded to whole multiples of 1/unit.
const (
	unitBits = 24
	unit     = 1 << unitBits
)

// A shorter line saves too little to pay for its row.
const shortestLine = 8

// stepTime is the time of one step of the simplex method.
const stepTime = 2

func relax(m *Program, spend func(float64)) *relaxation {
	r := &relaxation{Program: m, columns: m.Len, spend: spend, low: make([]int, m.Len), high: slices.Repeat([]int{1}, m.Len)}
	var lines [][]int
	through, seen := make([][]int, m.Len), history{}
	for _, line := range m.Lines {
		if len(line) < shortestLine || !seen.isNew(line) {
			continue
		}
		r.rows = append(r.rows, row{terms: append(ones(line), term{r.columns, -1})})
		r.low, r.high = append(r.low, 0), append(r.high, len(line))
		through[line[0]], lines = append(through[line[0]], len(lines)), append(lines, line)
		r.columns++
	}
	times, members := make([]int, m.Len), bitset.New(m.Len)
	for _, g := range m.Groups {
		// A group is written as whole lines, corrected by single items.
		var terms []term
		for _, v := range g.Members {
			times[v] = 1
			members.Add(v)
		}
		for _, v := range g.Members {
			for _, k := range through[v] {
				saved := -1
				for _, u := range lines[k] {
					if !members.Has(u) {
						saved = 0
						break
					}
					saved += min(times[u], 1)*2 - 1
				}
				if saved > 0 {
					terms = append(terms, term{m.Len + k, 1})
					for _, u := range lines[k] {
						times[u]--
					}
				}
			}
		}
		for _, v := range g.Members {
			if members.Remove(v); times[v] != 0 {
				terms = append(terms, term{v, times[v]})
			}
		}
		if j := terms[0].column; len(terms) == 1 && g.Least <= r.high[j] && g.Most >= r.low[j] {
			r.low[j], r.high[j] = max(r.low[j], g.Least), min(r.high[j], g.Most)
		} else {
			r.rows = append(r.rows, row{terms, g.Least, g.Most})
		}
	}
	spend(30 * float64(m.size()))
	r.given = len(r.rows)
	r.load()
	return r
}

func ones(items []int) []term {
	terms := make([]term, len(items), len(items)+1)
	for i, v := range items {
		terms[i] = term{v, 1}
	}
	return terms
}

// load makes the linear program for the rows.
func (r *relaxation) load() {
	// Equal costs would make the simplex method stall. They are only lowered, so
	// an objective beyond the cutoff is beyond it at the true costs too.
	cost, random := make([]float64, r.columns), rand.New(rand.NewPCG(1, 1))
	for j := range cost {
		if cost[j] = -1e-6 * (1 + random.Float64()); j < r.Len {
			cost[j] += float64(r.itemCost())
		}
	}
	r.low, r.high = r.low[:r.columns], r.high[:r.columns]
	entries, mass := make([][]simplex.Entry, len(r.rows)), 1
	for i, row := range r.rows {
		entries[i] = make([]simplex.Entry, len(row.terms))
		for k, t := range row.terms {
			entries[i][k] = simplex.Entry{Index: int32(t.column), Value: float64(t.times)}
			mass += max(t.times, -t.times) * max(r.high[t.column], 1)
		}
		mass += max(row.high, -row.low)
		r.low, r.high = append(r.low, row.low), append(r.high, row.high)
	}
	r.largest, r.reduced = float64(1<<61/int64(mass)), make([]int64, len(r.low))
	r.lp = simplex.New(cost, entries, func(steps int) { r.spend(stepTime * float64(steps)) })
	for j := range r.low {
		r.confine(j, r.low[j], r.high[j])
	}
}

func (r *relaxation) confine(j, low, high int) {
	r.low[j], r.high[j] = low, high
	r.lp.SetBounds(j, float64(low), float64(high))
}

// solve runs the simplex method until it is clear that no choice costs target or less.
func (r *relaxation) solve(target, pivots int) simplex.Status {
	return r.lp.Solve(float64(target)+1e-3, pivots)
}

// impossible is the bound where no choice is left.
const impossible = math.MaxInt64 / 2

// bound returns, in units, a cost below that of every choice within the
// variables' bounds. It is exact whatever errors the simplex method made.
func (r *relaxation) bound(status simplex.Status) int64 {
	// At no cost, a positive bound is a contradiction.
	if status == simplex.Infeasible && r.weigh(0, r.lp.Ray) > 0 {
		return impossible
	}
	return r.weigh(r.itemCost(), r.lp.Multiplier)
}

// weigh is weak duality in integers. For any multipliers of the rows, the cost
// is the sum of each variable times its reduced cost, and each such product is
// least at one of the variable's bounds.
func (r *relaxation) weigh(cost int, multipliers func(row int) float64) (bound int64) {
	clear(r.reduced)
	for j := range r.Len {
		r.reduced[j] = int64(cost) * unit
	}
	steps := 3 * len(r.reduced)
	for i, row := range r.rows {
		y := unit * multipliers(i)
		if !(math.Abs(y) >= 1 && math.Abs(y) < r.largest) {
			continue
		}
		multiplier := int64(y)
		r.reduced[r.columns+i] = multiplier
		for _, t := range row.terms {
			r.reduced[t.column] -= multiplier * int64(t.times)
		}
		steps += len(row.terms)
	}
	for j, d := range r.reduced {
		bound += min(d*int64(r.low[j]), d*int64(r.high[j]))
	}
	r.spend(stepTime * float64(steps))
	return bound
}

// ceiling rounds a bound up to a whole cost, at most limit.
func ceiling(bound int64, limit int) int { return int(min(-(-bound >> unitBits), int64(limit))) }

// rounded returns the items that the relaxation holds more than half of.
func (r *relaxation) rounded() []int {
	choice := []int{}
	for v := range r.Len {
		if r.lp.Value(v) > 0.5 {
			choice = append(choice, v)
		}
	}
	return choice
}
