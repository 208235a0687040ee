package model

import (
	"math"
	"slices"

	"rookery/solver/board"
)

// A Kind says what a group stands for, so that it can be named and drawn.
type Kind uint8

// The kinds of group, with the pieces that each holds.
const (
	Line     Kind = iota // 0 to 1: the squares that a repeated leap joins, between walls
	Block                // 0 to 1: up to 2 by 2 squares, for pieces that attack all their neighbours
	Pair                 // 0 to 1: two squares one leap apart
	Square               // 0 to 1: the kinds of piece on one square
	Region               // 0 to 1, or exactly the stars: one of the board's regions
	Row                  // exactly the stars: a whole row, across walls
	Column               // the same for a column
	Watch                // 1 or more: a square to guard, and those from which it is attacked
	Clue                 // exactly its number: the squares beside a numbered wall
	Pin                  // exactly 1: the kinds that may stand on a pinned square
	Lot                  // exactly its count: one kind of mixed piece, on every square
	Total                // exactly K: every variable
	Unusable             // none: a wall, a hole, a place off the board, or a kind that was not asked for
)

// Unlimited is the Most of a group that has no upper limit.
const Unlimited = math.MaxInt32

// A Group is some variables, of which a placement holds from Least to Most.
type Group struct {
	Members     []int // rising
	Least, Most int

	Kind   Kind
	Step   board.Square // the leap of a Line or Pair
	At     board.Square // the one square that it is about, or a Block's top left
	Number int          // of a Region, from 1; of a Row or Column, or of a Lot in Model.Kinds, from 0
}

// IsExact reports whether the group holds one fixed number of pieces.
func (g Group) IsExact() bool { return g.Least == g.Most }

// Admits reports whether the group may hold so many pieces.
func (g Group) Admits(pieces int) bool { return g.Least <= pieces && pieces <= g.Most }

// Groups returns every rule but K: the Exclusions, then the Needs.
func (m *Model) Groups() []Group { return slices.Concat(m.Exclusions(), m.Needs()) }
