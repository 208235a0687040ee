//go:build !js

package e2e

import (
	"strings"
	"testing"

	"github.com/go-rod/rod/lib/input"
	"github.com/go-rod/rod/lib/proto"
)

func (p *page) saveInLibrary(name string) {
	p.t.Helper()
	p.fill("#library-name", name)
	p.press(input.Enter)
}

func TestTheLibraryOutlastsAReload(t *testing.T) {
	const hostile = `=1+1 <img src=x onerror="window.ran=1">`
	p := open(t, classicThree, beforeLoad(`if (navigator.storage) navigator.storage.persist = async () => { window.askedToPersist = true; return false; }`))
	p.click("#library")
	p.waitText("#library-about", "No boards yet")
	p.saveInLibrary(hostile)
	p.waitFor(`window.askedToPersist`)
	p.open("v=1&mode=captures&board=8-3p4-3R2B1-8-7p-8-8-8")
	p.click("#library")
	p.saveInLibrary("")
	p.waitText("#library-about", "Export the library to keep a copy")

	p.click("#library-rename-0")
	p.waitFocus("library-new-name")
	p.fill("#library-new-name", "One capture")
	p.screenshot("library-renaming")
	p.press(input.Enter)
	p.waitFocus("library-rename-0")
	p.click("#library-delete-1")
	p.waitCount(".library-board", 1)
	p.waitFocus("library-undo")
	p.screenshot("library-deleted")
	p.checkAxe()
	p.press(input.Enter)
	p.waitFocus("library-open-1")
	p.checkLooks("library")

	p.reload()
	p.click("#library")
	p.waitText("#library-open-0", "One capture")
	p.waitText("#library-open-1", hostile)
	p.waitCount(".library-list .thumbnail", 2)
	p.waitCount("#dialog img", 0)
	if _, sheet := p.download(func() { p.click("#library-sheet") }); !strings.Contains(string(sheet), `"'=1+1 <img`) {
		t.Errorf("the list is %s", sheet)
	}
	name, file := p.download(func() { p.click("#library-export") })
	p.click("#library-open-1")
	p.waitAnswer("12")
	p.click("#export")
	if _, svg := p.download(func() { p.click("#download-svg") }); !strings.Contains(string(svg), "1+1 &lt;img") {
		t.Errorf("the SVG does not carry the name as text: %.400s", svg)
	}

	elsewhere := open(t, openThree)
	elsewhere.click("#library")
	elsewhere.upload("#library-import-file", name, file)
	elsewhere.waitText("#notice", "Added 2 boards")
	elsewhere.click("#dialog-close")
	elsewhere.paste(string(file))
	elsewhere.waitText("#notice", "Already here: 2")
	elsewhere.waitCount(".library-list li", 2)
}

func TestTwoTabsShareTheLibrary(t *testing.T) {
	one := open(t, classicThree)
	one.click("#library")
	two := one.newTab()
	two.open(openThree)
	two.click("#library")
	one.saveInLibrary("from one")
	two.saveInLibrary("from two")
	for _, tab := range []*page{one, two} {
		tab.waitText(".library-list", "from one")
		tab.waitText(".library-list", "from two")
	}

	// A rename outlasts a change to the list, and Escape ends only the rename.
	one.call(proto.PageBringToFront{})
	one.click("#library-rename-1")
	one.waitFocus("library-new-name")
	one.fill("#library-new-name", "half typ")
	one.eval(`addEventListener("storage", () => window.heard = true)`)
	two.saveInLibrary("third")
	one.waitFor(`window.heard`)
	one.settle()
	one.call(proto.InputInsertText{Text: "ed"})
	one.press(input.Enter)
	one.waitText("#library-open-2", "half typed")
	one.waitFocus("library-rename-2")
	one.press(input.Enter)
	one.waitFocus("library-new-name")
	one.press(input.Escape)
	one.waitFocus("library-rename-2")
	one.waitFor(`document.querySelector("#dialog").open`)
}

func TestADoubleClickInTheLibraryCountsOnce(t *testing.T) {
	const saved = `Object.keys(localStorage).filter(key => key.startsWith("rookery.library.")).length === $0`
	p := open(t, classicThree)
	for i, device := range [][]option{{mouse}, {touchScreen, viewport(360, 740)}} {
		p.set(device...)
		p.click("#library")
		p.saveInLibrary("kept")
		p.waitFor(`document.getElementById("library-name").value === ""`)
		p.fill("#library-name", "doomed")
		p.twice("#library-save")
		p.waitFor(saved, 2)
		p.waitText("#library-open-0", "doomed")
		p.twice("#library-delete-0")
		p.waitText("#library-deleted", "doomed")
		p.waitFor(saved, 1)
		if i == 0 {
			p.twice("#library-open-1")
			p.waitCount("#dialog[open]", 0)
			p.waitAttr("#undo", "aria-disabled", "true")
		}
	}
}

func TestOnAnIPhoneTheLibraryWarnsAndShares(t *testing.T) {
	p := newPage(t, touchScreen, viewport(360, 740), beforeLoad(`
		navigator.canShare = data => data.files?.[0].type === "text/plain";
		navigator.share = async data => { window.shared = await data.files[0].text() }`))
	p.call(proto.EmulationSetUserAgentOverride{UserAgent: "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X)"})
	p.open(classicThree)
	p.waitText("#install-hint", "seven days")
	p.click("#library")
	p.saveInLibrary("mine")
	p.waitText("#library-about", "seven days")
	p.waitText("#library-open-0", "mine")
	p.screenshot("library-iphone")
	p.click("#library-share")
	p.waitFor(`JSON.parse(window.shared ?? "{}").boards?.[0].name === "mine"`)
}

func TestTheLibraryDestroysNothing(t *testing.T) {
	const newer, damaged = `{"version":99,"title":"later"}`, `{"vers`
	p := open(t, classicThree)
	p.eval(`Object.assign(localStorage, {"rookery.library.a": $0, "rookery.library.b": $1}) && 0`, newer, damaged)
	p.click("#library")
	p.waitText("#library-warning", "newer Rookery")
	p.saveInLibrary("kept")
	p.waitCount(".library-list li", 1)
	p.eval(`(() => {
		for (let size = 1 << 22, i = 0; size >= 1; i++) {
			try { localStorage.setItem("filler" + i, "x".repeat(size)); } catch { size >>= 1; }
		}
	})()`)
	p.saveInLibrary("one too many")
	p.waitText("#notice", "storage is full")
	p.waitCount(".library-list li", 1)
	p.waitFor(`document.getElementById("library-name").value === "one too many"`)
	p.waitFor(`localStorage["rookery.library.a"] === $0 && localStorage["rookery.library.b"] === $1`, newer, damaged)

	blocked := open(t, classicThree, beforeLoad(`Object.defineProperty(window, "localStorage", {configurable: true, get() { throw new DOMException("denied", "SecurityError"); }})`))
	blocked.click("#library")
	blocked.waitText("#library-warning", "blocks storage")
	blocked.saveInLibrary("nowhere")
	blocked.waitText("#notice", "blocks storage")
}
