package puzzle

import (
	"rookery/solver/board"
	"rookery/solver/puzzle/internal/reason"
)

// A Rule is the argument behind a Deduction.
//
// All rest on counting groups: sets of squares, such as a row segment, that
// hold at most one piece. When as many groups of one Shape have a free square
// as there are pieces left, each of them needs a piece.
type Rule int

// The rules, simplest first.
const (
	LastSquare Rule = iota // Group needs a piece, and has one free square
	Crossfire              // Group needs a piece, and Squares each attack all its free squares
	WhatIf                 // a piece on Squares[0] forces Forced, and too few groups remain: Group, if any, is a needed one that is lost
)

// A Shape is a kind of group.
type Shape int

// The shapes. Segments end at walls.
const (
	RowSegment      = Shape(reason.Row)
	ColumnSegment   = Shape(reason.Column)
	DiagonalSegment = Shape(reason.Diagonal)
	Block           = Shape(reason.Block) // up to 2×2 squares, for kings
	Leap            = Shape(reason.Leap)  // up to two squares a knight's move apart
)

// A Deduction is something true of every solution, and its reason.
type Deduction struct {
	Rule    Rule
	Squares []board.Square // under LastSquare, the square that holds a piece; otherwise squares that hold none
	Shape   Shape
	Group   []board.Square
	Forced  []board.Square // in the order in which they follow
}

// Deduce returns the simplest deduction about a square that is open and not
// attacked by a pin. To go on from a partly solved puzzle, make its pieces pins
// and its ruled-out squares holes. It reports false if the puzzle is complete,
// plainly impossible, or beyond the rules.
func (p Puzzle) Deduce() (Deduction, bool) {
	next, found := p.position().Next()
	d := Deduction{LastSquare, p.squares(next.Squares), Shape(next.Shape), p.squares(next.Group), p.squares(next.Forced)}
	switch next.Rule {
	case reason.Crossfire:
		d.Rule = Crossfire
	case reason.WhatIf:
		d.Rule = WhatIf
	}
	return d, found
}

// Needed returns the shapes whose groups must each take a piece, leaving out
// groups that the pins fill or cover.
func (p Puzzle) Needed() (shapes []Shape) {
	for _, shape := range p.position().TightShapes() {
		shapes = append(shapes, Shape(shape))
	}
	return shapes
}
