package working

import (
	"fmt"
	"math/big"
	"strconv"
	"strings"
)

// exclude finds b's whole polynomial from that of the squares that it lacks.
func (w *writer) exclude(b *known, depth int) Step {
	f := w.known(b.complement(), "")
	w.derive(f, depth)
	return Step{
		Text:      fmt.Sprintf("$%s$ lacks only the squares $%s$ of its rectangle. ", b.name, f.name) + exclusionRule(b, f),
		Pictures:  []Figure{{Grid: b.grid(Forbidden), Name: b.name}, {Before: "→", Grid: b.complement().grid(Absent), Name: f.name}},
		Equations: exclusion(b, f),
	}
}

func exclusionRule(b, f *known) string {
	return fmt.Sprintf("By inclusion and exclusion, the term $r_{j}x^{j}$ of $%s$ counts with the sign $(−1)^{j}$, "+
		"times the polynomial of the full $(%d − j) × (%d − j)$ rectangle that $j$ pieces leave.", f.r(), len(b.shape), b.cols())
}

// exclusion sets b's polynomial, and writes it out term by term.
func exclusion(b, f *known) []string {
	var terms []string
	for j, ways := range f.poly {
		rest := rectangle(len(b.shape)-j, b.cols()-j)
		b.poly = b.poly.plus(sign(j, ways), j, rest)
		switch {
		case j == 0:
			terms = append(terms, rest.factor())
		case len(rest) == 1:
			terms = append(terms, monomial(ways, j))
		default:
			terms = append(terms, monomial(ways, j)+rest.factor())
		}
	}
	return []string{chain(b.r(), alternating(terms), b.poly.String())}
}

// excludeFor writes the textbook's last step: the one coefficient r_k of b,
// which it returns, from the polynomial of the forbidden squares f.
func (w *writer) excludeFor(k int, b, f *known) *big.Int {
	// The shorter side is called the rows, so that a full assignment needs no choice of them.
	rows, cols := min(len(b.shape), b.cols()), max(len(b.shape), b.cols())
	rest := func(rows, cols, k string) string { return "C(" + rows + ", " + k + ") · P(" + cols + ", " + k + ")" }
	key := " $C(n, k)$ counts the choices of $k$ lines from $n$, and $P(n, k)$ the ordered ones."
	switch k {
	case cols:
		rest, key = func(_, _, k string) string {
			if strings.Contains(k, "j") {
				k = "(" + k + ")"
			}
			return k + "!"
		}, ""
	case rows:
		rest, key = func(_, cols, k string) string { return "P(" + cols + ", " + k + ")" }, " Here $P(n, k) = n!/(n − k)!$."
	}
	var symbols, factors, products []string
	sum := new(big.Int)
	for j, ways := range f.poly[:min(k+1, len(f.poly))] {
		others := rectangle(rows-j, cols-j).at(k - j)
		term := new(big.Int).Mul(ways, others)
		sum.Add(sum, sign(j, term))
		times := ways.String() + " · "
		if j == 0 {
			times = ""
		}
		symbols = append(symbols, times+rest(strconv.Itoa(rows-j), strconv.Itoa(cols-j), strconv.Itoa(k-j)))
		factors, products = append(factors, times+others.String()), append(products, term.String())
	}
	less := func(n int) string { return strconv.Itoa(n) + " − j" }
	w.add(0, fmt.Sprintf("Inclusion and exclusion. Put $j$ pieces on forbidden squares, in $r_{j}(%s)$ ways, and the other $%s$ anywhere in the lines that are left, in $%s$ ways. "+
		"Add these up with alternating signs.%s", f.name, less(k), rest(less(rows), less(cols), less(k)), key), nil,
		coefficient(k, b)+" = "+alternating(symbols), "= "+chain(alternating(factors), alternating(products), sum.String()))
	return sum
}

func coefficient(k int, b *known) string { return fmt.Sprintf("r_{%d}(%s)", k, b.name) }
