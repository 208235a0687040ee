// Package stage is the board on the screen: it draws a scene as an ARIA grid
// under an SVG overlay, zooms it, and turns pointers and keys into strokes.
package stage

import (
	"fmt"

	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"

	"rookery/app/internal/art"
	"rookery/app/internal/browser"
	"rookery/app/internal/gesture"
	"rookery/app/internal/scene"
	"rookery/app/internal/view/ui"
	"rookery/app/internal/words"
	"rookery/solver/board"
)

// A Stage is the board, and how the user is looking at it.
type Stage struct {
	ui.Component
	dropDraft func()

	scene    scene.Scene
	bare     bool
	cursor   board.Square
	pointed  *board.Square // under the pointer or the focus
	looking  bool          // the pointer inspects and pans, and edits nothing
	freehand bool          // a finger draws in any direction, and does not scroll
	zoom     float64
	sized    [3]float64 // rows, columns and zoom, as last given to the style sheet

	grid        grid
	paintingDue bool // of the rest of the grid
	gestures    gesture.Tracker
	press       press
}

// New returns an empty stage. dropDraft takes back a stroke that did not end.
func New(page ui.Page, dropDraft func()) *Stage {
	return &Stage{Component: ui.On(page), dropDraft: dropDraft, zoom: 1}
}

// Show sets what to draw. A bare stage has no strip under a small board.
func (s *Stage) Show(sc scene.Scene, bare bool) {
	if b := s.scene.Board; b.Rows() != sc.Board.Rows() || b.Cols() != sc.Board.Cols() {
		s.zoom = 1
		s.pointed = nil
	}
	s.scene = sc
	s.cursor = gesture.Nearest(sc.Board, s.cursor)
	s.bare = bare && s.side() <= bareSide
	if s.bare { // it has no buttons to turn these off
		s.looking, s.freehand = false, false
	}
}

// Drawn finishes a drawing.
func (s *Stage) Drawn() {
	s.size()
	s.paint(squaresInDrawing)
}

func (s *Stage) paint(budget int) {
	whole := s.grid.paint(s.picture(), budget)
	if whole || s.paintingDue {
		return
	}
	s.paintingDue = true
	browser.AfterPaint(func() {
		s.paintingDue = false
		s.size()
		s.paint(squaresInFrame)
	})
}

func (s *Stage) picture() picture { return picture{s.scene, s.Coordinates(), s.cursor, s.isTiny()} }

// Scene returns what is shown.
func (s *Stage) Scene() scene.Scene { return s.scene }

// PointedSquare returns the square under the pointer or the focus, or nil.
func (s *Stage) PointedSquare() *board.Square { return s.pointed }

// IsLooking reports whether editing is locked.
func (s *Stage) IsLooking() bool { return s.looking }

// SetLooking locks or unlocks editing.
func (s *Stage) SetLooking(on bool) { s.looking = on }

// Render draws all but the squares, which Drawn paints.
func (s *Stage) Render() goapp.UI {
	b := s.scene.Board
	label := fmt.Sprintf("Board, %s by %s", words.Count(b.Rows(), "row"), words.Count(b.Cols(), "column"))
	if b.Wrap() != board.Flat {
		label += ", a " + b.Wrap().String()
	}
	grid := goapp.Div().ID("board").Class("board").Role("grid").Aria("label", label)
	if goapp.IsServer {
		grid = grid.Body(s.picture().prerendered()...)
	}
	side, bottom := rulers(b, s.Coordinates(), s.labelStep())
	viewport := goapp.Div().ID("viewport").Class("viewport", b.Wrap().String(),
		when(s.looking, "looking"), when(s.freehand, "freehand"), when(s.isDense(), "dense"), when(s.zoom > 1, "zoomed"),
		when(s.scene.IsWritten(), "written"), when(side.Named, "named-rows"), when(bottom.Named, "named-columns"))
	return goapp.Div().Class("board-box").Body(
		viewport.Body(goapp.Div().Class("frame").Body(
			side,
			goapp.Div().Class("surface").Body(s.withInput(grid), goapp.Raw(art.Overlay(s.scene))),
			bottom,
		)),
		s.bar(),
	)
}

func when(condition bool, class string) string {
	if condition {
		return class
	}
	return ""
}

// bar is the strip under the board: the square pointed at, and the view's controls.
func (s *Stage) bar() goapp.UI {
	if s.bare {
		return goapp.Div()
	}
	limit := s.maxZoom()
	zoom := goapp.Div().Class("zoom")
	if limit > 1 {
		zoom = zoom.Body(
			ui.Enabled(ui.IconButton("zoom-out", art.Minus, "Zoom out", func() { s.zoomBy(1 / zoomStep) }), s.zoom > 1),
			ui.Enabled(ui.IconButton("zoom-in", art.Plus, "Zoom in", func() { s.zoomBy(zoomStep) }), s.zoom < limit),
			ui.Enabled(ui.IconButton("zoom-fit", art.Fit, "Show the whole board", func() { s.zoomBy(1 / limit) }), s.zoom > 1),
		)
	}
	return goapp.Div().Class("board-bar", when(limit > 1, "zoomable")).Body(
		ui.Remark(s.readout()).ID("readout"),
		zoom,
		s.drawButton(),
		ui.Pressed(ui.TextButton("look", art.Lock, "Lock", s.toggleLock), s.looking).
			Title("Lock the board: scroll and inspect it without editing"),
	)
}

func (s *Stage) toggleLock() {
	s.looking = !s.looking
	s.freehand = false
}

// drawButton is shown only on a touch screen.
func (s *Stage) drawButton() goapp.UI {
	const pencil art.Icon = "M4 20l1-5L16 4l4 4L9 19zM13 7l4 4"
	toggle := func() {
		s.freehand = !s.freehand
		s.looking = false
	}
	return ui.Pressed(ui.TextButton("draw", pencil, "Draw", toggle), s.freehand).
		Title("Draw with a finger in any direction. The board then does not scroll.")
}

// hint says what a press on the board does.
func (s *Stage) hint() string {
	if s.looking {
		return "Locked: nothing can be edited. Click a square to read about it."
	}
	if s.freehand {
		return "Drag in any direction."
	}
	if hinter, ok := s.Mode().(ui.Hinter); ok {
		return hinter.Hint()
	}
	return ""
}

func (s *Stage) readout() string {
	if s.pointed == nil {
		return ui.ForPointer(s.hint())
	}
	content := s.scene.Describe(*s.pointed)
	if detailer, ok := s.Mode().(ui.Detailer); ok {
		if detail, found := detailer.Detail(*s.pointed); found {
			content = detail
		}
	}
	return s.Coordinates().Name(s.scene.Board, *s.pointed) + ", " + content
}
