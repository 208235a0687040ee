//go:build !js

package e2e

import (
	"testing"

	"github.com/go-rod/rod/lib/input"
)

const emptyChessboard = "&board=8-8-8-8-8-8-8-8"

func TestLearnStepsThroughBacktracking(t *testing.T) {
	p := open(t, "v=1&mode=learn&k=2&board=1w1-3-w2")
	p.waitText("#learn-place", "Step 0 of")
	p.click("#learn-forward")
	p.waitText("#learn-sentence", "Try a3 for rook 1.")
	p.waitText("#learn-code [aria-current]", "for each later square")
	p.click("#learn-solution")
	p.waitText("#learn-sentence", "Record placement 1: a3 and c3.")
	p.press('.', '.', '.')
	p.waitText("#learn-sentence", "a2 is attacked by the rook on a3.")
	p.waitCount("#learn-tree .pruned", 1)
	p.waitCount("#learn-tree .fruitful", 1)
	p.waitAttr(square(1, 0), "aria-label", "a2, rook, being tried, attacked")
	p.click("#learn-back")
	p.waitText("#learn-sentence", "Try a2 for rook 2.")
	p.waitCount("#learn-tree .pruned", 0)

	p.focus("#learn-scrubber")
	p.press(input.End)
	p.waitText("#learn-sentence", "Done: 12 ways to place 2 rooks.")
	p.clickSquare(0, 0)
	p.waitFragment("board=ww1-3-w2")
	p.waitText("#learn-place", "Step 0 of")
}

func TestLearnPlaysEveryMethodToItsEnd(t *testing.T) {
	p := open(t, "mode=learn", reducedMotion)
	p.choose("#learn-speed", "10000")
	finish := func(method, want string) {
		p.click("#learn-method-" + method)
		p.waitFragment("method=" + method)
		p.waitText("#learn-place", "Step 0 of")
		p.click("#learn-play")
		p.waitText("#learn-sentence", want)
		p.waitText("#learn-play", "Play")
	}
	finish("brute", "ways to place 5 rooks.")
	finish("backtrack", "ways to place 5 rooks.")
	finish("matching", "the most that fit is 5 rooks")
	p.choose("#learn-problem", "scan")
	finish("each", "has 2 captures")
	finish("scan", "has 2 captures")
}

func TestLearnStaysUsableInHugeSearches(t *testing.T) {
	p := open(t, "mode=learn&method=brute&piece=queen&k=8"+emptyChessboard)
	p.click("#learn-solution")
	p.waitText("#learn-sentence", "Record placement 1")
	p.waitText("#learn-cost-brute", "4,426,165,368")
	p.waitText("#learn-cost-brute td:last-child", "92")
	p.screenshot("learn-queens")

	p.open("mode=learn&piece=knight&k=33" + emptyChessboard)
	p.click("#learn-solution")
	p.waitText("#learn-play", "Pause")
	p.click("#learn-play")
	p.waitText("#learn-play", "Play")
	p.waitText("#learn-cost-backtrack", "at least")
}

func TestLearnTakesThePlaceBoardIfItFits(t *testing.T) {
	p := open(t, "mode=place&k=2&board=9-9")
	p.waitAnswer("72")
	p.click("#watch-this")
	p.waitText("#notice", "up to 8×8")
	p.click("#cols-less")
	p.waitAnswer("56")
	p.click("#watch-this")
	p.waitFragment("mode=learn&piece=rook&k=2&method=backtrack&board=8-8")
}

func TestLearnShowsStepsBoardAndCodeTogetherOnAPhone(t *testing.T) {
	p := open(t, "mode=learn&piece=queen&k=8"+emptyChessboard, viewport(360, 640), touchScreen)
	p.click("#learn-forward")
	p.waitText("#learn-line", "for each later square")
	for _, size := range [][2]int{{360, 640}, {740, 360}, {768, 1024}} {
		p.set(viewport(size[0], size[1]))
		p.waitFor(`["learn-forward", "board", "learn-line", "learn-sentence"].every((id) => {
			const box = document.getElementById(id).getBoundingClientRect();
			return box.height > 0 && box.top >= 0 && box.bottom <= innerHeight;
		})`)
	}
	p.waitFragment("step=1")
	p.reload()
	p.waitText("#learn-sentence", "Try a8 for queen 1.")
}

func TestLearnLooks(t *testing.T) {
	p := open(t, "mode=learn")
	p.press('n', '.', '.', '.', '.', '.', '.', '.')
	p.waitCount("#learn-tree .fruitful", 1)
	p.checkLooks("learn")
	p.click("#learn-method-matching")
	p.press('n', 'n', 'n', 'n', '.', '.', '.', '.')
	p.checkLooks("learn-matching")
	p.choose("#learn-problem", "scan")
	p.click("#learn-solution")
	p.press('n', '.', '.')
	p.checkLooks("learn-scan")
}
