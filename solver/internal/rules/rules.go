// Package rules is the one place that turns a board and a piece into squares
// and groups: those that hold at most one piece, those that need at least one,
// and those with an exact number. Engines, bounds, traces and hints ask what
// this structure allows, never which piece made it.
package rules

import (
	"slices"

	"rookery/solver/board"
	"rookery/solver/internal/bitset"
)

// A Model numbers the squares that can hold a piece, in row-major order. The
// methods that return groups or sets make them anew at each call.
type Model struct {
	Board   board.Board
	Piece   board.Piece
	Squares []board.Square // the open and pinned squares
	Pins    []int

	number []int16 // for each square of the board, its number plus one
}

// A Kind says why some squares form a group.
type Kind uint8

// The kinds of group.
const (
	Line   Kind = iota // the squares that a repeated leap joins, between walls
	Block              // up to 2 by 2 squares, for a piece that attacks all its neighbours
	Pair               // two squares one leap apart
	Region             // the squares of one of the board's regions
	Watch              // a square and those from which it is attacked
	Clue               // the squares beside a numbered wall
)

// A Group is some squares with a limit on the pieces among them.
type Group struct {
	Kind    Kind
	Members []int        // numbers of squares, rising
	Step    board.Square // the leap of a Line or Pair
	At      board.Square // the watched square, the numbered wall, or a block's top left
	Number  int          // the region's number, or the clue
}

// New returns the model of a placeable piece on a board.
func New(b board.Board, piece board.Piece) *Model {
	m := &Model{Board: b, Piece: piece, Squares: make([]board.Square, 0, b.Rows()*b.Cols()), number: make([]int16, b.Rows()*b.Cols())}
	for s, cell := range b.All() {
		if cell == board.Pinned {
			m.Pins = append(m.Pins, len(m.Squares))
		}
		if cell == board.Open || cell == board.Pinned {
			m.Squares = append(m.Squares, s)
			m.number[s.Row*b.Cols()+s.Col] = int16(len(m.Squares))
		}
	}
	return m
}

// Len returns the number of squares.
func (m *Model) Len() int { return len(m.Squares) }

// Index returns the number of s, or -1 if no piece can stand there.
func (m *Model) Index(s board.Square) int {
	if !m.Board.Contains(s) {
		return -1
	}
	return int(m.number[s.Row*m.Board.Cols()+s.Col]) - 1
}

// members returns the numbers of those squares that have one, rising and distinct.
func (m *Model) members(squares []board.Square) []int {
	members := make([]int, 0, len(squares))
	for _, s := range squares {
		if v := m.Index(s); v >= 0 {
			members = append(members, v)
		}
	}
	slices.Sort(members)
	return slices.Compact(members)
}

// AtMostOne returns groups that hold at most one piece: lines, blocks and
// pairs if the goal forbids attacks, then regions. Two squares exclude each
// other exactly when a group has both. A line or region may have one square.
func (m *Model) AtMostOne() []Group {
	var groups []Group
	for _, family := range m.Families() {
		groups = append(groups, family.Groups()...)
	}
	if !m.Board.Goal().IsSafe() {
		return groups
	}
	leaps := m.leaps()
	if m.HasBlocks() && slices.ContainsFunc(leaps, isNeighbour) {
		groups, leaps = append(groups, m.blocks()...), slices.DeleteFunc(leaps, isNeighbour)
	}
	return append(groups, m.pairs(leaps)...)
}

// AtLeastOne returns a Watch group for each square, in their order, if the goal is to guard them.
func (m *Model) AtLeastOne() []Group {
	if !m.Board.Goal().Guards() {
		return nil
	}
	groups := make([]Group, m.Len())
	for v, watchers := range m.Attacks() {
		watchers.Add(v)
		groups[v] = Group{Kind: Watch, Members: slices.Collect(watchers.All()), At: m.Squares[v]}
	}
	return groups
}

// Exactly returns a Clue group for each numbered wall. It may have too few members for its Number.
func (m *Model) Exactly() []Group {
	if !m.Board.HasClues() {
		return nil
	}
	var groups []Group
	for s := range m.Board.All() {
		if n, numbered := m.Board.Clue(s); numbered {
			groups = append(groups, Group{Kind: Clue, Members: m.members(m.Board.Beside(s)), At: s, Number: n})
		}
	}
	return groups
}

// HasNeeds reports whether any group needs pieces. If none does, a placement stays one when a piece that is no pin is lifted.
func (m *Model) HasNeeds() bool { return m.Board.Goal().Guards() || m.Board.HasClues() }

// Attacks returns for each square the others that a piece there attacks, whatever the goal.
func (m *Model) Attacks() []bitset.Set {
	attacks := bitset.Many(m.Len(), m.Len())
	for _, family := range m.Lines() {
		family.join(attacks)
	}
	for _, step := range m.leaps() {
		for v := range m.Squares {
			if u := m.leap(v, step); u >= 0 {
				attacks[u].Add(v)
				attacks[v].Add(u)
			}
		}
	}
	return attacks
}

// Conflicts returns for each square the others that share an AtMostOne group with it.
func (m *Model) Conflicts() []bitset.Set {
	var conflicts []bitset.Set
	if m.Board.Goal().IsSafe() {
		conflicts = m.Attacks()
	} else {
		conflicts = bitset.Many(m.Len(), m.Len())
	}
	if m.Board.HasRegions() {
		m.regions().join(conflicts)
	}
	return conflicts
}
