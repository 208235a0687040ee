package working

import (
	"math/big"
	"strconv"
	"strings"
)

// A polynomial lists its coefficients, lowest power first.
type polynomial []*big.Int

func number(n int) *big.Int { return big.NewInt(int64(n)) }

func one() polynomial { return polynomial{number(1)} }

// at returns the coefficient of x^k.
func (p polynomial) at(k int) *big.Int {
	if k < 0 || k >= len(p) {
		return new(big.Int)
	}
	return p[k]
}

// plus returns p + factor·x^shift·q.
func (p polynomial) plus(factor *big.Int, shift int, q polynomial) polynomial {
	sum := make(polynomial, max(len(p), shift+len(q)))
	for k := range sum {
		sum[k] = new(big.Int).Mul(factor, q.at(k-shift))
		sum[k].Add(sum[k], p.at(k))
	}
	return sum.trimmed()
}

func (p polynomial) trimmed() polynomial {
	for len(p) > 0 && p[len(p)-1].Sign() == 0 {
		p = p[:len(p)-1]
	}
	return p
}

func (p polynomial) times(q polynomial) (product polynomial) {
	for k, coefficient := range p {
		product = product.plus(coefficient, k, q)
	}
	return product
}

// withRow adds a row to a Ferrers board whose rows are no longer than it.
func (p polynomial) withRow(length int) polynomial {
	free := make(polynomial, len(p))
	for k := range p {
		free[k] = new(big.Int).Mul(p[k], number(length-k))
	}
	return p.plus(number(1), 1, free)
}

// rectangle is the rook polynomial of a full board.
func rectangle(rows, cols int) polynomial {
	p := one()
	for range rows {
		p = p.withRow(cols)
	}
	return p
}

// String writes "1 + 7x + x^{2}".
func (p polynomial) String() string {
	terms := make([]string, len(p))
	for k, coefficient := range p {
		terms[k] = monomial(coefficient, k)
	}
	return strings.Join(terms, " + ")
}

// factor writes p as one factor of a product.
func (p polynomial) factor() string { return "(" + p.String() + ")" }

func monomial(coefficient *big.Int, k int) string {
	switch digits := coefficient.String(); {
	case k == 0:
		return digits
	case digits == "1":
		return raised("x", k)
	default:
		return digits + raised("x", k)
	}
}

func raised(base string, power int) string {
	if power == 1 {
		return base
	}
	return base + "^{" + strconv.Itoa(power) + "}"
}

// alternating writes a − b + c − ...
func alternating(terms []string) string {
	var sum strings.Builder
	for j, term := range terms {
		if j > 0 {
			sum.WriteString([...]string{" + ", " − "}[j%2])
		}
		sum.WriteString(term)
	}
	return sum.String()
}

// sign returns (−1)^j·n.
func sign(j int, n *big.Int) *big.Int {
	if j%2 == 1 {
		return new(big.Int).Neg(n)
	}
	return n
}
