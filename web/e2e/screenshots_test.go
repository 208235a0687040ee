//go:build !js

package e2e

import (
	"flag"
	"fmt"
	"path/filepath"
	"strings"
	"testing"
)

var (
	shotLink   = flag.String("link", "", "the `fragment` that TestScreenshots opens")
	shotSizes  = flag.String("sizes", "", "its viewports, such as 360x740,1280x800; the narrow ones have touch")
	shotThemes = flag.String("themes", "light", "its themes, such as light,dark")
	shotClicks = flag.String("click", "", "`selectors` to click first, with ; between them")
)

// TestScreenshots shows one link at several sizes and themes, from one load. It
// fails where the page is wider than the screen.
func TestScreenshots(t *testing.T) {
	if *shotSizes == "" {
		t.Skip("run by `make screenshots`")
	}
	const widestPhone = 600
	p := open(t, *shotLink)
	for selector := range strings.FieldsFuncSeq(*shotClicks, func(r rune) bool { return r == ';' }) {
		p.click(selector)
	}
	// An answer that takes longer is shown as it looks on its way.
	p.eval(`new Promise(done => {
		setInterval(() => document.querySelector("#answer")?.dataset.value && done(), 50);
		setTimeout(done, 3000);
	})`)
	for size := range strings.SplitSeq(*shotSizes, ",") {
		var width, height int
		if _, err := fmt.Sscanf(size, "%dx%d", &width, &height); err != nil {
			t.Fatalf("the size %q is not WIDTHxHEIGHT", size)
		}
		pointer := mouse
		if width <= widestPhone {
			pointer = touchScreen
		}
		for theme := range strings.SplitSeq(*shotThemes, ",") {
			p.set(viewport(width, height), pointer, colorScheme(theme))
			p.screenshot(size + "-" + theme)
			t.Log(filepath.Join(pathSetting("ROOKERY_SHOTS"), size+"-"+theme+".png"))
		}
		if got := p.eval(`document.documentElement.scrollWidth`).Int(); got > width {
			t.Errorf("at %s the page is %d pixels wide", size, got)
		}
	}
}
