package picturetest

import (
	"image"
	"image/color"
	"image/draw"
	"math"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
)

// A canvas draws smooth shapes at fractional places, as a browser does.
type canvas struct{ *image.RGBA }

// A box is a rectangle in fractions of pixels.
type box struct{ left, top, right, bottom float64 }

func (b box) inset(by float64) box { return box{b.left + by, b.top + by, b.right - by, b.bottom - by} }

func (b box) centre() (x, y float64) { return (b.left + b.right) / 2, (b.top + b.bottom) / 2 }

func (b box) snapped() box {
	return box{math.Round(b.left), math.Round(b.top), math.Round(b.right), math.Round(b.bottom)}
}

func (b box) pixels() image.Rectangle {
	return image.Rect(int(b.left), int(b.top), int(math.Ceil(b.right)), int(math.Ceil(b.bottom)))
}

// paint blends a colour into the pixels of a box, each by how much of it is covered.
func (c canvas) paint(b box, ink color.RGBA, cover func(x, y float64) float64) {
	area := b.pixels().Intersect(c.Rect)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			share := min(cover(float64(x)+0.5, float64(y)+0.5), 1)
			if share > 0 {
				c.SetRGBA(x, y, blend(c.RGBAAt(x, y), ink, share))
			}
		}
	}
}

func blend(from, to color.RGBA, share float64) color.RGBA {
	mix := func(a, b uint8) uint8 { return uint8(float64(a)*(1-share) + float64(b)*share + 0.5) }
	return color.RGBA{mix(from.R, to.R), mix(from.G, to.G), mix(from.B, to.B), 255}
}

func (c canvas) fill(b box, ink color.RGBA) {
	if b == b.snapped() {
		draw.Draw(c.RGBA, b.pixels(), image.NewUniform(ink), image.Point{}, draw.Src)
		return
	}
	c.paint(b, ink, func(x, y float64) float64 {
		return (min(x+0.5, b.right) - max(x-0.5, b.left)) * (min(y+0.5, b.bottom) - max(y-0.5, b.top))
	})
}

func (c canvas) fillRounded(b box, radius float64, ink color.RGBA) {
	core := b.inset(radius)
	c.paint(b, ink, func(x, y float64) float64 {
		across := max(core.left-x, x-core.right, 0)
		down := max(core.top-y, y-core.bottom, 0)
		return radius + 0.5 - math.Sqrt(across*across+down*down)
	})
}

func (c canvas) cross(b box, width float64, ink color.RGBA) {
	centreX, centreY := b.centre()
	c.paint(b, ink, func(x, y float64) float64 {
		return width/2 + 0.5 - math.Abs(math.Abs(x-centreX)-math.Abs(y-centreY))/math.Sqrt2
	})
}

// crown draws three points on a band.
func (c canvas) crown(b box, ink color.RGBA) {
	c.paint(b, ink, func(x, y float64) float64 {
		_, along := math.Modf(2 * (x - b.left) / (b.right - b.left))
		dip := (0.5 - math.Abs(along-0.5)) * (b.bottom - b.top)
		return y - b.top - dip
	})
}

func (c canvas) hatch(b box, spacing float64, ink color.RGBA) {
	c.paint(b, ink, func(x, y float64) float64 {
		return spacing/6 + 0.5 - math.Abs(math.Mod(x+y, spacing)-spacing/2)
	})
}

var typeface = must(opentype.Parse(goregular.TTF))

// write draws a line of text that starts at x and stands on y.
func (c canvas) write(text string, x, y, size float64, ink color.RGBA) {
	face := must(opentype.NewFace(typeface, &opentype.FaceOptions{Size: size, DPI: 72}))
	pen := font.Drawer{Dst: c.RGBA, Src: image.NewUniform(ink), Face: face, Dot: fixed.P(int(x), int(y))}
	pen.DrawString(text)
}

// must is for errors that only a mistake in this package can cause.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
