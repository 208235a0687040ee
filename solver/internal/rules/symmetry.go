package rules

import (
	"slices"

	"rookery/solver/board"
)

// A Symmetry is a rotation or reflection: a choice of the three moves below.
type Symmetry int

// The moves, in the order in which they apply.
const (
	Transpose Symmetry = 1 << iota
	FlipRows
	FlipCols
)

// Apply returns the square of b to which s moves.
func (y Symmetry) Apply(b board.Board, s board.Square) board.Square {
	if y&Transpose != 0 {
		s.Row, s.Col = s.Col, s.Row
	}
	if y&FlipRows != 0 {
		s.Row = b.Rows() - 1 - s.Row
	}
	if y&FlipCols != 0 {
		s.Col = b.Cols() - 1 - s.Col
	}
	return s
}

// Symmetries returns those that keep the board and its rules, the identity
// first. They may exchange whole regions.
func (m *Model) Symmetries() []Symmetry {
	found := []Symmetry{0}
	for y := Symmetry(1); y < 8; y++ {
		if (y&Transpose == 0 || m.transposes()) && m.keepsSquares(y) {
			found = append(found, y)
		}
	}
	return found
}

// transposes reports whether the shape, the joined edges and the moves treat rows and columns alike.
func (m *Model) transposes() bool {
	moves := m.Piece.Moves()
	return m.Board.Rows() == m.Board.Cols() && m.Board.Wrap() != board.Cylinder && !slices.ContainsFunc(moves, func(move board.Move) bool {
		move.Step.Row, move.Step.Col = move.Step.Col, move.Step.Row
		return !slices.Contains(moves, move)
	})
}

func (m *Model) keepsSquares(y Symmetry) bool {
	b := m.Board
	for s, cell := range b.All() {
		image := y.Apply(b, s)
		n, numbered := b.Clue(s)
		if other, too := b.Clue(image); b.At(image) != cell || other != n || too != numbered {
			return false
		}
	}
	// y permutes the squares, so if it keeps each region together, it permutes the regions.
	images := map[int]int{0: 0}
	for _, s := range m.Squares {
		region, image := b.Region(s), b.Region(y.Apply(b, s))
		if known, seen := images[region]; seen && known != image {
			return false
		}
		images[region] = image
	}
	return true
}
