package browser

import (
	"errors"
	"image"

	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"
)

// A Picture is a file that the browser can show.
type Picture struct{ element goapp.Value }

// LoadPicture calls done once the size of the picture in a Blob is known. Browsers decode
// the pixels only when they are drawn, so one that is too large can still be refused.
func LoadPicture(blob goapp.Value, done func(Picture, error)) {
	p := Picture{Document().Call("createElement", "img")}
	var onSettled goapp.Func
	onSettled = listener(func(e goapp.Event) {
		onSettled.Release()
		if e.Get("type").String() == "load" {
			done(p, nil)
			return
		}
		p.Close()
		done(Picture{}, errors.New("this browser cannot show the picture: its file is damaged, or of a kind that the browser does not know"))
	})
	p.element.Set("onload", onSettled)
	p.element.Set("onerror", onSettled)
	p.element.Set("src", goapp.Window().Get("URL").Call("createObjectURL", blob))
}

// Address is where the page can show the picture from, until Close.
func (p Picture) Address() string { return p.element.Get("src").String() }

// Size returns the width and height, after any turn that a camera asks for.
func (p Picture) Size() image.Point {
	return image.Pt(p.element.Get("naturalWidth").Int(), p.element.Get("naturalHeight").Int())
}

// Pixels scales an area to a size, and returns its red, green, blue and alpha, row by row.
func (p Picture) Pixels(area image.Rectangle, size image.Point) (pixels []byte, err error) {
	err = Try(func() {
		canvas := Document().Call("createElement", "canvas")
		canvas.Set("width", size.X)
		canvas.Set("height", size.Y)
		context := canvas.Call("getContext", "2d", map[string]any{"willReadFrequently": true})
		context.Set("imageSmoothingQuality", "medium") // averages, where "low" skips thin lines
		context.Call("drawImage", p.element, area.Min.X, area.Min.Y, area.Dx(), area.Dy(), 0, 0, size.X, size.Y)
		data := context.Call("getImageData", 0, 0, size.X, size.Y).Get("data")
		pixels = make([]byte, data.Length())
		goapp.CopyBytesToGo(pixels, data)
	})
	return pixels, err
}

// Close lets the browser forget the file.
func (p Picture) Close() { goapp.Window().Get("URL").Call("revokeObjectURL", p.Address()) }
