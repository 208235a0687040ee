package model

import "rookery/solver/board"

// Along returns the squares of a Line from one end to the other. That is the
// order of its members, unless it goes round a joined edge.
func (m *Model) Along(line Group) []board.Square {
	first, back := m.Squares[line.Members[0]], board.Square{Row: -line.Step.Row, Col: -line.Step.Col}
	start := first
	for {
		before, on := m.Board.Step(start, back)
		if before == first && on { // a ring has no ends
			start = first
			break
		}
		if !on || m.Board.At(before) == board.Wall {
			break
		}
		start = before
	}
	squares := make([]board.Square, 0, len(line.Members))
	for s := start; len(squares) < len(line.Members); s, _ = m.Board.Step(s, line.Step) {
		if m.Index(s) >= 0 {
			squares = append(squares, s)
		}
	}
	return squares
}
