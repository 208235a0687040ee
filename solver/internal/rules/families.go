package rules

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
	Of   []int        // for each square, its group, from 0; -1 for a square in no region
	Len  int
}

// Families returns the AtMostOne groups that come in families: the lines if
// the goal forbids attacks, then the regions if there are any.
func (m *Model) Families() []Family {
	var families []Family
	if m.Board.Goal().IsSafe() {
		families = m.Lines()
	}
	if m.Board.HasRegions() {
		families = append(families, m.regions())
	}
	return families
}

// OnlyFamilies reports whether Families holds every AtMostOne group.
func (m *Model) OnlyFamilies() bool { return !m.Board.Goal().IsSafe() || len(m.leaps()) == 0 }

// Lines returns a family for each direction in which the piece's leap repeats,
// whatever the goal: rows first, then columns, then the others.
func (m *Model) Lines() []Family {
	var families []Family
	for _, step := range m.steps(true) {
		families = append(families, m.lines(step))
	}
	return families
}

// steps returns one of each two opposite moves, of those that repeat or of those that do not.
func (m *Model) steps(repeats bool) []board.Square {
	var steps []board.Square
	for _, move := range m.Piece.Moves() {
		if s := move.Step; move.Repeats == repeats && (s.Row > 0 || s.Row == 0 && s.Col > 0) {
			steps = append(steps, s)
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
				if u := m.number[s.Row*cols+s.Col]; u > 0 {
					f.Of[u-1] = f.Len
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
		if groups[i] = (Group{Kind: f.Kind, Step: f.Step}); f.Kind == Region {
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
