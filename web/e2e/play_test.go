//go:build !js

package e2e

import (
	"flag"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/go-rod/rod/lib/input"
	"github.com/go-rod/rod/lib/proto"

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

func TestPlayMakesAPuzzleThatIsWonByTouchAndByKeyboard(t *testing.T) {
	p := open(t, staircasePuzzle, touchScreen, viewport(360, 640), reducedMotion)
	p.choose("#play-piece", puzzle.LightUp.String())
	p.click("#play-new")
	p.waitText("#play-title", "Light Up")
	p.winByPointer()
	p.click("#play-restart")
	p.waitText("#play-rating", "First solved")
	p.winByKeyboard()
}

var hardKinds = flag.Bool("hard-puzzles", false, "play the hardest puzzle of every kind from the words of its hints")

var (
	hintOrder  = regexp.MustCompile(`(Put|Cross out|Take back)[^.]*`)
	squareName = regexp.MustCompile(`\b([a-z])(\d+)\b`)
)

// readHint turns through a hint, wants each step whole on the screen with the board, and returns the last.
func (p *page) readHint(name string) string {
	p.t.Helper()
	const inView = `["#board", "#play-hint", "#hint-next"].map(s => document.querySelector(s).getBoundingClientRect())
		.every(box => box.top >= 0 && box.bottom <= document.querySelector(".group-bar").getBoundingClientRect().top)`
	p.click("#hint")
	p.waitText("#hint-step", "1/")
	steps, _ := strconv.Atoi(strings.TrimPrefix(p.text("#hint-step"), "1/"))
	for step := 1; ; step++ {
		p.waitText("#hint-step", fmt.Sprintf("%d/%d", step, steps))
		text := p.text("#play-hint")
		if !p.eval(inView).Bool() {
			p.t.Errorf("the board and %q are not in view together", text)
		}
		p.t.Log(text)
		p.screenshot(fmt.Sprintf("%s-%d", name, step))
		if step == steps {
			return text
		}
		p.click("#hint-next")
	}
}

// obey does with a finger what a hint's words say.
func (p *page) obey(text string, rows int) {
	p.t.Helper()
	for _, order := range hintOrder.FindAllStringSubmatch(text, -1) {
		tool := "#tool-piece"
		if order[1] == "Cross out" {
			tool = "#tool-mark"
		}
		if p.eval(`document.querySelector($0).ariaPressed`, tool).Str() != "true" {
			p.click(tool)
		}
		for _, name := range squareName.FindAllStringSubmatch(order[0], -1) {
			rank, _ := strconv.Atoi(name[2])
			p.clickSquare(rows-rank, int(name[1][0]-'a'))
		}
	}
	p.waitCount("#hint-step", 0)
}

func TestPlayIsSolvedOnAPhoneFromTheWordsOfItsHints(t *testing.T) {
	sizes := map[puzzle.Kind]int{puzzle.WalledQueens: 4}
	if *hardKinds {
		sizes = map[puzzle.Kind]int{
			puzzle.Queens: 9, puzzle.StarBattle: 10, puzzle.LightUp: 10, puzzle.WalledQueens: 7, puzzle.Rooks: 7, puzzle.Bishops: 6,
		}
	}
	for kind, size := range sizes {
		t.Run(kind.String(), func(t *testing.T) {
			p := open(t, hardPuzzle(t, kind, size), touchScreen, viewport(360, 640), reducedMotion)
			for hints := 1; !strings.HasPrefix(p.text("#play-goal"), "Solved"); hints++ {
				p.obey(p.readHint(fmt.Sprintf("hint-%s-%02d", kind, hints)), size)
				if hints > size*size {
					t.Fatal("the hints do not end")
				}
			}
		})
	}
}

func TestATapThatSlidesOverABorderPutsDownAPiece(t *testing.T) {
	p := open(t, "mode=play&piece=queen&k=4&board=4-4-4-4", touchScreen, viewport(360, 640))
	at := p.locate(square(1, 1))
	at.X = p.eval(`document.querySelector($0).getBoundingClientRect().right - 2`, square(1, 1)).Num()
	p.touchAt(proto.InputDispatchTouchEventTypeTouchStart, at)
	p.touchAt(proto.InputDispatchTouchEventTypeTouchMove, proto.Point{X: at.X + 4, Y: at.Y})
	p.touchAt(proto.InputDispatchTouchEventTypeTouchEnd)
	p.waitText("#play-status", "1 of 4 placed")
	p.waitCount(".play-marked", 0)
}

func TestASetterDrawsByTouchAndSharesInThreeWays(t *testing.T) {
	p := open(t, staircasePuzzle, touchScreen, viewport(360, 640), beforeLoad(`window.print = () => { window.printing = true; }`))
	p.click("#play-set")
	p.screenshot("setter-way-in")
	p.click("#play-set-clean")
	p.waitText("#setter-note", "0 of 7 regions")
	for col := range 7 { // down the board, where a swipe would otherwise scroll
		p.drag(square(0, col), square(3, col), square(6, col))
	}
	p.waitText("#setter-verdict", "More than one solution")
	p.checkLooks("setter")
	p.click("#setter-unique")
	p.waitText("#setter-verdict", "One solution · ")
	p.screenshot("setter-unique")
	p.click("#setter-share")
	p.screenshot("setter-share")
	if link := p.copied(func() { p.click("#setter-link") }); !strings.Contains(link, "regions=") || strings.Contains(link, "set=") {
		t.Errorf("the link is %s", link)
	}
	if address := p.copied(func() { p.click("#setter-puzzlink") }); !strings.Contains(address, "starbattle/7/7/1/") {
		t.Errorf("the address is %s", address)
	}
	p.click("#setter-print")
	p.waitFor(`window.printing`)
	p.wantPages("print-setter", 2)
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
	deaf.waitFor(`Object.values(localStorage).some(text => text.includes('"win"'))`)
	deaf.clickSquare(2, 0)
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

func TestTheDateFollowsAChangeOfZone(t *testing.T) {
	p := open(t, staircasePuzzle, func(p *page) { p.call(proto.EmulationSetTimezoneOverride{TimezoneID: "Pacific/Pago_Pago"}) })
	p.click("#play-past")
	p.waitText("#play-past-0", "·")
	before := p.text("#play-past-0")
	p.call(proto.EmulationSetTimezoneOverride{})
	p.call(proto.EmulationSetTimezoneOverride{TimezoneID: "Pacific/Kiritimati"}) // 25 hours ahead, so never the same date
	p.waitFor(`document.querySelector("#play-past-0").textContent !== $0`, before)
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
	p.click("#export")
	if link := p.copied(func() { p.click("#copy-challenge") }); !strings.HasSuffix(link, "#v=1&mode=play&piece=queen&k=3&board=3-3-3") {
		t.Errorf("the challenge is %s", link)
	}
	p.waitText("#notice", "it has no solution")
}

func hardPuzzle(t *testing.T, kind puzzle.Kind, size int) string {
	p, err := generate.New(t.Context(), kind, size, kind.Hardest(), 1)
	check(t, err)
	return notation.Link{Mode: notation.Play, Board: p.Board, Piece: p.Piece, K: p.K, HasK: true}.String()
}

func TestAHintMovesNothingOnASmallPhone(t *testing.T) {
	const places = `['#hint', '#board', '.play-game', '#play-title'].map(s => document.querySelector(s).getBoundingClientRect()).map(box => [box.top, box.bottom])`
	p := open(t, "mode=play&piece=king&k=9&board=5-5-5-5-5", touchScreen, viewport(360, 640))
	before := p.eval(places).String()
	p.readHint("hint-kings")
	p.click("#hint-back")
	p.waitText("#play-hint", "marked blocks")
	if after := p.eval(places).String(); after != before {
		t.Errorf("the tools, board, note and title were at %s, and with a hint are at %s", before, after)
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
	p.press('h')
	p.waitText("#hint-step", "1/")
	p.press('h')
	p.waitText("#hint-step", "2/")
	p.checkLooks("play")
	p.click("#play-games")
	p.checkLooks("play-games")
	p.click("#play-games")
	p.winByPointer()
	p.checkAxe()
	p.screenshot("play-won")
}
