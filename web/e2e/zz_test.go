//go:build !js

package e2e

import (
	"fmt"
	"testing"
)

func TestZZ(t *testing.T) {
	for _, c := range []struct {
		w, h  int
		theme string
	}{{1280, 800, "light"}, {360, 740, "dark"}, {740, 360, "light"}, {1280, 800, "dark"}, {360, 740, "light"}} {
		p := open(t, "", viewport(c.w, c.h), colorScheme(c.theme))
		if c.w < 800 {
			p.set(touchScreen)
			p.eval(`document.documentElement.style.setProperty('scrollbar-width','none')`)
		}
		shot := func(n string) { p.eval(`scrollTo(0,0)`); p.screenshot(fmt.Sprint("t-", c.w, "-", c.theme, "-", n)) }
		p.waitFor(`document.querySelector('#answer').dataset.value`)
		p.waitCount("#board .figure", 10)
		shot("1")
		p.click("#mode-captures")
		p.waitAnswer("1")
		shot("2")
		p.click("#mode-learn")
		p.waitFragment("learn")
		for range 14 {
			p.press('.')
		}
		shot("3")
		p.click("#mode-play")
		p.waitFor(`document.querySelector('#board .wall') && location.hash.includes('play') && location.hash.includes('board')`)
		p.clickSquare(2, 2)
		p.press('h')
		shot("4")
	}
}
