package browser

import (
	"errors"
	"strconv"
	"strings"

	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"
)

// RenderPNG paints an exported SVG on a canvas and calls done with the PNG. It
// walks the elements: g, path, use and text.
func RenderPNG(svg string, done func([]byte, error)) {
	const largest = 64 << 20
	var onBlob goapp.Func
	onBlob = goapp.FuncOf(func(_ goapp.Value, args []goapp.Value) any {
		onBlob.Release()
		if args[0].Truthy() {
			ReadBlob(args[0], largest, done)
		} else {
			done(nil, errors.New("the browser could not draw the picture"))
		}
		return nil
	})
	err := Try(func() {
		document := goapp.Window().Get("DOMParser").New().Call("parseFromString", svg, "image/svg+xml")
		root := document.Get("documentElement")
		canvas := Document().Call("createElement", "canvas")
		canvas.Set("width", number(root, "width"))
		canvas.Set("height", number(root, "height"))
		p := painter{document, canvas.Call("getContext", "2d")}
		box := root.Get("viewBox").Get("baseVal")
		scale := number(root, "width") / box.Get("width").Float()
		p.context.Call("scale", scale, scale)
		p.context.Call("translate", -box.Get("x").Float(), -box.Get("y").Float())
		p.paint(root, inks{fill: "#000", stroke: "none"})
		canvas.Call("toBlob", onBlob, "image/png")
	})
	if err != nil {
		onBlob.Release()
		done(nil, err)
	}
}

type painter struct{ document, context goapp.Value }

// inks are inherited like the canvas's own state, which has no "none" and no "currentColor".
type inks struct{ fill, stroke, color string }

func (p painter) paint(element goapp.Value, ink inks) {
	p.context.Call("save")
	defer p.context.Call("restore")
	p.applyStyle(element, &ink)
	switch element.Get("localName").String() {
	case "svg", "g":
		for child := element.Get("firstElementChild"); child.Truthy(); child = child.Get("nextElementSibling") {
			p.paint(child, ink)
		}
	case "use":
		p.context.Call("translate", number(element, "x"), number(element, "y"))
		p.paint(p.document.Call("querySelector", element.Call("getAttribute", "xlink:href")), ink)
	case "path":
		path := goapp.Window().Get("Path2D").New(element.Call("getAttribute", "d"))
		if p.dip("fillStyle", ink.fill, ink) {
			p.context.Call("fill", path)
		}
		if p.dip("strokeStyle", ink.stroke, ink) {
			p.context.Call("stroke", path)
		}
	case "text":
		p.dip("fillStyle", ink.fill, ink)
		p.context.Call("fillText", element.Get("textContent"), number(element, "x"), number(element, "y"))
	}
}

func (p painter) applyStyle(element goapp.Value, ink *inks) {
	for name := range strings.SplitSeq(element.Call("getAttributeNames").Call("join").String(), ",") {
		value := func() string { return element.Call("getAttribute", name).String() }
		switch name {
		case "fill":
			ink.fill = value()
		case "stroke":
			ink.stroke = value()
		case "color":
			ink.color = value()
		case "opacity":
			p.context.Set("globalAlpha", value())
		case "stroke-width":
			p.context.Set("lineWidth", value())
		case "stroke-linecap":
			p.context.Set("lineCap", value())
		case "stroke-linejoin":
			p.context.Set("lineJoin", value())
		case "stroke-dasharray":
			p.context.Call("setLineDash", []any{number(element, name)})
		case "font-size":
			weight := ""
			if element.Call("hasAttribute", "font-weight").Bool() {
				weight = "bold "
			}
			p.context.Set("font", weight+value()+"px sans-serif")
		case "text-anchor":
			p.context.Set("textAlign", strings.Replace(value(), "middle", "center", 1))
		case "transform":
			p.context.Call("transform", matrix(element)...)
		}
	}
}

// dip sets a style of the canvas, and reports whether there is anything to draw with.
func (p painter) dip(style, colour string, ink inks) bool {
	if colour == "currentColor" {
		colour = ink.color
	}
	p.context.Set(style, colour)
	return colour != "none"
}

func matrix(element goapp.Value) (entries []any) {
	m := element.Get("transform").Get("baseVal").Call("consolidate").Get("matrix")
	for _, entry := range "abcdef" {
		entries = append(entries, m.Get(string(entry)))
	}
	return entries
}

func number(element goapp.Value, attribute string) float64 {
	x, _ := strconv.ParseFloat(element.Call("getAttribute", attribute).String(), 64)
	return x
}
