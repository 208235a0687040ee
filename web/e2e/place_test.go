//go:build !js

package e2e

import (
	"math/big"
	"strings"
	"testing"

	"github.com/go-rod/rod/lib/input"

	"rookery/solver"
	"rookery/solver/notation"
)

const twoWalls = "v=1&mode=place&piece=rook&k=2&board=1w1-3-w2"

// openBoard is the fragment of a square board without walls.
func openBoard(piece, side, k string, rows int) string {
	return "v=1&mode=place&piece=" + piece + "&k=" + k + "&board=" + strings.Repeat(side+"-", rows-1) + side
}

// countOf is the native solver's answer to a link, to compare the page's with.
func countOf(t testing.TB, fragment string) string {
	t.Helper()
	link, err := notation.ParseLink(fragment)
	if err != nil {
		t.Fatal(err)
	}
	var count *big.Int
	if count, err = solver.Count(t.Context(), solver.Problem{Board: link.Board, Piece: link.Piece, K: link.K}, solver.Options{}); err != nil {
		t.Fatal(err)
	}
	return count.String()
}

// waitPieces waits until the pieces on the board are on these squares: "0,0 1,2".
func (p *page) waitPieces(want string) {
	p.t.Helper()
	p.waitFor(`[...document.querySelectorAll('[role=gridcell]:has(.figure)')].map(s => s.dataset.r + ',' + s.dataset.c).join(' ') === $0`, want)
}

// enter types into a field and commits it.
func (p *page) enter(selector, text string) {
	p.t.Helper()
	p.fill(selector, text)
	p.press(input.Enter)
}

func TestFirstVisitIsAnswered(t *testing.T) {
	p := open(t, "")
	p.waitCount("[role=gridcell]", 64)
	p.waitAnswer(countOf(t, p.waitFragment("board=")))
	p.waitCount("#board .figure", 10)
}

func TestPaintingUpdatesTheCount(t *testing.T) {
	p := open(t, twoWalls)
	p.waitAnswer("12")
	p.clickSquare(0, 1)
	p.waitFragment("board=3-3-w2")
	p.waitAnswer("14")
	p.clickSquare(0, 1)
	p.waitAnswer("12")

	p.drag(square(1, 0), square(1, 2))
	p.waitFragment("board=1w1-www-w2")
	p.waitAnswer("5")
	p.click("#undo") // the whole drag is one step
	p.waitAnswer("12")

	p.click("#tool-hole")
	p.clickSquare(0, 1)
	p.waitAttr(square(0, 1), "aria-label", "b3, hole")
	p.waitAnswer("11")
	p.click("#tool-erase")
	p.drag(square(0, 1), square(2, 0))
	p.waitAnswer("18")
}

func TestPinsAndTheirConflicts(t *testing.T) {
	p := open(t, twoWalls)
	p.rightClick(square(1, 0))
	p.waitAttr(square(1, 0), "aria-label", "a2, pinned rook")
	p.waitAnswer("3")
	p.click("#tool-pin")
	p.clickSquare(1, 2)
	p.waitAnswer("0")
	p.waitText("#reason", "The pinned rooks on a2 and c2 attack each other.")
	p.waitCount(".clash", 2)
	p.waitCount(".overlay .conflict", 1)
	p.screenshot("conflict")
	p.click("#help")
	p.click("#coordinates")
	p.waitText("#reason", "[1,0] and [1,2]")
	p.waitText(".files", "2")
	p.reload()
	p.waitAttr(square(1, 0), "aria-label", "[1,0], pinned rook, attacks another pin")
}

func TestBrowsingPlacements(t *testing.T) {
	p := open(t, twoWalls)
	p.waitAnswer("12")
	p.waitPieces("0,0 0,2")
	p.click("#next")
	p.waitPieces("0,0 1,1")
	p.click("#last")
	p.waitPieces("1,2 2,1")
	p.click("#previous")
	p.waitPieces("1,1 2,2")
	p.enter("#number", "6")
	p.waitPieces("0,2 1,0")
	p.enter("#number", "13")
	p.waitText("#notice", "the last is 12")
	p.waitFor(`document.querySelector('#number').value === '6'`)
	p.click("#first")
	p.waitPieces("0,0 0,2")

	p.hover(square(0, 0))
	p.waitCount(".overlay .ray.blocked", 2)
	p.hover("#answer")
	p.waitCount(".overlay .ray", 0)
	p.focus(square(0, 2))
	p.waitCount(".overlay .ray", 2)
}

func TestSizeAndKWithUndo(t *testing.T) {
	p := open(t, twoWalls)
	p.click("#k-more")
	p.waitAnswer("5")
	p.enter("#rows", "2")
	p.waitCount("[role=gridcell]", 6)
	p.click("#cols-more")
	p.waitFragment("board=1w2-4")
	p.click("#clear")
	p.waitFragment("board=4-4")
	for range 4 {
		p.click("#undo")
	}
	p.waitFragment(twoWalls)
	p.waitAnswer("12")
	p.chord(input.ControlLeft, 'y')
	p.waitAnswer("5")
	p.chord(input.ControlLeft, 'z')
	p.waitAnswer("12")
}

func TestBadNumbersLeaveTheBoardAlone(t *testing.T) {
	p := open(t, twoWalls)
	p.enter("#k", "-3")
	p.waitText("#notice", `whole number from 0 to 4096, not "-3"`)
	p.enter("#rows", "65")
	p.waitText("#notice", `Rows must be a whole number from 1 to 64, not "65"`)
	p.waitFor(`document.querySelector('#rows').value === '3' && document.querySelector('#k').value === '2'`)
	p.waitFragment(twoWalls)
	p.waitAnswer("12")
}
