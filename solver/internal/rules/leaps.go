package rules

import (
	"slices"

	"rookery/solver/board"
)

// leaps returns one of each two opposite moves that do not repeat.
func (m *Model) leaps() []board.Square { return m.steps(false) }

// leap returns the other square that one step from v reaches, or -1.
func (m *Model) leap(v int, step board.Square) int {
	if s, _ := m.Board.Step(m.Squares[v], step); s != m.Squares[v] {
		return m.Index(s)
	}
	return -1
}

func isNeighbour(step board.Square) bool { return step.Row*step.Row+step.Col*step.Col <= 2 }

// HasBlocks reports whether any two squares that touch exclude each other, so that a 2 by 2 block holds at most one piece.
func (m *Model) HasBlocks() bool {
	const neighbours = 8
	return m.Board.Goal().IsSafe() && len(slices.DeleteFunc(m.Piece.Moves(), func(move board.Move) bool { return !isNeighbour(move.Step) })) == neighbours
}

// blocks returns the 2 by 2 blocks that have two squares or more.
func (m *Model) blocks() []Group {
	var groups []Group
	for corner := range m.Board.All() {
		block := []board.Square{corner, {Col: 1}, {Row: 1}, {Row: 1, Col: 1}}
		var on [4]bool
		for i := 1; i < len(block); i++ {
			block[i], on[i] = m.Board.Step(corner, block[i])
		}
		// A block that hangs over an edge is part of the one before it, if there is one.
		if !on[1] && corner.Col > 0 || !on[2] && corner.Row > 0 {
			continue
		}
		if members := m.members(block); len(members) > 1 {
			groups = append(groups, Group{Kind: Block, Members: members, At: corner})
		}
	}
	return groups
}

// pairs returns each two squares that one of the leaps joins, once.
func (m *Model) pairs(leaps []board.Square) []Group {
	var groups []Group
	seen := map[[2]int]bool{} // round a small torus, different leaps join the same squares
	for v := range m.Squares {
		for _, step := range leaps {
			u := m.leap(v, step)
			if pair := [2]int{min(u, v), max(u, v)}; u >= 0 && !seen[pair] {
				if m.Board.Wrap() != board.Flat {
					seen[pair] = true
				}
				groups = append(groups, Group{Kind: Pair, Members: []int{pair[0], pair[1]}, Step: step})
			}
		}
	}
	return groups
}
