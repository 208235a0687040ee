package working

import (
	"fmt"
	"math/big"
	"strconv"
	"strings"
)

// exclude finds b's whole polynomial from that of the squares that it lacks.
func (w *writer) exclude(b *namedBoard, depth int) Step {
	f := w.named(b.complement(), "")
	w.derive(f, depth)
	return Step{
		Text: fmt.Sprintf("$%s$ lacks only the squares $%s$ of its rectangle. ", b.name, f.name) + exclusionRule(b, f),
		Pictures: []Figure{
			{Grid: b.grid(Forbidden), Name: b.name},
			{Before: "→", Grid: b.complement().grid(Absent), Name: f.name},
		},
		Equations: exclusion(b, f),
	}
}

func exclusionRule(b, f *namedBoard) string {
	return fmt.Sprintf("By inclusion and exclusion, the term $r_{j}x^{j}$ of $%s$ counts with the sign $(−1)^{j}$, "+
		"times the polynomial of the full $(%d − j) × (%d − j)$ rectangle that $j$ pieces leave.", f.r(), len(b.shape), b.cols())
}

// exclusion sets b's polynomial, and writes it out term by term.
func exclusion(b, f *namedBoard) []string {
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

// A formula writes the ways to place k pieces on a full rectangle, from the texts of its numbers.
type formula func(rows, cols, k string) string

// formulaFor returns the simplest that holds for k pieces and stays so as all three numbers fall,
// with the sentence that explains its symbols. rows is at most cols.
func formulaFor(rows, cols, k int) (write formula, legend string) {
	switch k {
	case cols:
		return factorial, ""
	case rows:
		return arrangements, " Here $P(n, k) = n!/(n − k)!$."
	}
	return choicesAndArrangements, " $C(n, k)$ counts the choices of $k$ lines from $n$, and $P(n, k)$ the ordered ones."
}

func factorial(_, _, k string) string {
	if strings.Contains(k, "j") {
		return "(" + k + ")!"
	}
	return k + "!"
}

func arrangements(_, cols, k string) string { return "P(" + cols + ", " + k + ")" }

func choicesAndArrangements(rows, cols, k string) string {
	return "C(" + rows + ", " + k + ") · " + arrangements(rows, cols, k)
}

// excludeFor writes the textbook's last step: the one coefficient r_k of b,
// which it returns, from the polynomial of the forbidden squares f.
func (w *writer) excludeFor(k int, b, f *namedBoard) *big.Int {
	// The shorter side is called the rows, so that a full assignment needs no choice of them.
	rows, cols := min(len(b.shape), b.cols()), max(len(b.shape), b.cols())
	write, legend := formulaFor(rows, cols, k)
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
		symbols = append(symbols, times+write(strconv.Itoa(rows-j), strconv.Itoa(cols-j), strconv.Itoa(k-j)))
		factors = append(factors, times+others.String())
		products = append(products, term.String())
	}
	lessJ := func(n int) string { return strconv.Itoa(n) + " − j" }
	text := fmt.Sprintf("Inclusion and exclusion. Put $j$ pieces on forbidden squares, in $r_{j}(%s)$ ways, "+
		"and the other $%s$ anywhere in the lines that are left, in $%s$ ways. Add these up with alternating signs.%s",
		f.name, lessJ(k), write(lessJ(rows), lessJ(cols), lessJ(k)), legend)
	inSymbols := coefficient(k, b) + " = " + alternating(symbols)
	inNumbers := "= " + chain(alternating(factors), alternating(products), sum.String())
	w.add(0, text, nil, inSymbols, inNumbers)
	return sum
}

func coefficient(k int, b *namedBoard) string { return fmt.Sprintf("r_{%d}(%s)", k, b.name) }
