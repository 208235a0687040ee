//go:build !js

package e2e

import (
	"bytes"
	"image/png"
	"strings"
	"testing"

	"rookery/solver/notation"
)

// The open 10x10 board has 36,288,000 placements of 9 rooks.
const nineRooks = "v=1&mode=place&piece=rook&k=9&board=10-10-10-10-10-10-10-10-10-10"

func TestExportPlacementsInEachFormat(t *testing.T) {
	p := open(t, "v=1&mode=place&piece=rook&k=2&board=2-2")
	const whole = "[[[0,0],[1,1]],[[0,1],[1,0]]]\n"
	p.waitAnswer("2")
	p.waitCount(".board .figure", 2)
	p.click("#gallery")
	p.waitText("#placements-size", "30 bytes")
	if got := p.copied(func() { p.click("#copy-placements") }); got != whole {
		t.Errorf("copied %q", got)
	}
	if name, got := p.download(func() { p.click("#download-placements") }); string(got) != whole || name != "rookery-2x2-placements.json" {
		t.Errorf("%s holds %q", name, got)
	}
	p.click("#export")
	p.click("#format-csv")
	p.waitText("#export-size", "2 placements in all, 36 bytes")
	if _, got := p.download(func() { p.click("#download-list") }); string(got) != "row1,col1,row2,col2\n0,0,1,1\n0,1,1,0\n" {
		t.Errorf("the CSV is %q", got)
	}
	p.click("#format-jsonl")
	p.click("#range-on")
	p.fill("#range-first", "3")
	p.waitText("#export-size", "ends at placement 2")
	p.waitAttr("#download-list", "aria-disabled", "true")
	p.fill("#range-first", "2")
	p.waitText("#export-size", "This range: 1 placement, 14 bytes")
	if _, got := p.download(func() { p.click("#download-list") }); string(got) != "[[0,1],[1,0]]\n" {
		t.Errorf("the range is %q", got)
	}

	p.open("v=1&mode=place&piece=rook&k=3&board=2-2")
	p.waitAnswer("0")
	p.click("#export")
	if _, got := p.download(func() { p.click("#download-list") }); string(got) != "[]\n" {
		t.Errorf("no placements are %q", got)
	}
}

// Each quick answer stops a timer while a long one is pending, which must not delay the drawing.
func TestDownloadsInQuickSuccession(t *testing.T) {
	p := open(t, classicThree, beforeLoad(`window.saved = 0; HTMLAnchorElement.prototype.click = () => saved++`))
	p.waitAnswer("12")
	p.click("#export")
	for i := range 12 {
		p.click([]string{"#format-csv", "#format-json"}[i%2])
		p.click("#download-list:not([aria-disabled])")
		p.waitFor(`saved === $0`, i+1)
	}
}

// holdFiles keeps each reply that brings a file from the page until it calls
// releaseFiles, so that an export lasts for as long as a test needs.
var holdFiles = beforeLoad(`{
	const released = new Promise(resolve => window.releaseFiles = resolve);
	const {set} = Object.getOwnPropertyDescriptor(Worker.prototype, "onmessage");
	Object.defineProperty(Worker.prototype, "onmessage", {set(listener) {
		set.call(this, event => event.data.file ? released.then(() => listener(event)) : listener(event));
	}});
}`)

func TestALargeDownloadStreamsAndCanBeCancelled(t *testing.T) {
	p := open(t, nineRooks, holdFiles, beforeLoad(`
		const instantiate = WebAssembly.instantiateStreaming;
		WebAssembly.instantiateStreaming = async (...args) => {
			const result = await instantiate(...args);
			window.pageMemory = result.instance.exports.mem;
			return result;
		};`))
	p.waitAnswer("36288000")
	p.click("#export")
	p.waitText("#export-size", "2.0 GB: too large for one file")
	p.fill("#range-count", "1,000,000")
	p.waitText("#export-size", "1,000,000 placements, 56 MB")
	p.waitAttr("#copy-list", "aria-disabled", "true")
	p.checkLooks("export")

	p.click("#download-list")
	p.click("#export-cancel")
	p.waitText("#notice", "cancelled")

	memoryBefore := p.eval(`pageMemory.buffer.byteLength`).Int()
	_, file := p.download(func() {
		p.click("#download-list")
		p.waitFor(`document.querySelector("#export-work progress")?.value > 0`)
		p.screenshot("export-progress")
		p.click("#dialog-close")
		p.clickSquare(0, 0) // the page stays usable, and the file is of the board before
		p.waitFragment("board=w9")
		p.waitText("#export", "Exporting")
		p.click("#export")
		p.eval(`releaseFiles()`)
	})
	const first = "[[[0,0],[1,1],[2,2],[3,3],[4,4],[5,5],[6,6],[7,7],[8,8]],"
	if n := bytes.Count(file, []byte("]],[[")) + 1; n != 1_000_000 || len(file) != 56_000_002 || !bytes.HasPrefix(file, []byte(first)) || !bytes.HasSuffix(file, []byte("]]]\n")) {
		t.Errorf("got %d placements in %d bytes", n, len(file))
	}
	if size := p.eval(`pageMemory.buffer.byteLength`).Int(); size-memoryBefore > len(file)/2 {
		t.Errorf("the page's Go memory grew to %d bytes", size)
	}
}

func TestADoubleTapOnCancelDoesNotExportAgain(t *testing.T) {
	f := open(t, nineRooks, holdFiles, viewport(360, 740), touchScreen)
	f.waitAnswer("36288000")
	f.click("#export")
	f.fill("#range-count", "1,000")
	f.eval(`(window.saved = 0, HTMLAnchorElement.prototype.click = () => saved++)`)
	f.taps("#download-list", 1, 0)
	f.taps("#export-cancel", 2, quickly)
	f.waitText("#notice", "cancelled")
	f.waitFor(`saved === 0 && document.getElementById("export").textContent === "Export"`)
}

func TestBoardExportsOpenAgain(t *testing.T) {
	const link = "v=1&mode=place&piece=queen&k=3&board=xw2-3h-4-1w2"
	p := open(t, link)
	p.waitCount(".board .figure", 3)
	p.click("#export")
	p.waitText("#about-array", "cannot hold this board's pinned pieces")
	p.waitAttr("#download-fen", "aria-disabled", "true")
	if got := p.copied(func() { p.click("#copy-text") }); got != "@#..\n...~\n....\n.#..\nk = 3\npiece = queen\n" {
		t.Errorf("copied %q", got)
	}
	if got := p.copied(func() { p.click("#copy-link") }); !strings.HasPrefix(got, "http") || !strings.HasSuffix(got, "#"+link) {
		t.Errorf("copied %q", got)
	}
	files := map[string][]byte{}
	for _, form := range []string{"svg", "tikz", "png"} {
		_, files[form] = p.download(func() { p.click("#download-" + form) })
		if input, err := notation.Read(files[form], notation.ReadOptions{}); err != nil || input.Boards[0].String() != link {
			t.Errorf("%s reads back as %v, %v", form, input.Boards, err)
		}
	}
	if n := bytes.Count(files["svg"], []byte("<use ")); n != 3 {
		t.Errorf("the SVG shows %d pieces of the placement's 3", n)
	}
	saveScreenshot(t, "exported", files["png"])
	picture, err := png.Decode(bytes.NewReader(files["png"]))
	check(t, err)
	const margin, square = 96, 160
	for name, want := range map[string]struct{ row, col, rgb int }{"wall": {0, 1, 0x454c56}, "pin": {0, 0, 0xf0a92b}, "open square": {1, 1, 0xf0ecdc}} {
		r, g, b, _ := picture.At(margin+square*want.col+square/2, margin+square*want.row+square*55/100).RGBA()
		if got := int(r>>8<<16 | g>>8<<8 | b>>8); got != want.rgb {
			t.Errorf("the PNG's %s is #%06x", name, got)
		}
	}
}

func TestTheLargestPNGCanBeOpenedAgain(t *testing.T) {
	var rows []string
	for r := range 64 {
		rows = append(rows, strings.Repeat("KhqwN1bRhpQ", 13)[r*r%11:][:64])
	}
	link := "v=1&mode=captures&board=" + strings.Join(rows, "-")
	p := open(t, link)
	p.click("#export")
	name, file := p.download(func() { p.click("#download-png") })
	p.open(openThree)
	p.click("#import")
	p.upload("#import-open-file", name, file)
	p.useImport()
	p.waitFragment(rows[63])
}

func TestShareUsesTheSystemsSheet(t *testing.T) {
	p := open(t, classicThree, beforeLoad(`navigator.share = async (data) => { window.shared = data.url; }`))
	p.click("#export")
	p.click("#share")
	p.waitFor(`window.shared === location.href`)
}
