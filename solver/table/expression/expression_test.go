package expression

import (
	"errors"
	"fmt"
	"math/big"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"rookery/solver/proptest"
)

func TestNumbers(t *testing.T) {
	for text, want := range map[string]int64{
		"2n": 10, "2n^2": 50, "n(n+1)/2": 15, "(n+1)(n-1)": 24, "n^2(n+1)": 150, "2 N − 1": 9, "n²": 25, "n**2": 25,
		"-n^2": -25, "2^3^2": 512, "n-1-1": 3, "20/n/2": 2, "n/2*2": 4, "2*-n": -10, "abs(1-n)": 4, "2abs(n)": 10,
		"-n/2": -3, "n/-2": -3, "-n/-2": 2, "-n%3": 1, "n%-3": 2, "-n%-3": 1, "n mod 3": 2,
		"0^0": 1, "0^9999999999": 0, "(-1)^(-n)": -1, "1^9999999999": 1, "2^62": 1 << 62,
	} {
		x, err := ParseNumber(text)
		if err != nil {
			t.Errorf("%s: %v", text, err)
			continue
		}
		if got, err := x.At(5); got != want || err != nil {
			t.Errorf("%s is %d (%v) at n = 5, want %d", text, got, err, want)
		}
	}
}

func TestConditions(t *testing.T) {
	for text, want := range map[string]string{ // for the squares of a 3x3 board
		"c > r":                      "011 001 000",
		"(c-r) % n <= 1":             "110 011 101",
		"r%2 == 1 && c%2 == 1":       "000 010 000",
		"r == 0 || r == 1 && c == 0": "111 100 000",
		"!r == c":                    "011 101 110",
		"not (r = 0 or c ≥ 1)":       "000 100 100",
		"0 < r+c < 3":                "011 110 100",
		"(r < 1) != (c < 1)":         "011 100 100",
		"abs(r-c) > 1":               "001 000 100",
		"r > 0 && c/r == 1":          "000 010 001",
	} {
		x, err := ParseCondition(text)
		if err != nil {
			t.Errorf("%s: %v", text, err)
			continue
		}
		for i, digit := range strings.ReplaceAll(want, " ", "") {
			if holds, err := x.Holds(3, i/3, i%3); holds != (digit == '1') || err != nil {
				t.Errorf("%s is %v (%v) on [%d,%d]", text, holds, err, i/3, i%3)
			}
		}
	}
}

func TestSizes(t *testing.T) {
	for text, want := range map[string]string{"3xn": "3 n", "2n": "2n 2n", "nX(n+1)": "n (n+1)", "2n × n-1": "2n n-1"} {
		rows, cols, err := ParseSize(text)
		if got := fmt.Sprint(rows, cols); got != want || err != nil {
			t.Errorf("%s is %s (%v), want %s", text, got, err, want)
		}
	}
}

func TestMistakesArePointedAt(t *testing.T) {
	asNumber := func(text string) error {
		x, err := ParseNumber(text)
		if err == nil {
			_, err = x.At(5)
		}
		return err
	}
	asSize := func(text string) error {
		_, _, err := ParseSize(text)
		return err
	}
	asCondition := func(text string) error {
		x, err := ParseCondition(text)
		if err == nil {
			_, err = x.Holds(5, 0, 2)
		}
		return err
	}
	for _, c := range []struct {
		try          func(string) error
		marked, says string
	}{
		{asSize, "3x[m]", `"m" is unknown`},
		{asSize, "3x[]", "lacks a number"},
		{asSize, "[]xn", "lacks a number"},
		{asSize, "2x3[x]4", `"x" is unknown`},
		{asNumber, "n+[r]", "only whole numbers and n"},
		{asNumber, "n+[*]2", `not "*"`},
		{asNumber, "2*[(]n+1", "never closed"},
		{asNumber, "n[)]", `not ")"`},
		{asNumber, "n[2]", "a sign"},
		{asNumber, "1[.]5n", "whole numbers"},
		{asNumber, "n+[é]", `not "é"`},
		{asNumber, "abs [n]", `needs "("`},
		{asNumber, "[n > 1]", "is a condition"},
		{asNumber, "[99999999999999999999]", "too large"},
		{asNumber, "1+[9^9^9]", "too large"},
		{asNumber, "[2^62+2^62]", "too large"},
		{asNumber, "[2^(1-n)]", "negative power"},
		{asNumber, "1+[1/(n-5)]", `at n = 5, "1/(n-5)" divides by zero`},
		{asCondition, "[c % r] == 0", "at n = 5, r = 0, c = 2"},
		{asCondition, "c % 2[n] == 0", "needs brackets"},
		{asCondition, "[r%2]", "compare it"},
		{asCondition, "r > 1 && [c]", "compare it"},
		{asCondition, "r > 1 [&] c > 1", "&&"},
		{asCondition, "[row] > 1", "n, r, c and abs"},
		{asCondition, "(r > 1) == [(c > 1)] == (r > c)", "is a condition"},
		{asNumber, strings.Repeat("(", 25) + "[n]" + strings.Repeat(")", 25), "nested"},
		{asNumber, strings.Repeat("-", 25) + "[-]n", "nested"},
	} {
		text := strings.NewReplacer("[", "", "]", "").Replace(c.marked)
		m, is := errors.AsType[*Mistake](c.try(text))
		if !is || m.Before+"["+m.Wrong+"]"+m.After != c.marked || !strings.Contains(m.Problem, c.says) {
			t.Errorf("%s gives %#v, want %q", c.marked, m, c.says)
		}
	}
	if err := asNumber(strings.Repeat("(", 1<<20)); err == nil || len(err.Error()) > 100 {
		t.Errorf("a huge expression gives %.200v", err)
	}
}

func TestArithmeticAgreesWithBigIntegers(t *testing.T) {
	proptest.Check(t, func(t *rapid.T) {
		values := rapid.Int64Min(-1<<63 + 1)
		a, b := values.Draw(t, "a"), values.Filter(func(b int64) bool { return b != 0 }).Draw(t, "b")
		x, y := big.NewInt(a), big.NewInt(b)
		ratio := new(big.Rat).SetFrac(x, y)
		for sign, want := range map[operation]*big.Int{
			"+": new(big.Int).Add(x, y),
			"-": new(big.Int).Sub(x, y),
			"*": new(big.Int).Mul(x, y),
			"/": new(big.Int).Div(ratio.Num(), ratio.Denom()),
			"%": new(big.Int).Mod(x, y),
		} {
			got, err := apply(sign, a, b)
			if fits := want.BitLen() < 64; fits != (err == nil) || fits && got != want.Int64() {
				t.Fatalf("%d %s %d gives %d, %v", a, sign, b, got, err)
			}
		}
	})
}

func TestAnyTextIsReadOrPointedAt(t *testing.T) {
	pieces := strings.Fields("n r c 2 0 ( ) ( ) + - * / % ^ < == && || ! abs x é")
	proptest.Check(t, func(t *rapid.T) {
		text := strings.Join(rapid.SliceOfN(rapid.SampledFrom(pieces), 0, 9).Draw(t, "pieces"), " ")
		x, err := ParseCondition(text)
		if err == nil {
			_, err = x.Holds(3, 1, 0)
		}
		if m, is := errors.AsType[*Mistake](err); err != nil && (!is || m.Before+m.Wrong+m.After != text) {
			t.Fatalf("%q gives %#v", text, err)
		}
	})
}
