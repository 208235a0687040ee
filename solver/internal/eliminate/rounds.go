package eliminate

import (
	"math"

	"rookery/solver/internal/graph"
	"rookery/solver/internal/tally"
)

// A bound is the base-2 logarithm of the polynomial, or of more, at some
// positive points. As no coefficient is negative, that of x^k is at most P(x)/x^k.
type bound struct{ logX, logP lanes }

func probes() (b bound, x lanes) {
	b.logX = lanes{-10, -6.5, -4, -2, -0.5, 1, 3, 6}
	for i, log := range b.logX {
		x[i] = math.Exp2(log)
	}
	return b, x
}

// bits returns a number of bits that coefficient k does not reach. The margin
// is far above the rounding errors, which only add up over positive terms.
func (b bound) bits(k int) float64 {
	least := math.Inf(1)
	for i := range b.logX {
		least = min(least, b.logP[i]-float64(k)*b.logX[i])
	}
	return max(least, 0) + 0.01
}

// roughBound lets each left line hold a piece anywhere, ignoring the right ones.
func roughBound(g *graph.Bipartite) bound {
	b, x := probes()
	product := lanes{1, 1, 1, 1, 1, 1, 1, 1}
	for line, degree := range g.Degrees()[:g.Left] {
		for i := range x {
			if product[i] *= 1 + x[i]*float64(degree); line%32 == 31 || line == g.Left-1 {
				b.logP[i], product[i] = b.logP[i]+math.Log2(product[i]), 1
			}
		}
	}
	return b
}

// bound evaluates the polynomial in floating point. Each table is used once,
// so dividing it by its first entry, to prevent overflow, divides the result.
func (m *machine) bound() bound {
	var b bound
	b, m.x = probes()
	m.field = field{}
	for i := range m.upward {
		m.do(&m.steps[i])
		out := m.table(m.steps[i].out)
		if first := out[0]; first[points-1] > 0x1p100 || i == m.upward-1 {
			for lane, scale := range first {
				b.logP[lane] += math.Log2(scale)
				for j := range out {
					out[j][lane] /= scale
				}
			}
		}
	}
	return b
}

// windows calls round for each prime that coefficients low to high need, of a
// polynomial of the given degree. round returns the bits that its prime gives.
//
// Values at the n-th roots of unity give the coefficients summed over degrees
// that are equal modulo n. So n need only part each wanted coefficient from
// the unknown ones, and it shrinks as the small ones at both ends are settled.
func (b bound) windows(degree, low, high int, round func(first, last, period int) float64) {
	first, last, known := low, high, 0.0
	for first <= last {
		reach := max(last, degree-first)
		switch {
		case low == 0 && high == degree:
			reach = last - first
		case low == 0:
			reach = degree - first
		}
		known += round(first, last, (reach/points+1)*points)
		for first <= last && b.bits(first) < known {
			first++
		}
		for first <= last && b.bits(last) < known {
			last--
		}
	}
}

// units returns about how many evaluations at eight points a task needs.
func (b bound) units(degree, low, high int) (units int) {
	b.windows(degree, low, high, func(_, _, period int) float64 {
		units += period / points
		return 24.9
	})
	return units
}

// rounds chooses a prime with roots of unity for each window.
func (b bound) rounds(degree, low, high int) (rounds []tally.Round) {
	below := uint64(primeLimit)
	b.windows(degree, low, high, func(first, last, period int) float64 {
		prime := (below-2)/uint64(period)*uint64(period) + 1
		for !isPrime(prime) {
			prime -= uint64(period)
		}
		rounds, below = append(rounds, tally.Round{Modulus: prime, First: first, Last: last, Period: period}), prime
		return math.Log2(float64(prime))
	})
	return rounds
}

// isPrime is the Miller-Rabin test, whose three bases make no mistake below 4,759,123,141.
func isPrime(n uint64) bool {
	if n%3 == 0 || n%5 == 0 || n%7 == 0 || n%11 == 0 || n%13 == 0 {
		return false
	}
	odd := (n - 1) / ((n - 1) & -(n - 1))
	for _, base := range [3]uint64{2, 7, 61} {
		x := power(base, odd, n)
		passes := x == 1
		for e := odd; e < n-1 && !passes; e, x = 2*e, x*x%n {
			passes = x == n-1
		}
		if !passes {
			return false
		}
	}
	return true
}

func power(base, exponent, modulus uint64) uint64 {
	result := uint64(1)
	for ; exponent > 0; exponent, base = exponent/2, base*base%modulus {
		if exponent%2 == 1 {
			result = result * base % modulus
		}
	}
	return result
}

// roots returns the powers of a root of unity whose order is the round's period.
func roots(r tally.Round) []uint64 {
	powers := make([]uint64, r.Period)
	for base := uint64(2); ; base++ {
		root, order := power(base, (r.Modulus-1)/uint64(r.Period), r.Modulus), 1
		powers[0] = 1
		for x := root; x != 1; order, x = order+1, x*root%r.Modulus {
			powers[order] = x
		}
		if order == r.Period {
			return powers
		}
	}
}
