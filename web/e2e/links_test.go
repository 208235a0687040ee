//go:build !js

package e2e

import "testing"

func TestBackForwardAndTheBareAddress(t *testing.T) {
	p := open(t, twoWalls)
	p.clickSquare(0, 1)
	p.waitAnswer("14")
	p.click("#mode-captures")
	p.waitFragment("mode=captures")
	p.back()
	p.waitAnswer("14")
	p.back()
	p.waitAnswer("12")
	p.forward()
	p.waitAnswer("14")

	p.open("")
	p.waitAnswer("14")
	p.waitFragment("board=3-3-w2")
}

func TestEachModeKeepsItsBoard(t *testing.T) {
	p := open(t, twoWalls)
	p.click("#mode-captures")
	p.waitAnswer("1")
	p.reload()
	p.click("#mode-place")
	p.waitAnswer("12")
}

func TestBrokenLinksLeaveTheBoardAlone(t *testing.T) {
	p := open(t, twoWalls)
	for _, c := range [][2]string{
		{"50%", "no mode and no board"},
		{"v=1&mode=place&k=2&board=3-2", "row 2 has 2 squares"},
		{"v=1&mode=place&k=two&board=3", `"two"`},
		{"v=9&mode=place&board=3", "version"},
		{"v=1&mode=place&board=Rp", "chess position"},
		{"v=1&mode=captures&from=0-1&board=R1", "with no piece on it"},
	} {
		p.eval(`location.hash = $0`, c[0])
		p.waitText("#notice", c[1])
		p.waitAnswer("12")
		p.reload()
		p.waitText("#notice", c[1])
		p.waitAnswer("12")
	}
}

func TestUnknownKeysAreIgnored(t *testing.T) {
	p := open(t, "utm=x&"+twoWalls+"&from=nowhere")
	p.waitAnswer("12")
	p.waitCount("#notice", 0)
}
