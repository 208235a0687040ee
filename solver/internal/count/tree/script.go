package tree

import (
	"math/bits"
	"slices"

	"rookery/solver/internal/bitset"
	"rookery/solver/internal/graph"
	"rookery/solver/internal/plan/work"
)

// A script is the steps of a shape, each subtree after its parent and the left
// before the right. It compiles them as they are asked for, since most shapes
// are given up after a few. Vertices are numbered by position.
type script struct {
	*graph.Graph
	steps []*step

	scopes  []*scope // the branches begun and not ended, the present one last
	banBit  []int    // by vertex, or noBit
	through [][]*need
	lines   [][]*line // by vertex, those that may be cut
	visit   int       // a mark that is new for each use
}

// A scope is a branch and the bits in its keys.
type scope struct {
	*branch
	next      int // the vertex to decide
	used      bitset.Set
	bannable  []int   // the vertices that were given a bit
	open      []*need // and the needs
	questions []func(*draft) *step
	forkSeen  bool // its questions have been listed
}

// A need is one of the graph's, or the answer yes to a question.
type need struct {
	members []int // undecided, and rising
	exact   bool
	count   int
	bit     int // noBit until it is opened; for an exact need, the first of several
	closed  bool
	visit   int
}

// A line is some vertices that a fork may part.
type line struct {
	members   []int
	exclusive bool
	visit     int
}

// newScript is for a graph that has been renumbered in the shape's order.
func newScript(g *graph.Graph, s *shape) *script {
	p := &script{
		Graph:   g,
		scopes:  []*scope{{branch: s.root}},
		banBit:  slices.Repeat([]int{noBit}, g.Len()),
		through: make([][]*need, g.Len()),
		lines:   make([][]*line, g.Len()),
	}
	for _, group := range g.Needs {
		if len(group.Members) > 0 {
			p.add(&need{members: group.Members, exact: group.IsExact(), count: group.Least, bit: noBit})
		}
	}
	for _, f := range s.cut {
		for _, members := range g.Groups(f.Family) {
			l := &line{members: members, exclusive: f.exclusive}
			for _, v := range members {
				p.lines[v] = append(p.lines[v], l)
			}
		}
	}
	return p
}

func (p *script) add(n *need) {
	for i, v := range n.members {
		if i == 0 || v != n.members[i-1] {
			p.through[v] = append(p.through[v], n)
		}
	}
}

// step returns step i, or nil after the last.
func (p *script) step(c *work.Crew, i int) *step {
	for i >= len(p.steps) && len(p.scopes) > 0 {
		d := draft{script: p, scope: p.scopes[len(p.scopes)-1]}
		p.steps = append(p.steps, d.compile())
		c.Spend(d.effort + 400)
	}
	if i < len(p.steps) {
		return p.steps[i]
	}
	return nil
}

func (d *draft) compile() *step {
	switch {
	case d.next < d.fork:
		return d.decide()
	case d.left == nil:
		d.scopes = d.scopes[:len(d.scopes)-1]
		return &step{role: ending}
	}
	if question := d.nextQuestion(); question != nil {
		return question
	}
	return d.split()
}

// decide compiles the step for the scope's next vertex.
func (d *draft) decide() *step {
	v := d.next
	d.next++
	for u := range d.Conflicts()[v].Between(v+1, d.end) {
		d.ban(&d.yes, u)
	}
	s := &step{role: deciding, vertex: v, banned: d.banBit[v]}
	for _, n := range d.through[v] {
		if n.closed {
			continue
		}
		d.openNeed(n)
		times := 1
		for times < len(n.members) && n.members[times] == v {
			times++
		}
		n.members = n.members[times:]
		if n.exact {
			s.counters = append(s.counters, n.counter(times))
		} else {
			d.yes.bits = append(d.yes.bits, n.bit)
			d.no.risked = append(d.no.risked, n)
		}
		d.shrunk = append(d.shrunk, n)
	}
	if s.banned != noBit {
		d.released = append(d.released, s.banned)
	}
	return d.finish(s)
}

// width returns the bits of a need in a key. A counter has room to overflow by an orbit's four squares.
func (n *need) width() int {
	if n.exact {
		return bits.Len(uint(n.count + 4))
	}
	return 1
}

func (n *need) counter(adds int) counter {
	return counter{
		word:  uint(n.bit / 64),
		shift: uint(n.bit % 64),
		mask:  1<<n.width() - 1,
		adds:  uint64(adds),
		least: uint64(max(0, n.count-len(n.members))),
		most:  uint64(n.count),
	}
}

// split compiles a fork, which no line or need spans any more.
func (d *draft) split() *step {
	left, right := d.child(d.left), d.child(d.right)
	d.scopes = append(d.scopes[:len(d.scopes)-1], right, left)
	s := &step{role: forking, words: max(len(d.used), 1), kept: keyMask(left.used), keptRight: keyMask(right.used)}
	return s.seal()
}

func (d *draft) child(b *branch) *scope {
	child := &scope{branch: b, next: b.first, used: make(bitset.Set, len(d.used))}
	isInside := func(v int) bool { return b.first <= v && v < b.end }
	for _, v := range d.bannable {
		if isInside(v) {
			child.bannable = append(child.bannable, v)
			child.used.Add(d.banBit[v])
		}
	}
	for _, n := range d.open {
		if isInside(n.members[0]) {
			child.open = append(child.open, n)
			for i := range n.width() {
				child.used.Add(n.bit + i)
			}
		}
	}
	d.effort += 200 + 5*float64(len(d.bannable)+len(d.open))
	return child
}

// keyMask returns the bits in use, in as few words as hold them, and at least one.
func keyMask(used bitset.Set) bitset.Set {
	mask := bitset.New(max(used.Last()+1, 1))
	copy(mask, used)
	return mask
}
