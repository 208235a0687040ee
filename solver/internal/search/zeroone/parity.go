package zeroone

import (
	"cmp"
	"math"
	"math/bits"
	"slices"

	"rookery/solver/internal/bitset"
)

// Zero-half cuts. Measure each variable from its nearest bound, and add up some
// rows. If the constant is odd, the variables with odd coefficients cannot all be
// 0, so they sum to at least 1. Gaussian elimination modulo 2 looks for rows where
// they now sum to less.

// nearest returns the bound that variable j is closest to, the direction from
// there into its range, and its distance.
func (r *relaxation) nearest(j int) (bound, direction int, distance float64) {
	above := r.lp.Value(j) - float64(r.low[j])
	below := float64(r.high[j]) - r.lp.Value(j)
	if below < above {
		return r.high[j], -1, below
	}
	return r.low[j], 1, above
}

func (r *relaxation) distance(j int) float64 {
	_, _, distance := r.nearest(j)
	return distance
}

// A paritySystem holds sums of rows modulo 2. A sum is a set of bits: one for each
// variable that matters, by falling distance, and last the constant.
type paritySystem struct {
	*relaxation
	variables []int     // by bit
	distances []float64 // of the first bits, which are away from their bounds
	constant  int       // its bit

	isRow bitset.Set // the bits of the rows' own variables

	sums     []bitset.Set
	sizes    []int
	wasPivot []bool

	violated []violatedSum
	wanted   int     // how many of those become cuts
	weakest  float64 // the strength below which a sum will not be among them
}

type violatedSum struct {
	bits     bitset.Set
	strength float64
}

const (
	atBound = 1e-6
	// A row this far from its limits would use up nearly all of a cut's violation.
	furthestRow = 0.8
	noBit       = -1
)

func (r *relaxation) parityCuts() (cuts []row) {
	s := &paritySystem{relaxation: r}
	bitOf := s.assignBits()
	s.wanted = 50 + len(s.distances)/8
	room := bitset.Many(s.isRow.Len(), s.constant+1)
	for i := range r.rows {
		if bitOf[r.columns+i] != noBit {
			s.addRow(i, bitOf, room[len(s.sums)])
		}
	}
	for bit := range s.distances {
		s.eliminate(bit)
	}
	s.keepStrongest()
	times := make([]int, r.columns)
	for _, sum := range s.violated {
		if cut, isValid := r.parityCut(s.rowsOf(sum.bits), times); isValid {
			cuts = append(cuts, cut)
		}
	}
	return cuts
}

// assignBits leaves out the columns at a bound, which add nothing to a sum, and the rows that are too slack.
func (s *paritySystem) assignBits() (bitOf []int) {
	bitOf = make([]int, len(s.low))
	for _, j := range ranked(len(s.low), s.distance) {
		distance, isRow := s.distance(j), j >= s.columns
		if isRow && distance >= furthestRow || !isRow && distance <= atBound {
			bitOf[j] = noBit
			continue
		}
		bitOf[j] = len(s.variables)
		s.variables = append(s.variables, j)
		if distance > atBound {
			s.distances = append(s.distances, distance)
		}
	}
	s.constant = len(s.variables)
	s.isRow = bitset.New(s.constant + 1)
	for bit, j := range s.variables {
		if j >= s.columns {
			s.isRow.Add(bit)
		}
	}
	s.spend(150 * float64(len(s.low)))
	return bitOf
}

func (s *paritySystem) addRow(i int, bitOf []int, sum bitset.Set) {
	sum.Add(bitOf[s.columns+i])
	constant, _, _ := s.nearest(s.columns + i)
	for _, t := range s.rows[i].terms {
		if t.times&1 == 0 {
			continue
		}
		bound, _, _ := s.nearest(t.column)
		constant += bound
		if bitOf[t.column] != noBit {
			sum.Add(bitOf[t.column])
		}
	}
	if constant&1 != 0 {
		sum.Add(s.constant)
	}
	s.sums = append(s.sums, sum)
	s.sizes = append(s.sizes, sum.Len())
	s.wasPivot = append(s.wasPivot, false)
	s.consider(sum)
}

// eliminate takes a bit out of all sums but one. Taking the shortest as the pivot keeps the cuts short.
func (s *paritySystem) eliminate(bit int) {
	var holders []int
	pivot := -1
	for k, sum := range s.sums {
		if !sum.Has(bit) {
			continue
		}
		holders = append(holders, k)
		if !s.wasPivot[k] && (pivot < 0 || s.sizes[k] < s.sizes[pivot]) {
			pivot = k
		}
	}
	s.spend(float64(2*len(s.sums) + len(holders)*(20+s.constant/32)))
	if pivot < 0 {
		return
	}
	s.wasPivot[pivot] = true
	for _, k := range holders {
		if k == pivot {
			continue
		}
		for i, word := range s.sums[pivot] {
			s.sums[k][i] ^= word
		}
		s.sizes[k] = s.sums[k].Len()
		s.consider(s.sums[k])
	}
}

// consider keeps a sum if its cut is violated. One of fewer rows is stronger, since it has fewer terms.
func (s *paritySystem) consider(sum bitset.Set) {
	if !sum.Has(s.constant) {
		return
	}
	const limit = 1 - 2*leastViolation
	distance := s.distanceOf(sum, limit)
	if distance > limit {
		return
	}
	strength := (1 - distance) / math.Sqrt(float64(sum.Common(s.isRow)))
	s.spend(float64(30 + len(sum)))
	if strength <= s.weakest {
		return
	}
	s.violated = append(s.violated, violatedSum{slices.Clone(sum), strength})
	s.spend(400)
	if len(s.violated) >= 3*s.wanted {
		s.keepStrongest()
	}
}

// keepStrongest leaves the wanted number of different sums, the strongest first.
func (s *paritySystem) keepStrongest() {
	slices.SortFunc(s.violated, func(a, b violatedSum) int {
		if a.strength == b.strength {
			return slices.Compare(a.bits, b.bits)
		}
		return cmp.Compare(b.strength, a.strength)
	})
	s.violated = slices.CompactFunc(s.violated, func(a, b violatedSum) bool { return slices.Equal(a.bits, b.bits) })
	if len(s.violated) >= s.wanted {
		s.violated = s.violated[:s.wanted]
		s.weakest = s.violated[s.wanted-1].strength
	}
}

func (s *paritySystem) rowsOf(sum bitset.Set) (rows []int) {
	for bit := range sum.Within(s.isRow) {
		rows = append(rows, s.variables[bit]-s.columns)
	}
	return rows
}

// distanceOf adds up the distances of a sum's variables, until they pass limit.
func (s *paritySystem) distanceOf(sum bitset.Set, limit float64) (total float64) {
	for i, word := range sum[:(len(s.distances)+63)/64] {
		for ; word != 0; word &= word - 1 {
			bit := i<<6 + bits.TrailingZeros64(word)
			if bit >= len(s.distances) || total > limit {
				return total
			}
			total += s.distances[bit]
		}
	}
	return total
}

// Larger coefficients make the simplex method inexact.
const largestCoefficient = 100

// parityCut derives the cut of some rows in integers, if their constant is odd. times is room to work in.
func (r *relaxation) parityCut(rows, times []int) (cut row, isValid bool) {
	clear(times)
	constant := 0
	for _, i := range rows {
		bound, direction, _ := r.nearest(r.columns + i)
		constant += direction * bound
		for _, t := range r.rows[i].terms {
			times[t.column] += direction * t.times
		}
	}
	for j, n := range times {
		if n == 0 {
			continue
		}
		if n&1 != 0 { // adding the column's own bound makes it even
			bound, direction, _ := r.nearest(j)
			n += direction
			constant += direction * bound
		}
		half := n / 2
		if half == 0 {
			continue
		}
		if max(half, -half) > largestCoefficient {
			return row{}, false
		}
		cut.terms = append(cut.terms, term{j, half})
		cut.high += max(half*r.low[j], half*r.high[j])
	}
	r.spend(float64(r.columns + 50*len(rows) + 30*len(cut.terms)))
	cut.low = (constant + 1) >> 1
	cut.high = max(cut.high, cut.low)
	return cut, constant&1 != 0
}
