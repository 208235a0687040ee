//go:build !js

package e2e

import (
	"testing"

	"github.com/go-rod/rod/lib/input"
)

func onPhone(t *testing.T, fragment string) *page {
	return open(t, fragment, viewport(360, 740), touchScreen)
}

// goTo changes the address without loading the page again.
func (p *page) goTo(fragment string) {
	p.t.Helper()
	p.eval(`(location.hash = $0, scrollTo(0, 0))`, fragment)
	p.waitFragment("v=")
	p.settle()
}

func TestNothingMovesUnderAFinger(t *testing.T) {
	p := onPhone(t, "k=2&board=3-3-3")
	p.taps("#rows-more", 4, slowly)
	p.waitFragment("k=2&board=3-3-3-3-3-3-3")

	// On the way down an example's note appears, and a reason goes.
	p.goTo("k=4&board=1w1-3-w2")
	p.waitText("#reason", "At most 3")
	p.taps("#k-less", 3, slowly)
	p.waitFragment("k=1&board=1w1-3-w2")

	p.goTo(openBoard("rook", "40", "1", 40)[len("v=1&"):])
	p.waitAnswer("1600")
	width := p.eval(`document.querySelector('#board').offsetWidth`).Int()
	p.taps("#zoom-in", 3, slowly)
	p.waitFor(`document.querySelector('#board').offsetWidth > 3 * $0`, width)
	p.waitAnswer("1600")

	p.goTo(longCount[len("v=1&"):])
	p.taps("#count-cancel", 2, quickly)
	p.waitText("#count-work", "cancelled")
	p.taps("#count-retry", 1, 0)
	p.waitCount("#count-cancel", 1)

	p.taps("#examples", 1, 0)
	p.taps("#example-one-wall", 2, quickly)
	p.waitAnswer("3")
	p.waitFragment("k=1&board=2-w1")

	// What is typed counts before the tap, though a tap need not take the focus.
	p.fill("#rows", "20")
	p.taps("#rows-more", 1, 0)
	p.waitCount("[role=gridcell]", 42)
}

func TestASwipeScrollsAndADragPaints(t *testing.T) {
	p := onPhone(t, "k=1&board=6-6-6-6-6-6")
	p.waitPieces("0,0")
	scrolls := func(from, to string) {
		t.Helper()
		before := p.waitFragment("board=")
		p.swipe(from, to, 0)
		p.waitFor(`scrollY > 0`)
		p.waitFragment(before)
		p.waitCount("#board .wall", 0)
		p.eval(`scrollTo(0, 0)`)
	}
	scrolls(square(5, 3), square(2, 3))

	p.taps("#look", 1, 0)
	p.waitAttr("#look", "aria-pressed", "true")
	scrolls(square(5, 0), square(2, 0))
	p.focus(square(3, 3))
	p.press(input.Space, input.Delete)
	p.taps("#look", 1, 0)
	p.waitAttr("#look", "aria-pressed", "false")
	p.waitAnswer("36")

	// Neither a piece under the finger nor a rest makes a swipe up or down an edit.
	p.swipe(square(0, 0), square(4, 0), 0)
	p.swipe(square(5, 5), square(3, 5), slowly)
	p.waitFor(`scrollY > 0`)
	p.eval(`scrollTo(0, 0)`)
	p.swipe(square(1, 1), square(1, 3), 0)
	p.waitFragment("board=6-1www2-6-6-6-6")

	p.taps("#draw", 1, 0)
	p.swipe(square(5, 5), square(3, 5), 0)
	p.waitFragment("board=6-1www2-6-5w-5w-5w")
	p.waitPieces("0,0")
	p.swipe(square(0, 0), square(4, 0), 0)
	p.waitFragment("board=6-1www2-6-5w-x4w-5w")
	p.waitFor(`scrollY === 0`)

	p.taps("#heat", 1, 0)
	p.waitFor(`document.querySelector('#board .never')`)
	p.locate("#heat-legend")
	p.waitFor(`document.querySelector('#board').getBoundingClientRect().top >= 0`)
	p.screenshot("heat-on-a-phone")
}

func TestAClickDoesOnlyWhatItWasAimedAt(t *testing.T) {
	p := open(t, "")
	p.click("#examples")
	p.twice("#example-derangements") // which lies over the board
	p.waitAnswer("14833")

	p.fill("#rows", "5")
	p.drag(square(4, 2))
	p.waitCount("[role=gridcell]", 40)
	p.waitCount("#board .hole", 5)
	p.fill("#k", "3") // which moves no square
	p.drag(square(4, 2))
	p.waitCount("#board .hole", 6)
	p.waitFragment("k=3&")

	p.goTo("k=10&board=10-10-10-10-10-10-10-10-10-10")
	p.waitAnswer("3628800")
	p.fill("#number", "99999999")
	p.click("#keep")
	p.waitText("#notice", "the last is 3,628,800")
	p.fill("#number", "3628800")
	p.click("#keep")
	p.waitFragment("board=9x-8x1-7x2")

	p.drag(square(0, 9), square(0, 5), "#answer")
	p.waitFragment("board=10-8x1")
	p.waitCount("#board .wall", 0)

	// The first click takes away the reason, which stands under the stepper.
	p.goTo("k=4&board=3-3-3")
	p.click("#why")
	p.waitText("#proof", "3 lines")
	p.twice("#k-less")
	p.waitFragment("k=2&board=3-3-3")
}

func TestAFieldAgreesWithTheBoard(t *testing.T) {
	p := open(t, "k=2&board=3-3-3")
	shows := func(field, want string) { p.waitFor(`document.querySelector($0).value === $1`, field, want) }
	p.fill("#k", "")
	p.press('5', '0', '0', '0', input.Enter)
	p.waitText("#notice", `not "5000"`)
	shows("#k", "2")
	p.fill("#k", "2")
	p.waitCount("#notice", 0)
	p.fill("#k", "")
	p.press('1', '2', '5', input.Enter)
	p.waitFragment("k=125")
	p.chord(input.ControlLeft, 'z')
	p.waitAnswer("18")
	shows("#k", "2")

	p.enter("#rows", "4")
	p.waitAnswer("36")
	p.fill("#rows", "9")
	p.chord(input.ControlLeft, 'z')
	shows("#rows", "4")
	p.chord(input.ControlLeft, 'z')
	shows("#rows", "3")
	p.waitAnswer("18")

	// Back finds the board that was undone and replaced, and neither it nor a reload forgets what Redo leads to.
	p.click("#k-more")
	p.click("#cols-more")
	p.waitFragment("k=3&board=4-4-4")
	p.click("#undo")
	p.click("#undo")
	p.waitAnswer("18")
	p.back()
	p.waitFragment("k=2&board=3-3-3-3")
	p.forward()
	p.waitAnswer("18")
	p.reload()
	p.click("#redo")
	p.click("#redo")
	p.waitAnswer("24")
}

func TestTheFirstScreenIsPlain(t *testing.T) {
	p := open(t, "", viewport(1366, 768))
	p.waitFor(`document.querySelector("#answer").dataset.value && !document.querySelector(".work button")`)
	p.waitText("#caption", "none attacks another")
	controls := p.eval(`[...document.querySelectorAll('#app :is(button, input, select, a)')].filter(e => e.checkVisibility({visibilityProperty: true})).map(e => e.id)`)
	if len(controls.Arr()) > 26 {
		t.Errorf("the first screen has %d controls: %v", len(controls.Arr()), controls)
	}
	p.set(viewport(360, 740), touchScreen)
	p.waitFor(`[...document.querySelectorAll('.actions .label')].every(e => e.offsetWidth > 15 && e.getBoundingClientRect().bottom < 60)`)
	p.click("#help")
	p.waitText("#dialog", "attacks pass over it")
}
