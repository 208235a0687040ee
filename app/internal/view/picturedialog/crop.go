package picturedialog

// The whole picture, with a box to read in. A drag draws a new box, or from
// one of its corners moves that corner. Four fields do the same to the pixel.

import (
	"image"
	"math"

	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"

	"rookery/app/internal/browser"
	"rookery/app/internal/screenshot"
	"rookery/app/internal/view/ui"
)

const cropID = "picture-whole"

type cropper struct {
	isOpen     bool
	isDragging bool
	anchor, at image.Point // two opposite corners, during a drag
}

func (c cropper) box() image.Rectangle { return image.Rectangle{c.anchor, c.at}.Canon() }

// begin starts a drag. Near a corner of the crop, the opposite corner stays.
func (c *cropper) begin(at image.Point, crop image.Rectangle, near int) {
	*c = cropper{isOpen: true, isDragging: true, anchor: at, at: at}
	for _, x := range [...]int{crop.Min.X, crop.Max.X} {
		for _, y := range [...]int{crop.Min.Y, crop.Max.Y} {
			corner := image.Pt(x, y)
			if at.In(image.Rectangle{corner, corner}.Inset(-near)) {
				c.anchor = crop.Min.Add(crop.Max).Sub(corner)
			}
		}
	}
}

// toggleCrop goes between the whole picture and the board, if there is one.
func (d *dialog) toggleCrop() {
	d.cropper.isOpen = !d.cropper.isOpen || !d.draft.HasBoard()
	d.scrollToTop()
}

func (d *dialog) cropView() goapp.UI {
	crop := d.draft.Crop
	if d.cropper.isDragging {
		crop = d.cropper.box()
	}
	whole := goapp.Div().ID(cropID).Class("picture-pane").
		Body(canvas(wholeCanvas), goapp.Raw(d.cropMarks(crop))).
		On(ui.Handle(cropID, "pointerdown", d.onPress)).
		On(ui.HandleIf(cropID, "pointermove", d.onDrag)).
		On(ui.HandleIf(cropID, "pointerup", d.onRelease)).
		On(ui.Handle(cropID, "pointercancel", func(goapp.Event) { d.cropper.isDragging = false }))
	uncrop := func() { d.setCrop(d.draft.Whole) }
	return goapp.Section().Class("picture-cropping").Body(whole, goapp.Div().Body(
		d.summary(),
		ui.Remark("Drag a box round the board. Press Crop again to see what was read."),
		d.cropFields(),
		ui.Enabled(ui.TextButton("picture-uncrop", "", "Whole picture", uncrop), d.draft.Crop != d.draft.Whole),
	))
}

func (d *dialog) pixelAt(e goapp.Event) image.Point {
	size := d.draft.Whole.Size()
	x, y := pointIn(e, float64(size.X), float64(size.Y))
	return image.Pt(min(max(int(math.Round(x)), 0), size.X), min(max(int(math.Round(y)), 0), size.Y))
}

func (d *dialog) onPress(e goapp.Event) {
	const cornerShare = 25 // of the picture's longer side
	near := max(d.draft.Whole.Dx(), d.draft.Whole.Dy()) / cornerShare
	if d.draft.Crop == d.draft.Whole {
		near = 0
	}
	d.cropper.begin(d.pixelAt(e), d.draft.Crop, near)
	pointer := e.Get("pointerId")
	if pointer.Truthy() { // so that a mouse may leave the picture, as a finger can
		ui.WithElement(d, cropID, func(element goapp.Value) {
			_ = browser.Try(func() { element.Call("setPointerCapture", pointer) }) // it fails once the pointer is up
		})
	}
}

func (d *dialog) onDrag(e goapp.Event) bool {
	if d.cropper.isDragging {
		d.cropper.at = d.pixelAt(e)
	}
	return d.cropper.isDragging
}

func (d *dialog) onRelease(e goapp.Event) bool {
	if !d.onDrag(e) {
		return false
	}
	d.cropper.isDragging = false
	d.setCrop(d.cropper.box())
	return true
}

func (d *dialog) setCrop(crop image.Rectangle) {
	tried := d.draft
	tried.SetCrop(crop)
	if tried.Crop != d.draft.Crop {
		d.change(func(draft *screenshot.Draft) { *draft = tried })
	}
}

func (d *dialog) cropFields() goapp.UI {
	size := d.draft.Whole.Size()
	field := func(id, label string, most int, edge func(*image.Rectangle) *int) goapp.UI {
		number := ui.Number{
			ID:    "picture-" + id,
			Label: label,
			High:  most,
			Get:   func() int { return *edge(&d.draft.Crop) },
			Set: func(pixel int) {
				crop := d.draft.Crop
				*edge(&crop) = pixel
				d.setCrop(crop)
			},
		}
		return ui.Labelled(label, number.Field())
	}
	return goapp.Div().Class("picture-edges").Body(
		field("left", "Left", size.X, func(r *image.Rectangle) *int { return &r.Min.X }),
		field("top", "Top", size.Y, func(r *image.Rectangle) *int { return &r.Min.Y }),
		field("right", "Right", size.X, func(r *image.Rectangle) *int { return &r.Max.X }),
		field("bottom", "Bottom", size.Y, func(r *image.Rectangle) *int { return &r.Max.Y }),
	)
}
