package session

import (
	"slices"

	"rookery/solver/board"
)

// A Stroke is one gesture on the board: a click, a key press or a drag.
type Stroke struct {
	Path      []board.Square // every square passed, in order; never empty
	Secondary bool           // the right button, or Shift
	Erase     bool           // the Delete key
	Outside   bool           // the pointer is now off the board
	Grabbed   bool           // a piece was shown on the square that was pressed
}

// Click is the stroke of a plain click on s.
func Click(s board.Square) Stroke { return Stroke{Path: []board.Square{s}} }

// Start returns the square that was pressed.
func (s Stroke) Start() board.Square { return s.Path[0] }

// End returns the last square reached.
func (s Stroke) End() board.Square { return s.Path[len(s.Path)-1] }

// IsDrag reports whether the pointer has left the square that was pressed.
func (s Stroke) IsDrag() bool { return len(s.Path) > 1 || s.Outside }

// To returns the stroke drawn on to a square. A fast pointer reports few
// positions, so the squares between are filled in.
func (s Stroke) To(to board.Square) Stroke {
	from := s.End()
	down, right := to.Row-from.Row, to.Col-from.Col
	steps := max(down, -down, right, -right)
	s.Path = slices.Clip(s.Path)
	s.Outside = false
	for i := 1; i <= steps; i++ {
		s.Path = append(s.Path, board.Square{
			Row: (2*(from.Row*steps+down*i) + steps) / (2 * steps),
			Col: (2*(from.Col*steps+right*i) + steps) / (2 * steps),
		})
	}
	return s
}

// Paint puts cell along the stroke. A stroke that starts on that cell removes
// it instead, and leaves other cells alone.
func (s Stroke) Paint(b board.Board, cell board.Cell) board.Board {
	if s.Erase || cell == board.Open {
		return b.With(board.Open, s.Path...)
	}
	if b.At(s.Start()) != cell {
		return b.With(cell, s.Path...)
	}
	painted := slices.DeleteFunc(slices.Clone(s.Path), func(square board.Square) bool { return b.At(square) != cell })
	return b.With(board.Open, painted...)
}
