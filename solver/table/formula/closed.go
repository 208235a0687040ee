package formula

import (
	"math/big"
	"slices"
)

// A sequence is a quasi-polynomial, that is a polynomial on each residue class of
// n, exactly when every root of its denominator is a root of unity. So the
// denominator is divided by each cyclotomic polynomial that is short enough.

// A splitDenominator has its cyclotomic factors taken out, and then any rest as a last factor.
type splitDenominator struct {
	factored
	isQuasiPolynomial bool
	degree, period    int // of that quasi-polynomial
}

func (c Conjecture) splitDenominator() splitDenominator {
	split := splitDenominator{factored: factored{constant: big.NewRat(1, 1)}, period: 1}
	rest := c.denominator()
	// The k-th cyclotomic polynomial has a degree above k/5 for every k below 30,030.
	for k := 1; k <= 5*rest.degree(); k++ {
		before := len(split.factors)
		if totient(k) <= rest.degree() {
			rest = split.takeOut(rest, cyclotomic(k))
		}
		if len(split.factors) > before {
			split.period = split.period / gcd(split.period, k) * k
			split.degree = max(split.degree, split.factors[before].power-1)
		}
	}
	split.isQuasiPolynomial = rest.degree() == 0
	if !split.isQuasiPolynomial {
		split.factors = append(split.factors, factor{rest, 1})
	}
	return split
}

// cyclotomic returns the polynomial whose roots are the primitive k-th roots of unity, with the constant 1.
func cyclotomic(k int) polynomial {
	one := polynomial{big.NewInt(1)}
	p := one.minus(one.shifted(k))
	for divisor := 1; divisor < k; divisor++ {
		if k%divisor == 0 {
			p, _ = p.over(cyclotomic(divisor))
		}
	}
	return p
}

// totient is Euler's function, and the degree of cyclotomic(k).
func totient(k int) int {
	count := 0
	for i := 1; i <= k; i++ {
		if gcd(i, k) == 1 {
			count++
		}
	}
	return count
}

func gcd(a, b int) int {
	for b != 0 {
		a, b = b, a%b
	}
	return a
}

// constituents returns the quasi-polynomial's polynomial for each value of n mod period.
func (c Conjecture) constituents(degree, period int) []factored {
	last := c.Start + (degree+1)*period
	terms := slices.Concat(c.terms, c.Extend(last))
	constituents := make([]factored, period)
	for start := c.Start; start < c.Start+period; start++ {
		var values []*big.Int
		for i := range degree + 1 {
			values = append(values, terms[start+i*period-c.first])
		}
		numerator, denominator := interpolate(start, period, values)
		constituents[start%period] = withRoots(numerator, denominator, likelyRoots())
	}
	return constituents
}

// likelyRoots are those worth trying: a count vanishes on boards too small for its pieces.
func likelyRoots() []int {
	const largest = 64
	roots := []int{0}
	for root := 1; root <= largest; root++ {
		roots = append(roots, root, -root)
	}
	return roots
}

// interpolate returns the polynomial that has the values at start, start+step, ...
// It sums Newton's forward differences from the highest down, as in Horner's rule.
func interpolate(start, step int, values []*big.Int) (numerator polynomial, denominator *big.Int) {
	differences := slices.Clone(values)
	for order := 1; order < len(values); order++ {
		for i := len(values) - 1; i >= order; i-- {
			differences[i] = new(big.Int).Sub(differences[i], differences[i-1])
		}
	}
	denominator = big.NewInt(1)
	for order, difference := range slices.Backward(differences) {
		// The sum so far becomes difference + sum * (n - node) / (step * (order+1)).
		node := start + order*step
		denominator = product(denominator, big.NewInt(int64(step*(order+1))))
		negated := new(big.Int).Neg(product(difference, denominator))
		numerator = numerator.times(vanishingAt(node)).minus(polynomial{negated})
	}
	return numerator, denominator
}
