package sweep

import "rookery/solver/internal/plan/work"

// addLevel decides the next square.
func (d *diagram) addLevel(c *work.Crew) {
	v := len(d.levels) - 1
	level, attacks := d.levels[v], d.Conflicts()[v]
	d.reach = max(d.reach, attacks.Last(), v+1)
	start := (v + 1) >> 6
	words := d.reach>>6 - start + 1
	l := layering{diagram: d, v: v, weight: int16(d.Weight(v)), key: make([]uint64, words),
		attacks: attacks[min(start, len(attacks)):min(start+words, len(attacks))], below: append(d.scratch[:0], level[full])}
	branch := l.branch
	if d.ledger != nil {
		l.step = d.ledger.advance(v, attacks, start, words)
		l.key, d.needTime, branch = make([]uint64, words+d.ledger.words()), l.step.stateTime(), l.branchOnNeeds
		d.spent += l.step.time
		c.Spend(l.step.time)
	}
	d.next.Reset(len(l.key), len(level))
	for i := range level {
		level[i].skip, level[i].take = full, nowhere
	}
	for i := 0; i < d.states.Len(); i += batch {
		end := min(i+batch, d.states.Len())
		branch(level[root:], i, end)
		c.Spend(float64(end-i) * d.nodeTime())
	}
	d.spent += float64(len(level)) * d.nodeTime()
	d.levels = append(d.levels, append(make([]node, 0, len(l.below)), l.below...))
	d.nodes += len(l.below)
	d.states, d.next, d.scratch, d.needWords = d.next, d.states, l.below, len(l.key)-words
}

// A layering makes the level after square v. A key holds the words of the banned
// set from the one with the next square to the one with the furthest square
// attacked so far, and then the ledger's words.
type layering struct {
	*diagram
	v       int
	weight  int16
	attacks []uint64 // of v, in the words of a key
	step    *step
	key     []uint64
	below   []node
}

// link returns a node of the new level, and notes the sizes that arrive there.
func (l *layering) link(to int, from *node, pieces int16) int32 {
	if to == len(l.below) {
		l.below = append(l.below, unreached)
	}
	n := &l.below[to]
	n.low, n.high = min(n.low, from.low+pieces), max(n.high, from.high+pieces)
	return int32(to)
}

// carry copies the banned squares that come after v.
func (l *layering) carry(to, from []uint64) {
	dropped := (l.v+1)>>6 - l.v>>6
	for j := range to {
		if to[j] = 0; j+dropped < len(from) {
			to[j] = from[j+dropped]
		}
	}
	to[0] &= ^uint64(0) << ((l.v + 1) & 63)
}

// ban adds the squares that a piece on v attacks.
func (l *layering) ban(banned []uint64) {
	for j, word := range l.attacks {
		banned[j] |= word
	}
	banned[0] &= ^uint64(0) << ((l.v + 1) & 63)
}

func (l *layering) branch(nodes []node, first, end int) {
	for i := first; i < end; i++ {
		n, banned := &nodes[i], l.states.Key(i)
		l.carry(l.key, banned)
		n.skip = l.link(root+l.next.Number(l.key), n, 0)
		switch room := l.High - int(n.low+l.weight); {
		case room < 0 || banned[0]>>(l.v&63)&1 != 0:
		case room == 0:
			n.take = l.link(full, n, l.weight)
		default:
			l.ban(l.key)
			n.take = l.link(root+l.next.Number(l.key), n, l.weight)
		}
	}
}

func (l *layering) branchOnNeeds(nodes []node, first, end int) {
	split := len(l.key) - l.ledger.words()
	banned, needs, most := l.key[:split], l.key[split:], l.High-l.ledger.floor[l.v+1]
	for i := first; i < end; i++ {
		n, state := &nodes[i], l.states.Key(i)
		before := state[len(state)-l.needWords:]
		l.carry(banned, state[:len(state)-l.needWords])
		if int(n.low) <= most && l.step.apply(needs, before, false, banned) {
			n.skip = l.link(root+l.next.Number(l.key), n, 0)
		}
		if int(n.low+l.weight) <= most && state[0]>>(l.v&63)&1 == 0 {
			if l.ban(banned); l.step.apply(needs, before, true, banned) {
				n.take = l.link(root+l.next.Number(l.key), n, l.weight)
			}
		}
	}
}
