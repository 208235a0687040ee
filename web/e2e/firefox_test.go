//go:build !js

package e2e

import "testing"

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
	f.screenshot("captures")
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
