package picturedialog

// From a file to its pixels. The size is learnt first, so that a picture beyond the limit is never decoded.

import (
	"bytes"
	"fmt"
	"image"
	"strings"

	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"

	"rookery/app/internal/browser"
	"rookery/app/internal/protocol"
	"rookery/app/internal/screenshot"
	"rookery/app/internal/view/ui"
	"rookery/solver/notation"
)

// A Source is a picture that can be sampled and shown; see [browser.Picture].
type Source interface {
	Measure(done func(image.Point, error))
	Decode(done func(image.Point, error))
	Pixels(area image.Rectangle, size image.Point, done func([]byte, error))
	Paint(canvas goapp.Value, area image.Rectangle, size image.Point)
	Close()
}

// A file is a picture on its way through the dialog.
type file struct {
	Source
	sizeQuestion protocol.Question
	isInBrowser  bool // the question is answered, and the browser is measuring or decoding
}

// TakeFile opens the dialog if a Blob is a picture, and gives the bytes of any other to takeData.
// A picture that Rookery exported goes there too, since it starts with its exact link.
func TakeFile(p ui.Page, blob goapp.Value, takeData func([]byte)) {
	if !strings.HasPrefix(blob.Get("type").String(), "image/") {
		ui.TakeBlob(p, blob, takeData)
		return
	}
	ui.TakeBlob(p, blob.Call("slice", 0, notation.MaxInput), func(head []byte) {
		err := screenshot.CheckBytes(blob.Get("size").Int())
		switch {
		case carriesItsLink(head):
			takeData(head)
		case err != nil:
			p.Complain(err)
		default:
			Show(p, head, browser.OpenPicture(blob))
		}
	})
}

// carriesItsLink looks for what package export writes into a PNG and an SVG.
func carriesItsLink(head []byte) bool {
	return bytes.Contains(head, []byte("tEXtRookery\x00#")) || bytes.Contains(head, []byte("<metadata>Rookery #"))
}

// Show opens the dialog with a picture, whose file starts with head.
func Show(p ui.Page, head []byte, source Source) {
	p.OpenDialog(name, &file{Source: source, sizeQuestion: protocol.PictureSize.OfText(string(head), struct{}{})})
}

// measure asks a worker for the size in the file's header, and the browser if Go does not know the format.
func (d *dialog) measure() {
	if d.file.isInBrowser {
		return
	}
	d.reading = d.Scheduler().Ask(d.file.sizeQuestion)
	size, isDone := protocol.PictureSize.Result(d.reading.Answer)
	if !isDone {
		return
	}
	d.file.isInBrowser = true
	if size == (image.Point{}) {
		d.file.Measure(later(d, d.decode))
	} else {
		later(d, d.decode)(size, nil)
	}
}

func (d *dialog) decode(size image.Point) {
	err := screenshot.CheckPixels(size)
	if err != nil {
		d.refuse(err)
		return
	}
	d.file.Decode(later(d, func(upright image.Point) { d.draft = screenshot.New(upright) }))
}

// sample takes the pixels for the draft's request, and makes them the question.
func (d *dialog) sample() {
	request := d.draft.Request
	d.asked = request
	d.question = protocol.Question{}
	ask := later(d, func(pixels []byte) {
		if d.asked == request {
			d.question = request.Question(pixels)
		}
	})
	area, size := request.Sent()
	d.file.Pixels(area, size, func(pixels []byte, err error) {
		if err != nil {
			err = fmt.Errorf("the browser could not decode the picture: %w", err)
		}
		ask(pixels, err)
	})
}

// later makes a callback for the browser. It goes on with the next step, or refuses the picture,
// unless the user has left that picture by then.
func later[T any](d *dialog, next func(T)) func(T, error) {
	awaited := d.file
	return func(value T, err error) {
		d.Do(func() {
			switch {
			case d.file != awaited:
			case err != nil:
				d.refuse(err)
			default:
				next(value)
			}
		})
	}
}

func (d *dialog) refuse(err error) {
	d.CloseDialog()
	d.Complain(err)
}
