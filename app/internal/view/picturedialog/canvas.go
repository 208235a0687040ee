package picturedialog

// The picture is shown on canvases, since the Content Security Policy allows no image from a blob.

import (
	"image"

	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"

	"rookery/app/internal/view/ui"
)

const (
	wholeCanvas = "picture-whole-canvas"
	boardCanvas = "picture-shown-canvas"
	loupeCanvas = "picture-loupe-canvas"
)

// The longer side of each canvas, in pixels: enough for a dense screen.
const (
	wholeSide = 1000
	boardSide = 700
	loupeSide = 144
)

func canvas(id string) goapp.UI { return goapp.Canvas().ID(id).Aria("hidden", "true") }

// paint fills the canvases that are on show, once they are drawn.
func (d *dialog) paint() {
	if d.cropper.isOpen {
		d.paintOn(wholeCanvas, d.draft.Whole, fitted(d.draft.Whole.Size(), wholeSide))
		return
	}
	if !d.draft.HasBoard() {
		return
	}
	squares := image.Pt(d.draft.Board.Cols(), d.draft.Board.Rows())
	d.paintOn(boardCanvas, d.draft.Bounds, fitted(squares, boardSide))
	if d.isSelected {
		d.paintOn(loupeCanvas, d.draft.AreaOf(d.selected), image.Pt(loupeSide, loupeSide))
	}
}

func (d *dialog) paintOn(id string, area image.Rectangle, size image.Point) {
	picture := d.file
	ui.WithElement(d, id, func(canvas goapp.Value) { picture.Paint(canvas, area, size) })
}

// fitted returns a size of the same shape, whose longer side is given.
func fitted(shape image.Point, side int) image.Point {
	size := shape.Mul(side).Div(max(shape.X, shape.Y))
	return image.Pt(max(size.X, 1), max(size.Y, 1))
}
