package formula

import (
	"fmt"
	"math/big"
	"strings"
)

// maxCases is the longest period whose polynomials are written out. It is that of five queens.
const maxCases = 60

// A Statement is a conjecture in words and symbols.
type Statement struct {
	Caveat string // that it is a conjecture, and its evidence
	Parts  []Part // the recurrence, the generating function, and any closed form
}

// A Part is a title in plain words, and its equations.
type Part struct {
	Title     string
	Equations []string
}

// SignatureText gives the coefficients as the OEIS indexes them, such as "4,-6,4,-1". It is "0" where the terms become 0.
func (c Conjecture) SignatureText() string {
	if c.Order() == 0 {
		return "0"
	}
	var texts []string
	for _, coefficient := range c.Signature {
		texts = append(texts, coefficient.String())
	}
	return strings.Join(texts, ",")
}

// Recurrence writes the recurrence, and from which n it holds.
func (c Conjecture) Recurrence(s Style) string {
	var terms []term
	for i, coefficient := range c.Signature {
		terms = append(terms, term{coefficient, fmt.Sprintf("a(n%s%d)", s.minus, i+1)})
	}
	return "a(n) = " + s.sum(terms) + s.where("n", c.From())
}

// GeneratingFunction writes the sum of a(n)*x^n from the first n on, in lowest terms.
func (c Conjecture) GeneratingFunction(s Style) string {
	numerator := withRoots(c.numerator(), big.NewInt(1), []int{0})
	return s.rationalFunction(numerator, c.splitDenominator().factored)
}

// ClosedForm writes the polynomial in n for each value of n mod the period, which
// is their number. They hold from n = c.Start. There are none for a sequence that
// is no quasi-polynomial, or whose period is above 60.
func (c Conjecture) ClosedForm(s Style) []string {
	split := c.splitDenominator()
	if !split.isQuasiPolynomial || split.period > maxCases {
		return nil
	}
	var cases []string
	for _, constituent := range c.constituents(split.degree, split.period) {
		cases = append(cases, s.closedForm(constituent))
	}
	return cases
}

// Statement writes all that is conjectured.
func (c Conjecture) Statement(s Style) Statement {
	last := c.first + len(c.terms) - 1
	statement := Statement{
		Caveat: fmt.Sprintf("This is a conjecture, not a proof. "+
			"It fits every term from n = %d to %d, which is %d more than were needed to find it.", c.Start, last, c.Confirmed),
		Parts: []Part{
			{fmt.Sprintf("Recurrence of order %d", c.Order()), []string{c.Recurrence(s)}},
			{fmt.Sprintf("Generating function of the terms from n = %d", c.first), []string{"G(x) = " + c.GeneratingFunction(s)}},
		},
	}
	if split := c.splitDenominator(); split.isQuasiPolynomial {
		statement.Parts = append(statement.Parts, c.closedPart(split, s))
	}
	return statement
}

func (c Conjecture) closedPart(split splitDenominator, s Style) Part {
	part := Part{Title: fmt.Sprintf("Quasi-polynomial of degree %d and period %d", split.degree, split.period)}
	if split.period == 1 {
		part.Title = fmt.Sprintf("Polynomial of degree %d", split.degree)
	} else if split.period > maxCases {
		part.Title += ", with too many cases to write"
	}
	for residue, polynomial := range c.ClosedForm(s) {
		var condition string
		switch split.period {
		case 1:
			condition = s.where("n", c.Start)
		case 2:
			parity := [...]string{"even ", "odd "}[residue]
			condition = s.where(fmt.Sprintf(s.words, parity)+"n", c.Start)
		default:
			condition = s.where("n", c.Start) + fmt.Sprintf(s.words, " with ") + fmt.Sprintf(s.congruence, residue, split.period)
		}
		part.Equations = append(part.Equations, "a(n) = "+polynomial+condition)
	}
	return part
}

// where writes " for n >= 5".
func (s Style) where(subject string, least int) string {
	return fmt.Sprintf("%s%s %s %d", fmt.Sprintf(s.words, " for "), subject, s.atLeast, least)
}

// Text writes the whole statement as lines of ASCII.
func (c Conjecture) Text() string { return c.Statement(Text).join("\n%s:\n", "  %s\n") }

// LaTeX writes the whole statement for a document that uses amsmath. The
// equations are inline, where LaTeX can break a long one.
func (c Conjecture) LaTeX() string {
	body := c.Statement(LaTeX).join("\n\\textbf{%s.}\n", "\\par $%s$\n")
	return "\\begin{flushleft}\n" + body + "\\end{flushleft}\n"
}

func (s Statement) join(titleFormat, equationFormat string) string {
	var text strings.Builder
	text.WriteString(s.Caveat + "\n")
	for _, part := range s.Parts {
		fmt.Fprintf(&text, titleFormat, part.Title)
		for _, equation := range part.Equations {
			fmt.Fprintf(&text, equationFormat, equation)
		}
	}
	return text.String()
}
