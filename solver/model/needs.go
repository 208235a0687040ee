package model

import (
	"slices"

	"rookery/solver/board"
)

// Needs returns the groups that ask for pieces, or for an exact number of them.
// One may have too few members for its Least.
func (m *Model) Needs() []Group {
	return slices.Concat(m.Watches(), m.Clues(), m.Stars(), m.lots(), m.pins())
}

// HasNeeds reports whether any group but a Pin needs pieces. If none does, a
// placement stays one when a piece that is no pin is lifted.
func (m *Model) HasNeeds() bool {
	_, starsOrMix := m.Board.FixedK()
	return m.Board.Goal().Guards() || m.Board.HasClues() || starsOrMix
}

func exactly(n int, kind Kind, members []int) Group {
	return Group{Kind: kind, Members: members, Least: n, Most: n}
}

// Watches returns a Watch for each open or pinned square, in their order, if the goal is to guard them.
func (m *Model) Watches() []Group {
	if !m.Board.Goal().Guards() {
		return nil
	}
	var groups []Group
	attackers := m.Attackers()
	for first := 0; first < m.Len(); first += len(m.Kinds) {
		s := m.Squares[first]
		for _, v := range m.on(s) {
			attackers[first].Add(v)
		}
		groups = append(groups, Group{Kind: Watch, Members: attackers[first].Members(), Least: 1, Most: Unlimited, At: s})
	}
	return groups
}

// Clues returns a Clue for each numbered wall.
func (m *Model) Clues() []Group {
	if !m.Board.HasClues() {
		return nil
	}
	var groups []Group
	for s := range m.Board.All() {
		if n, numbered := m.Board.Clue(s); numbered {
			clue := exactly(n, Clue, m.on(m.Board.Beside(s)...))
			clue.At = s
			groups = append(groups, clue)
		}
	}
	return groups
}

// Stars returns each Row, each Column and each Region, if the board has stars.
func (m *Model) Stars() []Group {
	b := m.Board
	if b.Stars() == 0 {
		return nil
	}
	rows, cols := make([][]board.Square, b.Rows()), make([][]board.Square, b.Cols())
	for s := range b.All() {
		rows[s.Row] = append(rows[s.Row], s)
		cols[s.Col] = append(cols[s.Col], s)
	}
	var groups []Group
	add := func(kind Kind, firstNumber int, areas [][]board.Square) {
		for i, squares := range areas {
			if len(squares) > 0 { // a region's number may be unused
				group := exactly(b.Stars(), kind, m.on(squares...))
				group.Number = firstNumber + i
				groups = append(groups, group)
			}
		}
	}
	add(Row, 0, rows)
	add(Column, 0, cols)
	add(Region, 1, b.Regions())
	return groups
}

func (m *Model) lots() []Group {
	var groups []Group
	for kind, lot := range m.Board.Mix().Lots() {
		group := exactly(lot.Count, Lot, nil)
		group.Number = kind
		for v := kind; v < m.Len(); v += len(m.Kinds) {
			group.Members = append(group.Members, v)
		}
		groups = append(groups, group)
	}
	return groups
}

func (m *Model) pins() []Group {
	var groups []Group
	for _, s := range m.Board.Find(board.Pinned) {
		pin := exactly(1, Pin, m.pinChoices(s))
		pin.At = s
		groups = append(groups, pin)
	}
	return groups
}
