package optimum

import (
	"slices"

	"rookery/solver/board"
	"rookery/solver/internal/bitset"
	"rookery/solver/internal/graph"
	"rookery/solver/internal/plan/work"
	"rookery/solver/internal/search/zeroone"
	"rookery/solver/model"
)

// Cover returns why a placement on g is a largest one, if it finds a simple
// reason: a group for each piece, such that the squares of a group exclude each
// other and every vertex is in one.
func Cover(c *work.Crew, g *graph.Graph, placement []int) [][]int {
	f := NewFitter(c, g)
	if groups := make([][]int, f.coverer.cover(bitset.Full(g.Len()), f.group)); len(groups) == len(placement) {
		l, cross := f.coverer.(interface{ alsoIn(int) int })
		for v, group := range f.group {
			groups[group] = append(groups[group], v)
			if cross && l.alsoIn(v) >= 0 {
				groups[l.alsoIn(v)] = append(groups[l.alsoIn(v)], v)
			}
		}
		return groups
	}
	// Each group of such a cover has one of the pieces.
	groups := slices.DeleteFunc(g.Locate(g.Model.Exclusions()), func(group []int) bool { return common(group, placement) == 0 })
	for _, v := range placement {
		groups = append(groups, []int{v})
	}
	return dual(c, groups, groups, g.Len(), zeroone.Fewest, len(placement))
}

// Witnesses returns why a placement on g is a smallest one, if it finds a simple
// reason: for each piece a square to guard, or a clue, such that no pin serves
// any of them and no vertex serves two.
func Witnesses(c *work.Crew, g *graph.Graph, placement []int) []board.Square {
	var needs [][]int
	var at []board.Square
	groups := slices.Concat(g.Model.Watches(), g.Model.Clues())
	for i, need := range g.Locate(groups) {
		// Each need of such a proof has just one of the pieces.
		if common(need, placement) == 1 && common(groups[i].Members, g.Model.Pins) == 0 {
			needs, at = append(needs, need), append(at, groups[i].At)
		}
	}
	return dual(c, needs, at, g.Len(), zeroone.Most, len(placement))
}

// common returns how many of some vertices a placement has.
func common(vertices, placement []int) (n int) {
	for _, v := range vertices {
		if _, has := slices.BinarySearch(placement, v); has {
			n++
		}
	}
	return n
}

// A proof is an extra, so its search gets this long and a quarter of the time so far.
const proofTime = 10 * work.Millisecond

// dual looks for size sets that cover the n vertices, for Fewest, or that share
// none of them, for Most, and returns their names. It is the same search with
// sets and vertices exchanged.
func dual[T any](c *work.Crew, sets [][]int, names []T, n int, sense zeroone.Sense, size int) (proof []T) {
	m := zeroone.Model{Len: len(sets), Sense: sense, Groups: make([]zeroone.Group, n)}
	for i, set := range sets {
		for _, v := range set {
			g := &m.Groups[v]
			g.Items = append(g.Items, i)
		}
	}
	for v := range m.Groups {
		if g := &m.Groups[v]; sense == zeroone.Fewest {
			g.Low, g.High = 1, max(len(g.Items), 1)
		} else {
			g.High = 1
		}
	}
	c.Try(proofTime+c.Spent()/4, func(c *work.Crew) {
		s := zeroone.New(c, m)
		s.Limit(size)
		if chosen := run(c, s, func(Result) {}, func() bool { return s.Bound() == size }); chosen != nil && len(chosen) == size {
			proof = make([]T, size)
			for k, i := range chosen {
				proof[k] = names[i]
			}
		}
	})
	return proof
}

// Crossing returns as many lines of one direction as of the other, such that
// each of the first crosses each of the second, for a piece that guards along
// those two directions alone. Fewer guards than that would leave a line of each
// kind empty, and their crossing unguarded. The relaxation sees only half of this.
func Crossing(m *model.Model) []model.Group {
	const twoWaysAlongTwoLines = 4
	families := m.Lines()
	if !m.Board.Goal().Guards() || len(families) != 2 || len(m.Kinds[0].Moves()) != twoWaysAlongTwoLines {
		return nil
	}
	var lines [2][]model.Group
	crossed := bitset.Many(families[0].Len, families[1].Len)
	for v := range m.Squares {
		crossed[families[0].Of[v]].Add(families[1].Of[v])
	}
	// Keep adding the line that leaves the most that cross all of them.
	first, across := []int{}, bitset.Full(families[1].Len)
	for {
		next, most := -1, len(first)
		for i, set := range crossed {
			if n := set.Common(across); n > most && !slices.Contains(first, i) {
				next, most = i, n
			}
		}
		if next < 0 {
			break
		}
		across.And(crossed[next])
		first = append(first, next)
	}
	for side, chosen := range [2][]int{first, across.Members()[:len(first)]} {
		groups := families[side].Groups()
		for _, i := range chosen {
			lines[side] = append(lines[side], groups[i])
		}
	}
	return slices.Concat(lines[0], lines[1])
}
