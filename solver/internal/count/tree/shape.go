package tree

import (
	"math"
	"math/rand/v2"
	"slices"

	"rookery/solver/internal/bitset"
	"rookery/solver/internal/count/internal/minfill"
	"rookery/solver/internal/graph"
	"rookery/solver/internal/plan/work"
	"rookery/solver/model"
)

// A shape is an order of the vertices in which each subtree is a run of
// positions. Two vertices in different subtrees conflict only by sharing one of
// the cut lines, and are never in the same exact need.
type shape struct {
	order []int
	root  *branch
	cut   []family

	// These are set for a tree, by position. A sweep works out its own widths.
	widths []float64 // see separatorBits
	levels []int     // the levels that have about so many states
	bags   [][]int   // the earlier positions on which those states depend

	// And these by node of the linkage.
	eliminated []int // in order
	under      []int // the nodes in each one's subtree
}

// A branch decides the positions from first to fork in turn. The rest, up to end, belong to its two children.
type branch struct {
	first, fork, end int
	left, right      *branch
}

// A family is a model's family of lines that a fork may cut.
type family struct {
	model.Family
	exclusive bool // a line holds at most one piece; otherwise it is only a common part of needs
}

func (s *shape) isSweep() bool { return s.widths == nil }

// cuttable returns the families of g's conflicts, or else those along which its pieces guard.
func cuttable(g *graph.Graph) (families []family) {
	for _, f := range g.Families() {
		families = append(families, family{f, true})
	}
	if !g.Model.Board.Goal().IsSafe() {
		for _, f := range g.Model.Lines() {
			families = append(families, family{f, false})
		}
	}
	return families
}

// A linkage is the graph that a tree must follow. Its nodes are g's vertices
// and then hubs, each of which stands for a line or a need that may be cut.
type linkage struct {
	*graph.Graph
	cut   []family
	links []bitset.Set
}

// A line of two squares is as narrow whole as it is cut.
const shortestCut = 3

func newLinkage(c *work.Crew, g *graph.Graph, cut []family) *linkage {
	var lines [][]int
	for _, f := range cut {
		long := slices.DeleteFunc(g.Groups(f.Family), func(line []int) bool { return len(line) < shortestCut })
		lines = append(lines, long...)
	}
	centres := centresOfNeeds(g)
	hubs := slices.Clone(lines)
	for i, need := range g.Needs {
		if centres[i] == noCentre && !need.IsExact() && need.Kind != model.Line {
			hubs = append(hubs, need.Members)
		}
	}
	nodes := g.Len() + len(hubs)
	l := &linkage{Graph: g, cut: cut, links: bitset.Many(nodes, nodes)}
	c.Spend(float64(nodes*(100+len(l.links[0])) + 4*g.NeedsSize()))

	for v, conflicts := range g.Conflicts() {
		copy(l.links[v], conflicts)
	}
	for i, need := range g.Needs {
		if centres[i] != noCentre {
			l.star(centres[i], need.Members)
		}
	}
	for _, line := range lines {
		l.unlink(line)
	}
	for i, members := range hubs {
		l.star(g.Len()+i, members)
	}
	for _, need := range g.Needs {
		for i := 0; need.IsExact() && i < len(need.Members); i++ {
			l.star(need.Members[i], need.Members[:i])
		}
	}
	return l
}

const noCentre = -1

// centresOfNeeds returns for each need the vertex on the square that it guards, if there is one.
func centresOfNeeds(g *graph.Graph) []int {
	centres := make([]int, len(g.Needs))
	for i, need := range g.Needs {
		centres[i] = noCentre
		at := slices.IndexFunc(need.Members, func(v int) bool { return g.Squares[v] == need.At })
		if need.Kind == model.Watch && at >= 0 {
			centres[i] = need.Members[at]
		}
	}
	return centres
}

func (l *linkage) star(centre int, members []int) {
	for _, v := range members {
		if v != centre {
			l.links[centre].Add(v)
			l.links[v].Add(centre)
		}
	}
}

func (l *linkage) unlink(line []int) {
	for _, u := range line {
		for _, v := range line {
			l.links[u].Remove(v)
		}
	}
}

// Even where most of its vertices exclude each other, no wider separator has states that fit any budget.
const widestBag = 56

// shape returns the tree of a minimum-fill order, or nil if that is far too wide.
func (l *linkage) shape(c *work.Crew) *shape { return l.shapeBy(c, minfill.Options{}) }

// vary returns a tree that keeps the smaller subtrees of another, and finds the rest anew with some noise.
func (l *linkage) vary(c *work.Crew, s *shape, random *rand.Rand) *shape {
	const largestKept = 48
	kept := int(math.Pow(largestKept, 1.2*random.Float64()-0.2)) // now and then nothing
	start := slices.DeleteFunc(slices.Clone(s.eliminated), func(node int) bool { return s.under[node] > kept })
	return l.shapeBy(c, minfill.Options{Random: random, Start: start})
}

func (l *linkage) shapeBy(c *work.Crew, options minfill.Options) *shape {
	options.Widest, options.GiveUp = widestBag, true
	elimination := minfill.Find(c, l.links, options)
	if elimination == nil {
		return nil
	}
	f := newForest(l, elimination)
	s := &shape{cut: l.cut, eliminated: elimination.Vertices, under: f.under}
	s.root = f.layOut(s, f.roots)
	f.measure(c, s)
	return s
}

// A forest is the elimination tree: a node's parent is the first of its bag to be eliminated.
type forest struct {
	*linkage
	bags     [][]int32
	roots    []int
	children [][]int
	size     []int // the vertices under each node, itself included
	under    []int // the same with the hubs
}

func newForest(l *linkage, elimination *minfill.Order) *forest {
	nodes := len(l.links)
	f := &forest{linkage: l, bags: elimination.Bags, children: make([][]int, nodes), size: make([]int, nodes), under: make([]int, nodes)}
	rank := positions(elimination.Vertices)
	for _, node := range elimination.Vertices {
		f.under[node]++
		if node < l.Len() {
			f.size[node]++
		}
		siblings := &f.roots
		if bag := f.bags[node]; len(bag) > 0 {
			parent := slices.MinFunc(bag, func(a, b int32) int { return rank[a] - rank[b] })
			f.size[parent] += f.size[node]
			f.under[parent] += f.under[node]
			siblings = &f.children[parent]
		}
		if f.size[node] > 0 { // a hub with no vertex under it has no place
			*siblings = append(*siblings, node)
		}
	}
	return f
}

// layOut appends the vertices under some nodes to the order. Hubs take no
// position. Of several nodes the largest forks off first, so that the states
// that it depends on are not carried past the others.
func (f *forest) layOut(s *shape, nodes []int) *branch {
	b := &branch{first: len(s.order)}
	for len(nodes) == 1 {
		if nodes[0] < f.Len() {
			s.order = append(s.order, nodes[0])
		}
		nodes = f.children[nodes[0]]
	}
	b.fork = len(s.order)
	if len(nodes) > 0 {
		slices.SortStableFunc(nodes, func(u, v int) int { return f.size[v] - f.size[u] })
		b.left = f.layOut(s, nodes[:1])
		b.right = f.layOut(s, nodes[1:])
	}
	b.end = len(s.order)
	return b
}

// measure sets the shape's widths, levels and bags. A hub's levels are counted at the first position under it.
func (f *forest) measure(c *work.Crew, s *shape) {
	n, position := len(s.order), positions(s.order)
	s.widths, s.levels, s.bags = make([]float64, n), make([]int, n), make([][]int, n)
	gauge := newGauge(c, f.Graph, f.Len())
	var visit func(node int) (first int)
	visit = func(node int) (first int) {
		first = n
		if node < n {
			first = position[node]
		}
		for _, child := range f.children[node] {
			first = min(first, visit(child))
		}
		var separator, bag []int
		for _, v := range f.bags[node] {
			if int(v) < n {
				separator = append(separator, int(v))
				bag = append(bag, position[v])
			}
		}
		hubs := len(f.bags[node]) - len(separator)
		width := min(gauge.separatorBits(separator, hubs), gauge.insideBits(f.size[node]))
		levels := max(1, 2*len(f.children[node])-1)
		if width > s.widths[first] || s.levels[first] == 0 {
			s.widths[first], s.bags[first] = width, bag
		}
		s.levels[first] += levels
		return first
	}
	for _, root := range f.roots {
		visit(root)
	}
}

func positions(order []int) []int {
	position := make([]int, len(order))
	for i, v := range order {
		position[v] = i
	}
	return position
}
