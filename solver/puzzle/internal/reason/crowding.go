package reason

import "math/bits"

// largestCrowd is the most groups that a person can be asked to see together.
const largestCrowd = 4

// A crowd is some needed groups of one family whose free squares lie within
// groups of another that can take no more pieces than they lack. So they take
// all of those pieces (Hall's condition).
type crowd struct {
	inner, outer   int    // the two families
	groups, within uint64 // a bit for each group, counted from its family's first
}

func (p *Position) ruleOutCrowded() bool {
	c, found := p.smallestCrowd(largestCrowd)
	p.found = p.found[:0]
	if found {
		p.found = p.appendCrowdedOut(p.found, c)
	}
	return p.ruleOutFound()
}

// smallestCrowd looks for one that rules out a square or lacks room, among the
// regions and the lines, either within the other.
func (p *Position) smallestCrowd(largest int) (crowd, bool) {
	regionsCoverAll := p.regions != none && p.regions < max(p.starred, len(p.live))
	if !regionsCoverAll {
		return crowd{}, false
	}
	for size := 1; size <= min(largest, p.left-1); size++ {
		for lines := range p.regions {
			for _, families := range [2]crowd{{inner: p.regions, outer: lines}, {inner: lines, outer: p.regions}} {
				if c, found := p.crowdOf(families, size); found {
					return c, true
				}
			}
		}
	}
	return crowd{}, false
}

// A crowdSearch tries the sets of so many inner groups.
type crowdSearch struct {
	*Position
	crowd
	size  int
	reach [64]uint64 // for each inner group, the outer ones in which it has a free square
}

func (p *Position) crowdOf(families crowd, size int) (crowd, bool) {
	search := crowdSearch{Position: p, crowd: families, size: size}
	tooMany := max(p.groupsIn(families.inner), p.groupsIn(families.outer)) > len(search.reach)
	if tooMany || !p.isNeeded(families.inner) {
		return crowd{}, false
	}
	for s, free := range p.isFree {
		if free {
			search.reach[p.indexIn(families.inner, int32(s))] |= 1 << p.indexIn(families.outer, int32(s))
		}
	}
	p.Effort += len(p.isFree)
	found := search.grow(0, 0, 0)
	return search.crowd, found
}

// grow adds inner groups, from the one given on, until they are a crowd that tells something.
func (c *crowdSearch) grow(from int, groups, within uint64) bool {
	if bits.OnesCount64(groups) == c.size {
		c.groups, c.within = groups, within
		spare := c.roomIn(c.outer, within) - c.roomIn(c.inner, groups)
		return spare < 0 || spare == 0 && len(c.appendCrowdedOut(c.found[:0], c.crowd)) > 0
	}
	count := c.groupsIn(c.inner)
	c.Effort += count - from
	for i := from; i < count; i++ {
		reached := within | c.reach[i]
		// A line that lacks two stars may hold the crowd's two regions that lack one each, and the reverse.
		mayFit := bits.OnesCount64(reached) <= min(c.size*max(c.stars, 1), largestCrowd)
		if c.reach[i] != 0 && mayFit && c.grow(i+1, groups|1<<i, reached) {
			return true
		}
	}
	return false
}

// appendCrowdedOut appends the free squares that the crowd's outer groups have outside it.
func (p *Position) appendCrowdedOut(found []int32, c crowd) []int32 {
	for mask := c.within; mask != 0; mask &= mask - 1 {
		for _, s := range p.squaresOf(p.lowest(c.outer, mask)) {
			if p.isFree[s] && c.groups&(1<<p.indexIn(c.inner, s)) == 0 {
				found = append(found, s)
			}
		}
	}
	return found
}

// indexIn returns which of a family's groups holds s.
func (p *Position) indexIn(family int, s int32) int32 {
	return p.groupsOf(s)[family] - p.firstGroup[family]
}

// lowest returns the first of the groups whose bits are set.
func (p *Position) lowest(family int, mask uint64) int32 {
	return p.firstGroup[family] + int32(bits.TrailingZeros64(mask))
}

func (p *Position) roomIn(family int, mask uint64) (room int) {
	for ; mask != 0; mask &= mask - 1 {
		room += p.room(p.lowest(family, mask))
	}
	return room
}
