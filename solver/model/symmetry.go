package model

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
	for _, piece := range m.Kinds {
		moves := piece.Moves()
		for _, move := range moves {
			move.Step.Row, move.Step.Col = move.Step.Col, move.Step.Row
			if !slices.Contains(moves, move) {
				return false
			}
		}
	}
	return m.Board.Rows() == m.Board.Cols() && m.Board.Wrap() != board.Cylinder
}

func (m *Model) keepsSquares(y Symmetry) bool {
	b := m.Board
	for s := range b.All() {
		if m.contents(s) != m.contents(y.Apply(b, s)) {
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

// contents is what a symmetry must keep of a square, but for its region.
type contents struct {
	cell            board.Cell
	clue            int
	pin             board.Piece
	numbered, named bool
}

func (m *Model) contents(s board.Square) (c contents) {
	c.cell = m.Board.At(s)
	c.clue, c.numbered = m.Board.Clue(s)
	if len(m.Kinds) > 1 {
		c.pin, c.named = m.Board.Pin(s)
	}
	return c
}
