package gesture

import "rookery/solver/board"

// MoveCursor returns where a key, as KeyboardEvent.key spells it, takes the
// keyboard's cursor, and whether it is such a key.
func MoveCursor(b board.Board, s board.Square, key string, ctrl bool) (board.Square, bool) {
	const page = 8
	switch key {
	case "ArrowUp":
		s.Row--
	case "ArrowDown":
		s.Row++
	case "ArrowLeft":
		s.Col--
	case "ArrowRight":
		s.Col++
	case "PageUp":
		s.Row -= page
	case "PageDown":
		s.Row += page
	case "Home":
		s.Col = 0
		if ctrl {
			s.Row = 0
		}
	case "End":
		s.Col = b.Cols()
		if ctrl {
			s.Row = b.Rows()
		}
	default:
		return s, false
	}
	return Nearest(b, s), true
}

// Nearest returns the square of b that is closest to s.
func Nearest(b board.Board, s board.Square) board.Square {
	return board.Square{Row: min(max(s.Row, 0), b.Rows()-1), Col: min(max(s.Col, 0), b.Cols()-1)}
}
