package puzzle

import (
	"rookery/solver/board"
	"rookery/solver/puzzle/internal/reason"
)

// A Rule is the argument behind a Deduction.
//
// All start from a group that needs pieces. A numbered wall and a square to be
// guarded need them outright. Other groups, such as row segments, hold at most
// one piece, so when as many groups of one Shape have a free square as there
// are pieces left, each of them needs one.
type Rule int

// The rules.
const (
	LastSquare Rule = iota // Group needs a piece on each of its free squares
	Crossfire              // a piece on any of Squares leaves Group too few free squares
	WhatIf                 // a piece on Squares[0] forces Forced, and then Group is short; if there is no Group, Groups are too few
	Filled                 // the numbered wall At has all its pieces
	Crowding               // Groups need a piece each and lie in as many groups, Within, which have none to spare
)

// A Shape is a kind of group.
type Shape int

// The shapes. Segments and lines end at walls, and pass over holes.
const (
	RowSegment      = Shape(reason.Row)
	ColumnSegment   = Shape(reason.Column)
	DiagonalSegment = Shape(reason.Diagonal)
	Block           = Shape(reason.Block) // up to 2×2 squares, for a piece that attacks all its neighbours
	Leap            = Shape(reason.Leap)  // up to two squares one leap apart
	Line            = Shape(reason.Line)  // the squares that any other repeated leap joins
	Region          = Shape(reason.Region)
	Watch           = Shape(reason.Watch) // a square to be guarded, and those from which it is attacked
	Clue            = Shape(reason.Clue)  // the squares beside a numbered wall
)

// A Deduction is something true of every solution, and its reason.
type Deduction struct {
	Rule    Rule
	Squares []board.Square // under LastSquare, squares that hold a piece; otherwise squares that hold none
	Shape   Shape          // of Group and Groups
	Group   []board.Square
	Forced  []board.Square   // in the order in which they follow
	At      board.Square     // the square of a Watch, or the wall of a Clue
	Groups  [][]board.Square // those that were counted; under Crowding, the crowd
	Across  Shape            // of Within
	Within  [][]board.Square
}

var publicRules = [...]Rule{
	reason.LastSquare: LastSquare, reason.Filled: Filled, reason.Crossfire: Crossfire, reason.Crowding: Crowding, reason.WhatIf: WhatIf,
}

// Deduce returns the simplest deduction about a square that is open and not
// attacked by a pin. It reports false if the puzzle is complete, plainly
// impossible, or beyond the rules.
func (p Puzzle) Deduce() (Deduction, bool) { return p.DeduceAfter(nil, nil) }

// DeduceAfter is Deduce for a puzzle on which some pieces stand and some squares are ruled out.
func (p Puzzle) DeduceAfter(pieces, ruledOut []board.Square) (Deduction, bool) {
	return p.deduce(pieces, ruledOut, (*reason.Position).Next)
}

// Refute returns a WhatIf that rules out s after those moves, if one of up to three forced pieces does.
func (p Puzzle) Refute(pieces, ruledOut []board.Square, s board.Square) (Deduction, bool) {
	if !p.Board.Contains(s) {
		return Deduction{}, false
	}
	return p.deduce(pieces, ruledOut, func(position *reason.Position) (reason.Deduction, bool) { return position.Refute(p.number(s)) })
}

func (p Puzzle) deduce(pieces, ruledOut []board.Square, find func(*reason.Position) (reason.Deduction, bool)) (Deduction, bool) {
	position := p.position()
	for _, s := range pieces {
		if p.Board.At(s) != board.Open {
			return Deduction{}, false
		}
		position.Place(p.number(s))
	}
	for _, s := range ruledOut {
		if p.Board.Contains(s) {
			position.RuleOut(p.number(s))
		}
	}
	next, found := find(position)
	if !found {
		return Deduction{}, false
	}
	return Deduction{
		Rule: publicRules[next.Rule], Squares: p.squares(next.Squares), Forced: p.squares(next.Forced),
		Shape: Shape(next.Shape), Group: p.squares(next.Group), At: p.square(next.At), Groups: p.groups(next.Groups),
		Across: Shape(next.Across), Within: p.groups(next.Within),
	}, true
}

// Needed returns the shapes whose groups must each take a piece, leaving out
// groups that the pins fill or cover.
func (p Puzzle) Needed() (shapes []Shape) {
	for _, shape := range p.position().TightShapes() {
		shapes = append(shapes, Shape(shape))
	}
	return shapes
}

func (p Puzzle) groups(numbers [][]int32) (groups [][]board.Square) {
	for _, group := range numbers {
		groups = append(groups, p.squares(group))
	}
	return groups
}
