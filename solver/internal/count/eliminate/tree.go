package eliminate

import (
	"slices"

	"rookery/solver/internal/bitset"
	"rookery/solver/internal/count/internal/minfill"
	"rookery/solver/internal/graph"
	"rookery/solver/internal/plan/work"
)

// A tree is an order of merging. Its first nodes are the squares, and its last is the root.
type tree struct {
	leaves int
	nodes  []node
	words  int
	lines  []uint64 // for each node, the lines that have squares both inside and outside it
}

type node struct {
	children [2]int32
	width    int32 // the number of its lines
	time     float64
}

func (t *tree) linesOf(i int32) bitset.Set { return t.lines[int(i)*t.words:][:t.words] }

func (t *tree) isLeaf(i int32) bool { return int(i) < t.leaves }

func (t *tree) root() int32 { return int32(len(t.nodes) - 1) }

func (t *tree) clone() *tree {
	return &tree{t.leaves, slices.Clone(t.nodes), t.words, slices.Clone(t.lines)}
}

// time returns the time to evaluate the tree at eight points.
func (t *tree) time() float64 {
	total := float64(stepTime * t.leaves)
	for i := t.leaves; i < len(t.nodes); i++ {
		total += t.nodes[i].time
	}
	return total
}

func (t *tree) width() int {
	widest := int32(0)
	for _, n := range t.nodes {
		widest = max(widest, n.width)
	}
	return int(widest)
}

// A builder makes a tree by eliminating lines: it merges all tables that hold one.
type builder struct {
	*tree
	holders [][]int32 // each line's unmerged tables
}

// greedy eliminates the lines in min-fill order.
func greedy(c *work.Crew, g *graph.Bipartite) *tree {
	n, words := len(g.Edges), (g.Len()+63)/64
	t := &tree{leaves: n, nodes: make([]node, n, 2*n), words: words, lines: make([]uint64, 2*n*words)}
	b := builder{t, make([][]int32, g.Len())}
	degrees, room := g.Degrees(), make([]int32, 2*n)
	for line, degree := range degrees {
		b.holders[line] = room[:0:degree]
		room = room[degree:]
	}
	var finished []int32
	for i := range int32(n) {
		for _, line := range g.Ends(int(i)) {
			if degrees[line] > 1 {
				b.linesOf(i).Add(line)
				b.nodes[i].width++
				b.holders[line] = append(b.holders[line], i)
			}
		}
		if b.nodes[i].width == 0 {
			finished = append(finished, i)
		}
	}
	for _, line := range minFill(c, g) {
		for len(b.holders[line]) > 0 {
			merged := b.merge(b.narrowest(b.holders[line]))
			if b.nodes[merged].width == 0 {
				finished = append(finished, merged)
			}
		}
	}
	for _, part := range finished[:len(finished)-1] {
		b.merge(part, b.root())
	}
	return b.tree
}

// narrowest returns the two tables with the fewest lines.
func (b *builder) narrowest(tables []int32) (x, y int32) {
	x, y = tables[0], tables[1]
	for _, next := range tables[2:] {
		if b.nodes[x].width > b.nodes[y].width {
			x, y = y, x
		}
		if b.nodes[next].width < b.nodes[y].width {
			y = next
		}
	}
	return x, y
}

func (b *builder) merge(x, y int32) int32 {
	merged, union, width := int32(len(b.nodes)), int32(0), int32(0)
	lines := b.linesOf(merged)
	copy(lines, b.linesOf(x))
	lines.Or(b.linesOf(y))
	for line := range lines.All() {
		union++
		b.holders[line] = slices.DeleteFunc(b.holders[line], func(i int32) bool { return i == x || i == y })
		if len(b.holders[line]) == 0 {
			lines.Remove(line)
		} else {
			b.holders[line] = append(b.holders[line], merged)
			width++
		}
	}
	time := nodeTime(b.nodes[x].width, b.nodes[y].width, union, width, b.isLeaf(x) || b.isLeaf(y))
	b.nodes = append(b.nodes, node{[2]int32{x, y}, width, time})
	return merged
}

// No table this wide fits in memory, so such lines are ranked by degree alone, which is quicker.
const hopelessWidth = 32

func minFill(c *work.Crew, g *graph.Bipartite) []int {
	return minfill.Find(c, g.Neighbours(), minfill.Options{Widest: hopelessWidth}).Vertices
}
