//go:build !js

package e2e

import (
	"bytes"
	"image/png"
	"testing"
)

func TestOtherBrowserPlacesRooks(t *testing.T) {
	o := newOther(t)
	o.open("")
	o.waitFor(`document.querySelector("#answer").dataset.value`)
	o.screenshot("first-visit")

	o.open(twelveWays)
	o.waitAnswer("12")
	o.click(square(0, 1))
	o.waitAnswer("14")
	o.waitFragment("board=3-3-w2")
	o.withControl("z")
	o.waitAnswer("12")

	// Walls across the middle leave two lone squares above, and two in one line below.
	o.drag(0, square(1, 0), square(1, 1), square(1, 2))
	o.waitAnswer("5")
	o.drag(2, square(0, 0))
	o.waitAnswer("3")
	o.waitFragment("board=xw1-www-w2")
	o.resize(360, 640)
	o.screenshot("phone")
	o.waitFor(`document.documentElement.scrollWidth <= innerWidth`)
}

func TestOtherBrowserKeepsOneHistoryAndEmbeds(t *testing.T) {
	o := newOther(t)
	o.open("k=1&board=4")
	for col := range 4 {
		o.click(square(0, col))
	}
	o.waitFragment("board=wwww")
	o.click("#undo")
	o.click("#undo")
	o.waitAnswer("2")
	o.eval(`history.back()`)
	o.waitAnswer("3")
	o.reload()
	o.eval(`history.forward()`)
	o.waitAnswer("2")
	o.click("#redo")
	o.click("#redo")
	o.waitAnswer("0")

	// More edits at once than Safari allows calls of its history.
	o.eval(`(() => { for (let i = 0; i < 151; i++) document.querySelector($0).click() })()`, square(0, 0))
	o.waitFragment("board=1www")
	o.waitCount("#notice", 0)

	o.open(twelveWays + "&embed=1")
	o.waitAnswer("12")
	o.resize(400, 560)
	o.screenshot("embedded")
	o.waitFor(`![...document.querySelectorAll("button")].some(e => e.checkVisibility())`)
}

func TestOtherBrowserCountsCaptures(t *testing.T) {
	o := newOther(t)
	o.open("v=1&mode=captures&board=8-3p4-3R2B1-8-7p-8-8-8")
	o.waitAnswer("1")
	o.eval(`document.documentElement.dataset.theme = "dark"`)
	o.screenshot("captures-dark")
	o.drag(0, square(2, 3), square(1, 7))
	o.waitAnswer("2")
}

func TestOtherBrowserUpdatesAndWorksOffline(t *testing.T) {
	o := newOther(t)
	o.open(twelveWays)
	o.waitOfflineReady()
	o.server.deploy(nextBuild(t))
	o.reload()
	o.waitAnswer("12")
	o.locate("#apply-update")
	o.checkVersion(false)

	o.server.stop()
	o.leave(func() { o.click("#apply-update") })
	o.checkVersion(true)
	o.waitAnswer("12")
	o.reload()
	o.waitAnswer("12")
	o.click(square(0, 1))
	o.waitAnswer("14")
}

func TestOtherBrowserLearnsAndPlays(t *testing.T) {
	o := newOther(t)
	o.open(twelveWays)
	o.waitAnswer("12")
	o.click("#watch-this")
	o.click("#learn-solution")
	o.waitText("#learn-sentence", "Record placement 1")
	o.screenshot("learn")

	o.open(staircasePuzzle)
	for i := range 3 {
		o.click(square(i, i))
	}
	o.waitText("#play-goal", "Solved")
	o.click("#play-daily")
	o.waitText("#play-title", "Daily puzzle")
	o.click("#hint")
	o.waitText("#play-hint", ".")
	o.screenshot("play")
}

func TestOtherBrowserPastesAndDownloads(t *testing.T) {
	o := newOther(t)
	o.open(openThree)
	o.paste("board = [[0,1],[1,0]], k = 2")
	o.waitText("#import-summary", "2×2")
	o.screenshot("import")
	o.click("#import-use:not([aria-disabled])")
	o.waitAnswer("1")

	const placements = "[[[0,0],[1,1]]]\n"
	o.click("#gallery")
	o.click("#copy-placements:not([aria-disabled])")
	o.waitText("#notice", "Copied")
	if got := o.clipboard(); got != placements {
		t.Errorf("copied %q", got)
	}
	if got := o.download("#download-placements"); string(got) != placements {
		t.Errorf("downloaded %q", got)
	}
	o.click("#export")
	o.screenshot("export")
	if _, err := png.Decode(bytes.NewReader(o.download("#download-png"))); err != nil {
		t.Errorf("the picture: %v", err)
	}
}
