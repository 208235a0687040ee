// Package model is the one reading of the rules. A variable is a kind of piece
// on a square, and a placement is a set of variables. A group is a set of
// variables with a least and a most, and a placement must keep to every group.
//
// Engines, bounds, Check, the page's conflicts, traces and hints read the
// groups. They ask what the structure allows, never which piece made it.
package model

import (
	"slices"

	"rookery/solver/board"
)

// A Model numbers the variables by square, in row-major order, and within a
// square by kind. With one kind, a variable is simply a square. The methods that
// return groups or sets make them anew at each call.
type Model struct {
	Board   board.Board
	Kinds   []board.Piece  // the one piece, or those of the board's Mix
	Squares []board.Square // each variable's square, which is open or pinned
	Pins    []int          // the variables that every placement holds

	first []int32 // for each square of the board, its first variable, or -1
}

// New returns the model of a placeable piece on a board, or of the board's mixed pieces if it has those.
func New(b board.Board, piece board.Piece) *Model {
	m := &Model{Board: b, Kinds: []board.Piece{piece}}
	if b.IsMixed() {
		m.Kinds = nil
		for _, lot := range b.Mix().Lots() {
			m.Kinds = append(m.Kinds, lot.Piece)
		}
	}
	area := b.Rows() * b.Cols()
	m.Squares = make([]board.Square, 0, area*len(m.Kinds))
	m.first = make([]int32, 0, area)
	for s, cell := range b.All() {
		if cell != board.Open && cell != board.Pinned {
			m.first = append(m.first, -1)
			continue
		}
		m.first = append(m.first, int32(m.Len()))
		for range m.Kinds {
			m.Squares = append(m.Squares, s)
		}
		if cell == board.Pinned {
			if choices := m.pinChoices(s); len(choices) == 1 {
				m.Pins = append(m.Pins, choices[0])
			}
		}
	}
	return m
}

// Len returns the number of variables.
func (m *Model) Len() int { return len(m.Squares) }

// Index returns the first variable on s, or -1 if no piece can stand there.
func (m *Model) Index(s board.Square) int {
	if !m.Board.Contains(s) {
		return -1
	}
	return int(m.first[s.Row*m.Board.Cols()+s.Col])
}

// Variable returns the number of a piece on a square, or -1 if it cannot stand there.
func (m *Model) Variable(p board.Placed) int {
	first, kind := m.Index(p.Square), slices.Index(m.Kinds, p.Piece)
	if first < 0 || kind < 0 {
		return -1
	}
	return first + kind
}

// KindOf returns the index of a variable's piece in Kinds.
func (m *Model) KindOf(v int) int { return v % len(m.Kinds) }

// Placed returns the piece and square that a variable stands for.
func (m *Model) Placed(v int) board.Placed {
	return board.Placed{Square: m.Squares[v], Piece: m.Kinds[m.KindOf(v)]}
}

// SquaresOf returns the squares of rising variables, each once.
func (m *Model) SquaresOf(variables []int) []board.Square {
	squares := make([]board.Square, len(variables))
	for i, v := range variables {
		squares[i] = m.Squares[v]
	}
	return slices.Compact(squares)
}

// on returns the variables of every kind on the squares, rising and distinct.
func (m *Model) on(squares ...board.Square) []int {
	members := make([]int, 0, len(squares)*len(m.Kinds))
	for _, s := range squares {
		if first := m.Index(s); first >= 0 {
			for kind := range m.Kinds {
				members = append(members, first+kind)
			}
		}
	}
	slices.Sort(members)
	return slices.Compact(members)
}

// pinChoices returns the variables of which a pin needs one.
func (m *Model) pinChoices(s board.Square) []int {
	if piece, named := m.Board.Pin(s); named {
		return []int{m.Variable(board.Placed{Square: s, Piece: piece})}
	}
	return m.on(s)
}
