//go:build !js

package e2e

import (
	"bytes"
	"image/png"
	"testing"
)

func TestFirefoxPlacesRooks(t *testing.T) {
	f := newFirefox(t)
	f.open("")
	f.waitFor(`document.querySelector("#answer").dataset.value`)
	f.screenshot("first-visit")

	f.open(twelveWays)
	f.waitAnswer("12")
	f.click(square(0, 1))
	f.waitAnswer("14")
	f.waitFragment("board=3-3-w2")
	f.withControl("z")
	f.waitAnswer("12")

	// Walls across the middle leave two lone squares above, and two in one line below.
	f.drag(0, square(1, 0), square(1, 1), square(1, 2))
	f.waitAnswer("5")
	f.drag(2, square(0, 0))
	f.waitAnswer("3")
	f.resize(360, 640)
	f.screenshot("phone")
	f.waitFor(`document.documentElement.scrollWidth <= innerWidth`)
}

func TestFirefoxCountsCaptures(t *testing.T) {
	f := newFirefox(t)
	f.open("v=1&mode=captures&board=8-3p4-3R2B1-8-7p-8-8-8")
	f.waitAnswer("1")
	f.eval(`document.documentElement.dataset.theme = "dark"`)
	f.screenshot("captures-dark")
	f.drag(0, square(2, 3), square(1, 7))
	f.waitAnswer("2")
}

func TestFirefoxUpdatesAndWorksOffline(t *testing.T) {
	f := newFirefox(t)
	f.open(twelveWays)
	f.waitOfflineReady()
	f.server.deploy(nextBuild(t))
	f.reload()
	f.waitAnswer("12")
	f.locate("#apply-update")
	f.checkVersion(false)

	f.server.stop()
	f.leave(func() { f.click("#apply-update") })
	f.checkVersion(true)
	f.waitAnswer("12")
	f.reload()
	f.waitAnswer("12")
	f.click(square(0, 1))
	f.waitAnswer("14")
}

func TestFirefoxLearnsAndPlays(t *testing.T) {
	f := newFirefox(t)
	f.open(twelveWays)
	f.waitAnswer("12")
	f.click("#watch-this")
	f.click("#learn-solution")
	f.waitText("#learn-sentence", "Record placement 1")
	f.screenshot("learn")

	f.open(staircasePuzzle)
	for i := range 3 {
		f.click(square(i, i))
	}
	f.waitText("#play-goal", "Solved")
	f.click("#play-daily")
	f.waitText("#play-title", "Daily puzzle")
	f.click("#hint")
	f.waitText("#hint", "Do it")
	f.screenshot("play")
}

func TestFirefoxPastesAndDownloads(t *testing.T) {
	f := newFirefox(t)
	f.open(openThree)
	f.eval(`navigator.clipboard.writeText($0)`, "board = [[0,1],[1,0]], k = 2")
	f.withControl("v")
	f.waitText("#import-summary", "2×2")
	f.screenshot("import")
	f.click("#import-use:not([aria-disabled])")
	f.waitAnswer("1")

	const placements = "[[[0,0],[1,1]]]\n"
	f.click("#gallery")
	f.click("#copy-placements:not([aria-disabled])")
	f.waitFor(`await navigator.clipboard.readText() === $0`, placements)
	if got := f.download("#download-placements"); string(got) != placements {
		t.Errorf("downloaded %q", got)
	}
	f.click("#export")
	f.screenshot("export")
	if _, err := png.Decode(bytes.NewReader(f.download("#download-png"))); err != nil {
		t.Errorf("the picture: %v", err)
	}
}
