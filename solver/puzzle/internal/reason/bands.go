package reason

import "slices"

// Published Star Battles need more than crowds. A band is some rows, or some
// columns, side by side. Its stars are set against those of the regions that
// reach into it, and blocks bound the part of a region that hangs over. No level
// includes this, so only hints use it.

// bands returns the counts of bands that tell something, lightest first.
func (c *citer) bands() (counts []count) {
	if c.stars == 0 || c.regions == none {
		return nil
	}
	for lines := range c.regions {
		all := c.liveGroups(lines)
		for first := range all {
			var free []int32
			for last := first; last < len(all) && last-first <= len(all)/2 && !c.isTired(); last++ {
				free = distinct(c.appendFree(free, all[last].squares))
				band := all[first : last+1]
				counts = append(counts, c.telling(c.bandOfRegions(band, free))...)
				counts = append(counts, c.telling(c.regionsInBand(band, free))...)
				if len(band) == 2 {
					counts = append(counts, c.telling(c.bandOfBlocks(band, free))...)
				}
			}
		}
	}
	slices.SortStableFunc(counts, func(a, b count) int { return a.weight() - b.weight() })
	return counts
}

func (p *Position) lacking(groups ...group) (pieces int) {
	for _, g := range groups {
		pieces += g.least - p.held(g)
	}
	return pieces
}

// bandOfRegions bounds the stars that each region can give to a band. spare is their excess over what the band lacks.
func (c *citer) bandOfRegions(band []group, free []int32) (bounded count, spare int) {
	bounded.needs = band
	spare = -c.lacking(band...)
	for _, region := range c.liveGroups(c.regions) {
		inside, _ := divide(region.squares, free)
		limits, room, fewer := c.fewestBlocks(inside, c.lacking(region)-1)
		if !fewer {
			limits, room = []group{region}, c.lacking(region)
		}
		bounded.limits = append(bounded.limits, limits...)
		spare += room
	}
	return bounded, spare
}

// regionsInBand takes the regions that cannot put all their stars outside a band. spare is the room that they leave in it.
func (c *citer) regionsInBand(band []group, free []int32) (bounded count, spare int) {
	bounded.limits = slices.Clone(band)
	spare = c.lacking(band...)
	for _, region := range c.liveGroups(c.regions) {
		_, outside := divide(c.appendFree(nil, region.squares), free)
		if blocks, room, fewer := c.fewestBlocks(outside, c.lacking(region)-1); fewer {
			bounded.needs = append(bounded.needs, region)
			bounded.limits = append(bounded.limits, blocks...)
			spare -= c.lacking(region) - room
		}
	}
	return bounded, spare
}

func (c *citer) bandOfBlocks(band []group, free []int32) (bounded count, spare int) {
	lacks := c.lacking(band...)
	blocks, room, found := c.fewestBlocks(free, lacks)
	if !found {
		room = lacks + 1
	}
	return count{needs: band, limits: blocks}, room - lacks
}

// packings returns the counts of single groups whose blocks have no room to spare.
func (c *citer) packings() (counts []count) {
	for f, g := range c.needed {
		if packed := c.packed(c.needing(f, c.cite(f, g)), c.room(g)); packed.limits != nil {
			counts = append(counts, c.telling(packed, 0)...)
		}
	}
	return counts
}

// telling returns those forms of a count that tell something. Where its squares
// in one block also lie in another, either may be cited, and rules out its rest.
func (c *citer) telling(given count, spare int) (counts []count) {
	if spare > 0 {
		return nil
	}
	if c.follow(given).isNews() {
		return []count{given}
	}
	var free []int32
	for _, need := range given.needs {
		free = c.appendFree(free, need.squares)
	}
	slices.Sort(free)
	for i, limit := range given.limits {
		inside, _ := divide(limit.squares, free)
		for f := c.starred; f < len(c.families) && len(inside) > 0 && limit.least == 0; f++ {
			other := given
			other.limits = slices.Clone(given.limits)
			other.limits[i] = c.cite(f, c.groupsOf(inside[0])[f])
			_, missed := divide(inside, other.limits[i].squares)
			if missed == nil && c.follow(other).isNews() {
				counts = append(counts, other)
			}
		}
	}
	return counts
}
