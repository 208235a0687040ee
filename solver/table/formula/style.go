package formula

import (
	"fmt"
	"math/big"
	"slices"
	"strconv"
	"strings"
)

// A Style is a way to write mathematics.
type Style struct {
	times, minus, atLeast string
	power                 func(base string, exponent int) string
	fraction              string // a format for the numerator and the denominator
	isStacked             bool   // whether a fraction needs no brackets
	congruence            string // a format for the residue and the period
	words                 string // a format for words among the symbols
}

// Text is ASCII, as the OEIS and computer algebra read it.
var Text = Style{
	times: "*", minus: "-", atLeast: ">=",
	power:    func(base string, exponent int) string { return base + "^" + strconv.Itoa(exponent) },
	fraction: "%s/%s", congruence: "n == %d (mod %d)", words: "%s",
}

// LaTeX is for its mathematical mode, with amsmath.
var LaTeX = Style{
	minus: "-", atLeast: `\ge`,
	power:    func(base string, exponent int) string { return fmt.Sprintf("%s^{%d}", base, exponent) },
	fraction: `\frac{%s}{%s}`, isStacked: true, congruence: `n \equiv %d \pmod{%d}`, words: `\text{%s}`,
}

// Display is Unicode, for reading on a screen.
var Display = Style{
	minus: "−", atLeast: "≥",
	power:    func(base string, exponent int) string { return base + superscript(exponent) },
	fraction: "%s / %s", congruence: "n ≡ %d (mod %d)", words: "%s",
}

func superscript(n int) string {
	raised := []rune("⁰¹²³⁴⁵⁶⁷⁸⁹")
	return strings.Map(func(digit rune) rune { return raised[digit-'0'] }, strconv.Itoa(n))
}

// A term is a multiple of a symbol, which may be empty.
type term struct {
	coefficient *big.Int
	symbol      string
}

func (s Style) sum(terms []term) string {
	var text strings.Builder
	for _, t := range terms {
		isFirst := text.Len() == 0
		isNegative := t.coefficient.Sign() < 0
		switch {
		case t.coefficient.Sign() == 0:
			continue
		case isFirst && isNegative:
			text.WriteString(s.minus)
		case isNegative:
			text.WriteString(" " + s.minus + " ")
		case !isFirst:
			text.WriteString(" + ")
		}
		text.WriteString(s.multiple(new(big.Int).Abs(t.coefficient), t.symbol))
	}
	if text.Len() == 0 {
		return "0"
	}
	return text.String()
}

func (s Style) multiple(coefficient *big.Int, symbol string) string {
	number := coefficient.String()
	switch {
	case symbol == "":
		return number
	case number == "1":
		return symbol
	}
	return number + s.times + symbol
}

func (s Style) raised(base string, exponent int) string {
	switch exponent {
	case 0:
		return ""
	case 1:
		return base
	}
	return s.power(base, exponent)
}

// A variable is a letter, and the customary order of its powers.
type variable struct {
	letter  string
	falling bool
}

var (
	inN = variable{"n", true}
	inX = variable{"x", false}
)

func (s Style) polynomial(p polynomial, v variable) string {
	var terms []term
	for power, coefficient := range p {
		terms = append(terms, term{coefficient, s.raised(v.letter, power)})
	}
	if v.falling {
		slices.Reverse(terms)
	}
	return s.sum(terms)
}

// product writes f without the denominator of its constant. A lone sum gets brackets only if asked.
func (s Style) product(f factored, v variable, needsBrackets bool) string {
	constant := f.constant.Num()
	isLone := len(f.factors) == 1 && f.factors[0].power == 1 && constant.Cmp(big.NewInt(1)) == 0
	if isLone && !needsBrackets {
		return s.polynomial(f.factors[0].base, v)
	}
	var factors []string
	for _, factor := range f.factors {
		base := s.polynomial(factor.base, v)
		if base != v.letter {
			base = "(" + base + ")"
		}
		factors = append(factors, s.raised(base, factor.power))
	}
	return s.sum([]term{{constant, strings.Join(factors, s.times)}})
}

// fitting returns the style for a fraction. A stacked one cannot be broken, so one that is longer than a line takes a slash.
func (s Style) fitting(numerator factored, v variable) Style {
	const longestStacked = 70 // characters of LaTeX
	if s.isStacked && len(s.product(numerator, v, false)) > longestStacked {
		s.fraction = Text.fraction
		s.isStacked = false
	}
	return s
}

func (s Style) closedForm(f factored) string {
	s = s.fitting(f, inN)
	if f.constant.IsInt() {
		return s.product(f, inN, false)
	}
	return fmt.Sprintf(s.fraction, s.product(f, inN, !s.isStacked), f.constant.Denom())
}

func (s Style) rationalFunction(numerator, denominator factored) string {
	if len(denominator.factors) == 0 {
		return s.product(numerator, inX, false)
	}
	s = s.fitting(numerator, inX)
	above := s.product(numerator, inX, !s.isStacked)
	below := s.product(denominator, inX, !s.isStacked)
	if len(denominator.factors) > 1 && !s.isStacked {
		below = "(" + below + ")"
	}
	return fmt.Sprintf(s.fraction, above, below)
}
