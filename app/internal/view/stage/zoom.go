package stage

import (
	"math"
	"strconv"

	"rookery/app/internal/browser"
	"rookery/app/internal/gesture"
	"rookery/app/internal/view/ui"
)

const (
	zoomStep = 1.5
	// At full zoom this many squares span the view: large enough for a finger.
	zoomedSide = 7
	// Up to this side a board needs no zoom, and up to bareSide it can do without.
	smallSide, bareSide = 10, 14
)

func (s *Stage) side() float64 { return float64(max(s.scene.Board.Rows(), s.scene.Board.Cols())) }

func (s *Stage) maxZoom() float64 {
	if s.side() <= smallSide || s.bare {
		return 1
	}
	return s.side() / zoomedSide
}

// IsLarge reports whether the browser needs a frame or more to lay out the squares.
func (s *Stage) IsLarge() bool { return s.scene.Board.Rows()*s.scene.Board.Cols() > 1600 }

// isDense reports whether the squares are too small for outlined pieces.
func (s *Stage) isDense() bool { return s.side()/s.zoom > 16 }

// isTiny reports whether the style sheet would hide the squares' text even on the largest stage.
func (s *Stage) isTiny() bool { return s.side()/s.zoom > 48 }

// labelStep thins the rulers' labels to about sixteen across the view.
func (s *Stage) labelStep() int { return int(math.Ceil(s.side() / s.zoom / 16)) }

// size hands the board's shape to the style sheet. The content security
// policy forbids a style attribute, but not this.
func (s *Stage) size() {
	size := [3]float64{float64(s.scene.Board.Rows()), float64(s.scene.Board.Cols()), s.zoom}
	if size == s.sized {
		return
	}
	s.sized = size
	style := browser.Element("viewport").Get("style")
	for i, name := range []string{"--rows", "--cols", "--zoom"} {
		style.Call("setProperty", name, strconv.FormatFloat(size[i], 'f', -1, 64))
	}
}

type box struct{ left, top, width, height float64 }

func boxOf(id string) box {
	r := browser.Element(id).Call("getBoundingClientRect")
	return box{r.Get("left").Float(), r.Get("top").Float(), r.Get("width").Float(), r.Get("height").Float()}
}

func (s *Stage) moveView(m gesture.Motion) {
	before := boxOf("board")
	s.zoom = min(max(s.zoom*m.Scale, 1), s.maxZoom())
	s.size()
	after := boxOf("board")
	// Where the part of the board that was under From has got to.
	x := after.left + (m.From.X-before.left)/before.width*after.width
	y := after.top + (m.From.Y-before.top)/before.height*after.height
	browser.Element("viewport").Call("scrollBy", x-m.To.X, y-m.To.Y)
}

func (s *Stage) zoomBy(scale float64) {
	view := boxOf("viewport")
	centre := gesture.Point{X: view.left + view.width/2, Y: view.top + view.height/2}
	s.moveView(gesture.Motion{From: centre, To: centre, Scale: scale})
}

// Keys returns the shortcuts of the view.
func (s *Stage) Keys() []ui.Shortcut {
	return []ui.Shortcut{
		{Key: "+", Label: "Zoom in", Do: func() { s.zoomBy(zoomStep) }},
		{Key: "-", Label: "Zoom out", Do: func() { s.zoomBy(1 / zoomStep) }},
	}
}
