package eliminate

import (
	"math/bits"
	"slices"

	"rookery/solver/internal/bitset"
	"rookery/solver/internal/graph"
)

// A table has an entry for each subset of its lines: the placements on some
// squares that use exactly those lines.
//
// Each line is loose in one square, and so in every table that includes that
// square. There a set bit means "may be used" instead of "is used". When a
// line's last two tables meet, one is loose, so the line is summed out by
// reading just the entry where its bit is set.
type table struct {
	lines bitset.Set // a line's bit in an index is its rank here
	loose uint
	id    int
}

// bit returns line's bit in t's indices, or 0.
func (t table) bit(line int) uint {
	if !t.lines.Has(line) {
		return 0
	}
	return 1 << (t.lines[:line>>6].Len() + bits.OnesCount64(t.lines[line>>6]&(1<<(line&63)-1)))
}

func (t table) mask() uint { return 1<<t.lines.Len() - 1 }

// A step makes table out from a and b, or from a and one more square.
type step struct {
	out, a, b  int
	merge      merge
	patches    []patch // nil for a merge
	keepsLines bool
	time       float64
}

// The table of no squares.
const empty = 0

// A program evaluates a tree in one block of memory.
type program struct {
	steps   []step
	upward  int   // the steps that make the table of all squares
	widths  []int // of each table
	offsets []int
	size    int
	results []int // tables whose first entry is wanted
}

type compiler struct {
	*program
	tree   *tree
	graph  *graph.Bipartite
	loose  []int   // each line's loose square, plus one
	tables []table // of each node that has one
}

// compile returns the program for the polynomial. With perSquare, the results
// are instead those of the board without each square's two lines.
func compile(t *tree, g *graph.Bipartite, perSquare bool) *program {
	n := len(t.nodes)
	c := compiler{
		program: &program{steps: make([]step, 0, n), widths: make([]int, 1, n+1)},
		tree:    t,
		graph:   g,
		loose:   make([]int, g.Len()),
		tables:  make([]table, n),
	}
	whole := c.inside(t.root())
	c.upward = len(c.steps)
	if perSquare {
		c.results = make([]int, t.leaves)
		c.outside(t.root(), c.nothing())
	} else {
		c.results = []int{whole.id}
	}
	c.allocate()
	return c.program
}

func (c *compiler) nothing() table { return table{lines: c.tree.linesOf(c.tree.root()), id: empty} }

// inside returns the table of the squares under a node.
func (c *compiler) inside(i int32) table {
	if c.tables[i].lines != nil {
		return c.tables[i]
	}
	if c.tree.isLeaf(i) {
		c.tables[i] = c.addSquare(c.nothing(), int(i), c.tree.linesOf(i))
		return c.tables[i]
	}
	a, b := c.tree.nodes[i].children[0], c.tree.nodes[i].children[1]
	// The dearer child goes first, while no other table takes up memory.
	secondIsDearer := !c.tree.isLeaf(b) && c.tree.nodes[b].time > c.tree.nodes[a].time
	if c.tree.isLeaf(a) || secondIsDearer {
		a, b = b, a
	}
	c.tables[i] = c.join(c.inside(a), b, c.tree.linesOf(i))
	return c.tables[i]
}

// outside is given the table of all squares that are not under node i, and
// passes such tables down to the squares.
func (c *compiler) outside(i int32, rest table) {
	if c.tree.isLeaf(i) {
		c.results[i] = rest.id
		return
	}
	children := c.tree.nodes[i].children
	for side, child := range children {
		c.outside(child, c.join(rest, children[1-side], c.tree.linesOf(child)))
	}
}

// join adds the squares under node i to a, and keeps the given lines.
func (c *compiler) join(a table, i int32, lines bitset.Set) table {
	if !c.tree.isLeaf(i) {
		return c.merge(a, c.inside(i), lines)
	}
	for _, line := range c.graph.Ends(int(i)) {
		if a.lines.Has(line) && c.loose[line] == int(i)+1 {
			return c.merge(a, c.inside(i), lines)
		}
	}
	return c.addSquare(a, int(i), lines)
}

func (c *compiler) newTable(lines bitset.Set) table {
	c.widths = append(c.widths, lines.Len())
	return table{lines: lines, id: len(c.widths) - 1}
}

func (c *compiler) merge(a, b table, lines bitset.Set) table {
	out := c.newTable(lines)
	m := merge{a: side{closed: a.mask()}, b: side{closed: b.mask()}}
	for line := range lines.All() {
		inA, inB, inOut := a.bit(line), b.bit(line), out.bit(line)
		m.a.closed, m.b.closed = m.a.closed&^inA, m.b.closed&^inB
		switch {
		case inB == 0:
			m.a.own = stride{m.a.own.in | inA, m.a.own.out | inOut}
		case inA == 0:
			m.b.own = stride{m.b.own.in | inB, m.b.own.out | inOut}
		default:
			m.a.shared, m.b.shared, m.sharedOut = m.a.shared|inA, m.b.shared|inB, m.sharedOut|inOut
		}
		if a.loose&inA|b.loose&inB != 0 {
			out.loose |= inOut
		}
	}
	if bits.OnesCount(m.a.own.in) > bits.OnesCount(m.b.own.in) {
		a, b = b, a // the longer loop goes inside
		m.a, m.b = m.b, m.a
	}
	width := func(t table) int32 { return int32(c.widths[t.id]) }
	union := width(out) + int32(bits.OnesCount(m.a.closed))
	time := mergeTime(width(a), width(b), union, width(out))
	m.stretch = time / arithmeticTime(width(a), width(b), union, width(out))
	c.steps = append(c.steps, step{out: out.id, a: a.id, b: b.id, merge: m, time: time})
	return out
}

// addSquare makes one patch for each state of the square's lines in the result.
func (c *compiler) addSquare(a table, square int, lines bitset.Set) table {
	out, ends := c.newTable(lines), c.graph.Ends(square)
	inA, inOut := [2]uint{a.bit(ends[0]), a.bit(ends[1])}, [2]uint{out.bit(ends[0]), out.bit(ends[1])}
	for line := range a.lines.All() {
		if a.loose&a.bit(line) != 0 {
			out.loose |= out.bit(line)
		}
	}
	var mustUse uint // the bits that only a piece on this square can set
	for i, line := range ends {
		if c.loose[line] == 0 {
			c.loose[line] = square + 1
		}
		if c.loose[line] == square+1 {
			out.loose |= inOut[i]
		} else if inA[i] == 0 {
			mustUse |= inOut[i]
		}
	}
	own, patches := inOut[0]|inOut[1], make([]patch, 0, 4)
	others := stride{a.mask() &^ (inA[0] | inA[1]), out.mask() &^ own}
	for state := own; ; state = (state - 1) & own {
		p := patch{stride: others, to: state, skips: state&mustUse == 0, takes: state == own}
		for i := range ends {
			if inOut[i] == 0 || state&inOut[i] != 0 {
				p.from |= inA[i]
			}
		}
		patches = append(patches, p)
		if state == 0 {
			break
		}
	}
	s := step{out: out.id, a: a.id, b: empty, patches: patches}
	s.keepsLines = a.id != empty && slices.Equal(a.lines, lines)
	s.time = stepTime + patchTime(int32(c.widths[out.id]), int32(bits.OnesCount(own)), false)
	c.steps = append(c.steps, s)
	return out
}

// allocate gives each table a place, reusing those of tables that are done with.
func (p *program) allocate() {
	lastUse := make([]int, len(p.widths))
	for i, s := range p.steps {
		lastUse[s.a], lastUse[s.b] = i, i
	}
	for _, id := range p.results {
		lastUse[id] = len(p.steps)
	}
	lastUse[empty] = len(p.steps)
	var free [bits.UintSize][]int
	p.offsets, p.size = make([]int, len(p.widths)), 1
	for i, s := range p.steps {
		if s.keepsLines && lastUse[s.a] == i {
			// Only the entries that use both lines change.
			p.offsets[s.out] = p.offsets[s.a]
			p.steps[i].patches = s.patches[:1]
			p.steps[i].time = stepTime + patchTime(int32(p.widths[s.out]), int32(len(s.patches)/2), true)
			continue
		}
		width := p.widths[s.out]
		if n := len(free[width]) - 1; n >= 0 {
			p.offsets[s.out] = free[width][n]
			free[width] = free[width][:n]
		} else {
			p.offsets[s.out] = p.size
			p.size += 1 << width
		}
		for _, id := range [2]int{s.a, s.b} {
			if lastUse[id] == i {
				free[p.widths[id]] = append(free[p.widths[id]], p.offsets[id])
			}
		}
	}
}
