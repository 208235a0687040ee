package browser

import (
	"errors"
	"fmt"
	"image"

	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"
)

var (
	errUnshowable = errors.New("this browser cannot show the picture: its file is damaged, or of a kind that the browser does not know")
	errUnmeasured = errors.New("the picture is not a sound PNG, JPEG, GIF, WebP or BMP. " +
		"Other kinds open only once Rookery is ready to work offline, so reload the page or save the picture as PNG")
)

// A Picture is a file for the browser to decode, in a worker; see web/js/boot/picture.js.
type Picture struct{ handle goapp.Value }

// OpenPicture takes the picture in a Blob, and decodes nothing yet.
func OpenPicture(blob goapp.Value) Picture { return Picture{Boot().Call("openPicture", blob)} }

// Measure finds the width and height without decoding. It needs the service worker.
func (p Picture) Measure(done func(image.Point, error)) {
	workers := navigator().Get("serviceWorker")
	if !workers.Truthy() || !workers.Get("controller").Truthy() {
		done(image.Point{}, errUnmeasured)
		return
	}
	awaitSize(p.handle.Call("measure"), done)
}

// Decode readies the pixels, and gives their width and height after any turn that a camera asks for.
func (p Picture) Decode(done func(image.Point, error)) { awaitSize(p.handle.Call("decode"), done) }

func awaitSize(promise goapp.Value, done func(image.Point, error)) {
	Await(promise, func(size goapp.Value, err error) {
		if err != nil {
			done(image.Point{}, errUnshowable)
			return
		}
		done(image.Pt(size.Get("width").Int(), size.Get("height").Int()), nil)
	})
}

// sample returns the promise of an area's ImageData, scaled to a size.
func (p Picture) sample(area image.Rectangle, size image.Point) goapp.Value {
	return p.handle.Call("sample", map[string]any{
		"left": area.Min.X, "top": area.Min.Y, "right": area.Max.X, "bottom": area.Max.Y,
		"width": size.X, "height": size.Y,
	})
}

// Pixels scales an area to a size, and gives its red, green, blue and alpha, row by row.
func (p Picture) Pixels(area image.Rectangle, size image.Point, done func([]byte, error)) {
	Await(p.sample(area, size), func(sample goapp.Value, err error) {
		if err != nil {
			done(nil, err)
			return
		}
		pixels := make([]byte, sample.Get("data").Length())
		goapp.CopyBytesToGo(pixels, sample.Get("data"))
		done(pixels, nil)
	})
}

// Paint fills a canvas with an area, scaled to a size, unless it shows that already.
func (p Picture) Paint(canvas goapp.Value, area image.Rectangle, size image.Point) {
	const backdrop = "#bbb" // both black and white ink show on it
	part := fmt.Sprint(area, size)
	if canvas.Get("rookeryPart").String() == part {
		return
	}
	canvas.Set("rookeryPart", part)
	Await(p.sample(area, size), func(sample goapp.Value, err error) {
		canvas.Set("width", size.X) // which also wipes the last part
		canvas.Set("height", size.Y)
		if err != nil {
			return
		}
		context := canvas.Call("getContext", "2d")
		context.Call("putImageData", sample, 0, 0)
		context.Set("globalCompositeOperation", "destination-over")
		context.Set("fillStyle", backdrop)
		context.Call("fillRect", 0, 0, size.X, size.Y)
	})
}

// Close frees the pixels. Calls that are under way never finish.
func (p Picture) Close() { p.handle.Call("close") }
