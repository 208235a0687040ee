package export

import (
	"strconv"
	"strings"
)

// PolynomialText writes decimal coefficients, lowest power first, as computer
// algebra systems read them: "1 + 7*x + 12*x^2".
func PolynomialText(coefficients []string) string {
	return strings.Join(terms(coefficients, "*", "^", ""), " + ") + "\n"
}

// PolynomialLaTeX writes them for mathematics mode: "1 + 7x + 12x^{2}".
func PolynomialLaTeX(coefficients []string) string {
	return strings.Join(terms(coefficients, "", "^{", "}"), " + ") + "\n"
}

func terms(coefficients []string, times, raise, lower string) (terms []string) {
	for k, coefficient := range coefficients {
		power := "x"
		if k > 1 {
			power += raise + strconv.Itoa(k) + lower
		}
		switch {
		case coefficient == "0":
		case k == 0:
			terms = append(terms, coefficient)
		case coefficient == "1":
			terms = append(terms, power)
		default:
			terms = append(terms, coefficient+times+power)
		}
	}
	if terms == nil {
		return []string{"0"}
	}
	return terms
}

// PolynomialHTML typesets them.
func PolynomialHTML(coefficients []string) string { return mathHTML(PolynomialLaTeX(coefficients)) }
