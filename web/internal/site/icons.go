package site

import (
	"bytes"
	"encoding/xml"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"strings"

	"golang.org/x/image/vector"
)

// iconUnits is the side of icon.svg's viewBox.
const iconUnits = 64

// An iconShape is a path of icon.svg. The first is the tile behind the others.
// Only the commands M, L, Q and Z are drawn, written with spaces throughout.
type iconShape struct {
	Fill string `xml:"fill,attr"`
	Path string `xml:"d,attr"`
}

// An iconStyle says how to draw one PNG. Systems that cut out their own shape
// need the tile's colour up to the edges, and a margin around the drawing.
type iconStyle struct {
	pixels    int
	fullBleed bool
	margin    float32 // on each side, as a fraction of the whole
}

var iconStyles = map[string]iconStyle{
	"icon-192.png":      {pixels: 192},
	"icon-512.png":      {pixels: 512},
	"icon-apple.png":    {pixels: 180, fullBleed: true},
	"icon-maskable.png": {pixels: 512, fullBleed: true, margin: 0.1},
}

// drawIcons renders the SVG icon as the PNGs that systems ask for.
func drawIcons(svg []byte) (Files, error) {
	var icon struct {
		Shapes []iconShape `xml:"path"`
	}
	if err := xml.Unmarshal(svg, &icon); err != nil {
		return nil, fmt.Errorf("icon.svg: %w", err)
	}
	if len(icon.Shapes) == 0 {
		return nil, errors.New("icon.svg has no path")
	}
	files := Files{}
	for name, style := range iconStyles {
		picture, err := style.render(icon.Shapes)
		if err != nil {
			return nil, fmt.Errorf("icon.svg: %w", err)
		}
		files[name] = picture
	}
	return files, nil
}

func (s iconStyle) render(shapes []iconShape) ([]byte, error) {
	canvas := image.NewRGBA(image.Rect(0, 0, s.pixels, s.pixels))
	for i, shape := range shapes {
		fill := color.RGBA{A: 0xff}
		if _, err := fmt.Sscanf(shape.Fill, "#%02x%02x%02x", &fill.R, &fill.G, &fill.B); err != nil {
			return nil, fmt.Errorf("the fill %q is not #rrggbb", shape.Fill)
		}
		if i == 0 && s.fullBleed {
			draw.Draw(canvas, canvas.Rect, image.NewUniform(fill), image.Point{}, draw.Src)
			continue
		}
		outline, err := s.trace(shape.Path)
		if err != nil {
			return nil, err
		}
		outline.Draw(canvas, canvas.Rect, image.NewUniform(fill), image.Point{})
	}
	var encoded bytes.Buffer
	err := png.Encode(&encoded, canvas)
	return encoded.Bytes(), err
}

func (s iconStyle) trace(path string) (*vector.Rasterizer, error) {
	outline := vector.NewRasterizer(s.pixels, s.pixels)
	words := strings.NewReader(strings.TrimSpace(path))
	var err error
	read := func(into any) {
		if err == nil {
			_, err = fmt.Fscan(words, into)
		}
	}
	next := func() float32 {
		var units float32
		read(&units)
		return (s.margin + units/iconUnits*(1-2*s.margin)) * float32(s.pixels)
	}
	for words.Len() > 0 && err == nil {
		var command string
		read(&command)
		switch command {
		case "M":
			outline.MoveTo(next(), next())
		case "L":
			outline.LineTo(next(), next())
		case "Q":
			outline.QuadTo(next(), next(), next(), next())
		case "Z":
			outline.ClosePath()
		default:
			err = fmt.Errorf("%q is not M, L, Q or Z", command)
		}
	}
	if err != nil {
		return nil, fmt.Errorf("the path %q: %w", path, err)
	}
	return outline, nil
}
