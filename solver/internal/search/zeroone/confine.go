package zeroone

import (
	"slices"

	"rookery/solver/internal/bitset"
	"rookery/solver/internal/plan/work"
	"rookery/solver/model"
)

// Xiao and Nagamochi's rule, for the most items that only have to keep apart.
// Suppose that every best choice has some items, at first just one. A rival of
// exactly one of them could take its place, so every best choice also has one of
// that rival's other rivals. If only one is possible it joins the supposed items,
// and if none is, the supposition is false: the first item is unconfined, and can go.

// Where items have more rivals than this, on average, hardly any is unconfined.
const mostRivals = 40

type confiner struct {
	*presolver
	rivals [][]int // of each item, among those that were open at the start

	// What is supposed. These are all zero between items.
	isSupposed bitset.Set
	excluders  []int // for each item, its supposed rivals
	excluded   []int // the items that have any
	tab        work.Tab
}

// dropUnconfined applies the rule until it finds no more, if the program is of its kind.
func (p *presolver) dropUnconfined() {
	doesMoreThanKeepApart := func(g model.Group) bool { return isNeed(g) || g.Most > 1 }
	if p.Extreme != work.Most || slices.ContainsFunc(p.Groups, doesMoreThanKeepApart) {
		return
	}
	pairs := 0
	for _, g := range p.Groups {
		pairs += len(g.Members) * len(g.Members)
	}
	if pairs > mostRivals*p.Len {
		return
	}
	c := confiner{
		presolver:  p,
		rivals:     make([][]int, p.Len),
		isSupposed: bitset.New(p.Len),
		excluders:  make([]int, p.Len),
		tab:        p.crew.Tab(),
	}
	for _, g := range p.Groups {
		for _, v := range g.Members {
			c.rivals[v] = append(c.rivals[v], g.Members...)
		}
		c.tab.Charge(float64(20 * len(g.Members) * len(g.Members)))
	}
	for v, rivals := range c.rivals {
		slices.Sort(rivals)
		c.rivals[v] = slices.DeleteFunc(slices.Compact(rivals), func(u int) bool { return u == v })
	}
	for dropped := true; dropped; {
		dropped = false
		for v := range p.status {
			if p.status[v] == open && c.isUnconfined(v) {
				p.decide(v, out)
				dropped = true
			}
		}
	}
}

func (c *confiner) isUnconfined(v int) bool {
	defer c.forget()
	for {
		c.suppose(v)
		next, possible := c.forced()
		if !possible || next == noItem {
			return !possible
		}
		v = next
	}
}

func (c *confiner) suppose(v int) {
	c.isSupposed.Add(v)
	for _, u := range c.rivals[v] {
		if c.status[u] != open {
			continue
		}
		if c.excluders[u] == 0 {
			c.excluded = append(c.excluded, u)
		}
		c.excluders[u]++
	}
}

func (c *confiner) forget() {
	clear(c.isSupposed)
	for _, u := range c.excluded {
		c.excluders[u] = 0
	}
	c.excluded = c.excluded[:0]
}

// forced returns an item that must join the supposed ones, or noItem. It reports false if the supposition fails.
func (c *confiner) forced() (next int, possible bool) {
	next = noItem
	c.tab.Charge(20 * float64(len(c.excluded)))
	for _, u := range c.excluded {
		if c.excluders[u] != 1 {
			continue
		}
		switch other, others := c.otherRivals(u); others {
		case 0:
			return noItem, false
		case 1:
			next = other
		}
	}
	return next, true
}

// otherRivals counts, up to two, the rivals of u that could join the supposed items, and returns one.
func (c *confiner) otherRivals(u int) (other, n int) {
	for _, v := range c.rivals[u] {
		if c.status[v] == open && c.excluders[v] == 0 && !c.isSupposed.Has(v) {
			other = v
			n++
		}
		if n == 2 {
			break
		}
	}
	return other, n
}
