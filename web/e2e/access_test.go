//go:build !js

package e2e

import (
	"testing"

	"github.com/go-rod/rod/lib/input"
	"github.com/go-rod/rod/lib/proto"
)

func TestKeyboardAlone(t *testing.T) {
	p := open(t, twoWalls)
	p.waitCount(`#board [tabindex="0"]`, 1)
	p.focus("#tool-erase")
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

func TestUndoWorksFromASelect(t *testing.T) {
	p := open(t, twoWalls)
	p.choose("#piece", "king")
	p.waitFragment("piece=king")
	p.focus("#piece")
	p.chord(input.ControlLeft, 'z')
	p.waitFragment("piece=rook")
}

func TestFingersPaintAndPinch(t *testing.T) {
	p := open(t, openBoard("rook", "24", "1", 24), viewport(360, 640), touchScreen)
	p.click("#draw")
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
	p.swipe(square(12, 13), square(12, 11), 0)
	p.waitFor(`document.querySelector('#viewport').scrollLeft > $0`, scrolled)
	p.click("#zoom-fit")
	p.waitFor(`document.querySelector('#board').offsetWidth === $0`, width)
	p.clickSquare(5, 3)
	p.waitText("#readout", "d19, wall")
	p.waitFragment(painted)
}

func TestThemeIsKept(t *testing.T) {
	p := open(t, "", colorScheme("light"))
	p.click("#help")
	p.choose("#theme", "dark")
	p.reload()
	p.click("#help")
	p.waitFor(`getComputedStyle(document.body).backgroundColor === 'rgb(21, 24, 26)' && document.querySelector('#theme').value === 'dark'`)
}
