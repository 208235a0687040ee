//go:build !js

package e2e

import (
	"math/big"
	"strings"
	"testing"

	"github.com/go-rod/rod/lib/input"
)

func TestEightQueens(t *testing.T) {
	p := open(t, openBoard("rook", "8", "8", 8))
	p.waitAnswer("40320")
	p.choose("#piece", "queen")
	p.waitAnswer("92")
	p.click("#symmetry")
	p.waitAttr("#classes", "data-value", "12")

	p.click("#polynomial")
	p.waitText("#formula", "+ 1,288x2")
	p.screenshot("polynomial")
	p.click(`#chart [data-k="3"]`)
	p.waitAnswer("10320")
	p.focus("#chart")
	p.press(input.ArrowRight)
	p.waitAnswer("34568")
	p.click("#polynomial-table")
	p.waitCount("#counts tbody tr", 9)
	if got := p.copied(func() { p.click("#copy-latex") }); !strings.Contains(got, "92") || !strings.Contains(got, "x^") {
		t.Errorf("copied %q", got)
	}
}

func TestHugeNumbersAreShortenedAndCopyWhole(t *testing.T) {
	p := open(t, openBoard("rook", "32", "32", 32))
	factorial := new(big.Int).MulRange(1, 32).String()
	p.waitAnswer(factorial)
	p.waitText("#answer", "2.631…")
	if got := p.copied(func() { p.click("#copy-count") }); got != factorial {
		t.Errorf("copied %q", got)
	}
	p.click("#show-count")
	p.waitText("#whole-number", "263,130,836,933,693,530,167,218,012,160,000,000")
}

func TestHeatMap(t *testing.T) {
	p := open(t, "v=1&mode=place&k=3&board=1hh-3-3")
	p.click("#heat")
	p.waitAttr(square(0, 0), "aria-label", "a3, open, in every placement")
	p.waitCount("#board .never", 2)
	p.waitCount("#heat-legend", 1)
	p.hover(square(1, 1))
	p.waitText("#readout", "b2, in 1 of 2 placements (50%)")
	p.click("#next")
	p.waitPieces("0,0 1,2 2,1")
	p.click("#show-heat")
	p.waitCount("#board .always", 1)
}

func TestMostThatFitAndWhy(t *testing.T) {
	p := open(t, twoWalls)
	p.click("#optimum")
	p.click("#most")
	p.waitFragment("k=max")
	p.waitAnswer("5")
	p.waitCount("#board .figure", 3)
	p.click("#why")
	p.waitCount(".overlay .cover", 3)
	p.waitText("#proof", "one of the 3 lines")

	p.enter("#k", "7")
	p.waitAnswer("0")
	p.waitText("#reason", "At most 3 rooks fit")
	p.click("#offer")
	p.waitAnswer("5")
}

func TestKeepARandomPlacement(t *testing.T) {
	p := open(t, openBoard("rook", "12", "12", 12))
	p.waitAnswer("479001600")
	p.click("#random")
	p.waitFor(`document.querySelector('#number').value !== '1'`)
	p.waitCount("#board .figure", 12)
	p.click("#keep")
	p.waitCount("#board .pinned", 12)
	p.waitAnswer("1")
}
