package tree

import (
	"slices"

	"rookery/solver/internal/bitset"
	"rookery/solver/internal/count/internal/keys"
)

// The slots of so many states' children stay in the nearest cache between being warmed and being used.
const linkedAtOnce = 128

// A brancher links the nodes of one level to those of the next. This is where building spends its time.
type brancher struct {
	*diagram
	*step
	level         *level
	mayNo, mayYes bool
	before, key   bitset.Set
	children      [2]queue // for the next level, and for a fork's right child
}

// A queue holds the keys of some children, and where their numbers are to go.
type queue struct {
	keys  []uint64
	links []*int32
}

func (q *queue) add(key, kept bitset.Set, link *int32) {
	for i, mask := range kept {
		q.keys = append(q.keys, key[i]&mask)
	}
	q.links = append(q.links, link)
}

func (q *queue) flush(table *keys.Table, width int) {
	if table.IsLarge() {
		table.Warm(q.keys)
	}
	for i, link := range q.links {
		*link = int32(firstLive + table.Number(q.keys[i*width:(i+1)*width]))
	}
	q.keys, q.links = q.keys[:0], q.links[:0]
}

// begin returns the function that links a level's states from first to end.
func (b *brancher) begin(d *diagram, s *step, l *level) func(first, end int) {
	b.diagram, b.step, b.level = d, s, l
	b.before = slices.Grow(b.before[:0], s.words)[:s.words]
	b.key = slices.Grow(b.key[:0], s.words)[:s.words]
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
	mayLeaveOutNo := !b.mayNo || b.sizes != nil && b.HasNeeds()
	if b.isPlain() && b.mayYes && !mayLeaveOutNo && !b.next.IsLarge() {
		return b.branchPlainly
	}
	return b.branch
}

// load sets before to the key of a state, which may be shorter. A call to copy would cost more than these few words.
func (b *brancher) load(state int) {
	key := b.states.Key(state)
	for i := range b.before {
		b.before[i] = 0
		if i < len(key) {
			b.before[i] = key[i]
		}
	}
}

func (b *brancher) fork(first, end int) {
	for i := first; i < end; i++ {
		n, key := &b.level.nodes[firstLive+i], b.states.Key(i)
		b.children[0].add(key, b.kept, &n.no)
		b.children[1].add(key, b.keptRight, &n.yes)
	}
	b.children[0].flush(&b.next, len(b.kept))
	b.children[1].flush(&b.waiting[len(b.waiting)-1].states, len(b.keptRight))
}

func (b *brancher) branch(first, end int) {
	unasked := outcome{sets: b.unasked}
	for i := first; i < end; i++ {
		n := &b.level.nodes[firstLive+i]
		b.load(i)
		if b.settled != nil && b.before.Covers(b.settled) {
			b.follow(&unasked, false, &n.no)
			continue
		}
		room := b.sizes.room(b.vertex, firstLive+i)
		if b.mayNo && room >= 0 {
			b.follow(&b.step.no, false, &n.no)
		}
		isBanned := b.banned != noBit && b.before.Has(b.banned)
		switch {
		case isBanned || !b.mayYes || room < b.level.weight:
		case room == b.level.weight && !b.HasNeeds():
			clear(b.key) // no further piece fits, so what this one bans is of no account
			b.children[0].add(b.key, b.kept, &n.yes)
		default:
			b.follow(&b.step.yes, b.role == deciding, &n.yes)
		}
	}
	b.children[0].flush(&b.next, len(b.kept))
}

func (b *brancher) follow(answer *outcome, piece bool, link *int32) {
	for i, word := range b.before {
		b.key[i] = word | answer.sets[i]
	}
	if !b.hasRules || b.apply(b.key, answer, piece) {
		b.children[0].add(b.key, b.kept, link)
	}
}

// branchPlainly is branch for a plain step and a small table, written out for speed.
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
