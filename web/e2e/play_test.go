//go:build !js

package e2e

import (
	"strings"
	"testing"

	"github.com/go-rod/rod/lib/input"

	"rookery/solver/board"
	"rookery/solver/notation"
	"rookery/solver/puzzle"
	"rookery/solver/puzzle/generate"
)

const staircasePuzzle = "v=1&mode=play&piece=rook&k=3&board=1ww-2w-3"

// solution solves the puzzle in the address.
func (p *page) solution() []board.Square {
	p.t.Helper()
	link, err := notation.ParseLink(p.waitFragment("board="))
	check(p.t, err)
	solution, _, _ := puzzle.Puzzle{Board: link.Board, Piece: link.Piece, K: link.K}.Solve()
	return solution
}

func (p *page) winByPointer() {
	p.t.Helper()
	for _, s := range p.solution() {
		p.clickSquare(s.Row, s.Col)
	}
	p.waitText("#play-goal", "Solved")
}

func (p *page) winByKeyboard() {
	p.t.Helper()
	p.focus(square(0, 0))
	var at board.Square
	for _, s := range p.solution() {
		for ; at.Row < s.Row; at.Row++ {
			p.press(input.ArrowDown)
		}
		for ; at.Col < s.Col; at.Col++ {
			p.press(input.ArrowRight)
		}
		for ; at.Col > s.Col; at.Col-- {
			p.press(input.ArrowLeft)
		}
		p.press(input.Enter)
	}
	p.waitText("#play-goal", "Solved")
}

func TestPlayWinsEachKindByTouchAndByKeyboard(t *testing.T) {
	p := open(t, staircasePuzzle, touchScreen, viewport(360, 640), reducedMotion)
	for _, kind := range []puzzle.Kind{puzzle.Rooks, puzzle.WalledQueens, puzzle.Queens, puzzle.LightUp} {
		p.choose("#play-piece", kind.String())
		before := p.waitFragment("board=")
		p.click("#play-new")
		p.waitFor(`location.hash !== '#' + $0`, before)
		p.waitText("#play-title", kind.Title())
		p.winByPointer()
		p.click("#play-restart")
		p.waitText("#play-rating", "First solved")
		p.winByKeyboard()
	}
}

func TestPlayTabsMergeAndAWinStays(t *testing.T) {
	p := open(t, staircasePuzzle)
	// This tab hears nothing of the other, as one that the browser has frozen.
	deaf := p.newTab(beforeLoad(`for (const name of ['storage', 'visibilitychange']) addEventListener(name, e => e.stopImmediatePropagation(), true)`))
	deaf.open(staircasePuzzle)
	other := p.newTab()
	other.open(staircasePuzzle)
	other.clickSquare(0, 0)
	p.toFront()
	p.waitText("#play-status", "1 of 3 placed")
	p.clickSquare(1, 1)
	p.clickSquare(2, 2)
	p.waitText("#play-goal", "Solved, with no hints!")
	p.clickSquare(0, 0)

	deaf.toFront()
	deaf.waitText("#play-status", "0 of 3 placed")
	deaf.waitFor(`Object.values(localStorage).some(text => text.includes('"win"'))`)
	deaf.click("#hint")
	deaf.waitText("#play-goal", "Solved, with no hints!")
	deaf.reload()
	deaf.waitCount(".play-winner", 3)
}

func (p *page) toFront() {
	p.t.Helper()
	_, err := p.tab.Activate()
	check(p.t, err)
}

// onMonday makes it noon on 4 January 2027, and so many days later as sessionStorage says.
var onMonday = beforeLoad(`{
	const shift = new Date(2027, 0, 4, 12) - Date.now(), Real = Date;
	globalThis.Date = class extends Real {
		constructor(...given) { super(...(given.length ? given : [Real.now() + shift + 864e5 * (sessionStorage.days ?? 0)])); }
	};
}`)

func (p *page) setHidden(hidden bool) {
	p.t.Helper()
	p.eval(`(Object.defineProperty(document, 'hidden', {value: $0, configurable: true}), document.dispatchEvent(new Event('visibilitychange')))`, hidden)
}

func TestPlayFollowsTheDate(t *testing.T) {
	p := open(t, "mode=play&daily=today", onMonday, reducedMotion)
	monday := p.waitFragment("daily=2027-01-04")
	p.winByPointer()
	p.waitText("#play-streak", "1-day streak")

	p.eval(`sessionStorage.days = 1`)
	p.reload()
	p.waitText("#play-title", "5 January 2027")
	p.winByPointer()
	result := p.copied(func() { p.click("#play-share") })
	if !strings.Contains(result, "with no hints. 2-day streak.") || !strings.HasSuffix(result, p.waitFragment("daily=")) {
		t.Errorf("the result is %q", result)
	}

	p.setHidden(true)
	p.eval(`sessionStorage.days = 2`)
	p.setHidden(false)
	p.waitText("#play-title", "6 January 2027")
	p.click("#play-past")
	p.click("#play-past-2")
	p.waitFragment(monday)
	p.waitText("#play-goal", "Solved")
}

func TestPlayTimerPausesWhenHiddenAndTurnsOff(t *testing.T) {
	const stored = `JSON.parse(Object.values(localStorage).find(text => text.includes('"played"'))).millis`
	p := open(t, staircasePuzzle)
	p.clickSquare(0, 0)
	p.waitFor(`document.querySelector('#play-time').textContent > '0:00'`)
	p.setHidden(true)
	p.waitFor(stored + ` >= 1000`)
	paused := p.text("#play-time")
	p.eval(`globalThis.hiddenAt = performance.now()`)
	p.waitFor(`performance.now() - hiddenAt > 1200`)
	p.press('x')
	p.waitAttr("#tool-mark", "aria-pressed", "true")
	if got := p.text("#play-time"); got != paused {
		t.Errorf("the timer went from %s to %s on a hidden page", paused, got)
	}
	p.click("#play-timer")
	p.reload()
	p.waitText("#play-time", "Timer off")
}

func TestPlayWarnsOfAChallengeWithoutSolution(t *testing.T) {
	p := open(t, "mode=place&piece=queen&k=3&board=3-3-3")
	p.waitAnswer("0")
	if link := p.copied(func() { p.click("#copy-challenge") }); !strings.HasSuffix(link, "#v=1&mode=play&piece=queen&k=3&board=3-3-3") {
		t.Errorf("the challenge is %s", link)
	}
	p.waitText("#notice", "it has no solution")
}

func hardPuzzle(t *testing.T, kind puzzle.Kind, size int) string {
	p, err := generate.New(t.Context(), kind, size, puzzle.Hard, 1)
	check(t, err)
	return notation.Link{Mode: notation.Play, Board: p.Board, Piece: p.Piece, K: p.K, HasK: true}.String()
}

func TestPlayShowsGoalBoardAndHintTogetherOnASmallPhone(t *testing.T) {
	const places = `['#hint', '#board', '#play-goal', '.play-note'].map(s => document.querySelector(s).getBoundingClientRect()).map(box => [box.top, box.bottom])`
	p := open(t, staircasePuzzle, touchScreen, viewport(360, 640))
	for name, fragment := range map[string]string{
		"queens": hardPuzzle(t, puzzle.Queens, 9),
		"light":  hardPuzzle(t, puzzle.LightUp, 14),
		"walled": hardPuzzle(t, puzzle.WalledQueens, 6),
		"kings":  "mode=play&piece=king&k=9&board=5-5-5-5-5",
	} {
		p.eval(`location.hash = $0`, fragment)
		p.waitFor(`document.querySelector('#play-title').textContent.toLowerCase().startsWith($0)`, name)
		before := p.eval(places).String()
		p.press('h', 'd', 'h', 'd', 'h')
		p.waitText("#play-hint", ".")
		p.screenshot("play-" + name)
		if after := p.eval(places).String(); after != before || !p.eval(places+`.flat().every(y => y >= 0 && y <= innerHeight)`).Bool() {
			t.Errorf("%s: the tools, board, goal and note were at %s, and with a hint are at %s", name, before, after)
		}
	}
}

func TestASlowCountInPlayMovesNoControl(t *testing.T) {
	const below = `document.querySelector('#play-daily').getBoundingClientRect().top + scrollY`
	p := onPhone(t, "mode=play&piece=queen&k=16&board=16"+strings.Repeat("-16", 15))
	p.waitText("#play-count-work", "left")
	counting := p.eval(below).Num()
	p.click("#play-count-cancel")
	p.waitText("#play-rating", "More than one solution")
	p.waitCount("#play-count-cancel", 0)
	if after := p.eval(below).Num(); after != counting {
		t.Errorf("the controls were at %v while counting, and are at %v", counting, after)
	}
}

func TestPlayLooks(t *testing.T) {
	p := open(t, hardPuzzle(t, puzzle.Queens, 8))
	p.press('h', 'd', 'h', 'd', 'h')
	p.waitText("#play-hint", ".")
	p.click("#play-how")
	p.click("#play-games")
	p.checkLooks("play")
	p.click("#play-restart")
	p.winByPointer()
	p.checkAxe()
	p.screenshot("play-won")
}
