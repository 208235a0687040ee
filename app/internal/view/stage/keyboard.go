package stage

import (
	"strconv"

	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"

	"rookery/app/internal/browser"
	"rookery/app/internal/gesture"
	"rookery/app/internal/session"
	"rookery/solver/board"
)

// onClick serves clicks that no pointer made, such as a screen reader's.
func (s *Stage) onClick(e goapp.Event) bool {
	square, found := targetSquare(e)
	if !found || e.Get("detail").Int() != 0 {
		return false
	}
	s.apply(session.Click(square))
	return true
}

func (s *Stage) apply(stroke session.Stroke) {
	if !s.looking {
		s.Mode().Stroke(stroke, true)
	}
}

func (s *Stage) onFocus(e goapp.Event) {
	if square, found := targetSquare(e); found && s.scene.Board.Contains(square) {
		s.cursor = square
		s.pointed = &square
	}
}

func targetSquare(e goapp.Event) (board.Square, bool) {
	data := e.Get("target").Get("dataset")
	row, rowErr := strconv.Atoi(data.Get("r").String())
	col, colErr := strconv.Atoi(data.Get("c").String())
	return board.Square{Row: row, Col: col}, rowErr == nil && colErr == nil
}

func (s *Stage) onKey(e goapp.Event) {
	if e.Get("altKey").Bool() || e.Get("metaKey").Bool() {
		return // Back and Forward
	}
	key := e.Get("key").String()
	stroke := session.Click(s.cursor)
	switch key {
	case "Enter", " ":
		stroke.Secondary = e.Get("shiftKey").Bool()
		s.apply(stroke)
	case "Delete", "Backspace":
		stroke.Erase = true
		s.apply(stroke)
	default:
		to, moves := gesture.MoveCursor(s.scene.Board, s.cursor, key, e.Get("ctrlKey").Bool())
		if !moves {
			return
		}
		s.cursor = to
		s.Drawn() // the board may have grown since it was last painted
		cellElement(browser.Element("board"), to).Call("focus")
	}
	e.PreventDefault()
}
