package picturedialog

import (
	"bytes"
	"image"
	"strings"

	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"

	"rookery/app/internal/browser"
	"rookery/app/internal/screenshot"
	"rookery/app/internal/view/ui"
	"rookery/solver/notation"
)

// A Source is a picture that can be shown and sampled; see [browser.Picture].
type Source interface {
	Address() string
	Size() image.Point
	Pixels(area image.Rectangle, size image.Point) ([]byte, error)
	Close()
}

// TakeFile opens the dialog if a Blob is a picture, and gives the bytes of any other to takeData.
// A picture that Rookery exported goes there too, since it carries its exact link.
func TakeFile(p ui.Page, blob goapp.Value, takeData func([]byte)) {
	switch {
	case !strings.HasPrefix(blob.Get("type").String(), "image/"):
		ui.TakeBlob(p, blob, takeData)
	case blob.Get("size").Int() > notation.MaxInput:
		p.Do(func() { load(p, blob) })
	default:
		ui.TakeBlob(p, blob, func(data []byte) {
			if carriesItsLink(data) {
				takeData(data)
			} else {
				load(p, blob)
			}
		})
	}
}

// carriesItsLink looks for what package export writes into a PNG and an SVG.
func carriesItsLink(file []byte) bool {
	return bytes.Contains(file, []byte("tEXtRookery\x00#")) || bytes.Contains(file, []byte("<metadata>Rookery #"))
}

func load(p ui.Page, blob goapp.Value) {
	err := screenshot.CheckBytes(blob.Get("size").Int())
	if err != nil {
		p.Complain(err)
		return
	}
	browser.LoadPicture(blob, func(picture browser.Picture, err error) {
		p.Do(func() {
			if err != nil {
				p.Complain(err)
			} else {
				Show(p, picture)
			}
		})
	})
}

// Show opens the dialog with a picture, unless that has too many pixels.
func Show(p ui.Page, source Source) {
	err := screenshot.CheckPixels(source.Size())
	if err != nil {
		source.Close()
		p.Complain(err)
		return
	}
	p.OpenDialog(name, source)
}
