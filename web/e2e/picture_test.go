//go:build !js

package e2e

import (
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"image"
	"image/color"
	"slices"
	"testing"

	"github.com/go-rod/rod/lib/input"
	"github.com/go-rod/rod/lib/proto"
	"golang.org/x/image/draw"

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

// waitPainted waits until a canvas shows the colour that a picture has at a point, at shares of its width and height.
func (p *document) waitPainted(canvas string, across, down float64, want color.Color) {
	p.t.Helper()
	rgb := color.RGBAModel.Convert(want).(color.RGBA)
	p.waitFor(`(canvas => {
		const shown = canvas.getContext("2d", {willReadFrequently: true}).getImageData($1 * canvas.width, $2 * canvas.height, 1, 1).data;
		return $3.every((level, i) => Math.abs(level - shown[i]) < 12);
	})(document.querySelector($0))`, canvas, across, down, []int{int(rgb.R), int(rgb.G), int(rgb.B)})
}

// turnedPhoto is a JPEG of picturetest.OneStar, whose EXIF tag asks for a quarter turn.
func turnedPhoto() []byte {
	const exif = "\xff\xe1\x00\x22Exif\x00\x00MM\x00\x2a\x00\x00\x00\x08\x00\x01\x01\x12\x00\x03\x00\x00\x00\x01\x00\x06\x00\x00\x00\x00\x00\x00"
	shot := picturetest.NewDice(2).DrawQueens(picturetest.OneStar, picturetest.Small)
	return slices.Insert(picturetest.JPEG(shot.Image, 80), 2, []byte(exif)...)
}

const turnedRegions = "regions=AAABB-AAABB-AACBB-ADCDE-DDDDE"

// wallsSVG is a board of four by four with one blue wall, in a format whose size only the browser can tell.
func wallsSVG(side int) []byte {
	return fmt.Appendf(nil, `<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%[1]d" viewBox="-5 -5 50 50">
		<path d="M-5-5h50v50H-5z" fill="#fff"/><path d="M10 0h10v10H10z" fill="#004"/>
		<path d="M0 0h40v40H0zM10 0v40M20 0v40M30 0v40M0 10h40M0 20h40M0 30h40" fill="none" stroke="#000" stroke-width=".3"/></svg>`, side)
}

var wallsBlue = color.RGBA{B: 0x44, A: 0xff}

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
	p.waitFor(`document.getElementById("picture-problem").getBoundingClientRect().bottom < innerHeight / 2`)
	p.screenshot("picture-crop")
	p.click("#picture-uncrop")
	p.click("#picture-solve:not([aria-disabled])")
	p.waitAnswer("1")
	p.waitFragment("regions=AAABB-AAACC-DDEEC-DDDCC-DDDDC")
}

func (p *page) openPicture(name string, file []byte) {
	p.t.Helper()
	p.click("#import")
	p.upload("#import-open-file", name, file)
}

func TestPictureFiles(t *testing.T) {
	p := open(t, openThree)
	p.openPicture("broken.png", []byte("\x89PNG\r\n\x1a\n"))
	p.waitText("#notice", "only once Rookery is ready to work offline")
	p.waitOfflineReady()
	p.waitFor(`navigator.serviceWorker.controller`)
	p.openPicture("broken.png", []byte("\x89PNG\r\n\x1a\n"))
	p.waitText("#notice", "cannot show the picture")

	huge := picturetest.PNG(image.NewGray(image.Rect(0, 0, 8, 8)))
	binary.BigEndian.PutUint32(huge[16:], 10_000)
	binary.BigEndian.PutUint32(huge[20:], 7_001)
	binary.BigEndian.PutUint32(huge[29:], crc32.ChecksumIEEE(huge[12:29]))
	p.openPicture("huge.png", huge)
	p.waitText("#notice", "limit of 70 million")

	p.openPicture("huge.svg", wallsSVG(9000))
	p.waitText("#notice", "9000 by 9000 pixels")

	p.openPicture("walls.svg", wallsSVG(50))
	p.waitText("#picture-summary", "4×4, 1 wall")
	p.waitPainted("#picture-shown canvas", 0.37, 0.12, wallsBlue)
	p.click("#picture-board")
	p.waitPainted(".picture-loupe canvas", 0.5, 0.5, color.White)
	p.click("#picture-crop")
	p.waitPainted("#picture-whole canvas", 0.4, 0.2, wallsBlue)
	p.click("#dialog-close")

	p.openPicture("photo.jpg", turnedPhoto())
	p.waitFocus("picture-solve")
	p.press(input.Enter)
	p.waitFragment(turnedRegions)
}

// dropFile drops a file on the page.
func (p *document) dropFile(mediaType string, file []byte) {
	p.t.Helper()
	p.eval(`(() => {
		const dataTransfer = new DataTransfer();
		dataTransfer.items.add(new File([Uint8Array.from(atob($1), c => c.charCodeAt(0))], "file", {type: $0}));
		document.body.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true, cancelable: true}));
	})()`, mediaType, file)
}

func TestOtherBrowserReadsPictures(t *testing.T) {
	o := newOther(t)
	o.open(openThree)
	o.dropFile("image/jpeg", turnedPhoto())
	o.waitText("#picture-verdict", "Exactly one solution.")
	o.click("#picture-board")
	o.screenshot("picture")
	o.click("#picture-crop")
	o.screenshot("picture-crop")
	o.click("#picture-solve")
	o.waitFragment(turnedRegions)

	o.waitOfflineReady()
	o.waitFor(`navigator.serviceWorker.controller`)
	o.dropFile("image/svg+xml", wallsSVG(50))
	o.waitText("#picture-summary", "4×4, 1 wall")
	o.waitPainted("#picture-shown canvas", 0.37, 0.12, wallsBlue)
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

// BenchmarkLongestTaskOfAPicture reports the longest that the page's thread is held,
// from opening a file to its preview, a selected square and the crop view.
func BenchmarkLongestTaskOfAPicture(b *testing.B) {
	dice := picturetest.NewDice(1)
	shot := dice.DrawQueens(dice.Regions(9), picturetest.Phone).Image
	largest := image.NewRGBA(image.Rectangle{Max: shot.Bounds().Size().Mul(4)})
	draw.NearestNeighbor.Scale(largest, largest.Rect, shot, shot.Bounds(), draw.Src, nil)
	for name, file := range map[string][]byte{"phone.png": picturetest.PNG(shot), "largest.jpg": picturetest.JPEG(largest, 90)} {
		b.Run(name, func(b *testing.B) {
			p := open(b, openThree)
			p.waitAnswer("6")
			p.click("#import")
			clock, processor := p.longestTask(func() {
				p.upload("#import-open-file", name, file)
				p.waitText("#picture-summary", "9×9")
				p.click("#picture-board")
				p.click("#picture-crop")
				p.waitFor(`document.querySelector("#picture-whole canvas").height > 150`)
			})
			b.ReportMetric(clock, "clock-ms")
			b.ReportMetric(processor, "processor-ms")
			b.ReportMetric(0, "ns/op")
		})
	}
}
