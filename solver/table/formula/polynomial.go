package formula

import (
	"math/big"
	"slices"
)

// A polynomial lists its integer coefficients, the constant first. Its methods
// change neither it nor its numbers, so results may share them.
type polynomial []*big.Int

func product(a, b *big.Int) *big.Int { return new(big.Int).Mul(a, b) }

func zeros(length int) polynomial {
	p := make(polynomial, length)
	for i := range p {
		p[i] = new(big.Int)
	}
	return p
}

// vanishingAt returns x - root.
func vanishingAt(root int) polynomial {
	return polynomial{big.NewInt(int64(-root)), big.NewInt(1)}
}

// degree is -1 for a trimmed zero.
func (p polynomial) degree() int { return len(p) - 1 }

func (p polynomial) coefficient(power int) *big.Int {
	if power < len(p) {
		return p[power]
	}
	return new(big.Int)
}

// trimmed leaves out leading zeros.
func (p polynomial) trimmed() polynomial {
	for len(p) > 0 && p[len(p)-1].Sign() == 0 {
		p = p[:len(p)-1]
	}
	return p
}

// shifted multiplies by x^power.
func (p polynomial) shifted(power int) polynomial { return slices.Concat(zeros(power), p) }

func (p polynomial) scaled(factor *big.Int) polynomial { return p.times(polynomial{factor}) }

func (p polynomial) minus(q polynomial) polynomial {
	difference := zeros(max(len(p), len(q)))
	for i := range difference {
		difference[i].Sub(p.coefficient(i), q.coefficient(i))
	}
	return difference.trimmed()
}

func (p polynomial) times(q polynomial) polynomial {
	result := zeros(len(p) + len(q))
	for i, a := range p {
		for j, b := range q {
			result[i+j].Add(result[i+j], product(a, b))
		}
	}
	return result.trimmed()
}

// over divides by a polynomial whose leading coefficient is 1 or -1, and reports whether nothing remains.
func (p polynomial) over(divisor polynomial) (quotient polynomial, isExact bool) {
	quotient = zeros(max(0, len(p)-divisor.degree()))
	for p.degree() >= divisor.degree() {
		power := p.degree() - divisor.degree()
		quotient[power] = product(p[p.degree()], divisor[divisor.degree()])
		p = p.minus(divisor.scaled(quotient[power]).shifted(power))
	}
	return quotient, len(p) == 0
}

// content is the greatest common divisor of the coefficients.
func (p polynomial) content() *big.Int {
	divisor := new(big.Int)
	for _, coefficient := range p {
		divisor.GCD(nil, nil, divisor, coefficient)
	}
	return divisor
}

// primitive divides by the content.
func (p polynomial) primitive() polynomial {
	content := p.content()
	result := zeros(len(p))
	for i, coefficient := range p {
		result[i].Quo(coefficient, content)
	}
	return result
}

// A factored polynomial is a constant times powers of polynomials.
type factored struct {
	constant *big.Rat
	factors  []factor
}

type factor struct {
	base  polynomial
	power int
}

// takeOut divides p by base as often as it can, records that in f, and returns what is left of p.
func (f *factored) takeOut(p, base polynomial) polynomial {
	power := 0
	for p.degree() >= base.degree() {
		quotient, isExact := p.over(base)
		if !isExact {
			break
		}
		p = quotient
		power++
	}
	if power > 0 {
		f.factors = append(f.factors, factor{base, power})
	}
	return p
}

// withRoots writes p/denominator with a factor for each of the roots that it has, and one for the rest.
func withRoots(p polynomial, denominator *big.Int, roots []int) factored {
	f := factored{constant: new(big.Rat).SetFrac(p.content(), denominator)}
	if len(p) == 0 {
		return f
	}
	rest := p.primitive()
	for _, root := range roots {
		rest = f.takeOut(rest, vanishingAt(root))
	}
	if rest.degree() > 0 {
		f.factors = append(f.factors, factor{rest, 1})
	} else if rest[0].Sign() < 0 {
		f.constant.Neg(f.constant)
	}
	return f
}
