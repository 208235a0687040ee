//go:build !js

package e2e

import (
	"fmt"
	"testing"

	"github.com/go-rod/rod/lib/input"
	"github.com/go-rod/rod/lib/proto"
)

func TestKeyboardAlone(t *testing.T) {
	p := open(t, twoWalls)
	p.waitCount(`#board [tabindex="0"]`, 1)
	p.focus("#redo")
	p.press(input.Tab, input.ArrowRight, input.Enter)
	p.waitAnswer("14")
	p.waitText(".answer [role=status]", "14 ways to place 2 rooks")
	p.press(input.ArrowDown, input.End, 'h', input.Space)
	p.waitFor(`document.activeElement.ariaLabel === 'c2, hole'`)
	p.press(input.Home)
	p.chord(input.ShiftLeft, input.Enter)
	p.waitFor(`document.activeElement.ariaLabel === 'a2, pinned rook'`)
	p.press(input.Delete)
	p.waitFragment("board=3-2h-w2")
	p.chord(input.ControlLeft, input.End)
	p.waitAttr(square(2, 2), "tabindex", "0")
	p.waitCount(`#board [tabindex="0"]`, 1)
	p.press(input.Tab)
	p.waitFor(`!document.activeElement.closest('#board')`)

	p.chord(input.ShiftLeft, '?')
	p.waitText("#dialog[open]", "Wall tool")
	p.press(input.Escape)
	p.waitCount("#dialog-title", 0)
	p.press('2')
	p.waitFragment("mode=captures")
}

// unfolded are the states of Place and Captures with every panel open.
var unfolded = []struct {
	name, fragment string
	buttons        []string
	ready          string
}{
	{"place", "v=1&mode=place&k=7&board=2w3-6-1x2h1-4w1-w5-6",
		[]string{"#gallery", "#polynomial", "#polynomial-table", "#heat", "#symmetry", "#board-actions"}, "#heat-legend"},
	{"proof", openBoard("rook", "30", "30", 20), []string{"#offer", "#why", "#zoom-in"}, "#copy-count"},
	{"refused", openBoard("queen", "20", "20", 20), nil, "#count-force"},
	{"captures", pawnAbove, []string{"#all-pieces", "#reach", "#board-actions"}, "#rotate"},
	{"examples", twoWalls, []string{"#examples"}, ".card"},
	{"keys", twoWalls, []string{"#keys"}, "kbd"},
	{"notice", "v=9", nil, "#notice"},
}

func (p *page) unfold(i int) {
	p.t.Helper()
	p.open(unfolded[i].fragment)
	for _, selector := range unfolded[i].buttons {
		// By keyboard, since answers that arrive meanwhile move the later buttons.
		p.waitCount(selector, 1)
		p.focus(selector)
		p.press(input.Enter)
	}
	p.waitFor(`document.querySelector($0)`, unfolded[i].ready)
}

func TestPlaceAndCapturesPassAxe(t *testing.T) {
	for name, theme := range map[string]option{"light": colorScheme("light"), "dark": colorScheme("dark"), "forced": forcedColors} {
		t.Run(name, func(t *testing.T) {
			p := newPage(t, theme)
			for i, state := range unfolded {
				p.unfold(i)
				p.checkAxe()
				p.screenshot(state.name + "-" + name)
			}
		})
	}
}

// checkFitsTouch fails for a sideways scroll, and for a control under 44 px.
func (p *page) checkFitsTouch(state string) {
	p.t.Helper()
	p.settle()
	problems := p.eval(`[
		...[document.documentElement, ...document.querySelectorAll('.dialog-body')].filter(e => e.scrollWidth > e.clientWidth).map(e => e.tagName + ' scrolls sideways'),
		...[...document.querySelectorAll('#app :is(button, select, input:not([type=file]))')].filter(e => {
			const box = e.getBoundingClientRect();
			return box.width > 0 && Math.min(box.width, box.height) < 43.9;
		}).map(e => '#' + e.id + ' is too small'),
	].join(', ')`).Str()
	if problems != "" {
		p.t.Errorf("%s: %s", state, problems)
	}
}

func TestTouchScreensOfEverySize(t *testing.T) {
	for _, size := range [][2]int{{320, 568}, {740, 360}, {820, 1180}} {
		p := newPage(t, viewport(size[0], size[1]), touchScreen)
		for i, state := range unfolded {
			p.unfold(i)
			name := fmt.Sprintf("%s-%dx%d", state.name, size[0], size[1])
			p.checkFitsTouch(name)
			p.eval(`scrollTo(0, 0)`)
			p.screenshot(name)
		}
	}
}

func TestBoardAndAnswerAreOnTheFirstScreen(t *testing.T) {
	p := open(t, "")
	for _, size := range [][2]int{{360, 640}, {1280, 720}, {2560, 1440}} {
		p.set(viewport(size[0], size[1]))
		p.waitFor(`['#board', '#answer'].every(s => document.querySelector(s).getBoundingClientRect().bottom <= innerHeight)`)
		p.screenshot(fmt.Sprint("first-screen-", size[0]))
	}
}

func TestFingersPaintAndPinch(t *testing.T) {
	p := open(t, openBoard("rook", "24", "1", 24), viewport(360, 640), touchScreen)
	p.drag(square(20, 3), square(1, 3))
	p.waitAnswer("556")
	p.waitFor(`scrollY === 0`)
	painted := p.waitFragment("3w20")

	left, right := p.locate(square(12, 10)), p.locate(square(12, 14))
	width := p.eval(`document.querySelector('#board').offsetWidth`).Int()
	p.touchAt(proto.InputDispatchTouchEventTypeTouchStart, left)
	left.X -= 20 // the first finger has already begun to paint
	p.touchAt(proto.InputDispatchTouchEventTypeTouchMove, left)
	p.touchAt(proto.InputDispatchTouchEventTypeTouchStart, left, right)
	for range 4 {
		left.X, right.X = left.X-15, right.X+15
		p.touchAt(proto.InputDispatchTouchEventTypeTouchMove, left, right)
	}
	p.touchAt(proto.InputDispatchTouchEventTypeTouchEnd)
	p.waitFor(`document.querySelector('#board').offsetWidth > 2 * $0 && document.querySelector('#viewport').scrollLeft > 0`, width)
	p.waitCount("#board .wall", 20)
	p.screenshot("pinched")

	p.click("#look")
	scrolled := p.eval(`document.querySelector('#viewport').scrollLeft`).Num()
	p.drag(square(12, 13), square(12, 11))
	p.waitFor(`document.querySelector('#viewport').scrollLeft > $0`, scrolled)
	p.click("#zoom-fit")
	p.waitFor(`document.querySelector('#board').offsetWidth === $0`, width)
	p.clickSquare(5, 3)
	p.waitText("#readout", "d19, wall")
	p.waitFragment(painted)
}

func TestThemeIsKept(t *testing.T) {
	p := open(t, "", colorScheme("light"))
	p.choose("#theme", "dark")
	p.reload()
	p.waitFor(`getComputedStyle(document.body).backgroundColor === 'rgb(21, 24, 26)' && document.querySelector('#theme').value === 'dark'`)
}
