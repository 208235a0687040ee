package model

import (
	"slices"

	"rookery/solver/board"
	"rookery/solver/internal/bitset"
)

// A Family is groups of one kind that share no square: the lines in one
// direction, or the regions.
type Family struct {
	Kind Kind
	Step board.Square // the lines' direction
	Of   []int        // for each variable, its group, from 0; -1 for one in no region
	Len  int
}

// Families returns the Exclusions that come in families: the lines if the goal
// forbids attacks, then the regions if each holds at most one piece.
func (m *Model) Families() []Family {
	var families []Family
	if m.Board.Goal().IsSafe() {
		families = m.Lines()
	}
	if m.regionsExclude() {
		families = append(families, m.regions())
	}
	return families
}

// OnlyFamilies reports whether Families holds all the Exclusions.
func (m *Model) OnlyFamilies() bool {
	if len(m.Kinds) > 1 {
		return false
	}
	return !m.Board.Goal().IsSafe() || len(steps(m.Kinds[0], false)) == 0
}

// Lines returns a family for each direction in which the piece's leap repeats,
// whatever the goal: rows first, then columns, then the others. Several kinds
// of piece have none, since a line that holds two knights may hold no rook.
func (m *Model) Lines() []Family {
	if len(m.Kinds) > 1 {
		return nil
	}
	var families []Family
	for _, step := range steps(m.Kinds[0], true) {
		families = append(families, m.lines(step))
	}
	return families
}

// steps returns one of each two opposite moves, of those that repeat or of those that do not.
func steps(piece board.Piece, repeats bool) []board.Square {
	var steps []board.Square
	for _, move := range piece.Moves() {
		goesForward := move.Step.Compare(board.Square{}) > 0
		if goesForward && move.Repeats == repeats {
			steps = append(steps, move.Step)
		}
	}
	length := func(s board.Square) int { return s.Row*s.Row + s.Col*s.Col }
	slices.SortStableFunc(steps, func(a, b board.Square) int { return length(a) - length(b) })
	return steps
}

// lines numbers the lines in the order of their first squares.
func (m *Model) lines(step board.Square) Family {
	f := Family{Kind: Line, Step: step, Of: slices.Repeat([]int{-1}, m.Len())}
	b, cols := &m.Board, m.Board.Cols()
	for v, start := range m.Squares {
		if f.Of[v] >= 0 {
			continue
		}
		f.Of[v] = f.Len
		for _, way := range [2]board.Square{step, {Row: -step.Row, Col: -step.Col}} {
			for s, on := b.Step(start, way); on && s != start; s, on = b.Step(s, way) {
				if u := m.first[s.Row*cols+s.Col]; u >= 0 {
					f.Of[u] = f.Len
				} else if b.At(s) == board.Wall {
					break
				}
			}
		}
		f.Len++
	}
	return f
}

// regions numbers the groups as the board does, less one.
func (m *Model) regions() Family {
	f := Family{Kind: Region, Of: make([]int, m.Len())}
	for v, s := range m.Squares {
		f.Of[v] = m.Board.Region(s) - 1
		f.Len = max(f.Len, f.Of[v]+1)
	}
	return f
}

// Groups returns the family's groups that have a square, in order.
func (f Family) Groups() []Group {
	groups := make([]Group, f.Len)
	for i := range groups {
		groups[i] = Group{Kind: f.Kind, Most: 1, Step: f.Step}
		if f.Kind == Region {
			groups[i].Number = i + 1
		}
	}
	for v, i := range f.Of {
		if i >= 0 {
			groups[i].Members = append(groups[i].Members, v)
		}
	}
	return slices.DeleteFunc(groups, func(g Group) bool { return g.Members == nil })
}

// join adds to each square's set the others in its group.
func (f Family) join(sets []bitset.Set) {
	on := bitset.Many(f.Len, len(f.Of))
	for v, i := range f.Of {
		if i >= 0 {
			on[i].Add(v)
		}
	}
	for v, i := range f.Of {
		if i >= 0 {
			sets[v].Or(on[i])
			sets[v].Remove(v)
		}
	}
}
