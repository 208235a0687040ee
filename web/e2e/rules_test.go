//go:build !js

package e2e

import "testing"

func TestTheWiderRulesAreDrawnAndKept(t *testing.T) {
	p := open(t, "k=2&board=5-5-5-5-5")
	p.choose("#piece", "more")
	p.click("#move-1-4")
	p.waitFragment("piece=empress")
	p.waitText(square(0, 0), "E")

	p.click("#wrap-torus")
	p.waitCount("#viewport .joined", 2)
	p.waitAnswer("100") // each of 25 squares attacks 8 in line and 8 by a leap
	p.hover(square(0, 0))
	p.waitFor(`document.querySelectorAll('.overlay .ray').length > 12`) // of its 12 moves, some are drawn in two parts
	p.screenshot("torus")

	p.click("#regions")
	p.drag(square(0, 0), square(2, 2))
	p.waitAnswer("97")
	p.reload()
	p.waitAttr(square(2, 2), "aria-label", "c3, open, region A")
	p.waitText(".overlay .border", "A")
	p.waitAnswer("97")

	p.click("#examples")
	p.click("#example-queens-puzzle")
	p.waitAnswer("1")
	p.waitCount(".overlay .border", 7)
	p.screenshot("queens")
}
