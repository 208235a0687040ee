//go:build !js

package e2e

import (
	"testing"
	"time"

	"github.com/go-rod/rod/lib/input"
	"github.com/go-rod/rod/lib/proto"
)

// A finger stamps its touches by a clock of its own, so that a double tap or a
// quick swipe is one on a busy machine too.
type finger struct {
	*page
	now time.Time
}

func (f *finger) send(after time.Duration, phase proto.InputDispatchTouchEventType, at ...proto.Point) {
	f.t.Helper()
	f.now = f.now.Add(after)
	event := proto.InputDispatchTouchEvent{Type: phase, TouchPoints: []*proto.InputTouchPoint{}, Timestamp: proto.TimeSinceEpoch(float64(f.now.UnixMicro()) / 1e6)}
	for _, point := range at {
		event.TouchPoints = append(event.TouchPoints, &proto.InputTouchPoint{X: point.X, Y: point.Y})
	}
	f.call(event)
}

// begin starts a gesture that is clearly apart from the last.
func (f *finger) begin() {
	if f.now = f.now.Add(time.Second); f.now.Before(time.Now()) {
		f.now = time.Now()
	}
}

// taps taps so many times where selector is at first, and lets the page draw after each.
func (f *finger) taps(selector string, times int, apart time.Duration) {
	f.t.Helper()
	spot := f.locate(selector)
	f.begin()
	for range times {
		f.send(apart, proto.InputDispatchTouchEventTypeTouchStart, spot)
		f.send(20*time.Millisecond, proto.InputDispatchTouchEventTypeTouchEnd)
		f.settle()
	}
}

// swipe rests on one selector, and then moves to another.
func (f *finger) swipe(from, to string, rest time.Duration) {
	f.t.Helper()
	const steps = 5
	start, end := f.locate(from), f.locate(to)
	f.begin()
	f.send(0, proto.InputDispatchTouchEventTypeTouchStart, start)
	f.now = f.now.Add(rest)
	for i := 1.0; i <= steps; i++ {
		f.send(20*time.Millisecond, proto.InputDispatchTouchEventTypeTouchMove, start.Add(end.Minus(start).Scale(i/steps)))
	}
	f.send(200*time.Millisecond, proto.InputDispatchTouchEventTypeTouchEnd) // with no fling
	f.settle()
}

const quickly, slowly = 100 * time.Millisecond, 600 * time.Millisecond

func onPhone(t *testing.T, fragment string) *finger {
	return &finger{page: open(t, fragment, viewport(360, 740), touchScreen)}
}

// goTo changes the address without loading the page again.
func (p *page) goTo(fragment string) {
	p.t.Helper()
	p.eval(`(location.hash = $0, scrollTo(0, 0))`, fragment)
	p.waitFragment("v=")
	p.settle()
}

func TestNothingMovesUnderAFinger(t *testing.T) {
	f := onPhone(t, "k=2&board=3-3-3")
	f.taps("#rows-more", 4, slowly)
	f.waitFragment("k=2&board=3-3-3-3-3-3-3")

	// On the way down an example's note appears, and a reason goes.
	f.goTo("k=4&board=1w1-3-w2")
	f.waitText("#reason", "At most 3")
	f.taps("#k-less", 3, slowly)
	f.waitFragment("k=1&board=1w1-3-w2")

	f.goTo(openBoard("rook", "40", "1", 40)[len("v=1&"):])
	f.waitAnswer("1600")
	width := f.eval(`document.querySelector('#board').offsetWidth`).Int()
	f.taps("#zoom-in", 3, slowly)
	f.waitFor(`document.querySelector('#board').offsetWidth > 3 * $0`, width)
	f.waitAnswer("1600")

	f.goTo(longCount[len("v=1&"):])
	f.taps("#count-cancel", 2, quickly)
	f.waitText("#count-work", "cancelled")
	f.taps("#count-retry", 1, 0)
	f.waitCount("#count-cancel", 1)

	f.taps("#examples", 1, 0)
	f.taps("#example-one-wall", 2, quickly)
	f.waitAnswer("3")
	f.waitFragment("k=1&board=2-w1")

	// What is typed counts before the tap, though a tap need not take the focus.
	f.fill("#rows", "20")
	f.taps("#rows-more", 1, 0)
	f.waitCount("[role=gridcell]", 42)
}

func TestASwipeScrollsAndADragPaints(t *testing.T) {
	f := onPhone(t, "k=1&board=6-6-6-6-6-6")
	f.waitPieces("0,0")
	scrolls := func(from, to string) {
		t.Helper()
		before := f.waitFragment("board=")
		f.swipe(from, to, 0)
		f.waitFor(`scrollY > 0`)
		f.waitFragment(before)
		f.waitCount("#board .wall", 0)
		f.eval(`scrollTo(0, 0)`)
	}
	scrolls(square(5, 3), square(2, 3))

	f.taps("#look", 1, 0)
	f.waitAttr("#look", "aria-pressed", "true")
	scrolls(square(5, 0), square(2, 0))
	f.focus(square(3, 3))
	f.press(input.Space, input.Delete)
	f.taps("#look", 1, 0)
	f.waitAttr("#look", "aria-pressed", "false")
	f.waitAnswer("36")

	f.swipe(square(5, 5), square(3, 5), slowly)
	f.swipe(square(1, 1), square(1, 3), 0)
	f.waitFragment("board=6-1www2-6-5w-5w-5w")
	f.waitPieces("0,0")
	f.swipe(square(0, 0), square(4, 0), 0)
	f.waitFragment("board=6-1www2-6-5w-x4w-5w")
	f.waitFor(`scrollY === 0`)

	f.taps("#heat", 1, 0)
	f.waitFor(`document.querySelector('#board .never')`)
	f.locate("#heat-legend")
	f.waitFor(`document.querySelector('#board').getBoundingClientRect().top >= 0`)
	f.screenshot("heat-on-a-phone")
}

// clickTwice is a double click, with a drawing between its halves.
func (p *page) clickTwice(selector string) {
	p.t.Helper()
	p.hover(selector)
	for count := 1; count <= 2; count++ {
		check(p.t, p.tab.Mouse.Click(proto.InputMouseButtonLeft, count))
		p.settle()
	}
}

func TestAClickDoesOnlyWhatItWasAimedAt(t *testing.T) {
	p := open(t, "")
	p.click("#examples")
	p.clickTwice("#example-derangements") // which lies over the board
	p.waitAnswer("14833")

	p.fill("#rows", "5")
	p.drag(square(4, 2))
	p.waitCount("[role=gridcell]", 40)
	p.waitCount("#board .wall", 0)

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
}

func TestAFieldAgreesWithTheBoard(t *testing.T) {
	p := open(t, "k=2&board=3-3-3")
	shows := func(field, want string) { p.waitFor(`document.querySelector($0).value === $1`, field, want) }
	p.fill("#k", "")
	p.press('5', '0', '0', '0', input.Enter)
	p.waitText("#notice", `not "5000"`)
	shows("#k", "2")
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

	// Back after Undo neither makes the edit again nor forgets it.
	p.click("#k-more")
	p.click("#cols-more")
	p.waitFragment("k=3&board=4-4-4")
	p.click("#undo")
	p.click("#undo")
	p.waitAnswer("18")
	depth := p.eval(`history.state`).Int()
	p.back()
	p.waitFor(`history.state === $0 - 2`, depth)
	p.waitAnswer("18")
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
