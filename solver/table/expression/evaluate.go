package expression

import (
	"errors"
	"fmt"
	"math"
)

// A node is one operation of a parsed expression. A condition's value is 1 or 0.
type node struct {
	span
	operation   operation
	kind        kind
	value       int64 // of a constant
	left, right *node // a prefix has only left
}

// An operation is a variable's name, the sign between two operands, or one of these.
type operation string

const (
	constant operation = "constant"
	negate   operation = "negate"
	absolute operation = "abs"
	not      operation = "not"
)

type variables struct{ n, r, c int64 }

// A failure is an operation that has no value.
type failure struct {
	span
	cause error
}

var (
	errTooLarge      = errors.New("is too large")
	errByZero        = errors.New("divides by zero")
	errNegativePower = errors.New("has a negative power")
)

func (f *failure) in(text, where string) *Mistake {
	return mistakeAt(text, f.span, fmt.Sprintf("at %s, %q %v", where, f.span.in(text), f.cause))
}

func (x *node) evaluate(v *variables) (int64, *failure) {
	switch x.operation {
	case constant:
		return x.value, nil
	case "n":
		return v.n, nil
	case "r":
		return v.r, nil
	case "c":
		return v.c, nil
	}
	left, failed := x.left.evaluate(v)
	if failed != nil {
		return 0, failed
	}
	switch {
	case x.operation == negate, x.operation == absolute && left < 0:
		return -left, nil
	case x.operation == not:
		return 1 - left, nil
	case x.operation == absolute, x.operation == "&&" && left == 0, x.operation == "||" && left == 1:
		return left, nil
	}
	right, failed := x.right.evaluate(v)
	if failed != nil {
		return 0, failed
	}
	value, err := apply(x.operation, left, right)
	if err != nil {
		return 0, &failure{x.span, err}
	}
	return value, nil
}

// apply never gives the least int64, so every value can be negated.
func apply(sign operation, a, b int64) (int64, error) {
	switch sign {
	case "+":
		return add(a, b)
	case "-":
		return add(a, -b)
	case "*":
		return multiply(a, b)
	case "/":
		return floorDivide(a, b)
	case "%":
		return remainder(a, b)
	case "^":
		return power(a, b)
	case "&&", "||": // the left side did not decide
		return b, nil
	}
	if compare(sign, a, b) {
		return 1, nil
	}
	return 0, nil
}

func compare(sign operation, a, b int64) bool {
	switch sign {
	case "<":
		return a < b
	case "<=":
		return a <= b
	case ">":
		return a > b
	case ">=":
		return a >= b
	case "==":
		return a == b
	}
	return a != b
}

func abs(a int64) int64 { return max(a, -a) }

func add(a, b int64) (int64, error) {
	sameSign := (a < 0) == (b < 0)
	if sameSign && abs(a) > math.MaxInt64-abs(b) {
		return 0, errTooLarge
	}
	return a + b, nil
}

func multiply(a, b int64) (int64, error) {
	if b != 0 && abs(a) > math.MaxInt64/abs(b) {
		return 0, errTooLarge
	}
	return a * b, nil
}

func floorDivide(a, b int64) (int64, error) {
	if b == 0 {
		return 0, errByZero
	}
	isRoundedUp := a%b != 0 && (a < 0) != (b < 0)
	if isRoundedUp {
		return a/b - 1, nil
	}
	return a / b, nil
}

func remainder(a, b int64) (int64, error) {
	if b == 0 {
		return 0, errByZero
	}
	if a%b < 0 {
		return a%b + abs(b), nil
	}
	return a % b, nil
}

// power takes at most 63 steps, since any base but 0, 1 and -1 overflows by then.
func power(base, exponent int64) (int64, error) {
	switch {
	case abs(base) == 1:
		exponent = abs(exponent % 2)
	case exponent < 0:
		return 0, errNegativePower
	case base == 0:
		exponent = min(exponent, 1)
	}
	result := int64(1)
	for range exponent {
		var err error
		result, err = multiply(result, base)
		if err != nil {
			return 0, err
		}
	}
	return result, nil
}
