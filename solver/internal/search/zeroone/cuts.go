package zeroone

import (
	"math"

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
	var chosen []row
	uses := make([]int, r.columns)
	for _, i := range ranked(len(found), func(i int) float64 { return r.depth(found[i]) }) {
		cut := found[i]
		if r.depth(cut) < leastDepth || r.isCrowded(cut, uses) {
			continue
		}
		for _, t := range cut.terms {
			uses[t.column]++
		}
		chosen = append(chosen, cut)
	}
	r.replaceCuts(chosen)
	return len(chosen) > 0
}

// depth returns about how far the solution is from the side of a cut that it should be on.
func (r *relaxation) depth(cut row) float64 {
	sum, squaredNorm := 0.0, 0.0
	for _, t := range cut.terms {
		sum += float64(t.times) * r.lp.Value(t.column)
		squaredNorm += float64(t.times * t.times)
	}
	violation := max(float64(cut.low)-sum, sum-float64(cut.high))
	return violation / math.Sqrt(squaredNorm+1)
}

// isCrowded reports whether a cut's basic columns have their share of this round's cuts.
func (r *relaxation) isCrowded(cut row, uses []int) bool {
	used, basic := 0, 0
	for _, t := range cut.terms {
		if r.lp.IsBasic(t.column) {
			used += uses[t.column]
			basic++
		}
	}
	return used > cutsPerColumn*basic
}

// replaceCuts drops the slack cuts and adds new ones, keeping the basis.
func (r *relaxation) replaceCuts(cuts []row) {
	firstCut := r.columns + r.given
	var basis []simplex.Basic
	for _, b := range r.lp.Basis(nil) {
		if int(b.Variable) < firstCut {
			basis = append(basis, b)
		}
	}
	// A cut is slack if its own variable is basic.
	kept := r.rows[:r.given]
	for i, cut := range r.rows[r.given:] {
		if !r.lp.IsBasic(firstCut + i) {
			kept = append(kept, cut)
		}
	}
	for _, cut := range cuts {
		basis = append(basis, simplex.Basic{Variable: int32(r.columns + len(kept)), Weight: 1})
		kept = append(kept, cut)
	}
	r.rows = kept
	r.load()
	r.lp.SetBasis(basis)
}

// cliqueCuts finds items that all conflict and add up to more than 1.
func (r *relaxation) cliqueCuts(conflicts []bitset.Set) (cuts []row) {
	support := ranked(r.Len, r.lp.Value)
	for len(support) > 0 && r.lp.Value(support[len(support)-1]) < 1e-3 {
		support = support[:len(support)-1]
	}
	seen := listSet{}
	for _, v := range support {
		var rivals []int
		for _, u := range support {
			if conflicts[v].Has(u) {
				rivals = append(rivals, u)
			}
		}
		for _, u := range rivals {
			clique := maximalClique(conflicts, []int{v, u}, rivals)
			if r.sumOf(clique) > 1+leastViolation && seen.add(clique) {
				cuts = append(cuts, row{ones(clique), 0, 1})
			}
		}
		r.spend(float64(2*len(support) + len(rivals)*(200+5*len(conflicts[v]))))
	}
	return cuts
}

func (r *relaxation) sumOf(items []int) (sum float64) {
	for _, v := range items {
		sum += r.lp.Value(v)
	}
	return sum
}
