package zeroone

import (
	"math"
	"math/bits"

	"rookery/solver/internal/bitset"
	"rookery/solver/internal/search/simplex"
)

const (
	// A cut pays for its row only if it is violated by this much, and is this far from the solution.
	leastViolation, leastDepth = 0.02, 0.02
	// Cuts through the same columns do much the same, so a round gives each column about this many.
	cutsPerColumn = 2
)

// cut adds rows that every choice satisfies and the relaxation's solution does
// not, and drops earlier cuts that have gone slack. It reports whether it added any.
func (r *relaxation) cut(conflicts []bitset.Set) bool {
	found := append(r.cliqueCuts(conflicts), r.parityCuts()...)
	depth := func(i int) float64 {
		sum, norm := 0.0, 0.0
		for _, t := range found[i].terms {
			sum += float64(t.times) * r.lp.Value(t.column)
			norm += float64(t.times * t.times)
		}
		return max(float64(found[i].low)-sum, sum-float64(found[i].high)) / math.Sqrt(norm+1)
	}
	var chosen []row
	uses := make([]int, r.columns)
	for _, i := range ranked(len(found), depth) {
		used, support := 0, 0
		for _, t := range found[i].terms {
			if r.lp.IsBasic(t.column) {
				used, support = used+uses[t.column], support+1
			}
		}
		if depth(i) < leastDepth || used > cutsPerColumn*support {
			continue
		}
		for _, t := range found[i].terms {
			uses[t.column]++
		}
		chosen = append(chosen, found[i])
	}
	r.replaceCuts(chosen)
	return len(chosen) > 0
}

// replaceCuts drops the slack cuts and adds new ones, keeping the basis.
func (r *relaxation) replaceCuts(cuts []row) {
	number, kept := make([]int32, len(r.low)), r.rows[:r.given]
	for j := range number {
		number[j] = int32(j)
		if i := j - r.columns; i >= r.given {
			if number[j] = -1; !r.lp.IsBasic(j) {
				number[j], kept = int32(r.columns+len(kept)), append(kept, r.rows[i])
			}
		}
	}
	var basis []simplex.Basic
	for _, b := range r.lp.Basis(nil) {
		if b.Variable = number[b.Variable]; b.Variable >= 0 {
			basis = append(basis, b)
		}
	}
	for _, cut := range cuts {
		basis, kept = append(basis, simplex.Basic{Variable: int32(r.columns + len(kept)), Weight: 1}), append(kept, cut)
	}
	r.rows = kept
	r.load()
	r.lp.SetBasis(basis)
}

// cliqueCuts finds items that all conflict and add up to more than 1.
func (r *relaxation) cliqueCuts(conflicts []bitset.Set) (cuts []row) {
	order := ranked(r.Len, r.lp.Value)
	for len(order) > 0 && r.lp.Value(order[len(order)-1]) < 1e-3 {
		order = order[:len(order)-1]
	}
	seen := history{}
	for _, v := range order {
		var near []int
		for _, u := range order {
			if conflicts[v].Has(u) {
				near = append(near, u)
			}
		}
		for _, u := range near {
			items, sum := clique(conflicts, []int{v, u}, near), 0.0
			for _, w := range items {
				sum += r.lp.Value(w)
			}
			if sum > 1+leastViolation && seen.isNew(items) {
				cuts = append(cuts, row{ones(items), 0, 1})
			}
		}
		r.spend(float64(2*len(order) + len(near)*(200+5*len(conflicts[v]))))
	}
	return cuts
}

// nearest returns the bound that variable j is closest to, the direction from
// there into its range, and its distance.
func (r *relaxation) nearest(j int) (bound, direction int, distance float64) {
	x := r.lp.Value(j)
	if below, above := x-float64(r.low[j]), float64(r.high[j])-x; above < below {
		return r.high[j], -1, above
	}
	return r.low[j], 1, x - float64(r.low[j])
}

// parityCuts finds zero-half cuts. Measure each variable from its nearest bound,
// and add up some rows. If the constant is odd, the variables with odd
// coefficients cannot all be 0, so they sum to at least 1. Gaussian elimination
// modulo 2 looks for rows where they now sum to less.
func (r *relaxation) parityCuts() (cuts []row) {
	distance := func(j int) float64 { _, _, d := r.nearest(j); return d }
	// A sum is a set of bits: the variables by falling distance, and last the constant.
	var variables []int
	bit, away := make([]int, len(r.low)), 0
	for _, j := range ranked(len(r.low), distance) {
		d := distance(j)
		if bit[j] = -1; j < r.columns && d > 1e-6 || j >= r.columns && d < 0.8 {
			bit[j], variables = len(variables), append(variables, j)
			if d > 1e-6 {
				away++
			}
		}
	}
	constant, distances := len(variables), make([]float64, away+64)
	for b, j := range variables[:away] {
		distances[b] = distance(j)
	}
	var sums []bitset.Set
	for i, row := range r.rows {
		if bit[r.columns+i] < 0 {
			continue
		}
		sum := bitset.New(constant + 1)
		sum.Add(bit[r.columns+i])
		total, _, _ := r.nearest(r.columns + i)
		for _, t := range row.terms {
			if bound, _, _ := r.nearest(t.column); t.times&1 != 0 {
				if total += bound; bit[t.column] >= 0 {
					sum.Add(bit[t.column])
				}
			}
		}
		if total&1 != 0 {
			sum.Add(constant)
		}
		sums = append(sums, sum)
	}
	var found [][]int // sets of rows
	var promise []float64
	seen := history{}
	consider := func(sum bitset.Set) {
		if !sum.Has(constant) {
			return
		}
		total := 0.0
		for k, word := range sum[:(away+63)/64] {
			for ; word != 0; word &= word - 1 {
				if total += distances[k<<6+bits.TrailingZeros64(word)]; total > 1-2*leastViolation {
					return
				}
			}
		}
		var rows []int
		for b := range sum.All() {
			if b < constant && variables[b] >= r.columns {
				rows = append(rows, variables[b]-r.columns)
			}
		}
		if r.spend(float64(200 + 10*len(rows))); seen.isNew(rows) {
			found, promise = append(found, rows), append(promise, (1-total)/math.Sqrt(float64(len(rows))))
		}
	}
	// Taking the shortest sum as the pivot keeps the cuts short.
	sizes, pivoted := make([]int, len(sums)), make([]bool, len(sums))
	for k, sum := range sums {
		sizes[k] = sum.Len()
		consider(sum)
	}
	for b := range away {
		var holders []int
		pivot := -1
		for k, sum := range sums {
			if sum.Has(b) {
				if holders = append(holders, k); !pivoted[k] && (pivot < 0 || sizes[k] < sizes[pivot]) {
					pivot = k
				}
			}
		}
		if r.spend(float64(2*len(sums) + len(holders)*(20+constant/32))); pivot < 0 {
			continue
		}
		pivoted[pivot] = true
		for _, k := range holders {
			if k != pivot {
				for i, word := range sums[pivot] {
					sums[k][i] ^= word
				}
				sizes[k] = sums[k].Len()
				consider(sums[k])
			}
		}
	}
	times := make([]int, r.columns)
	for _, k := range ranked(len(found), func(k int) float64 { return promise[k] })[:min(len(found), 50+away)] {
		cuts = append(cuts, r.parityCut(found[k], times)...)
	}
	return cuts
}

// parityCut derives the cut of some rows in integers, if their constant is odd.
func (r *relaxation) parityCut(rows, times []int) []row {
	clear(times)
	constant := 0
	for _, i := range rows {
		bound, direction, _ := r.nearest(r.columns + i)
		constant += direction * bound
		for _, t := range r.rows[i].terms {
			times[t.column] += direction * t.times
		}
	}
	var cut row
	for j, n := range times {
		if n == 0 {
			continue
		} else if n&1 != 0 {
			bound, direction, _ := r.nearest(j)
			n, constant = n+direction, constant+direction*bound
		}
		if n /= 2; n != 0 {
			cut.terms = append(cut.terms, term{j, n})
			cut.high += max(n*r.low[j], n*r.high[j])
		}
		if max(n, -n) > 100 {
			return nil // large coefficients make the simplex method inexact
		}
	}
	r.spend(float64(2*r.columns + 50*len(rows) + 30*len(cut.terms)))
	if cut.low = (constant + 1) >> 1; constant&1 == 0 {
		return nil
	}
	cut.high = max(cut.high, cut.low)
	return []row{cut}
}
