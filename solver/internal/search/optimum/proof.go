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
// reason: a group for each piece, such that the vertices of a group exclude each
// other and every vertex is in one.
func Cover(c *work.Crew, g *graph.Graph, placement []int) (proof [][]int) {
	coverer := newCoverer(g)
	if cliques := cliquesBy(coverer, g); len(cliques) == len(placement) {
		return withCrossings(coverer, cliques, g.Len())
	}
	briefly(c, func(c *work.Crew) {
		// Each group of such a cover has one of the pieces.
		isEmpty := func(group []int) bool { return common(group, placement) == 0 }
		groups := slices.DeleteFunc(g.Locate(exclusionsOf(c, g.Model)), isEmpty)
		for _, v := range placement {
			groups = append(groups, []int{v})
		}
		proof = pick(groups, solveDual(c, groups, g.Len(), work.Fewest, len(placement)))
	})
	return proof
}

// withCrossings makes the lines of a cover whole, by putting a vertex where two cross in both.
func withCrossings(c coverer, groups [][]int, vertices int) [][]int {
	byLines, isLines := c.(interface{ secondGroup(v int) int })
	if !isLines {
		return groups
	}
	for v := range vertices {
		if group := byLines.secondGroup(v); group != noGroup {
			groups[group] = append(groups[group], v)
			slices.Sort(groups[group])
		}
	}
	return groups
}

// Witnesses returns why a placement on g is a smallest one, if it finds a simple
// reason: for each piece a square to guard, or a clue, such that no pin serves
// any of them and no vertex serves two.
func Witnesses(c *work.Crew, g *graph.Graph, placement []int) (proof []board.Square) {
	var needs [][]int
	var squares []board.Square
	for _, need := range g.Needs {
		// Each need of such a proof has just one of the pieces. A clue that a pin serves asks for less than its number.
		number, _ := g.Model.Board.Clue(need.At)
		servedByPin := need.Kind == model.Clue && need.Least < number
		if common(need.Members, placement) == 1 && !servedByPin {
			needs = append(needs, need.Members)
			squares = append(squares, need.At)
		}
	}
	briefly(c, func(c *work.Crew) { proof = pick(squares, solveDual(c, needs, g.Len(), work.Most, len(placement))) })
	return proof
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

// pick returns the items at the indices, or nil for nil.
func pick[T any](items []T, indices []int) []T {
	if indices == nil {
		return nil
	}
	picked := make([]T, len(indices))
	for i, index := range indices {
		picked[i] = items[index]
	}
	return picked
}

// A proof is an extra, so its search gets this long and a tenth of the time so far.
const proofTime = 10 * work.Millisecond

// briefly keeps a proof within what is left of the budget, so that it cannot cost the answer.
func briefly(c *work.Crew, prove func(*work.Crew)) {
	c.Try(min(proofTime+c.Spent()/10, max(c.Budget.Time-c.Spent(), proofTime)), prove)
}

// solveDual looks for so many sets that cover the vertices, for Fewest, or that
// share none of them, for Most. It is the same search with sets and vertices exchanged.
func solveDual(c *work.Crew, sets [][]int, vertices int, extreme work.Extreme, size int) (chosen []int) {
	each := model.Group{Most: 1}
	if extreme == work.Fewest {
		each = model.Group{Least: 1, Most: model.Unlimited}
	}
	p := zeroone.Program{Len: len(sets), Extreme: extreme, Groups: slices.Repeat([]model.Group{each}, vertices)}
	for i, set := range sets {
		for _, v := range set {
			p.Groups[v].Members = append(p.Groups[v].Members, i)
		}
		c.Spend(20 * float64(len(set)))
	}
	s := zeroone.New(c, p)
	s.Limit(size)
	chosen = run(c, s, ignore, func() bool { return s.Bound() == size })
	if len(chosen) != size {
		return nil
	}
	return chosen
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
	crossed := bitset.Many(families[0].Len, families[1].Len)
	for v := range m.Squares {
		crossed[families[0].Of[v]].Add(families[1].Of[v])
	}
	// Keep adding the line that leaves the most that cross all of them.
	chosen, across := []int{}, bitset.Full(families[1].Len)
	for {
		next, most := -1, len(chosen)
		for line, others := range crossed {
			if n := others.Common(across); n > most && !slices.Contains(chosen, line) {
				next, most = line, n
			}
		}
		if next < 0 {
			break
		}
		across.And(crossed[next])
		chosen = append(chosen, next)
	}
	return slices.Concat(pick(families[0].Groups(), chosen), pick(families[1].Groups(), across.Members()[:len(chosen)]))
}
