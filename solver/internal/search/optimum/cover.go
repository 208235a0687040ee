package optimum

import (
	"slices"

	"rookery/solver/board"
	"rookery/solver/internal/bitset"
	"rookery/solver/internal/graph"
)

// A coverer bounds the pieces that fit on any subset of one graph's vertices.
type coverer interface {
	// cover returns the number of groups, and sets group[v] for each v among.
	cover(among bitset.Set, group []int) int
	// effort is the time of one cover.
	effort() float64
}

// A perfect coverer also has a piece for each group of its last cover.
type perfect interface {
	placement(among bitset.Set) []int
}

func newCoverer(g *graph.Graph) coverer {
	families := g.Families()
	twoLines, hasTwoLines := g.Lines()
	switch {
	case hasTwoLines:
		return crossings{newLines(twoLines)}
	case len(families) > 0 && len(families) <= 2 && g.Model.OnlyFamilies():
		return crossings{newLines(g.Crossings(families...))}
	}
	if dark := twoColours(g); dark != nil {
		return newPairs(g, dark)
	} else if len(families) >= 2 {
		return newLines(g.Crossings(families[:2]...))
	}
	return newBlocks(g)
}

// Bound returns a size that no placement on g exceeds. It is exact where a
// matching is, and g has no needs.
func Bound(g *graph.Graph) int {
	if g.IsWeighted() {
		return g.TotalWeight()
	}
	if twoLines, hasTwoLines := g.Lines(); hasTwoLines {
		return twoLines.MostEdges()
	}
	return newCoverer(g).cover(g.All(), make([]int, g.Len()))
}

// Cliques divides the vertices of g, which has no weights, into as many groups as Bound. Each holds at most one piece.
func Cliques(g *graph.Graph) [][]int {
	group := make([]int, g.Len())
	cliques := make([][]int, newCoverer(g).cover(g.All(), group))
	for v, i := range group {
		cliques[i] = append(cliques[i], v)
	}
	return cliques
}

// lines covers with the fewest lines.
type lines struct {
	*graph.Matching
	number []int
}

func newLines(b *graph.Bipartite) lines { return lines{graph.NewMatching(b), make([]int, b.Len())} }

func (l lines) effort() float64 { return 100 + 12*float64(len(l.Edges)) }

func (l lines) cover(among bitset.Set, group []int) int {
	l.Maximize(among)
	groups := 0
	for line := range l.number {
		if l.number[line] = -1; l.Covers(line) {
			l.number[line] = groups
			groups++
		}
	}
	for v := range among.All() {
		ends := l.Ends(v)
		if group[v] = l.number[ends[0]]; group[v] < 0 {
			group[v] = l.number[ends[1]]
		}
	}
	return groups
}

// alsoIn returns v's second group where two lines of the last cover cross on it, or -1.
func (l lines) alsoIn(v int) int {
	if ends := l.Ends(v); l.number[ends[0]] >= 0 {
		return l.number[ends[1]]
	}
	return -1
}

// narrower returns the line with the fewest squares among, if that is less
// than limit, of those directions that have only need lines left. Like the
// groups of a cover with no slack, each of them must hold a piece.
func (l lines) narrower(among bitset.Set, need, limit int) (squares []int) {
	sizes, best := l.number, -1
	clear(sizes)
	for v := range among.All() {
		sizes[l.Edges[v].Left]++
		sizes[l.Left+l.Edges[v].Right]++
	}
	for _, side := range [2][2]int{{0, l.Left}, {l.Left, l.Len()}} {
		left, shortest := 0, -1
		for line := side[0]; line < side[1]; line++ {
			if sizes[line] == 0 {
				continue
			}
			if left++; shortest < 0 || sizes[line] < sizes[shortest] {
				shortest = line
			}
		}
		if left == need && sizes[shortest] < limit {
			best, limit = shortest, sizes[shortest]
		}
	}
	for v := range among.All() {
		if ends := l.Ends(v); ends[0] == best || ends[1] == best {
			squares = append(squares, v)
		}
	}
	return squares
}

// crossings is lines for the pieces that attack along nothing else.
type crossings struct{ lines }

func (c crossings) placement(bitset.Set) []int {
	var chosen []int
	for line := range c.Left {
		if v := c.Mate(line); v >= 0 {
			chosen = append(chosen, v)
		}
	}
	slices.Sort(chosen)
	return chosen
}

// blocks covers with the 2x2 blocks of a grid if they hold one piece each, or
// where that takes fewer groups, greedily: each takes the first squares that attack all of it.
type blocks struct {
	*graph.Graph
	scratch []bitset.Set
	number  []int
	gridded bool // whether a block holds at most one piece
}

const blocksAcross = board.MaxSide/2 + 1

func newBlocks(g *graph.Graph) blocks {
	return blocks{g, bitset.Many(2, g.Len()), make([]int, blocksAcross*blocksAcross), g.Model.HasBlocks()}
}

func (b blocks) effort() float64 { return 500 + float64(b.Len()*(20+len(b.scratch[0]))) }

func (b blocks) cover(among bitset.Set, group []int) int {
	if !b.gridded {
		return b.greedy(among, group)
	}
	best, fewest := 0, b.Len()+1
	for shift := range 4 {
		if groups := b.grid(among, group, shift); groups < fewest {
			best, fewest = shift, groups
		}
	}
	if groups := b.greedy(among, group); groups <= fewest {
		return groups
	}
	return b.grid(among, group, best)
}

func (b blocks) grid(among bitset.Set, group []int, shift int) (groups int) {
	clear(b.number)
	for v := range among.All() {
		block := &b.number[(b.Squares[v].Row+shift/2)/2*blocksAcross+(b.Squares[v].Col+shift%2)/2]
		if *block == 0 {
			groups++
			*block = groups
		}
		group[v] = *block - 1
	}
	return groups
}

func (b blocks) greedy(among bitset.Set, group []int) (groups int) {
	uncovered, joining := b.scratch[0], b.scratch[1]
	for copy(uncovered, among); uncovered.First() >= 0; groups++ {
		copy(joining, uncovered)
		for v := joining.First(); v >= 0; v = joining.First() {
			group[v] = groups
			uncovered.Remove(v)
			joining.And(b.Conflicts()[v])
		}
	}
	return groups
}
