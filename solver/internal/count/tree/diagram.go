package tree

import (
	"rookery/solver/internal/count/internal/keys"
	"rookery/solver/internal/plan/work"
)

// A node is one state of a level. Its placements are those of its two nodes in
// the next level, for the answers no and yes. At a fork they are the product of
// its nodes in the first levels of the left child and of the right.
type node struct{ no, yes int32 }

const (
	dead      = 0 // node 0 of each level has no placement
	firstLive = 1 // and the first level has just this one more
	nodeBytes = 8
)

// A level holds the states before one step of the script.
type level struct {
	role   role
	vertex int
	weight int // the pieces that yes adds
	nodes  []node
	sizes  []window // by node, in a sweep that tells sizes apart
	right  int      // of a fork, the first level of its right child
}

// A diagram is built from the root down, and can be left and taken up again.
type diagram struct {
	work.Task
	script *script
	forced []answer // by vertex, in a case; see cases.go
	levels []level
	empty  bool // some level has no state, so there is no placement

	nodes, widest int
	spent         float64
	complete      bool

	states, next keys.Table // the keys of the coming level's nodes, from firstLive on
	waiting      []sibling
	brancher     brancher
	sizes        *sizeLimit // nil unless sizes are told apart
	cells        cellCount
}

// A sibling is the first level of a right child, while the left is being built.
type sibling struct {
	fork   int
	states keys.Table
}

// newDiagram is for a task whose graph is the script's.
func newDiagram(t work.Task, p *script, bySize bool) *diagram {
	d := &diagram{Task: t, script: p}
	if t.Unmeetable() {
		d.complete, d.empty = true, true
		return d
	}
	d.states.Reset(1, 1)
	d.states.Number([]uint64{0})
	if bySize {
		d.sizes = newSizeLimit(t)
	}
	return d
}

func (d *diagram) bytes() float64 {
	perNode := nodeBytes
	if d.sizes != nil {
		perNode += windowBytes
	}
	total := float64(perNode*d.nodes) + d.states.Bytes() + d.next.Bytes()
	for i := range d.waiting {
		total += d.waiting[i].states.Bytes()
	}
	return total
}

// grow adds levels for as long as goOn says.
func (d *diagram) grow(c *work.Crew, goOn func() bool) {
	for !d.complete && (len(d.levels) == 0 || goOn()) {
		before := c.Spent()
		s := d.script.step(c, len(d.levels))
		if s != nil && d.states.Len() > 0 {
			d.addLevel(c, s)
		} else {
			d.finish(c, s != nil)
		}
		d.spent += c.Spent() - before
	}
}

func (d *diagram) finish(c *work.Crew, empty bool) {
	d.complete, d.empty = true, empty
	d.states, d.next, d.waiting = keys.Table{}, keys.Table{}, nil
	if d.sizes != nil && !empty {
		d.narrowWindows(c)
	}
}

func (d *diagram) addLevel(c *work.Crew, s *step) {
	d.levels = append(d.levels, level{role: s.role, vertex: s.vertex, nodes: make([]node, firstLive+d.states.Len())})
	l := &d.levels[len(d.levels)-1]
	d.nodes += len(l.nodes)
	d.widest = max(d.widest, len(l.nodes))
	if s.role == ending {
		d.endBranch(l)
		return
	}
	d.next.Reset(len(s.kept), d.states.Len())
	link := d.brancher.begin(d, s, l)
	time := s.time * cacheFactor(float64(len(l.nodes)))
	tab := c.Tab()
	for first := 0; first < d.states.Len(); first += linkedAtOnce {
		end := min(first+linkedAtOnce, d.states.Len())
		link(first, end)
		tab.Charge(float64(end-first) * time)
	}
	tab.Pay()
	d.states, d.next = d.next, d.states
	if d.sizes != nil {
		l.sizes = d.sizes.advance(l, d.states.Len())
	}
}

// endBranch goes on with the latest right child, if one is waiting.
func (d *diagram) endBranch(l *level) {
	if d.sizes != nil {
		l.sizes = d.sizes.reached
	}
	if last := len(d.waiting) - 1; last >= 0 {
		d.levels[d.waiting[last].fork].right = len(d.levels)
		d.states = d.waiting[last].states
		d.waiting = d.waiting[:last]
	}
}

// cacheFactor is how much slower each state is in a level of so many, as its table outgrows the caches.
func cacheFactor(states float64) float64 {
	return 1 + min(states/(1<<17), 1.2) + min(states/(1<<22), 0.6)
}
