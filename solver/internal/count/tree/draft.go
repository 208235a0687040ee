package tree

import (
	"slices"

	"rookery/solver/internal/bitset"
)

// A draft is a step being compiled. It hands out bits as they are first needed,
// and takes them back only at the end, so that no bit has two meanings in one step.
type draft struct {
	*script
	*scope
	no, yes  effect
	opened   []*need
	shrunk   []*need // those that have lost members
	released []int
	effort   float64
}

// An effect is an outcome being compiled.
type effect struct {
	bits   []int
	risked []*need // those that it may leave without a free vertex
}

// allocate returns the first of some free bits in one word.
func (s *scope) allocate(width int) int {
	run := uint64(1)<<width - 1
	for word := 0; ; word++ {
		if word == len(s.used) {
			s.used = append(s.used, 0)
		}
		for shift := 0; shift+width <= 64 && s.used[word] != ^uint64(0); shift++ {
			if s.used[word]&(run<<shift) == 0 {
				s.used[word] |= run << shift
				return 64*word + shift
			}
		}
	}
}

func (d *draft) ban(e *effect, v int) {
	if d.banBit[v] == noBit {
		d.banBit[v] = d.allocate(1)
		d.bannable = append(d.bannable, v)
	}
	e.bits = append(e.bits, d.banBit[v])
	e.risked = append(e.risked, d.through[v]...)
	d.effort += 20 + 3*float64(len(d.through[v]))
}

func (d *draft) openNeed(n *need) {
	if n.bit == noBit {
		n.bit = d.allocate(n.width())
		d.open = append(d.open, n)
		d.opened = append(d.opened, n)
	}
}

func (d *draft) closeNeed(n *need) {
	n.closed = true
	for i := range n.width() {
		d.released = append(d.released, n.bit+i)
	}
}

// mask returns some bits as a key. All of the step's bits must have been allocated.
func (d *draft) mask(bits ...int) bitset.Set {
	mask := make(bitset.Set, max(len(d.used), 1))
	for _, bit := range bits {
		mask.Add(bit)
	}
	d.effort += 30
	return mask
}

func (d *draft) finish(s *step) *step {
	s.no, s.yes = d.outcome(d.no), d.outcome(d.yes)
	s.words = len(s.no.sets)
	for _, n := range d.shrunk {
		if len(n.members) == 0 {
			d.closeNeed(n)
		}
	}
	d.relate(s)
	d.open = slices.DeleteFunc(d.open, func(n *need) bool { return n.closed })
	for _, bit := range d.released {
		d.used.Remove(bit)
	}
	s.kept = keyMask(d.used)
	return s.seal()
}

func (d *draft) outcome(e effect) outcome {
	o := outcome{sets: d.mask(e.bits...)}
	isBannable := func(v int) bool { return d.banBit[v] != noBit }
	d.script.visit++
	for _, n := range e.risked {
		if n.visit == d.script.visit || n.closed || n.exact {
			continue
		}
		n.visit = d.script.visit
		isMet := n.bit != noBit && o.sets.Has(n.bit)
		// The last member is the likeliest to be out of reach still.
		if isMet || len(n.members) > 0 && !isBannable(n.members[len(n.members)-1]) || !all(n.members, isBannable) {
			continue
		}
		starving := pattern{d.mask(), d.mask()}
		for _, v := range n.members {
			starving.bits.Add(d.banBit[v])
			starving.values.Add(d.banBit[v])
		}
		if n.bit != noBit {
			starving.bits.Add(n.bit)
		}
		o.starved = append(o.starved, starving)
		d.effort += 4 * float64(len(n.members))
	}
	return o
}

// relate finds the open needs that have come to lie within others, or to equal them.
func (d *draft) relate(s *step) {
	d.script.visit++
	for _, n := range d.shrunk {
		n.visit = d.script.visit
	}
	for _, inner := range d.open {
		if inner.closed || inner.exact {
			continue
		}
		// Of two needs that were both open, one can come to lie within the other only by shrinking.
		candidates := d.opened
		if inner.visit == d.script.visit {
			candidates = d.through[inner.members[0]]
		}
		var implied []int
		for _, outer := range candidates {
			switch {
			case outer == inner || outer.bit == noBit || !d.contains(outer, inner.members):
			case len(outer.members) == len(inner.members):
				s.merged = append(s.merged, merger{from: outer.bit, to: inner.bit})
				d.closeNeed(outer)
			default:
				implied = append(implied, outer.bit)
			}
		}
		if implied != nil {
			s.implied = append(s.implied, implication{inner.bit, d.mask(implied...)})
		}
		d.effort += 5 + 6*float64(len(candidates))
	}
}

// containing returns the needs for at least one piece that have all the given rising vertices.
func (d *draft) containing(vertices []int) (found []*need) {
	for _, n := range d.through[vertices[0]] {
		if d.contains(n, vertices) {
			found = append(found, n)
		}
	}
	return found
}

func (d *draft) contains(n *need, vertices []int) bool {
	if n.closed || n.exact || len(n.members) < len(vertices) {
		return false
	}
	rest := n.members
	for _, v := range vertices {
		at, found := slices.BinarySearch(rest, v)
		d.effort += 12
		if !found {
			return false
		}
		rest = rest[at+1:]
	}
	return true
}

func all[T any](items []T, test func(T) bool) bool {
	return !slices.ContainsFunc(items, func(item T) bool { return !test(item) })
}
