// Package raster holds a picture as plain opaque pixels, whatever its file held.
//
// A Raster can be transposed without a copy. So the code that looks for lines
// is written once, for upright ones, and finds level ones in the transpose.
package raster

import (
	"encoding/binary"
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
	straight, isStraight := picture.(*image.NRGBA)
	if isStraight && straight.Opaque() { // then the two kinds have the same bytes
		picture = (*image.RGBA)(straight)
	}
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

// A Pixel has red, green and blue in its lowest three bytes. It is quicker to fetch and compare than a Colour.
type Pixel uint32

// Minus returns the change in each channel.
func (p Pixel) Minus(q Pixel) (red, green, blue int) {
	return int(p&0xff) - int(q&0xff), int(p>>8&0xff) - int(q>>8&0xff), int(p>>16&0xff) - int(q>>16&0xff)
}

// Row returns the mark of row y, or of the nearest one, for Column.
func (r *Raster) Row(y int) int { return min(max(y, 0), r.Height-1) * r.down }

// Column fills pixels with those of column x, or of the nearest one, in the marked rows.
func (r *Raster) Column(x int, rows []int, pixels []Pixel) {
	column := r.pix[min(max(x, 0), r.Width-1)*r.across:]
	for i, row := range rows {
		pixels[i] = Pixel(binary.LittleEndian.Uint32(column[row:]))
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
// A part of a block at the edge is left out.
func (r *Raster) Shrunk(factor int) *Raster {
	if factor == 1 {
		return r
	}
	small := image.NewRGBA(image.Rect(0, 0, r.Width/factor, r.Height/factor))
	for y := range small.Rect.Dy() {
		r.shrinkRow(small.Pix[y*small.Stride:][:small.Stride], y*factor, factor)
	}
	return view(small)
}

// shrinkRow is apart from Shrunk because browsers optimise a function only for its later calls.
func (r *Raster) shrinkRow(row []uint8, top, factor int) {
	count := uint32(factor * factor)
	for x := range len(row) / bytesPerPixel {
		var red, green, blue uint32
		for y := top; y < top+factor; y++ {
			at := x*factor*r.across + y*r.down
			for range factor {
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

// Steps averages some rows from top, and fills steps[x] with the change of that
// mean across pixel x, in the channel that changes most.
func (r *Raster) Steps(top, rows int, steps []uint8) {
	type sum struct{ red, green, blue int }
	var left, middle sum
	for x := range r.Width {
		var right sum
		at := x*r.across + top*r.down
		for range rows {
			pixel := binary.LittleEndian.Uint32(r.pix[at:])
			right.red += int(pixel & 0xff)
			right.green += int(pixel >> 8 & 0xff)
			right.blue += int(pixel >> 16 & 0xff)
			at += r.down
		}
		if x >= 2 {
			red, green, blue := right.red-left.red, right.green-left.green, right.blue-left.blue
			steps[x-1] = uint8(max(red, -red, green, -green, blue, -blue) / rows)
		}
		left, middle = middle, right
	}
}
