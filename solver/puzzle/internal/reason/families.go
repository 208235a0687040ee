package reason

import (
	"slices"

	"rookery/solver/board"
	"rookery/solver/model"
)

// A family is one split of the board. Its tracks are its groups before walls cut them.
type family struct {
	kind   model.Kind
	step   board.Square
	tracks [][]int32
}

// isAttack reports whether the squares of a group attack each other.
func (f *family) isAttack() bool {
	return f.kind == model.Line || f.kind == model.Block || f.kind == model.Pair
}

// addStars makes a family each of the rows, the columns and the regions. Those
// that leave a square out, or have a group without one, become needs instead.
func (l *Layout) addStars(m *model.Model) {
	l.stars = m.Board.Stars()
	withHoles := model.New(opened(m.Board, board.Hole), m.Kinds[0])
	groups := withHoles.Stars()
	for _, kind := range []model.Kind{model.Row, model.Column, model.Region} {
		ofKind := slices.DeleteFunc(slices.Clone(groups), func(g model.Group) bool { return g.Kind != kind })
		if !isSplit(ofKind, withHoles.Len()) {
			for _, g := range ofKind {
				l.addNeed(withHoles, g)
			}
			continue
		}
		if kind == model.Region {
			l.regions = len(l.families)
		}
		f := family{kind: kind}
		for _, g := range ofKind {
			f.tracks = append(f.tracks, l.numbers(withHoles, g))
		}
		l.families = append(l.families, f)
		l.starred++
	}
}

// isSplit reports whether groups that share no square have all the squares, and each has one.
func isSplit(groups []model.Group, squares int) bool {
	for _, g := range groups {
		if len(g.Members) == 0 {
			return false
		}
		squares -= len(g.Members)
	}
	return squares == 0 && len(groups) > 0
}

// opened returns the board with open squares in place of some kinds of cell.
func opened(b board.Board, cells ...board.Cell) board.Board {
	return b.Map(func(_ board.Square, cell board.Cell) board.Cell {
		if slices.Contains(cells, cell) {
			return board.Open
		}
		return cell
	})
}

// addExclusions adds the families whose groups hold one piece at most.
func (l *Layout) addExclusions(b board.Board, piece board.Piece) {
	// Load cuts the lines at walls. But round a joined edge the order of the
	// squares is not that of the line, so there the model does the cutting.
	uncut := opened(b, board.Hole, board.Wall)
	if b.Wrap() != board.Flat {
		uncut = opened(b, board.Hole)
	}
	m := model.New(uncut, piece)
	var large []family
	whole := 0
	for _, given := range m.Families() {
		f, hasAll := l.largeFamily(m, given, b)
		large = append(large, f)
		if hasAll {
			whole++
		}
	}
	small := l.smallFamilies(m)
	switch {
	case l.stars > 0:
		l.families = slices.Concat(l.families, large, small)
		return
	case whole > 0: // nobody counts blocks where there are rows to count
		l.families = slices.Concat(large, small)
		l.counted = whole
	default:
		l.families = slices.Concat(small, large)
		l.counted = len(small)
	}
	l.regions = slices.IndexFunc(l.families, func(f family) bool { return f.kind == model.Region })
}

// largeFamily returns the lines of one direction, or the regions. A square in no
// region gets a group to itself; hasAll reports that b has no piece for any such.
func (l *Layout) largeFamily(m *model.Model, given model.Family, b board.Board) (f family, hasAll bool) {
	f = family{kind: given.Kind, step: given.Step}
	for _, g := range given.Groups() {
		f.tracks = append(f.tracks, l.numbers(m, g))
	}
	hasAll = true
	for v, g := range given.Of {
		if s := m.Squares[v]; g < 0 {
			f.tracks = append(f.tracks, []int32{l.Number(s)})
			hasAll = hasAll && (b.At(s) == board.Wall || b.At(s) == board.Hole)
		}
	}
	return f, hasAll
}

// smallFamilies sorts the blocks, and the pairs of each leap, into families.
func (l *Layout) smallFamilies(m *model.Model) (families []family) {
	if m.OnlyFamilies() {
		return nil
	}
	var steps []board.Square // the zero step stands for blocks
	groups := map[board.Square][][]int32{}
	for _, g := range m.Exclusions() {
		if g.Kind != model.Block && g.Kind != model.Pair {
			continue
		}
		if groups[g.Step] == nil {
			steps = append(steps, g.Step)
		}
		groups[g.Step] = append(groups[g.Step], l.numbers(m, g))
	}
	for _, step := range steps {
		kind := model.Pair
		if step == (board.Square{}) {
			kind = model.Block
		}
		for rest := groups[step]; len(rest) > 0; {
			f := family{kind: kind, step: step}
			f.tracks, rest = l.tile(m, rest, groups[step])
			families = append(families, f)
		}
	}
	return families
}

// tile covers the board with as many of the groups as do not overlap, and
// returns the others too. It fills the gaps with parts of spare groups, and
// last with single squares.
func (l *Layout) tile(m *model.Model, groups, spare [][]int32) (tiles, rest [][]int32) {
	covered := make([]bool, m.Board.Rows()*m.Board.Cols())
	isCovered := func(s int32) bool { return covered[s] }
	lay := func(squares ...int32) {
		tiles = append(tiles, squares)
		for _, s := range squares {
			covered[s] = true
		}
	}
	for _, squares := range groups {
		if slices.ContainsFunc(squares, isCovered) {
			rest = append(rest, squares)
		} else {
			lay(squares...)
		}
	}
	for _, squares := range spare {
		if part := slices.DeleteFunc(slices.Clone(squares), isCovered); len(part) > 1 {
			lay(part...)
		}
	}
	for _, square := range m.Squares {
		if s := l.Number(square); !covered[s] {
			lay(s)
		}
	}
	return tiles, rest
}
