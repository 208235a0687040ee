package points

import "math"

// A Bound is the base-2 logarithm of a polynomial, or of more, at each of the
// Probes. As no coefficient is negative, that of x^k is at most P(x)/x^k.
type Bound [Lanes]float64

// The probes spread from where the fewest pieces dominate to where the most do.
var logProbes = [Lanes]float64{-10, -6.5, -4, -2, -0.5, 1, 3, 6}

// Probes returns the points at which a Bound is taken.
func Probes() (x [Lanes]float64) {
	for i, log := range logProbes {
		x[i] = math.Exp2(log)
	}
	return x
}

// bits returns a number of bits that coefficient k does not reach. The margin
// is far above the rounding errors, which only add up over positive terms.
func (b Bound) bits(k int) float64 {
	const margin = 0.01
	least := math.Inf(1)
	for i, log := range logProbes {
		least = min(least, b[i]-float64(k)*log)
	}
	return max(least, 0) + margin
}

// windows calls round for each prime that coefficients low to high need, of a
// polynomial of the given degree. round returns the bits that its prime gives.
//
// Values at the n-th roots of unity give the coefficients summed over degrees
// that are equal modulo n. So n need only part each wanted coefficient from
// the unknown ones, and it shrinks as the small ones at both ends are settled.
func (b Bound) windows(degree, low, high int, round func(first, last, period int) float64) {
	first, last, known := low, high, 0.0
	for first <= last {
		reach := max(last, degree-first)
		switch {
		case low == 0 && high == degree:
			reach = last - first
		case low == 0:
			reach = degree - first
		}
		known += round(first, last, (reach/Lanes+1)*Lanes)
		for first <= last && b.bits(first) < known {
			first++
		}
		for first <= last && b.bits(last) < known {
			last--
		}
	}
}

// Batches returns about how many batches coefficients low to high need.
func (b Bound) Batches(degree, low, high int) (batches int) {
	const primeBits = 24.9
	b.windows(degree, low, high, func(_, _, period int) float64 {
		batches += period / Lanes
		return primeBits
	})
	return batches
}
