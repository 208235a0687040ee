package model

import "rookery/solver/board"

// Along returns the squares of a Line from one end to the other. That is the
// order of its members, unless it goes round a joined edge.
func (m *Model) Along(line Group) []board.Square {
	start := m.startOf(line)
	squares := make([]board.Square, 0, len(line.Members))
	for s := start; len(squares) < len(line.Members); s, _ = m.Board.Step(s, line.Step) {
		if m.Index(s) >= 0 {
			squares = append(squares, s)
		}
	}
	return squares
}

// startOf goes back along a line to an edge or a wall. A ring has no ends, and starts at its first member.
func (m *Model) startOf(line Group) board.Square {
	first := m.Squares[line.Members[0]]
	back := board.Square{Row: -line.Step.Row, Col: -line.Step.Col}
	for start := first; ; {
		before, on := m.Board.Step(start, back)
		switch {
		case !on || m.Board.At(before) == board.Wall:
			return start
		case before == first:
			return first
		}
		start = before
	}
}
