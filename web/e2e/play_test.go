//go:build !js

package e2e

import (
	"strings"
	"testing"

	"github.com/go-rod/rod/lib/input"
)

const staircasePuzzle = "v=1&mode=play&piece=rook&k=3&board=1ww-2w-3"

func TestPlayByHandToAWin(t *testing.T) {
	p := open(t, staircasePuzzle)
	p.clickSquare(0, 0)
	p.waitAttr(square(2, 0), "aria-label", "a1, open, attacked")
	p.clickSquare(1, 0)
	p.waitText("#play-status", "2 of 3 placed, 1 conflict")
	p.click("#hint")
	p.waitText("#play-hint", "The rook on a2 is attacked by the one on a3.")
	p.chord(input.ControlLeft, 'z')
	p.waitText("#play-status", "1 of 3 placed")
	p.click("#tool-mark")
	p.clickSquare(2, 1)
	p.waitCount(".play-marked", 1)

	p.reload()
	p.waitText("#play-status", "1 of 3 placed")
	p.waitAttr(square(2, 1), "aria-label", "b1, open, marked not here")
	p.clickSquare(1, 1)
	p.press(input.ArrowDown, input.ArrowRight, input.Enter)
	p.waitText("#play-goal", "Solved, with 1 hint!")
	p.waitCount(".play-winner", 3)
	if link := p.copied(func() { p.click("#copy-challenge") }); !strings.HasSuffix(link, "#"+staircasePuzzle) {
		t.Errorf("the challenge is %s", link)
	}
}

func (p *page) winByHints() {
	p.t.Helper()
	for !strings.HasPrefix(p.text("#play-goal"), "Solved") {
		p.click("#hint")
		p.waitText("#hint", "Do it")
		p.click("#hint")
		p.waitText("#hint", "Hint")
	}
}

func TestPlayOpensTheDailyPuzzleAndMakesOthers(t *testing.T) {
	p := open(t, "mode=place&board=2-2")
	p.click("#mode-play")
	p.waitText("#play-title", "Daily puzzle, ")
	daily := p.waitFragment("daily=2")
	p.back()
	p.waitFragment("mode=place")
	p.open("mode=play")
	p.waitFragment(daily)

	p.choose("#play-piece", "queen")
	p.choose("#play-size", "5")
	p.choose("#play-level", "hard")
	p.click("#play-new")
	p.waitText("#play-title", "Puzzle · hard")
	p.waitCount("[role=gridcell]", 25)
	p.winByHints()
	p.click("#play-daily")
	p.waitFragment(daily)
}

func TestPlayHintsOnABoardFromPlace(t *testing.T) {
	p := open(t, "mode=place&piece=queen&k=5&board=5-5-5-5-5")
	p.waitAnswer("10")
	p.click("#play-this")
	p.clickSquare(0, 0)
	p.clickSquare(1, 4)
	p.click("#hint")
	p.waitText("#play-hint", "The queen on e4 is wrong")
	p.click("#hint")
	p.waitText("#play-status", "1 of 5")
	p.winByHints()
}

func TestPlayLeavesNewerSavesAlone(t *testing.T) {
	const newer = `{"version":2}`
	p := open(t, staircasePuzzle, beforeLoad("localStorage.setItem('rookery.play.games', '"+newer+"')"))
	p.drag(square(2, 0), square(2, 2))
	p.waitCount(".play-marked", 3)
	p.waitText("#play-trouble", "newer")
	p.waitFor(`localStorage.getItem('rookery.play.games') === $0`, newer)
}

func TestPlayLooks(t *testing.T) {
	p := open(t, "mode=play&piece=queen&k=8&board=4w1-6-6-w3w1-3w2-w2w2")
	for range 5 {
		p.press('h')
	}
	p.waitText("#hint", "Do it")
	p.checkLooks("play")
	p.click("#hint")
	p.waitText("#hint", "Hint")
	p.winByHints()
	p.checkLooks("play-won")
}
