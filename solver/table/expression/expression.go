// Package expression reads and evaluates the small language in which a family
// of boards is written: numbers such as "n(n+1)/2", and conditions such as
// "r%2 == 1 && c > r". The grammar is in parse.go.
//
// Arithmetic is exact: "/" rounds down, "%" is never negative, and a result
// beyond 64 bits is an error. Evaluation takes time in proportion to the text.
package expression

import (
	"fmt"
	"strings"
)

// These are far beyond what anyone writes by hand, and keep a hostile link
// from costing more than a moment on each of a family's squares.
const (
	maxLength = 400
	maxDepth  = 24
)

// A Number is an expression in n. The zero Number is n itself.
type Number struct {
	text string
	root *node
}

// A Condition is a statement about the square in row r and column c of board n. The zero Condition never holds.
type Condition struct {
	text string
	root *node
}

// ParseNumber reads an expression in n. Its error is a [*Mistake].
func ParseNumber(text string) (Number, error) {
	text = Tidy(text)
	root, err := parse(text, span{0, len(text)}, number)
	if err != nil {
		return Number{}, err
	}
	return Number{text, root}, nil
}

// ParseSize reads rows and columns, such as "3xn", or one expression for both.
func ParseSize(text string) (rows, cols Number, err error) {
	text = Tidy(strings.ReplaceAll(text, "×", "x"))
	rowsPart := span{0, len(text)}
	colsPart := rowsPart
	if x := strings.IndexByte(text, 'x'); x >= 0 {
		rowsPart.end = x
		colsPart.start = x + 1
	}
	rowsRoot, err := parse(text, rowsPart, number)
	if err != nil {
		return Number{}, Number{}, err
	}
	colsRoot, err := parse(text, colsPart, number)
	if err != nil {
		return Number{}, Number{}, err
	}
	return Number{text, rowsRoot}, Number{text, colsRoot}, nil
}

// ParseCondition reads a condition on n, r and c. Its error is a [*Mistake].
func ParseCondition(text string) (Condition, error) {
	text = Tidy(text)
	root, err := parse(text, span{0, len(text)}, truth)
	if err != nil {
		return Condition{}, err
	}
	return Condition{text, root}, nil
}

// Tidy gives the one spelling that is parsed: lower case, single spaces, and ASCII for the signs of print.
func Tidy(text string) string {
	text = strings.Join(strings.Fields(strings.ToLower(text)), " ")
	return strings.NewReplacer(
		"−", "-", "–", "-", "×", "*", "·", "*", "**", "^", "²", "^2", "³", "^3", "≤", "<=", "≥", ">=", "≠", "!=",
	).Replace(text)
}

// String gives the expression in ASCII, as it was written.
func (x Number) String() string {
	if x.root == nil {
		return "n"
	}
	return x.root.in(x.text)
}

// String gives the condition in ASCII, as it was written, or "" for the zero Condition.
func (x Condition) String() string { return x.text }

// At returns the value for n. Its error is a [*Mistake].
func (x Number) At(n int) (int64, error) {
	if x.root == nil {
		return int64(n), nil
	}
	value, failure := x.root.evaluate(&variables{n: int64(n)})
	if failure != nil {
		return 0, failure.in(x.text, fmt.Sprintf("n = %d", n))
	}
	return value, nil
}

// Holds reports whether the condition is true of a square. Its error is a [*Mistake].
func (x Condition) Holds(n, r, c int) (bool, error) {
	if x.root == nil {
		return false, nil
	}
	value, failure := x.root.evaluate(&variables{int64(n), int64(r), int64(c)})
	if failure != nil {
		return false, failure.in(x.text, fmt.Sprintf("n = %d, r = %d, c = %d", n, r, c))
	}
	return value != 0, nil
}

// A span is the bytes of a text from start up to end.
type span struct{ start, end int }

func (s span) in(text string) string { return text[s.start:s.end] }

// A Mistake is a fault in an expression, and its place.
type Mistake struct {
	Problem string
	// The expression is Before + Wrong + After. Wrong is empty where something is
	// missing, and all three are empty for an expression too long to show.
	Before, Wrong, After string
}

func mistakeAt(text string, at span, problem string) *Mistake {
	return &Mistake{problem, text[:at.start], at.in(text), text[at.end:]}
}

func (m *Mistake) Error() string { return m.Problem }

// Pointer gives the expression, and under it a line that points at the mistake.
func (m *Mistake) Pointer() string {
	text := m.Before + m.Wrong + m.After
	if text == "" {
		return ""
	}
	indent := strings.Repeat(" ", len([]rune(m.Before)))
	carets := strings.Repeat("^", max(1, len([]rune(m.Wrong))))
	return "  " + text + "\n  " + indent + carets
}
