package reason

import "math/bits"

// largestCrowd is the most groups that a person can be asked to see together.
const largestCrowd = 4

// A crowd is some needed groups of one family whose free squares lie within
// just as many groups of another, and so take all of those (Hall's condition).
type crowd struct {
	inner, outer   int    // the two families
	groups, within uint64 // a bit for each group, counted from its family's first
}

// smallestCrowd looks among the regions and the lines, either within the other,
// and appends the squares that the crowd rules out.
func (p *Position) smallestCrowd(found []int32) (crowd, []int32) {
	if p.regions == none || p.regions >= len(p.live) {
		return crowd{}, found
	}
	for size := 2; size <= min(largestCrowd, p.left-1); size++ {
		for lines := range p.regions {
			for _, c := range [2]crowd{{inner: p.regions, outer: lines}, {inner: lines, outer: p.regions}} {
				if c, found = p.crowdOf(c, size, found); len(found) > 0 {
					return c, found
				}
			}
		}
	}
	return crowd{}, found
}

func (p *Position) crowdOf(c crowd, size int, found []int32) (crowd, []int32) {
	inner, outer := p.firstGroup[c.inner], p.firstGroup[c.outer]
	var reach [64]uint64
	count := int(p.firstGroup[c.inner+1] - inner)
	if p.live[c.inner] != p.left || count > len(reach) || int(p.firstGroup[c.outer+1]-outer) > len(reach) {
		return c, found
	}
	for s, free := range p.isFree {
		if free {
			groups := p.groupsOf(int32(s))
			reach[groups[c.inner]-inner] |= 1 << (groups[c.outer] - outer)
		}
	}
	p.Effort += len(p.isFree)
	var grow func(from int, groups, within uint64) bool
	grow = func(from int, groups, within uint64) bool {
		if bits.OnesCount64(groups) == size {
			c.groups, c.within = groups, within
			for _, group := range p.chosen(c.outer, within) {
				for _, s := range group {
					if p.isFree[s] && groups>>(p.groupsOf(s)[c.inner]-inner)&1 == 0 {
						found = append(found, s)
					}
				}
			}
			return len(found) > 0
		}
		p.Effort += count - from
		for i := from; i < count; i++ {
			if reach[i] != 0 && bits.OnesCount64(within|reach[i]) <= size && grow(i+1, groups|1<<i, within|reach[i]) {
				return true
			}
		}
		return false
	}
	grow(0, 0, 0)
	return c, found
}

// chosen returns the squares of those groups of a family whose bits are set.
func (p *Position) chosen(family int, mask uint64) (groups [][]int32) {
	for ; mask != 0; mask &= mask - 1 {
		groups = append(groups, p.squaresOf(p.firstGroup[family]+int32(bits.TrailingZeros64(mask))))
	}
	return groups
}

func (p *Position) ruleOutCrowded() bool {
	_, p.forced = p.smallestCrowd(p.forced[:0])
	return p.ruleOutForced()
}
