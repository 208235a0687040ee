//go:build !js

package e2e

import (
	"fmt"
	"testing"

	"github.com/go-rod/rod/lib/input"
)

// A visitor works the page in one way only, and opens every group by itself.
type visitor interface {
	use(selector string)
	write(selector, text string)
	chooseNext(selector string)
	mark(r, c int)
}

// A finger only taps.
type finger struct{ *page }

func (f finger) use(selector string) {
	f.t.Helper()
	f.waitCount(selector, 1)
	f.click(selector)
}

func (f finger) write(selector, text string) {
	f.t.Helper()
	f.use(selector)
	f.enter(selector, text)
}

func (f finger) chooseNext(selector string) {
	f.choose(selector, f.eval(`document.querySelector($0).selectedOptions[0].nextElementSibling.value`, selector).Str())
}

func (f finger) mark(r, c int) { f.clickSquare(r, c) }

// A typist only presses keys.
type typist struct{ *page }

// reach presses Tab or Shift+Tab until a control has the focus, and checks that nothing covers it.
func (k typist) reach(selector string) {
	k.t.Helper()
	const mostStops = 60
	k.waitFor(`document.querySelector($0) && !window.rookeryDrawingDue`, selector)
	for stops := 0; !k.eval(`document.activeElement.matches($0)`, selector).Bool(); stops++ {
		if stops == mostStops {
			k.t.Fatalf("Tab does not reach %s", selector)
		}
		if k.eval(`!!(document.activeElement.compareDocumentPosition(document.querySelector($0)) & Node.DOCUMENT_POSITION_PRECEDING)`, selector).Bool() {
			k.chord(input.ShiftLeft, input.Tab)
		} else {
			k.press(input.Tab)
		}
	}
	k.waitFor(`(box => document.activeElement.contains(document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2)))
		(document.activeElement.getBoundingClientRect())`)
}

func (k typist) use(selector string) {
	k.t.Helper()
	k.reach(selector)
	k.press(input.Enter)
}

func (k typist) write(selector, text string) {
	k.t.Helper()
	k.reach(selector)
	k.enter(selector, text)
}

func (k typist) chooseNext(selector string) {
	k.reach(selector)
	k.press(input.ArrowDown)
}

func (k typist) mark(r, c int) {
	k.reach(`#board [tabindex="0"]`)
	k.chord(input.ControlLeft, input.Home)
	for range r {
		k.press(input.ArrowDown)
	}
	for range c {
		k.press(input.ArrowRight)
	}
	k.press(input.Enter)
}

func TestJobsByTouch(t *testing.T) {
	p := open(t, "", viewport(360, 640), touchScreen)
	doJobs(p, finger{p})
}

func TestJobsByKeyboard(t *testing.T) {
	p := open(t, "")
	doJobs(p, typist{p})
}

func doJobs(p *page, v visitor) {
	// A student enters the board of an exercise, and goes to check a solution.
	v.use("#board-actions")
	v.use("#clear")
	v.write("#rows", "3")
	v.write("#cols", "3")
	p.waitCount("[role=gridcell]", 9)
	v.mark(0, 1)
	v.mark(2, 0)
	v.write("#k", "2")
	p.waitAnswer("12")
	v.use("#next")
	p.waitPieces("0,0 1,1")
	v.use("#onward")
	v.use("#check-this")
	p.waitText("#dialog-title", "Check")
	v.use("#dialog-close")

	// A teacher sets an assignment with forbidden positions, and names it.
	v.use("#explore")
	v.use("#hits")
	v.use("#hits-holes")
	p.waitAttr("#tool-hole", "aria-pressed", "true")
	v.mark(1, 2)
	p.waitText("#hits-chance", "2/6")
	v.use("#polynomial")
	p.waitText("#formula", "+ 9x2")
	v.use("#board-actions")
	v.write("#row-names", "welder")
	v.use("#rows-more")
	p.waitText("#pairs", "welder: column a")

	// A setter paints Queens until it has one solution, and plays it.
	v.use("#change")
	v.use("#set-queens")
	p.waitAnswer("2")
	v.chooseNext("#brush")
	v.mark(0, 1)
	v.mark(1, 3)
	p.waitAnswer("1")
	p.waitText("#caption", "4 queens")
	v.use("#onward")
	v.use("#play-this")
	p.waitFragment("mode=play")
}

// waitInView waits until each selector is wholly on the screen, with nothing over its middle.
func (p *page) waitInView(selectors ...string) {
	p.t.Helper()
	for _, selector := range selectors {
		p.waitFor(`(e => {
			const box = e.getBoundingClientRect();
			const isOnTop = y => e.contains(document.elementFromPoint(box.x + box.width / 2, y));
			return box.width > 10 && box.left >= 0 && box.right <= innerWidth && isOnTop(box.top + 2) && isOnTop(box.bottom - 2);
		})(document.querySelector($0))`, selector)
	}
}

func TestWhatMattersStaysInView(t *testing.T) {
	p := open(t, "", viewport(360, 640), touchScreen)
	p.waitInView("h1 span", "#board", "#answer", "#caption", "#k", "#next")
	p.waitText("#readout", "Tap a square to block it")
	for _, size := range [][2]int{{360, 640}, {640, 360}, {1280, 720}} {
		p.set(viewport(size[0], size[1]))
		p.eval(`scrollTo(0, 0)`)
		p.waitInView("#board", "#answer", "#k")
		p.waitFor(`document.querySelector("#board").offsetHeight > Math.min(innerWidth, innerHeight) * 2 / 3`)
		p.screenshot(fmt.Sprint("first-screen-", size[0]))
		for _, group := range []string{"#more-pieces", "#explore"} {
			p.click(group)
			p.waitInView("#sheet button", "#board", "#answer", "#undo")
			p.eval(`scrollTo(0, document.body.scrollHeight)`)
			p.waitInView("#board", "#answer", "#undo")
		}
		p.click("#explore")
	}

	p.set(viewport(360, 640))
	p.click("#mode-captures")
	p.click("#all-pieces")
	p.waitInView("#tool-white-rook", "#tool-black-pawn", "#tool-choose", "#board", "#answer")
}
