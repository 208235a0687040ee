//go:build !js

package e2e

import (
	"os"
	"testing"
	"time"

	"rookery/solver/board"
	"rookery/solver/notation"
)

// largeLightUp is a 25 by 25 puzzle with one solution, and no number to spare.
func largeLightUp(t testing.TB) notation.Link {
	text, err := os.ReadFile("../../solver/testdata/light-up-25.txt")
	check(t, err)
	return notation.Link{Mode: notation.Place, Board: board.MustParse(string(text)).WithGoal(board.Both), K: board.AnyK, HasK: true}
}

func TestFiveQueensGuardTheBoard(t *testing.T) {
	p := open(t, "piece=queen&k=5&board=8-8-8-8-8-8-8-8")
	p.waitAnswer("46736")
	p.click("#goal-guard")
	p.waitAnswer("4860")
	p.waitText("#caption", "5 queens so that every square is guarded")
	p.waitCount("#board .figure", 5)

	p.rightClick(square(3, 3))
	p.waitCount("#board .unguarded", 36)
	p.waitAttr(square(0, 1), "aria-label", "b8, open, not guarded by a pin")
	p.screenshot("guards-pinned")
}

func TestAPastedLightUpShowsItsSolution(t *testing.T) {
	p := open(t, openThree, viewport(360, 740), touchScreen)
	p.paste("5x5:bBg0a3aBg1b")
	p.useImport()
	p.waitAnswer("1")
	p.waitText("#verdict", "Exactly one solution.")
	p.waitFor(`[...document.querySelectorAll("#board .figure")].map(f => f.parentNode.dataset.r + f.parentNode.dataset.c).join(" ") === $0`, "01 04 12 23 32 40 44")

	// A tap makes the 3 a 4, which puts a lamp beside the 0.
	p.click("#number-walls")
	p.clickSquare(2, 2)
	p.waitText("#verdict", "No solution.")
	p.screenshot("light-up-none")

	gameID, _, err := largeLightUp(t).LightUp()
	check(t, err)
	p.paste(gameID)
	p.useImport()
	p.waitCount("#board [role=gridcell]", 625)
	p.waitText("#verdict", "Exactly one solution.")
	p.waitAnswer("1")
}

// BenchmarkLightUp times a new address until the solution is drawn and proved the only one, in a page that has not solved one before.
func BenchmarkLightUp(b *testing.B) {
	fragment := largeLightUp(b).String()
	var total time.Duration
	for range b.N {
		p := open(b, openThree)
		p.waitAnswer("6")
		start := time.Now()
		p.eval(`void (location.hash = $0)`, fragment)
		p.waitFor(`document.querySelector("#verdict")?.textContent === "Exactly one solution." && document.querySelectorAll("#board .figure").length > 25`)
		p.waitAnswer("1")
		total += time.Since(start)
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(total.Seconds()*1000/float64(b.N), "ms")
}
