//go:build !js

package e2e

import (
	"testing"

	"github.com/go-rod/rod/lib/input"
)

// looks are the devices and themes in which every state must work. The last
// is the one that tests start in.
var looks = []struct {
	name    string
	options []option
	axe     bool
}{
	{"320", []option{touchScreen, viewport(320, 568)}, false},
	{"sideways", []option{viewport(740, 360)}, false},
	{"tablet", []option{viewport(820, 1180)}, false},
	{"360-light", []option{viewport(360, 740)}, false},
	{"360-dark", []option{colorScheme("dark")}, true},
	{"1280-dark", []option{mouse, viewport(1280, 800)}, false},
	{"1280-forced", []option{colorScheme("light"), forcedColors}, true},
	{"1280-light", []option{func(p *page) { p.setMedia("forced-colors", "none") }}, true},
}

// misfits lists what scrolls sideways, notes that are cut off, and on a touch screen the controls under 44 px.
const misfits = `[
	...[...document.querySelectorAll('.notes')].filter(e => e.clientWidth >= 300 && e.scrollHeight > e.clientHeight).map(e => 'the notes are cut off'),
	...[...document.querySelectorAll('html, .dialog-body')].filter(e => e.scrollWidth > e.clientWidth).map(e => e.tagName + ' scrolls sideways'),
	...[...document.querySelectorAll('#app :is(button, select, input)')].filter(e => {
		const box = e.getBoundingClientRect();
		return $0 && box.width > 1 && Math.min(box.width, box.height) < 43.9;
	}).map(e => '#' + e.id + ' is too small'),
].join(', ')`

// checkLooks checks the page as it is now in each look, and takes screenshots.
func (p *page) checkLooks(state string) {
	p.t.Helper()
	for _, look := range looks {
		p.set(look.options...)
		p.eval(`scrollTo(0, 0)`)
		p.settle()
		p.screenshot(state + "-" + look.name)
		if problems := p.eval(misfits, p.touch).Str(); problems != "" {
			p.t.Errorf("%s at %s: %s", state, look.name, problems)
		}
		if look.axe {
			p.checkAxe()
		}
	}
}

func TestPlaceAndCapturesLooks(t *testing.T) {
	for _, state := range []struct {
		name, fragment string
		buttons        []string
		ready          string
	}{
		{"place", "v=1&mode=place&k=7&board=2w3-6-1x2h1-4w1-w5-6",
			[]string{"#explore"}, "#gallery-11"},
		{"pieces", "pieces=2king-1queen&board=4-4-4-4", []string{"#more-pieces"}, "#board .figure"},
		{"rules", "stars=1&board=5-5-5-5-5", []string{"#change"}, "#differences"},
		{"proof", openBoard("rook", "30", "30", 20), []string{"#offer", "#why", "#zoom-in"}, "#copy-count"},
		{"refused", openBoard("queen", "19", "19", 19), nil, ".notes:has(#count-force) #why"},
		{"captures", pawnAbove, []string{"#board-actions"}, "#rotate"},
		{"examples", twoWalls, []string{"#examples"}, ".card"},
		{"help", twoWalls, []string{"#help", "#keys"}, "kbd"},
		{"notice", "v=9", nil, "#notice"},
	} {
		t.Run(state.name, func(t *testing.T) {
			p := open(t, state.fragment)
			for _, button := range state.buttons {
				// By keyboard, since answers that arrive meanwhile move the later buttons.
				p.waitCount(button, 1)
				p.focus(button)
				p.press(input.Enter)
			}
			p.waitFor(`document.querySelector($0)`, state.ready)
			p.checkLooks(state.name)
		})
	}
}
