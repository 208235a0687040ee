package zeroone

import (
	"math"
	"math/rand/v2"
	"slices"

	"rookery/solver/internal/bitset"
	"rookery/solver/internal/search/simplex"
	"rookery/solver/model"
)

// A term is a whole multiple of a column.
type term struct{ column, times int }

// A row is a sum of terms between two limits.
type row struct {
	terms     []term
	low, high int
}

// A relaxation is a program whose items may be fractions. Its variables are the
// columns, which are the items and then the number of items on each long line,
// and after those the sum of each row. All of them are integers in a real choice.
type relaxation struct {
	*Program
	columns   int
	rows      []row
	given     int   // the rows that are not cuts, which come first
	low, high []int // each variable's bounds at this node of the search
	lp        *simplex.Program
	spend     func(time float64)

	reduced           []int64 // each variable's reduced cost in the last bound, in units
	largestMultiplier float64 // with which a bound cannot overflow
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

func relax(p *Program, spend func(time float64)) *relaxation {
	r := &relaxation{Program: p, columns: p.Len, spend: spend}
	r.low, r.high = make([]int, p.Len), slices.Repeat([]int{1}, p.Len)
	writer := r.addLines()
	for _, g := range p.Groups {
		r.addGroup(g, writer.termsOf(g.Members))
		spend(30 * float64(len(g.Members)))
	}
	r.given = len(r.rows)
	r.load()
	return r
}

// addLines gives each long line a column, and a row that makes it the sum of its items.
func (r *relaxation) addLines() *rowWriter {
	w := &rowWriter{startingAt: make([][]line, r.Len), times: make([]int, r.Len), members: bitset.New(r.Len)}
	seen := listSet{}
	for _, items := range r.Lines {
		if len(items) < shortestLine || !seen.add(items) {
			continue
		}
		r.rows = append(r.rows, row{terms: append(ones(items), term{r.columns, -1})})
		r.low = append(r.low, 0)
		r.high = append(r.high, len(items))
		w.startingAt[items[0]] = append(w.startingAt[items[0]], line{items, r.columns})
		r.columns++
	}
	return w
}

// addGroup adds a row, or for a group that is one column only narrows that.
func (r *relaxation) addGroup(g model.Group, terms []term) {
	most := min(g.Most, len(g.Members))
	j := terms[0].column
	if len(terms) == 1 && g.Least <= r.high[j] && most >= r.low[j] {
		r.low[j] = max(r.low[j], g.Least)
		r.high[j] = min(r.high[j], most)
		return
	}
	r.rows = append(r.rows, row{terms, g.Least, most})
}

func ones(items []int) []term {
	terms := make([]term, len(items), len(items)+1)
	for i, v := range items {
		terms[i] = term{v, 1}
	}
	return terms
}

type line struct {
	items  []int
	column int
}

// A rowWriter writes a group as whole lines, corrected by single items.
type rowWriter struct {
	startingAt [][]line // by their first item
	members    bitset.Set
	times      []int // how often each member is still to be counted
}

func (w *rowWriter) termsOf(items []int) (terms []term) {
	for _, v := range items {
		w.times[v] = 1
		w.members.Add(v)
	}
	for _, v := range items {
		for _, l := range w.startingAt[v] {
			if !w.shortens(l) {
				continue
			}
			terms = append(terms, term{l.column, 1})
			for _, u := range l.items {
				w.times[u]--
			}
		}
	}
	for _, v := range items {
		w.members.Remove(v)
		if w.times[v] != 0 {
			terms = append(terms, term{v, w.times[v]})
		}
	}
	return terms
}

// shortens reports whether a line lies within the group, and saves more terms than it adds.
func (w *rowWriter) shortens(l line) bool {
	saved := -1
	for _, v := range l.items {
		switch {
		case !w.members.Has(v):
			return false
		case w.times[v] > 0:
			saved++
		default:
			saved--
		}
	}
	return saved > 0
}

// load makes the linear program for the rows.
func (r *relaxation) load() {
	r.low, r.high = r.low[:r.columns], r.high[:r.columns]
	entries := make([][]simplex.Entry, len(r.rows))
	magnitude := 1 // of all rows together, at their largest
	for i, row := range r.rows {
		entries[i] = make([]simplex.Entry, len(row.terms))
		for k, t := range row.terms {
			entries[i][k] = simplex.Entry{Index: int32(t.column), Value: float64(t.times)}
			magnitude += max(t.times, -t.times) * max(r.high[t.column], 1)
		}
		magnitude += max(row.high, -row.low)
		r.low = append(r.low, row.low)
		r.high = append(r.high, row.high)
	}
	r.largestMultiplier = float64(1 << 61 / int64(magnitude))
	r.reduced = make([]int64, len(r.low))
	r.lp = simplex.New(r.perturbedCosts(), entries, func(steps int) { r.spend(stepTime * float64(steps)) })
	for j := range r.low {
		r.confine(j, r.low[j], r.high[j])
	}
}

// perturbedCosts differ a little, since equal costs would make the simplex method
// stall. They are only lowered, so an objective beyond the cutoff is beyond it at the true costs too.
func (r *relaxation) perturbedCosts() []float64 {
	costs, random := make([]float64, r.columns), rand.New(rand.NewPCG(1, 1))
	for j := range costs {
		costs[j] = -1e-6 * (1 + random.Float64())
		if j < r.Len {
			costs[j] += float64(r.itemCost())
		}
	}
	return costs
}

func (r *relaxation) confine(j, low, high int) {
	r.low[j], r.high[j] = low, high
	r.lp.SetBounds(j, float64(low), float64(high))
}

// solve makes up to so many pivots, and stops once it is clear that no choice costs target or less.
func (r *relaxation) solve(target, pivots int) simplex.Status {
	return r.lp.Solve(float64(target)+1e-3, pivots)
}

// impossible is the bound where no choice is left.
const impossible = math.MaxInt64 / 2

// bound returns, in units, a cost below that of every choice within the
// variables' bounds. It is exact whatever errors the simplex method made.
func (r *relaxation) bound(status simplex.Status) int64 {
	// If items cost nothing, a positive bound is a contradiction.
	if status == simplex.Infeasible && r.dualBound(0, r.lp.Ray) > 0 {
		return impossible
	}
	return r.dualBound(r.itemCost(), r.lp.Multiplier)
}

// dualBound is weak duality in integers. For any multipliers of the rows, the cost
// is the sum of each variable times its reduced cost, and each such product is
// least at one of the variable's bounds.
func (r *relaxation) dualBound(itemCost int, multipliers func(row int) float64) (bound int64) {
	clear(r.reduced)
	for j := range r.Len {
		r.reduced[j] = int64(itemCost) * unit
	}
	steps := 3 * len(r.reduced)
	for i, row := range r.rows {
		scaled := unit * multipliers(i)
		isUsable := math.Abs(scaled) >= 1 && math.Abs(scaled) < r.largestMultiplier
		if !isUsable {
			continue
		}
		multiplier := int64(scaled)
		r.reduced[r.columns+i] = multiplier
		for _, t := range row.terms {
			r.reduced[t.column] -= multiplier * int64(t.times)
		}
		steps += len(row.terms)
	}
	for j, cost := range r.reduced {
		bound += min(cost*int64(r.low[j]), cost*int64(r.high[j]))
	}
	r.spend(stepTime * float64(steps))
	return bound
}

// wholeCost rounds a bound up to a cost, which is at most one more than the worst.
func (r *relaxation) wholeCost(bound int64) int {
	roundedUp := -(-bound >> unitBits)
	return int(min(roundedUp, int64(r.worstCost()+1)))
}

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
