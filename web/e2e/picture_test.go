//go:build !js

package e2e

import (
	"encoding/binary"
	"hash/crc32"
	"image"
	"slices"
	"testing"

	"github.com/go-rod/rod/lib/input"
	"github.com/go-rod/rod/lib/proto"

	"rookery/solver/picture/picturetest"
)

// pastePicture puts a PNG on the clipboard, and pastes it as Ctrl+V does.
func (p *page) pastePicture(png []byte) {
	p.t.Helper()
	p.withClipboard("", func() {
		p.eval(`navigator.clipboard.write([new ClipboardItem({"image/png":
		new Blob([Uint8Array.from(atob($0), c => c.charCodeAt(0))], {type: "image/png"})})])`, png)
		p.pressPaste()
	})
}

func TestAPastedScreenshotIsCorrectedCroppedAndSolved(t *testing.T) {
	p := open(t, openThree, touchScreen, viewport(360, 740))
	shot := picturetest.NewDice(2).DrawQueens(picturetest.OneStar, picturetest.Small)
	p.pastePicture(picturetest.PNG(shot.Image))
	p.waitText("#picture-verdict", "Exactly one solution.")
	p.waitFocus("picture-solve")

	p.click("#picture-board")
	p.waitText("#picture-selected", "Row 3, column 3: region E")
	p.click("#picture-as-region-A")
	p.waitText("#picture-selected", "region A")
	p.checkLooks("picture")
	p.waitFor(`document.getElementById("picture-shown").getBoundingClientRect().right <= document.getElementById("picture-board").getBoundingClientRect().left`)
	p.set(touchScreen, viewport(360, 740))
	p.click("#picture-undo")
	p.waitText("#picture-selected", "region E")

	p.click("#picture-crop")
	middle := p.locate("#picture-whole")
	p.touchAt(proto.InputDispatchTouchEventTypeTouchStart, middle)
	p.touchAt(proto.InputDispatchTouchEventTypeTouchMove, middle.Add(proto.Point{X: 20, Y: 20}))
	p.touchAt(proto.InputDispatchTouchEventTypeTouchEnd)
	p.waitText("#picture-problem", "no grid")
	p.screenshot("picture-crop")
	p.click("#picture-uncrop")
	p.click("#picture-solve:not([aria-disabled])")
	p.waitAnswer("1")
	p.waitFragment("regions=AAABB-AAACC-DDEEC-DDDCC-DDDDC")
}

func TestPictureFiles(t *testing.T) {
	p := open(t, openThree)
	p.click("#import")
	p.upload("#import-open-file", "broken.png", []byte("\x89PNG\r\n\x1a\n"))
	p.waitText("#notice", "cannot show the picture")

	huge := picturetest.PNG(image.NewGray(image.Rect(0, 0, 8, 8)))
	binary.BigEndian.PutUint32(huge[16:], 10_000)
	binary.BigEndian.PutUint32(huge[20:], 7_001)
	binary.BigEndian.PutUint32(huge[29:], crc32.ChecksumIEEE(huge[12:29]))
	p.upload("#import-open-file", "huge.png", huge)
	p.waitText("#notice", "limit of 70 million")

	// The camera's tag asks for a quarter turn.
	const exif = "\xff\xe1\x00\x22Exif\x00\x00MM\x00\x2a\x00\x00\x00\x08\x00\x01\x01\x12\x00\x03\x00\x00\x00\x01\x00\x06\x00\x00\x00\x00\x00\x00"
	shot := picturetest.NewDice(2).DrawQueens(picturetest.OneStar, picturetest.Small)
	p.upload("#import-open-file", "photo.jpg", slices.Insert(picturetest.JPEG(shot.Image, 80), 2, []byte(exif)...))
	p.waitFocus("picture-solve")
	p.press(input.Enter)
	p.waitFragment("regions=AAABB-AAABB-AACBB-ADCDE-DDDDE")
}

// timePicture drops a file, and resolves with the milliseconds until the frame that shows its board.
const timePicture = `new Promise(resolve => {
	const dataTransfer = new DataTransfer();
	dataTransfer.items.add(new File([window.shot], "shot.png", {type: "image/png"}));
	const start = performance.now();
	new MutationObserver((_, observer) => {
		if (!document.querySelector("#picture-board")) return;
		observer.disconnect();
		afterPaint(() => resolve(performance.now() - start));
	}).observe(document.querySelector("#app"), {subtree: true, childList: true});
	document.body.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true, cancelable: true}));
})`

// processorTime returns the milliseconds that all the browser's processes have worked, which a busy machine changes little.
func (p *page) processorTime() (total float64) {
	info, err := proto.SystemInfoGetProcessInfo{}.Call(p.context)
	check(p.t, err)
	for _, process := range info.ProcessInfo {
		total += 1000 * process.CPUTime
	}
	return total
}

// BenchmarkPhoneScreenshot times a PNG of 1290 by 2796 pixels. Each is the first on its page,
// so the time includes starting the worker, whose code the browser has not yet optimised.
func BenchmarkPhoneScreenshot(b *testing.B) {
	var times, work []float64
	for seed := range uint64(7 * b.N) {
		dice := picturetest.NewDice(seed)
		png := picturetest.PNG(dice.DrawQueens(dice.Regions(9), picturetest.Phone).Image)
		p := open(b, openThree, touchScreen, viewport(360, 740), withAfterPaint)
		p.waitAnswer("6")
		p.waitOfflineReady()
		p.eval(`void (window.shot = Uint8Array.from(atob($0), c => c.charCodeAt(0)))`, png)
		before := p.processorTime()
		times = append(times, p.eval(timePicture).Num())
		work = append(work, p.processorTime()-before)
		p.waitText("#picture-summary", "9×9")
	}
	slices.Sort(times)
	slices.Sort(work)
	b.ReportMetric(work[len(work)/2], "processor-ms")
	b.ReportMetric(times[len(times)/2], "median-ms")
	b.ReportMetric(times[len(times)-1], "worst-ms")
	b.ReportMetric(0, "ns/op")
}
