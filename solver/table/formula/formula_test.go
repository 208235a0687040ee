package formula

import (
	"math/big"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"rookery/solver/proptest"
	"rookery/solver/table/expression"
)

// The ways to place four queens on the n by n board from n = 1, as solve table counts them.
const fourQueens = `0, 0, 0, 2, 82, 982, 7002, 34568, 131248, 412596, 1123832, 2739386, 6106214, 12654614, 24675650, 45704724,
80999104, 138170148, 227938788, 365106738, 569681574, 868289594, 1295775946, 1897176508, 2729909796,
3866439956, 5397191260, 7434046062, 10114126790, 13604287706, 18105920006, 23860611236, 31156143476,
40333505448, 51794268148, 66009149958, 83526964218, 104984952954, 131119515534, 162778537232`

func numbers(text string) (terms []*big.Int) {
	for word := range strings.FieldsSeq(strings.ReplaceAll(text, ",", " ")) {
		term, _ := new(big.Int).SetString(word, 10)
		terms = append(terms, term)
	}
	return terms
}

func equal(a, b []*big.Int) bool {
	return slices.EqualFunc(a, b, func(x, y *big.Int) bool { return x.Cmp(y) == 0 })
}

// evaluate reads a formula back with the parser of families, which shares no code with this package.
func evaluate(t interface{ Fatal(...any) }, formula string, n int) *big.Int {
	x, err := expression.ParseNumber(formula)
	if err != nil {
		t.Fatal(formula, err)
	}
	value, err := x.At(n)
	if err != nil {
		t.Fatal(err)
	}
	return big.NewInt(value)
}

func TestFourQueensKeepThePublishedRecurrence(t *testing.T) {
	const published = "3,1,-9,0,12,7,-15,-16,16,15,-7,-12,0,9,-1,-3,1" // OEIS A061994
	terms := numbers(fourQueens)
	c, err := Guess(1, terms[:38])
	if err != nil || c.SignatureText() != published || c.Confirmed != 4 || !equal(c.Extend(40), terms[38:]) {
		t.Fatalf("%+v, %v", c, err)
	}
	cases := c.ClosedForm(Text)
	for i, term := range terms {
		if n := i + 1; len(cases) != 6 || evaluate(t, cases[n%6], n).Cmp(term) != 0 {
			t.Fatalf("%v is wrong for n = %d", cases, n)
		}
	}
	if strings.Contains(c.LaTeX(), `\frac`) {
		t.Errorf("a fraction that is wider than the page is stacked:\n%s", c.LaTeX())
	}
	if _, err := Guess(1, terms[:37]); err == nil || !strings.Contains(err.Error(), "compute more") {
		t.Errorf("three spare terms give %v", err)
	}
}

func TestWhatIsWritten(t *testing.T) {
	for _, c := range []struct {
		first int
		terms string
		style Style
		want  string // the equations
	}{
		{0, "0 1 1 2 3 5 8 13", Text, "a(n) = a(n-1) + a(n-2) for n >= 2; G(x) = x/(1 - x - x^2)"},
		{1, "9 9 1 2 4 8 16 32", Text, "a(n) = 2*a(n-1) for n >= 4; G(x) = x*(9 - 9*x - 17*x^2)/(1 - 2*x)"},
		{0, "1 1 1 1 1 1", Text, "a(n) = a(n-1) for n >= 1; G(x) = 1/(1 - x); a(n) = 1 for n >= 0"},
		{1, "1 2 0 0 0 0 0 0", Text, "a(n) = 0 for n >= 3; G(x) = x*(1 + 2*x); a(n) = 0 for n >= 3"},
		{1, "9 8 7 6 5 4 3 2", Text, "a(n) = 2*a(n-1) - a(n-2) for n >= 3; G(x) = x*(9 - 10*x)/(1 - x)^2; a(n) = -(n - 10) for n >= 1"},
		{1, "1 3 6 10 15 21 28 36 45 55", LaTeX,
			`a(n) = 3a(n-1) - 3a(n-2) + a(n-3)\text{ for }n \ge 4; G(x) = \frac{x}{(1 - x)^{3}}; a(n) = \frac{n(n + 1)}{2}\text{ for }n \ge 1`},
		{1, "1 1 2 2 3 3 4 4 5 5", Display,
			"a(n) = a(n−1) + a(n−2) − a(n−3) for n ≥ 4; G(x) = x / ((1 − x)²(1 + x)); a(n) = n / 2 for even n ≥ 1; a(n) = (n + 1) / 2 for odd n ≥ 1"},
	} {
		conjecture, err := Guess(c.first, numbers(c.terms))
		var equations []string
		if err == nil {
			for _, part := range conjecture.Statement(c.style).Parts {
				equations = append(equations, part.Equations...)
			}
		}
		if got := strings.Join(equations, "; "); got != c.want {
			t.Errorf("%s gives (%v)\n%s, want\n%s", c.terms, err, got, c.want)
		}
	}
}

func TestWhatIsNoConjecture(t *testing.T) {
	for why, terms := range map[string]string{
		"none":                 "",
		"only zeros":           "0 0 0 0 0 0 0 0",
		"primes":               "2 3 5 7 11 13 17 19 23 29 31 37 41 43 47 53",
		"a fraction":           "128 192 288 432 648 972 1458 2187",
		"a late plateau":       "2 3 5 7 11 13 17 19 19 19 19 19 19 19 23 29 31 31 31 31 31 31",
		"the last term breaks": "1 2 4 8 16 32 64 128 256 512 1023",
	} {
		if c, err := Guess(1, numbers(terms)); err == nil {
			t.Errorf("%s: %s", why, c.Text())
		}
	}
}

func TestARecurrenceIsFoundAgainAfterExceptions(t *testing.T) {
	proptest.Check(t, func(t *rapid.T) {
		small := rapid.Map(rapid.Int64Range(-9, 9), big.NewInt)
		law := Conjecture{Signature: rapid.SliceOfN(small, 1, 6).Draw(t, "signature")}
		law.terms = rapid.SliceOfN(small, law.Order(), law.Order()+4).Draw(t, "start")
		all := slices.Concat(law.terms, law.Extend(39))
		known := len(law.terms) + 2*law.Order() + 6
		found, err := Guess(0, all[:known])
		if len(polynomial(all).trimmed()) == 0 {
			return
		}
		if err != nil || found.Order() > law.Order() || !equal(found.Extend(39), all[known:]) {
			t.Fatalf("found %+v, %v", found, err)
		}
		// The generating function times its denominator is the numerator, as far as the terms go.
		difference := polynomial(all).times(found.denominator()).minus(found.numerator())
		if len(difference[:min(len(difference), len(all))].trimmed()) > 0 {
			t.Fatalf("the generating function is not %s", found.GeneratingFunction(Text))
		}
	})
}

func TestAQuasiPolynomialIsFoundAgain(t *testing.T) {
	proptest.Check(t, func(t *rapid.T) {
		parts := rapid.SampledFrom([]string{"1", "n^3", "n/2", "n^2/3", "n%4", "(n-3)(n+2)/2", "n(n%5)", "-7n"})
		formula := strings.Join(rapid.SliceOfN(parts, 1, 3).Draw(t, "parts"), "+")
		first := rapid.IntRange(0, 5).Draw(t, "first")
		var terms []*big.Int
		for n := first; n < first+44; n++ {
			terms = append(terms, evaluate(t, formula, n))
		}
		c, err := Guess(first, terms)
		if err != nil {
			t.Fatal(err)
		}
		cases := c.ClosedForm(Text)
		n := rapid.IntRange(first, 500).Draw(t, "n")
		if evaluate(t, cases[n%len(cases)], n).Cmp(evaluate(t, formula, n)) != 0 {
			t.Fatalf("%v is not %s", cases, formula)
		}
	})
}

// The costliest terms to fit are the largest that a table can hold, with no law: about 2^(n²).
func BenchmarkNoLawIn64Terms(b *testing.B) {
	var terms []*big.Int
	for n := range int64(64) {
		power := new(big.Int).Exp(big.NewInt(3), big.NewInt(n*n*5/8), nil)
		terms = append(terms, power.Add(power, new(big.Int).MulRange(1, n)))
	}
	for b.Loop() {
		if _, err := Guess(1, terms); err == nil {
			b.Fatal("there is a law")
		}
	}
}
