//go:build !js

package e2e

import "testing"

const pawnAbove = "v=1&mode=captures&board=8-3p4-3R2B1-8-7p-8-8-8"

func TestCapturesOfTheRook(t *testing.T) {
	p := open(t, pawnAbove)
	p.waitAnswer("1")
	p.waitText("#caption", "The rook takes 1 pawn: d7")
	p.waitCount(".overlay .ray", 4)
	p.waitAttr(square(1, 3), "class", "taken")
	p.waitAttr(square(2, 6), "class", "blocker")

	p.clickSquare(2, 0)
	p.waitText("#caption", "2 pawns: d7 and a6")
	p.click("#tool-white-bishop")
	p.clickSquare(2, 1)
	p.waitAnswer("1")
	p.drag(square(2, 1), "#answer") // off the board
	p.waitAnswer("2")
	p.drag(square(2, 3), square(3, 3), square(4, 3))
	p.waitText("#caption", "2 pawns: d7 and h4")

	p.click("#tool-erase")
	p.clickSquare(4, 3)
	p.waitText("#caption", "There is no rook")
	p.waitFor(`!document.querySelector('#answer').dataset.value`)
	p.click("#tool-white-rook")
	p.clickSquare(7, 7)
	p.clickSquare(1, 0) // the one rook moves
	p.waitText("#caption", "2 pawns: d7 and a6")
}

func TestCapturesOfAnyPiece(t *testing.T) {
	p := open(t, pawnAbove)
	p.click("#all-pieces")
	p.click("#tool-black-queen")
	p.clickSquare(4, 5)
	p.click("#tool-choose")
	p.clickSquare(4, 5)
	p.waitText("#caption", "The queen takes 1 rook: d6")
	p.waitText("#details", "defends the pawn on h4")
	p.click("#tool-wall")
	p.clickSquare(3, 4)
	p.waitAnswer("0")
	p.waitText("#details", "blocked by the wall on e5")
	p.waitFragment("from=4-5")

	p.click("#reach")
	p.waitAttr(square(2, 4), "aria-label", "e6, open, 2 captures from here")
	p.waitText(square(2, 4), "2")
	p.screenshot("captures-map")
	p.click("#board-actions")
	p.click("#mirror")
	p.waitFragment("from=4-2")
}
