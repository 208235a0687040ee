//go:build !js

package e2e

import (
	"strings"
	"testing"

	"github.com/go-rod/rod/lib/input"
)

const (
	openThree    = "v=1&mode=place&piece=rook&k=3&board=3-3-3"
	classicThree = "v=1&mode=place&piece=rook&k=2&board=1w1-3-w2"
)

func (p *page) waitFocus(id string) {
	p.t.Helper()
	p.waitFor(`document.activeElement.id === $0`, id)
}

// useImport accepts the preview once it is ready.
func (p *page) useImport() {
	p.t.Helper()
	p.click("#import-use:not([aria-disabled])")
}

func TestPasteAnywhereAndUndo(t *testing.T) {
	p := open(t, openThree)
	p.paste("Input: board = [[0,1,0],[0,0,0],[1,0,0]], k = 2\nOutput: [[[0,0],[0,2]]]")
	p.waitText("#import-summary", "3×3, 2 rooks")
	p.waitFocus("import-use")
	p.press(input.Enter)
	p.waitAnswer("12")
	p.waitFragment(classicThree)
	p.click("#undo")
	p.waitAnswer("6")

	p.paste("8/3p4/3R2B1/8/7p/8/8/8 w - - 0 1")
	p.useImport()
	p.waitFragment("mode=captures")
	p.waitAnswer("1")
}

func TestAPasteIntoAFieldStaysThereUnlessItIsABoard(t *testing.T) {
	p := open(t, openThree)
	p.click("#library")
	p.focus("#library-name")
	p.paste("101")
	p.waitFor(`document.getElementById("library-name").value === "101"`)
	p.paste(".#\n..")
	p.waitText("#import-summary", "2×2")
}

func TestTheLegendAsksAndChanges(t *testing.T) {
	p := open(t, openThree)
	p.paste("Week 3\n..*.\n#...\n*..#\n....")
	p.waitText("#import-problem", `"*" in row 1, column 3`)
	p.waitText("#import-notices", "Week 3")
	p.waitCount("#import-picture .import-asked", 2)
	p.waitAttr("#import-use", "aria-disabled", "true")
	p.waitFocus("legend-1-open")
	p.checkLooks("import")

	p.click("#legend-1-hole")
	p.waitCount("#import-picture .import-asked", 0)
	p.click("#legend-2-pinned")
	p.waitAttr("#legend-2-pinned", "aria-pressed", "true")
	p.useImport()
	p.waitFragment("board=2h1-x3-h2x-4")
}

func TestATextCanBeCorrectedAndAPartSelected(t *testing.T) {
	p := open(t, openThree)
	p.paste("[[0,1,0],[0,1],[1,0,0]]")
	p.waitText("#import-problem", "Row 2 has 2 squares")
	p.waitFocus("import-text")
	p.press(input.Escape)
	p.waitCount("#import-text", 0)
	p.waitAnswer("6")
	p.click("#import")
	p.waitFor(`document.getElementById("import-text")?.value === "[[0,1,0],[0,1],[1,0,0]]"`)
	p.fill("#import-text", "[[0,1,0],[0,0,0],[1,0,0]]\n2")
	p.useImport()
	p.waitAnswer("12")

	p.paste("Week 3 💡\nk = 1\n[[0,0],[0,0]]\nOutput:\n.#.\n...\n#..")
	p.waitText("#import-marks .as-board", "[[0,0],[0,0]]")
	p.waitText("#import-marks .skipped", "Week 3")
	p.focus("#import-text")
	p.chord(input.ControlLeft, input.End)
	p.chord(input.ShiftLeft, input.Home)
	p.chord(input.ShiftLeft, input.ArrowUp)
	p.chord(input.ShiftLeft, input.ArrowUp)
	p.click("#import-select")
	p.waitCount("#import-marks .as-board", 3)
	p.useImport()
	p.waitAnswer("7")
}

func TestOpenAndDropFiles(t *testing.T) {
	p := open(t, openThree)
	p.click("#import")
	p.checkLooks("import-empty")
	p.upload("#import-open-file", "huge.txt", []byte(strings.Repeat("........\n", 120_000)))
	p.waitText("#import-problem", "larger than 1 MB")
	p.upload("#import-open-file", "marks.tsv", []byte("\xff\xfex\x00\t\x00\n\x00\t\x00x\x00"))
	p.useImport()
	p.waitFragment("board=w1-1w")

	if !p.eval(`(() => {
		const dataTransfer = new DataTransfer();
		dataTransfer.items.add(new File([$0], "judge.in"));
		return ["dragover", "drop"].every(type => !document.body.dispatchEvent(new DragEvent(type, {dataTransfer, bubbles: true, cancelable: true})));
	})()`, "2\n.X\n..\n3\n.X.\n...\nX..\n0").Bool() {
		t.Error("the browser would have opened the dropped file itself")
	}
	p.click("#import-next")
	p.waitText("#import-which", "Board 2 of 2")
	p.useImport()
	p.waitFragment("board=1w1-3-w2")
}

func TestRivalReadingsOnAPhone(t *testing.T) {
	p := open(t, openThree, touchScreen, viewport(360, 740))
	p.paste(",Cook,Drive,Sing,Paint,Weld\nAda,X,X,,,\nBob,,X,,,\nCyd,,,X,X,\nDee,,,,X,X")
	p.waitFocus("import-as-holes")
	p.checkLooks("import-rivals")
	p.set(touchScreen, viewport(360, 740))
	p.click("#import-as-walls")
	p.waitAttr("#import-as-walls", "aria-pressed", "true")
	p.useImport()
	p.waitAnswer("89")

	// The error stays in view, however long the legend above it.
	p.paste("*.#~@\nxX_01\nabcde")
	p.waitText("#import-problem", `"*"`)
	p.waitFor(`document.getElementById("import-problem").getBoundingClientRect().bottom < innerHeight`)

	p.focus("#import-text")
	p.paste(`{"format":"rookery-library","version":1,"boards":[{"version":1,"name":"Sent","link":"#v=1&mode=place&piece=rook&k=1&board=2","saved":"2026-01-02T03:04:05Z"}]}`)
	p.waitText(".library-list", "Sent")
}
