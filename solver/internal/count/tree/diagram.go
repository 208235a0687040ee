package tree

import (
	"rookery/solver/internal/bitset"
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
	b := brancher{diagram: d, step: s, level: l, key: make(bitset.Set, s.words), before: make(bitset.Set, s.words)}
	link := b.prepare()
	time := s.time * cacheFactor(float64(len(l.nodes)))
	const batch = 1 << 12
	for first := 0; first < d.states.Len(); first += batch {
		end := min(first+batch, d.states.Len())
		link(first, end)
		c.Spend(float64(end-first) * time)
	}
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

// A brancher links the nodes of one level to those of the next.
type brancher struct {
	*diagram
	*step
	level       *level
	before, key bitset.Set
	mayNo       bool
	mayYes      bool
}

// prepare returns the function that links the states from first to end.
func (b *brancher) prepare() func(first, end int) {
	if b.role == forking {
		right := sibling{fork: len(b.levels) - 1}
		right.states.Reset(len(b.keptRight), 1)
		b.waiting = append(b.waiting, right)
		return b.fork
	}
	b.mayNo, b.mayYes = true, true
	if b.role == deciding {
		b.level.weight = b.Weight(b.vertex)
		if b.forced != nil {
			b.mayNo, b.mayYes = b.forced[b.vertex] != yes, b.forced[b.vertex] != no
		}
	}
	if b.isPlain() && b.forced == nil && (b.sizes == nil || !b.HasNeeds()) {
		return b.branchPlainly
	}
	return b.branch
}

// load sets before to the key of a state.
func (b *brancher) load(state int) {
	clear(b.before[copy(b.before, b.states.Key(state)):])
}

func number(table *keys.Table, key, kept bitset.Set) int32 {
	key = key[:len(kept)]
	key.And(kept)
	return int32(firstLive + table.Number(key))
}

func (b *brancher) fork(first, end int) {
	right := &b.waiting[len(b.waiting)-1].states
	for i := first; i < end; i++ {
		n := &b.level.nodes[firstLive+i]
		b.load(i)
		copy(b.key, b.before)
		n.no = number(&b.next, b.key, b.kept)
		n.yes = number(right, b.before, b.keptRight)
	}
}

func (b *brancher) branch(first, end int) {
	for i := first; i < end; i++ {
		n := &b.level.nodes[firstLive+i]
		b.load(i)
		if b.settled != nil && b.before.Covers(b.settled) {
			n.no = b.follow(&outcome{sets: b.unasked}, false)
			continue
		}
		room := b.sizes.room(b.vertex, firstLive+i)
		if b.mayNo && room >= 0 {
			n.no = b.follow(&b.step.no, false)
		}
		isBanned := b.banned != noBit && b.before.Has(b.banned)
		switch {
		case isBanned || !b.mayYes || room < b.level.weight:
		case room == b.level.weight && !b.HasNeeds():
			clear(b.key) // no further piece fits, so what this one bans is of no account
			n.yes = number(&b.next, b.key, b.kept)
		default:
			n.yes = b.follow(&b.step.yes, b.role == deciding)
		}
	}
}

func (b *brancher) follow(answer *outcome, piece bool) int32 {
	copy(b.key, b.before)
	if !b.apply(b.key, answer, piece) {
		return dead
	}
	return number(&b.next, b.key, b.kept)
}

// branchPlainly is branch for a plain step, written out for speed.
func (b *brancher) branchPlainly(first, end int) {
	var banned uint64
	if b.banned != noBit {
		banned = 1 << b.banned
	}
	sets, kept, weight := b.step.yes.sets[0], b.kept[0], b.level.weight
	for i, key := range b.states.Words()[first:end] {
		n := &b.level.nodes[firstLive+first+i]
		n.no = int32(firstLive + b.next.NumberWord(key&kept))
		switch room := b.sizes.room(b.vertex, firstLive+first+i); {
		case key&banned != 0 || room < weight:
		case room == weight:
			n.yes = int32(firstLive + b.next.NumberWord(0))
		default:
			n.yes = int32(firstLive + b.next.NumberWord((key|sets)&kept))
		}
	}
}
