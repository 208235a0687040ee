package view

import (
	"math"
	"strconv"

	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"

	"rookery/app/internal/art"
	"rookery/app/internal/browser"
	"rookery/app/internal/gesture"
	"rookery/app/internal/scene"
	"rookery/app/internal/words"
	"rookery/solver/board"
)

const (
	zoomStep = 1.5
	// At full zoom this many squares span the view: large enough for a finger.
	zoomedSide = 7
	// Up to this side a board needs no zoom.
	smallSide = 10
)

// stage is how the user is looking at the board.
type stage struct {
	board    board.Board // as last drawn
	cursor   board.Square
	pointed  *board.Square // under the pointer or the focus
	looking  bool          // the pointer inspects and pans, and edits nothing
	zoom     float64
	gestures gesture.Tracker
	sized    [3]float64 // rows, columns and zoom, as last given to the style sheet
}

func (s *stage) fitTo(b board.Board) {
	if b.Rows() != s.board.Rows() || b.Cols() != s.board.Cols() {
		s.zoom, s.pointed = 1, nil
	}
	s.board, s.cursor = b, gesture.Nearest(b, s.cursor)
}

// pointAt follows the pointer, and reports whether it is on another square.
func (s *stage) pointAt(p gesture.Pointer) bool {
	before := s.pointed
	if s.pointed = nil; p.OnBoard {
		s.pointed = &p.Square
	}
	return (before == nil) != (s.pointed == nil) || before != nil && *before != *s.pointed
}

func (s *stage) side() float64 { return float64(max(s.board.Rows(), s.board.Cols())) }

func (s *stage) maxZoom() float64 {
	if s.side() <= smallSide {
		return 1
	}
	return s.side() / zoomedSide
}

// isDense reports whether the squares are too small for outlined pieces.
func (s *stage) isDense() bool { return s.side()/s.zoom > 16 }

// labelStep thins the rulers' labels to about sixteen across the view.
func (s *stage) labelStep() int { return int(math.Ceil(s.side() / s.zoom / 16)) }

// sizeBoard hands the board's shape to the style sheet. The content security
// policy forbids a style attribute, but not this.
func (p *page) sizeBoard(b board.Board) {
	size := [3]float64{float64(b.Rows()), float64(b.Cols()), p.stage.zoom}
	if size == p.stage.sized {
		return
	}
	p.stage.sized = size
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

func (p *page) moveView(m gesture.Motion) {
	before := boxOf("board")
	p.stage.zoom = min(max(p.stage.zoom*m.Scale, 1), p.stage.maxZoom())
	p.sizeBoard(p.stage.board)
	after := boxOf("board")
	browser.Element("viewport").Call("scrollBy",
		after.left+(m.From.X-before.left)/before.width*after.width-m.To.X,
		after.top+(m.From.Y-before.top)/before.height*after.height-m.To.Y)
}

func (p *page) zoomBy(scale float64) {
	view := boxOf("viewport")
	centre := gesture.Point{X: view.left + view.width/2, Y: view.top + view.height/2}
	p.moveView(gesture.Motion{From: centre, To: centre, Scale: scale})
}

// A detailer is a mode with more to say about a square than its name does.
type detailer interface {
	detail(board.Square) (string, bool)
}

// boardBar is the strip under the board: the square pointed at, and the view's controls.
func (p *page) boardBar(sc scene.Scene) goapp.UI {
	readout := ""
	if s := p.stage.pointed; s != nil {
		readout = sc.Describe(*s)
		if m, ok := p.mode().(detailer); ok {
			if detail, found := m.detail(*s); found {
				readout = detail
			}
		}
		readout = p.coordinates.Name(sc.Board, *s) + ", " + readout
	}
	zoom := goapp.Div().Class("zoom")
	if limit := p.stage.maxZoom(); limit > 1 {
		zoom = zoom.Body(
			enabled(p.iconButton("zoom-out", art.Minus, "Zoom out", func() { p.zoomBy(1 / zoomStep) }), p.stage.zoom > 1),
			enabled(p.iconButton("zoom-in", art.Plus, "Zoom in", func() { p.zoomBy(zoomStep) }), p.stage.zoom < limit),
			enabled(p.iconButton("zoom-fit", art.Fit, "Show the whole board", func() { p.zoomBy(1 / limit) }), p.stage.zoom > 1),
		)
	}
	names := "a1"
	if p.coordinates == words.RowColumn {
		names = "[r,c]"
	}
	return goapp.Div().Class("board-bar").Body(
		remark(readout).ID("readout"),
		zoom,
		pressed(p.iconButton("look", art.Look, "Look and pan without editing", func() { p.stage.looking = !p.stage.looking }), p.stage.looking),
		p.textButton("coordinates", "", names, p.toggleCoordinates).Aria("label", names+": switch coordinates").Title("Switch coordinates"),
	)
}
