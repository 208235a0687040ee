package reason

import (
	"slices"

	"rookery/solver/model"
	"rookery/solver/puzzle/proof"
)

const (
	// hintEffort ends the search for one hint within a few seconds as WebAssembly.
	hintEffort = 30_000_000
	// lightEnough is the weight of a what-if of about four plain steps. No lighter one is sought by stronger rules.
	lightEnough = 18
)

// Deduce returns the simplest deduction that the position allows.
func (p *Position) Deduce() (proof.Deduction, bool) {
	p.giveUp = p.Effort + hintEffort
	next := p.next()
	if !next.exists() {
		return proof.Deduction{}, false
	}
	return p.publish(next), true
}

func (p *Position) next() argument {
	if !p.open() {
		return argument{}
	}
	c := newCiter(p)
	if a := c.direct(c.plainest()); a.exists() {
		return a
	}
	if a := c.direct(c.crowding(1)); a.exists() {
		return a
	}
	if a := c.crossfire(); a.exists() {
		return a
	}
	if a := c.direct(c.crowding(largestCrowd)); a.exists() {
		return a
	}
	return c.advanced()
}

// direct returns the first of the counts that decides a square, as an argument.
func (c *citer) direct(counts []count) argument {
	for _, next := range counts {
		if o := c.follow(next); o.isNews() && !o.dead {
			return argument{counts: []count{next}}
		}
	}
	return argument{}
}

// plainest puts a wall's spare sides before the squares that only then have one light left, and after all other last squares.
func (c *citer) plainest() []count {
	counts := c.lastSquares()
	watch := slices.IndexFunc(counts, func(next count) bool { return next.needs[0].kind == model.Watch })
	if watch < 0 {
		watch = len(counts)
	}
	return slices.Insert(counts, watch, c.filled()...)
}

// A target is a group that lacks pieces, and the squares that would leave it too little room.
type target struct {
	count
	free    int
	threats []int32
}

func (c *citer) targets() (targets []target) {
	for f, g := range c.needed {
		if threats := c.appendCrossfire(nil, f, g); threats != nil {
			targets = append(targets, target{c.needing(f, c.cite(f, g)), int(c.free[g]), distinct(threats)})
		}
	}
	for n := range c.needs {
		if threats := c.appendNeedCrossfire(nil, n); threats != nil {
			targets = append(targets, target{count{needs: []group{c.needs[n]}}, int(c.needFree[n]), distinct(threats)})
		}
	}
	return targets
}

// crossfire prefers an argument of one step, about the group with the fewest free squares, where it is easiest to see.
func (c *citer) crossfire() (lightest argument) {
	targets := c.targets()
	slices.SortStableFunc(targets, func(a, b target) int { return a.free - b.free })
	for _, t := range targets {
		a := c.against(t)
		if len(a.counts) == 1 {
			return a
		}
		lightest = lighter(lightest, a)
	}
	return lightest
}

// against returns the one count that refutes the most threats to a target. If
// each of them needs a group that it fills as well, it takes the lightest.
func (c *citer) against(t target) (widest argument) {
	widen := func(short count) {
		a := argument{counts: []count{short}}
		for _, s := range t.threats {
			if threat := (supposition{s, true}); c.replay(threat, a.counts) != nil {
				a.supposed = append(a.supposed, threat)
			}
		}
		if len(a.supposed) > len(widest.supposed) {
			widest = a
		}
	}
	widen(t.count)
	if lacks := c.lacking(t.needs...); c.stars > 1 && lacks > 1 {
		widen(c.packed(t.count, lacks))
	}
	var lightest argument
	for _, s := range t.threats {
		threat := supposition{s, true}
		if slices.Contains(widest.supposed, threat) {
			continue
		}
		after := c.fork(new(Position))
		after.assume(threat)
		counts, _ := after.use(nil, after.filled())
		a := c.trimmed(threat, append(counts, after.packed(t.count, after.lacking(t.needs...)-1)))
		if len(a.counts) == 1 {
			widen(a.counts[0])
		}
		lightest = lighter(lightest, a)
	}
	if widest.exists() {
		return widest
	}
	return lightest
}

// advanced returns the lightest what-if or count of a band.
func (c *citer) advanced() argument {
	if len(c.cells) > maxWhatIfSquares {
		return argument{}
	}
	var pieces, gaps []supposition
	for _, s := range c.appendFree(nil, c.total().squares) {
		pieces = append(pieces, supposition{s, true})
		gaps = append(gaps, supposition{s, false})
	}
	lightest := lighter(c.lightestWhatIf(pieces, lastSquaresOnly), c.direct(c.bands()))
	if lightest.exists() && lightest.weight() <= lightEnough {
		return lightest
	}
	return lighter(lightest, c.lightestWhatIf(append(pieces, gaps...), allCounts))
}
