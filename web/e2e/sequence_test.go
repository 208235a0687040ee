//go:build !js

package e2e

import (
	"strings"
	"testing"

	"github.com/go-rod/rod/lib/input"
)

func TestAFamilyByTouchGivesItsFormula(t *testing.T) {
	p := open(t, "piece=queen&k=2&board=3-3-3&table=count&table-n=1-14&table-k=3", touchScreen, viewport(360, 740))
	p.click("#sequence-size")
	p.enter("#sequence-size", "3xm")
	p.waitText("#sequence-mark", "m")
	p.screenshot("sequence-mistake")
	p.enter("#sequence-size", "3xn")
	p.waitText("#sequence-formula", "(n − 3)(n² − 6n + 12)")

	p.click("#sequence-extend-more")
	p.waitCount("#sequence-rows .conjectured", 1)
	p.press(input.Enter) // the button still has the focus
	p.waitCount("#sequence-rows .conjectured", 2)
	if got := p.copied(func() { p.click("#sequence-bfile") }); !strings.HasSuffix(got, "\n14 1364\n") {
		t.Errorf("the b-file is %q", got)
	}
	if got := p.copied(func() { p.click("#sequence-formula-latex") }); !strings.Contains(got, `\frac{`) {
		t.Errorf("the LaTeX is %q", got)
	}
	if problems := p.eval(misfits, p.touch).Str(); problems != "" {
		t.Error(problems)
	}
	p.checkAxe()
}

// BenchmarkFourQueens times the page from a link to the recurrence of order 17.
func BenchmarkFourQueens(b *testing.B) {
	for b.Loop() {
		p := open(b, "piece=queen&k=2&board=3-3-3&table=count&table-n=1-40&table-k=4")
		for n := 1; n <= 40; n++ { // one wait's patience is for one row
			p.waitFor(`document.querySelectorAll("#sequence-rows tbody tr").length >= $0`, n)
		}
		p.waitText("#sequence-formula", "Recurrence of order 17")
		p.waitText("#sequence-formula", "+ 9a(n−14) − a(n−15) − 3a(n−16) + a(n−17)")
	}
}
