//go:build !js

package e2e

import (
	"fmt"
	"time"

	"github.com/go-rod/rod/lib/input"
	"github.com/go-rod/rod/lib/proto"
	"github.com/ysmood/gson"
)

// square is the selector of a square of the board.
func square(r, c int) string {
	return fmt.Sprintf(`[role="gridcell"][data-r="%d"][data-c="%d"]`, r, c)
}

// unfoldScript opens the group that holds $0, as a user would first, if it is one of the controls listed.
const unfoldScript = `Object.entries({
	"board-actions": /^#((rows|cols)(-less|-more)?|clear|rotate|mirror|invert|density|random-\w+|names|(row|column)-names)$/,
	"more-pieces": /^#(\w+-k|piece-[a-z]+|move-.*|betza)$/,
	"change": /^#(set-queens|set-stars|light-up|(clear-)?regions|stars.*|brush|goals|goal-\w+|number-walls|edges|wrap-\w+)$/,
	"explore": /^#(gallery|optimum|polynomial|heat|symmetry|unique|hits|sequence|first|last|number|random|keep)$/,
	"play-choose": /^#play-(piece|size|level|new)$/,
	"play-games": /^#play-past$/,
	"onward": /^#(\w+-this|show-working)$/,
}).forEach(([group, controls]) => {
	if (controls.test($0) && !document.querySelector($0) && !window.rookeryDrawingDue) {
		document.querySelector("#" + group + "[aria-expanded=false]")?.click();
	}
})`

// locateScript gives the centre of the first visible match of $0, scrolled into
// view, or says why a user could not press it.
const locateScript = `(() => {
	` + unfoldScript + `;
	if (window.rookeryDrawingDue) return "a page that has yet to draw the last event";
	const target = Array.from(document.querySelectorAll($0)).find(e => e.checkVisibility());
	if (!target) return "no visible match";
	if (target.disabled) return "a disabled element";
	const centre = () => {
		const box = target.getBoundingClientRect();
		return {x: box.x + box.width / 2, y: box.y + box.height / 2};
	};
	const onTop = () => document.elementFromPoint(centre().x, centre().y);
	const reached = () => target.contains(onTop()) || onTop()?.closest("label")?.control === target;
	if (!reached()) target.scrollIntoView({block: "center", inline: "center", behavior: "instant"});
	return reached() ? centre() : "one covered by " + onTop()?.cloneNode().outerHTML;
})()`

// locate waits until a selector can be pressed, and returns its centre.
func (p *document) locate(selector string) proto.Point {
	p.t.Helper()
	centre := p.waitValue(selector+" to be within reach", func(got gson.JSON) bool { return got.Has("x") }, locateScript, selector)
	return proto.Point{X: centre.Get("x").Num(), Y: centre.Get("y").Num()}
}

// click presses a selector with the mouse, or taps it on a touch screen.
func (p *page) click(selector string) {
	p.t.Helper()
	p.aim(selector, func() { p.drag(selector) })
}

// aimScript watches the next press. endAim says what it hit, if that was not $0.
const aimScript = `(() => {
	const watch = new AbortController();
	let button, wrong;
	for (const type of ["pointerdown", "click"]) addEventListener(type, e => {
		if (!e.isTrusted) return;
		if (type === "pointerdown") {
			button = e.target.closest("button, summary");
			if (!e.target.closest($0) && !e.target.closest("label")?.control?.matches($0)) wrong = e.target;
		} else if (button?.isConnected && !button.contains(e.target)) {
			wrong ??= e.target;
		}
	}, {capture: true, signal: watch.signal});
	window.endAim = () => (watch.abort(), wrong?.cloneNode().outerHTML);
})()`

// missed makes one click, and returns what it hit if its target moved from under it.
func (p *document) missed(selector string, click func()) (hit string) {
	p.t.Helper()
	p.locate(selector)
	p.eval(aimScript, selector)
	click()
	// A click that loads another document leaves nothing to ask.
	if wrong, err := p.tryEval(`endAim()`); err == nil && !wrong.Nil() {
		return wrong.Str()
	}
	return ""
}

// aim fails the test on a miss, which a user would have made too.
func (p *document) aim(selector string, click func()) {
	p.t.Helper()
	if hit := p.missed(selector, click); hit != "" {
		p.t.Fatalf("%s moved from under the pointer, and the click hit %s", selector, hit)
	}
}

func (p *page) clickSquare(r, c int) { p.t.Helper(); p.click(square(r, c)) }

func (p *page) rightClick(selector string) {
	p.t.Helper()
	p.hover(selector)
	check(p.t, p.tab.Mouse.Click(proto.InputMouseButtonRight, 1))
}

func (p *page) hover(selector string) {
	p.t.Helper()
	check(p.t, p.tab.Mouse.MoveTo(p.locate(selector)))
}

// drag presses on one selector, moves through the others and lets go on the last.
func (p *page) drag(from string, through ...string) {
	p.t.Helper()
	if p.touch {
		p.touchAt(proto.InputDispatchTouchEventTypeTouchStart, p.locate(from))
		for _, selector := range through {
			p.touchAt(proto.InputDispatchTouchEventTypeTouchMove, p.locate(selector))
		}
		p.touchAt(proto.InputDispatchTouchEventTypeTouchEnd)
		return
	}
	const stepsPerLeg = 4
	p.hover(from)
	check(p.t, p.tab.Mouse.Down(proto.InputMouseButtonLeft, 1))
	for _, selector := range through {
		check(p.t, p.tab.Mouse.MoveLinear(p.locate(selector), stepsPerLeg))
	}
	check(p.t, p.tab.Mouse.Up(proto.InputMouseButtonLeft, 1))
}

// touchAt sends one touch event with a finger on each point; two make a pinch.
// It is unhurried: two taps are never a double one, and a drag is never a swipe.
func (p *page) touchAt(phase proto.InputDispatchTouchEventType, points ...proto.Point) {
	p.t.Helper()
	const pause = 300 * time.Millisecond
	p.touchAfter(max(pause, time.Since(p.touched)), phase, points...)
}

// touchAfter is touchAt, stamped so long after the last touch.
func (p *page) touchAfter(wait time.Duration, phase proto.InputDispatchTouchEventType, points ...proto.Point) {
	p.t.Helper()
	p.touched = p.touched.Add(wait)
	fingers := []*proto.InputTouchPoint{}
	for i, point := range points {
		fingers = append(fingers, &proto.InputTouchPoint{X: point.X, Y: point.Y, ID: new(float64(i))})
	}
	p.call(proto.InputDispatchTouchEvent{Type: phase, TouchPoints: fingers, Timestamp: proto.TimeSinceEpoch(float64(p.touched.UnixMicro()) / 1e6)})
}

// press types keys in turn: press(input.ArrowDown, input.Enter, 'w').
func (p *page) press(keys ...input.Key) {
	p.t.Helper()
	check(p.t, p.tab.Keyboard.Type(keys...))
}

// chord holds keys down together: chord(input.ControlLeft, 'z').
func (p *page) chord(keys ...input.Key) {
	p.t.Helper()
	check(p.t, p.tab.KeyActions().Press(keys...).Do())
}

func (p *page) focus(selector string) {
	p.t.Helper()
	p.waitFor(`(`+unfoldScript+`, document.querySelector($0).focus(), document.activeElement.matches($0))`, selector)
}

// fill replaces the text of a field as typing would, and leaves the focus in it.
func (p *page) fill(selector, text string) {
	p.t.Helper()
	p.focus(selector)
	p.eval(`document.activeElement.select()`)
	if text == "" {
		p.press(input.Backspace)
		return
	}
	p.call(proto.InputInsertText{Text: text})
}

// choose picks the option with this value in a select element.
func (p *page) choose(selector, value string) {
	p.t.Helper()
	p.locate(selector)
	p.waitFor(`(document.querySelector($0).value = $1, document.querySelector($0).value === $1)`, selector, value)
	p.eval(`["input", "change"].map(type => document.querySelector($0).dispatchEvent(new Event(type, {bubbles: true})))`, selector)
}

const quickly, slowly = 100 * time.Millisecond, 600 * time.Millisecond

// taps taps so many times where selector is at first, and lets the page draw after each.
func (p *page) taps(selector string, times int, apart time.Duration) {
	p.t.Helper()
	spot, wait := p.locate(selector), max(slowly, time.Since(p.touched))
	for range times {
		p.touchAfter(wait, proto.InputDispatchTouchEventTypeTouchStart, spot)
		p.touchAfter(20*time.Millisecond, proto.InputDispatchTouchEventTypeTouchEnd)
		p.settle()
		wait = apart
	}
}

// swipe rests on one selector, and then moves quickly to another.
func (p *page) swipe(from, to string, rest time.Duration) {
	p.t.Helper()
	const steps = 5
	start, end := p.locate(from), p.locate(to)
	// Chromium scrolls by erratic amounts for touches stamped in the future, so the whole swipe lies in the past.
	lasts := rest + steps*20*time.Millisecond
	time.Sleep(time.Until(p.touched.Add(slowly + lasts)))
	p.touchAfter(time.Since(p.touched)-lasts, proto.InputDispatchTouchEventTypeTouchStart, start)
	for i := 1.0; i <= steps; i, rest = i+1, 0 {
		p.touchAfter(rest+20*time.Millisecond, proto.InputDispatchTouchEventTypeTouchMove, start.Add(end.Minus(start).Scale(i/steps)))
	}
	p.touchAt(proto.InputDispatchTouchEventTypeTouchEnd) // too late for a fling
	p.settle()
}

// twice is a double click or tap at one spot, with a drawing between its halves.
func (p *page) twice(selector string) {
	p.t.Helper()
	if p.touch {
		p.taps(selector, 2, quickly)
		return
	}
	p.hover(selector)
	for count := 1; count <= 2; count++ {
		check(p.t, p.tab.Mouse.Click(proto.InputMouseButtonLeft, count))
		p.settle()
	}
}
