package sample

import (
	"math"
	"slices"
)

// Counts are kept as natural logarithms. This is that of 0.
var none = math.Inf(-1)

// logSum returns the logarithm of the sum of two numbers, from theirs.
func logSum(a, b float64) float64 {
	larger, smaller := max(a, b), min(a, b)
	if smaller == none {
		return larger
	}
	return larger + math.Log1p(math.Exp(smaller-larger))
}

// A run is what one population found.
type run struct {
	bySize   []float64 // the count for each number of items
	total    float64
	example  []item    // drawn from all sizes
	meanFree []float64 // at each size that it grew from

	heat      []float64 // the part of heatTotal that has each item
	heatTotal float64
	uses      []float64 // the heat of one size, on its way there
}

func newRun(s *space) *run {
	return &run{
		bySize:    slices.Repeat([]float64{none}, s.high+1),
		total:     none,
		heat:      make([]float64, len(s.vertices)),
		heatTotal: none,
		uses:      make([]float64, len(s.vertices)),
	}
}

// record adds the count of a size, and returns its share of the total so far.
func (r *run) record(items int, count float64) (share float64) {
	r.bySize[items] = count
	r.total = logSum(r.total, count)
	return math.Exp(count - r.total)
}

// addHeat adds uses, which are the parts of so many placements.
func (r *run) addHeat(count float64) {
	r.heatTotal = logSum(r.heatTotal, count)
	share := math.Exp(count - r.heatTotal)
	for i, part := range r.uses {
		r.heat[i] += share * (part - r.heat[i])
	}
}

// A size with less than this logarithm of a part of the total adds nothing that an interval shows.
const negligible = -14

// isPastItsBulk reports whether the latest count, and so all later ones, no longer add to the total.
func (r *run) isPastItsBulk(count float64) bool { return count < r.total+negligible }

// A pilot is what one round tells the next.
type pilot struct {
	meanFree []float64 // by the number of items, over the runs that came so far
	shares   []float64 // the logarithm of each size's part of the total
}

func pilotOf(found []*run) pilot {
	var p pilot
	var reached []float64
	total := none
	p.shares = slices.Repeat([]float64{none}, len(found[0].bySize))
	for _, r := range found {
		for items, free := range r.meanFree {
			if items == len(reached) {
				reached = append(reached, 0)
				p.meanFree = append(p.meanFree, 0)
			}
			reached[items]++
			p.meanFree[items] += (free - p.meanFree[items]) / reached[items]
		}
		for items, count := range r.bySize {
			p.shares[items] = logSum(p.shares[items], count)
		}
		total = logSum(total, r.total)
	}
	for items := range p.shares {
		p.shares[items] -= total
	}
	return p
}

// matters reports whether a size may add to the total. Any may, if no placement was met.
func (p pilot) matters(items int) bool { return !(p.shares[items] < negligible) }
