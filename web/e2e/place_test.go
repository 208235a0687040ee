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

func TestGalleryPagesThroughMillions(t *testing.T) {
	p := open(t, openBoard("rook", "10", "10", 10))
	p.waitAnswer("3628800")
	p.click("#gallery")
	p.waitCount(".gallery button", 12)
	p.click("#gallery-next")
	p.waitText("#gallery-0", "13")
	p.click("#last")
	p.waitText("#gallery-11", "3,628,800")
	p.waitPieces("0,9 1,8 2,7 3,6 4,5 5,4 6,3 7,2 8,1 9,0")
	p.waitAttr("#gallery-next", "aria-disabled", "true")
	p.click("#gallery-10")
	p.waitPieces("0,9 1,8 2,7 3,6 4,5 5,4 6,3 7,2 8,0 9,1")
	p.waitCount(".gallery button", 12)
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

func TestBoardActions(t *testing.T) {
	p := open(t, "v=1&mode=place&k=1&board=w4-1h3")
	p.click("#board-actions")
	for _, step := range [][2]string{{"#mirror", "4w-3h1"}, {"#rotate", "2-2-2-h1-1w"}, {"#invert", "ww-ww-ww-1w-w1"}, {"#clear", "2-2-2-2-2"}} {
		p.click(step[0])
		p.waitFragment("board=" + step[1])
	}
	p.enter("#density", "30")
	p.click("#random-walls")
	p.waitCount("#board .wall", 3)
	p.click("#random-holes")
	p.waitCount("#board .hole", 3)
	p.waitAnswer("4")
}

func TestEveryExampleIsAnswered(t *testing.T) {
	p := open(t, "")
	p.click("#examples")
	p.screenshot("examples")
	p.click("#dialog-close")
	for _, example := range []struct{ id, answer, lesson string }{
		{"two-walls", "12", "published with the answer 8"},
		{"one-wall", "3", "lone rook"},
		{"diagonal", "1", "do not attack diagonally"},
		{"rook-alone", "0", "four rays"},
		{"pawn-above", "1", "row or column"},
		{"bishop-in-the-way", "0", "shields"},
		{"derangements", "14833", "permutation"},
		{"menage", "4738", "couple"},
		{"staircase", "6951", "Stirling"}, // S(9, 5)
		{"eight-queens", "92", "backtracking"},
		{"nine-queens", "", "ninth queen"},
		{"knights", "2", "colour"},
		{"maze", "", "corridor"},
		{"reach", "", "counted exactly"},
	} {
		p.click("#examples")
		p.click("#example-" + example.id)
		p.waitText("#lesson", example.lesson)
		if example.answer == "" {
			if example.answer = countOf(t, p.waitFragment("board=")); example.answer == "0" {
				t.Errorf("%s has no placement", example.id)
			}
		}
		p.waitAnswer(example.answer)
		p.screenshot("example-" + example.id)
	}
}
