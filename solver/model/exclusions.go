package model

import (
	"slices"

	"rookery/solver/board"
)

// Exclusions returns groups that hold at most one piece: lines, blocks and
// pairs if the goal forbids attacks, and regions unless stars count in them.
// Two variables conflict exactly when one of these has both. A line or region
// may have one member.
func (m *Model) Exclusions() []Group {
	if len(m.Kinds) > 1 {
		return m.mixedExclusions()
	}
	var groups []Group
	for _, family := range m.Families() {
		groups = append(groups, family.Groups()...)
	}
	if !m.Board.Goal().IsSafe() {
		return groups
	}
	leaps := steps(m.Kinds[0], false)
	if m.HasBlocks() && slices.ContainsFunc(leaps, isNeighbour) {
		groups = append(groups, m.blocks()...)
		leaps = slices.DeleteFunc(leaps, isNeighbour)
	}
	return append(groups, m.pairs(leaps)...)
}

// mixedExclusions adapts the groups that each kind would have alone. A piece in
// such a group attacks all its other squares, so it also excludes the other kinds there.
func (m *Model) mixedExclusions() []Group {
	var groups []Group
	for _, s := range slices.Compact(slices.Clone(m.Squares)) {
		groups = append(groups, Group{Kind: Square, Members: m.on(s), Most: 1, At: s})
	}
	if m.regionsExclude() {
		groups = append(groups, m.regions().Groups()...)
	}
	for kind := range m.Kinds {
		for _, alone := range m.alone(kind).Exclusions() {
			if alone.Kind == Region || len(alone.Members) == 1 {
				continue
			}
			for _, target := range alone.Members {
				groups = append(groups, m.aimedAt(target, kind, alone))
			}
		}
	}
	return groups
}

// alone returns the model of one of the kinds by itself. Its variable i is on m's square number i.
func (m *Model) alone(kind int) *Model { return New(m.Board.WithMix(board.Mix{}), m.Kinds[kind]) }

// aimedAt turns a group of one kind alone into one of the mix: that kind on each square, and every kind on the target.
func (m *Model) aimedAt(target, kind int, alone Group) Group {
	group := alone
	group.Members = nil
	for _, square := range alone.Members {
		for other := range m.Kinds {
			if other == kind || square == target {
				group.Members = append(group.Members, square*len(m.Kinds)+other)
			}
		}
	}
	return group
}

func (m *Model) regionsExclude() bool { return m.Board.HasRegions() && m.Board.Stars() == 0 }

func isNeighbour(step board.Square) bool { return step.Row*step.Row+step.Col*step.Col <= 2 }

// HasBlocks reports whether any two pieces that touch exclude each other, so that a 2 by 2 block holds at most one.
func (m *Model) HasBlocks() bool {
	const neighbours = 8
	missesOne := func(piece board.Piece) bool {
		near := slices.DeleteFunc(piece.Moves(), func(move board.Move) bool { return !isNeighbour(move.Step) })
		return len(near) < neighbours
	}
	return m.Board.Goal().IsSafe() && !slices.ContainsFunc(m.Kinds, missesOne)
}

// blocks returns the 2 by 2 blocks that have two squares or more.
func (m *Model) blocks() []Group {
	var groups []Group
	for corner := range m.Board.All() {
		right, hasRight := m.Board.Step(corner, board.Square{Col: 1})
		below, hasBelow := m.Board.Step(corner, board.Square{Row: 1})
		opposite, _ := m.Board.Step(corner, board.Square{Row: 1, Col: 1})
		// A block that hangs over an edge is part of the one before it, if there is one.
		if !hasRight && corner.Col > 0 || !hasBelow && corner.Row > 0 {
			continue
		}
		if members := m.on(corner, right, below, opposite); len(members) > 1 {
			groups = append(groups, Group{Kind: Block, Members: members, Most: 1, At: corner})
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
			pair := [2]int{min(u, v), max(u, v)}
			if u < 0 || seen[pair] {
				continue
			}
			if m.Board.Wrap() != board.Flat {
				seen[pair] = true
			}
			groups = append(groups, Group{Kind: Pair, Members: pair[:], Most: 1, Step: step})
		}
	}
	return groups
}

// leap returns the first variable on the other square that one step from v reaches, or -1.
func (m *Model) leap(v int, step board.Square) int {
	if s, _ := m.Board.Step(m.Squares[v], step); s != m.Squares[v] {
		return m.Index(s)
	}
	return -1
}
