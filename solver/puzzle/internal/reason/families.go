package reason

import (
	"slices"

	"rookery/solver/board"
	"rookery/solver/model"
)

// A family is one split of the board. Its tracks are its groups before walls cut them.
type family struct {
	shape      Shape
	tracks     [][]int32
	cutByWalls bool
}

func (l *Layout) findFamilies(b board.Board, piece board.Piece) {
	// Round a joined edge the order of the squares is not that of the line, so
	// there the rules do the cutting.
	m := model.New(b.Map(func(_ board.Square, cell board.Cell) board.Cell {
		if cell == board.Wall && b.Wrap() != board.Flat {
			return cell
		}
		return board.Open
	}), piece)
	l.regions = none
	for _, given := range m.Families() {
		f := family{shape: lineShape(given.Step), cutByWalls: true}
		if given.Kind == model.Region {
			f, l.regions = family{shape: Region}, len(l.families)
		}
		for _, group := range given.Groups() {
			f.tracks = append(f.tracks, numbers(m, group))
		}
		whole := true
		for v, group := range given.Of {
			if s := m.Squares[v]; group < 0 {
				f.tracks = append(f.tracks, []int32{number(m, s)})
				whole = whole && (b.At(s) == board.Wall || b.At(s) == board.Hole)
			}
		}
		if l.families = append(l.families, f); whole {
			l.counted++
		}
	}
	small := smallFamilies(m)
	if l.counted > 0 { // nobody counts blocks where there are rows to count
		l.families = append(l.families, small...)
		return
	}
	l.families, l.counted = append(small, l.families...), len(small)
	if l.regions != none {
		l.regions += len(small)
	}
}

func lineShape(step board.Square) Shape {
	switch step {
	case board.Square{Col: 1}:
		return Row
	case board.Square{Row: 1}:
		return Column
	case board.Square{Row: 1, Col: 1}, board.Square{Row: 1, Col: -1}:
		return Diagonal
	}
	return Line
}

// smallFamilies sorts the blocks, and the pairs of each leap, into families.
func smallFamilies(m *model.Model) (families []family) {
	if m.OnlyFamilies() {
		return nil
	}
	var steps []board.Square // the zero step stands for blocks
	groups := map[board.Square][][]int32{}
	for _, group := range m.Exclusions() {
		if group.Kind != model.Block && group.Kind != model.Pair {
			continue
		}
		if groups[group.Step] == nil {
			steps = append(steps, group.Step)
		}
		groups[group.Step] = append(groups[group.Step], numbers(m, group))
	}
	for _, step := range steps {
		shape := Leap
		if step == (board.Square{}) {
			shape = Block
		}
		for rest := groups[step]; len(rest) > 0; {
			f := family{shape: shape}
			f.tracks, rest = tile(m, rest, groups[step])
			families = append(families, f)
		}
	}
	return families
}

// tile covers the board with as many of the groups as do not overlap, and
// returns the others too. It fills the gaps with parts of spare groups, and
// last with single squares.
func tile(m *model.Model, groups, spare [][]int32) (tiles, rest [][]int32) {
	covered := make([]bool, m.Board.Rows()*m.Board.Cols())
	isCovered := func(s int32) bool { return covered[s] }
	lay := func(squares ...int32) {
		tiles = append(tiles, squares)
		for _, s := range squares {
			covered[s] = true
		}
	}
	for _, group := range groups {
		if slices.ContainsFunc(group, isCovered) {
			rest = append(rest, group)
		} else {
			lay(group...)
		}
	}
	for _, group := range spare {
		if part := slices.DeleteFunc(slices.Clone(group), isCovered); len(part) > 1 {
			lay(part...)
		}
	}
	for _, square := range m.Squares {
		if s := number(m, square); !covered[s] {
			lay(s)
		}
	}
	return tiles, rest
}
