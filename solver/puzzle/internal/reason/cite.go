package reason

import "slices"

// A citer states as counts what the rules find in a position. It remembers the
// groups of each family as they were when it first became tight, since that
// stays the reason why each of them needs a piece.
type citer struct {
	*Position
	tight [][]group // for each counted family; nil until it is tight
}

func newCiter(p *Position) *citer {
	c := &citer{Position: p, tight: make([][]group, len(p.live))}
	c.noteTight()
	return c
}

// fork returns a citer with a copy of the position, in the memory of another.
func (c *citer) fork(memory *Position) *citer {
	return &citer{Position: memory.copyFrom(c.Position), tight: slices.Clone(c.tight)}
}

func (c *citer) noteTight() {
	for f, groups := range c.tight {
		if groups == nil && c.isNeeded(f) {
			c.tight[f] = c.liveGroups(f)
		}
	}
}

func (p *Position) liveGroups(family int) (groups []group) {
	for g := p.firstGroup[family]; g < p.firstGroup[family+1]; g++ {
		if p.free[g] > 0 {
			groups = append(groups, p.cite(family, g))
		}
	}
	return groups
}

// needing returns the count of some needed groups of a family, as yet without limits.
func (c *citer) needing(family int, groups ...group) count {
	if family < c.starred {
		return count{needs: groups}
	}
	for i := range groups {
		groups[i].least = 1
	}
	if c.OneEach {
		return count{needs: groups}
	}
	return count{needs: groups, counted: c.tight[family]}
}

// packed gives the count of a group that lacks stars blocks for its limits, if its free squares lie in no more than most.
func (c *citer) packed(needed count, most int) count {
	if c.stars > 0 {
		needed.limits, _, _ = c.fewestBlocks(c.appendFree(nil, needed.needs[0].squares), most)
	}
	return needed
}

// lastSquares returns the counts that place pieces: of families, shortest first, and then of needs.
func (c *citer) lastSquares() (counts []count) {
	var packings []count
	for f, g := range c.needed {
		if c.takesAll(g) {
			counts = append(counts, c.needing(f, c.cite(f, g)))
		} else if c.room(g) > 1 && len(c.appendVital(nil, g)) > 0 {
			packings = append(packings, c.vitalPacking(f, g))
		}
	}
	slices.SortStableFunc(counts, func(a, b count) int { return len(a.needs[0].squares) - len(b.needs[0].squares) })
	for n := range c.needs {
		if c.needTakesAll(n) {
			counts = append(counts, count{needs: []group{c.needs[n]}})
		}
	}
	return append(counts, packings...)
}

// vitalPacking covers all of a group's free squares but a vital one with blocks.
func (c *citer) vitalPacking(family int, g int32) count {
	packing := c.needing(family, c.cite(family, g))
	_, others := divide(c.appendFree(nil, c.squaresOf(g)), c.appendVital(nil, g)[:1])
	packing.limits, _, _ = c.fewestBlocks(others, c.room(g)-1)
	return packing
}

// filled returns a count for each group that is full and yet has a free square.
// After Place only a need can be such, and after put a region, row or column too.
func (c *citer) filled() (counts []count) {
	for f := range c.families {
		if c.families[f].isAttack() {
			continue
		}
		for _, g := range c.liveGroups(f) {
			if c.held(g) == g.most {
				counts = append(counts, count{limits: []group{g}})
			}
		}
	}
	for n := range c.needs {
		if c.isFilled(n) {
			counts = append(counts, count{limits: []group{c.needs[n]}})
		}
	}
	return counts
}

// crowding returns the count of the smallest crowd, of up to so many groups.
func (c *citer) crowding(largest int) []count {
	found, ok := c.smallestCrowd(largest)
	if !ok {
		return nil
	}
	chosen := func(family int, mask uint64) (groups []group) {
		for ; mask != 0; mask &= mask - 1 {
			groups = append(groups, c.cite(family, c.lowest(family, mask)))
		}
		return groups
	}
	crowded := c.needing(found.inner, chosen(found.inner, found.groups)...)
	crowded.limits = chosen(found.outer, found.within)
	return []count{crowded}
}

// deadEnd returns the plainest count that shows the position to have no solution, if there is one.
func (c *citer) deadEnd() (count, bool) {
	if n := c.failed; n != none {
		if c.needLacks[n] < 0 {
			return count{limits: []group{c.needs[n]}}, true
		}
		return count{needs: []group{c.needs[n]}}, true
	}
	if short, found := c.starShortage(); found {
		return short, true
	}
	if f := c.shortFamily(); f != none {
		return c.familyShortage(f), true
	}
	if c.left < 0 {
		return count{limits: []group{c.total()}}, true
	}
	if n := c.unmetNeed(); c.left == 0 && n != none {
		return count{needs: []group{c.needs[n]}, limits: []group{c.total()}}, true
	}
	return count{}, false
}

// starShortage finds a row, column or region that has too many stars, or too little room.
func (c *citer) starShortage() (short count, found bool) {
	for f := range c.starred {
		for g := c.firstGroup[f]; g < c.firstGroup[f+1]; g++ {
			switch lacks := c.room(g); {
			case lacks < 0:
				return count{limits: []group{c.cite(f, g)}}, true
			case int(c.free[g]) < lacks:
				return c.needing(f, c.cite(f, g)), true
			case !found && lacks > 1 && c.isCramped(g):
				short, found = c.packed(c.needing(f, c.cite(f, g)), lacks-1), true
			}
		}
	}
	return short, found
}

// familyShortage names a needed group that has nothing left, or else counts all of a short family.
func (c *citer) familyShortage(short int) count {
	for f, groups := range c.tight {
		for _, g := range groups {
			if c.held(g) == 0 && c.firstFree(g.squares) == none {
				return c.needing(f, g)
			}
		}
	}
	return count{needs: []group{c.total()}, limits: c.liveGroups(short)}
}
