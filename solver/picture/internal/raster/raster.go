// Package raster holds a picture as plain opaque pixels, whatever its file held.
//
// A Raster can be transposed without a copy. So the code that looks for lines
// is written once, for upright ones, and finds level ones in the transpose.
package raster

import (
	"image"
	"image/draw"
	"math"
)

const bytesPerPixel = 4

// A Raster is a rectangle of opaque pixels with its top left corner at (0, 0).
type Raster struct {
	Width, Height int

	pix          []uint8
	across, down int // the bytes from one pixel to the next
}

// New returns the part of a picture within an area. It shares the pixels where it can.
func New(picture image.Image, area image.Rectangle) *Raster {
	plain, isPlain := picture.(*image.RGBA)
	if isPlain && plain.Opaque() {
		return view(plain.SubImage(area).(*image.RGBA))
	}
	flat := image.NewRGBA(area)
	draw.Draw(flat, area, backdrop(picture, area), image.Point{}, draw.Src)
	draw.Draw(flat, area, picture, area.Min, draw.Over)
	return view(flat)
}

func view(picture *image.RGBA) *Raster {
	size := picture.Rect.Size()
	return &Raster{Width: size.X, Height: size.Y, pix: picture.Pix, across: bytesPerPixel, down: picture.Stride}
}

// backdrop is what shows through a transparent picture: white paper, unless all its ink would vanish there.
func backdrop(picture image.Image, area image.Rectangle) image.Image {
	const (
		stride = 7      // pixels between samples, shifted in each row so that no line is missed
		pale   = 0xe000 // of 0xffff
	)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X + (y-area.Min.Y)%stride; x < area.Max.X; x += stride {
			r, g, b, alpha := picture.At(x, y).RGBA()
			darkestOnWhite := min(r, g, b) + 0xffff - alpha
			if darkestOnWhite < pale {
				return image.White
			}
		}
	}
	return image.Black
}

// Transposed exchanges x and y.
func (r *Raster) Transposed() *Raster {
	return &Raster{Width: r.Height, Height: r.Width, pix: r.pix, across: r.down, down: r.across}
}

// At returns a pixel. Outside the raster it returns the nearest one.
func (r *Raster) At(x, y int) Colour {
	x = min(max(x, 0), r.Width-1)
	y = min(max(y, 0), r.Height-1)
	pixel := r.pix[x*r.across+y*r.down:]
	return Colour{float64(pixel[0]), float64(pixel[1]), float64(pixel[2])}
}

// Column fills colours with the pixels of column x in the given rows.
func (r *Raster) Column(x int, rows []int, colours []Colour) {
	for i, y := range rows {
		colours[i] = r.At(x, y)
	}
}

// Mean averages column x from top to bottom. Of a long stretch it takes a sample.
func (r *Raster) Mean(x int, top, bottom float64) Colour {
	const mostSamples = 11
	samples := min(max(int(math.Ceil(bottom-top)), 1), mostSamples)
	step := (bottom - top) / float64(samples)
	var sum Colour
	for i := range samples {
		sum = sum.Plus(r.At(x, int(top+step*(float64(i)+0.5))))
	}
	return sum.Times(1 / float64(samples))
}

// Shrunk averages blocks of pixels, so that a thin line grows fainter but is not lost.
// The sides of a block are across and down pixels, and a part of a block at the edge is left out.
func (r *Raster) Shrunk(across, down int) *Raster {
	if across == 1 && down == 1 {
		return r
	}
	small := image.NewRGBA(image.Rect(0, 0, r.Width/across, r.Height/down))
	for y := range small.Rect.Dy() {
		r.shrinkRow(small.Pix[y*small.Stride:][:small.Stride], y*down, across, down)
	}
	return view(small)
}

// shrinkRow is apart from Shrunk because browsers optimise a function only for its later calls.
func (r *Raster) shrinkRow(row []uint8, top, across, down int) {
	count := uint32(across * down)
	for x := range len(row) / bytesPerPixel {
		var red, green, blue uint32
		for y := top; y < top+down; y++ {
			at := x*across*r.across + y*r.down
			for range across {
				pixel := r.pix[at : at+3]
				red += uint32(pixel[0])
				green += uint32(pixel[1])
				blue += uint32(pixel[2])
				at += r.across
			}
		}
		mean := row[x*bytesPerPixel:][:3]
		mean[0] = uint8(red / count)
		mean[1] = uint8(green / count)
		mean[2] = uint8(blue / count)
	}
}

// Steps fills steps[x] with the change of colour across pixel x of row y, in the channel that changes most.
func (r *Raster) Steps(y int, steps []uint8) {
	for x := 1; x < r.Width-1; x++ {
		left := r.pix[(x-1)*r.across+y*r.down:][:3]
		right := r.pix[(x+1)*r.across+y*r.down:][:3]
		steps[x] = max(apart(left[0], right[0]), apart(left[1], right[1]), apart(left[2], right[2]))
	}
}

func apart(a, b uint8) uint8 { return max(a, b) - min(a, b) }
