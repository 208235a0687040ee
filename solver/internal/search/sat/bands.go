package sat

import (
	"slices"

	"rookery/solver/internal/bitset"
	"rookery/solver/model"
)

// addBands states what solvers of puzzles call innies and outies. The first few
// rows hold a known number of pieces, and so do the regions that lie mostly in
// them. So the pieces that only the rows have, less those that only the regions
// have, are known too. Few squares take part, but clause learning would need
// thousands of conflicts to see it.
func (c coverer) addBands(lines, regions []model.Group) {
	band, pieces := bitset.New(len(c.conflicts)), 0
	for _, line := range lines {
		for _, v := range line.Members {
			band.Add(v)
		}
		pieces += line.Least
		innies, outies, difference := c.subtractRegions(band, pieces, regions)
		if slices.Equal(innies, band) {
			continue
		}
		// A ragged edge with more cliques than this for each line would force nothing.
		const cliquesPerLine = 2
		in, out := c.cliquesOf(innies), c.cliquesOf(outies)
		if len(in)+len(out) > cliquesPerLine*len(lines) {
			continue
		}
		// The empty outies stand in for the full ones with a minus sign.
		total := difference + len(out)
		c.between(total, total, slices.Concat(c.termsFor(in, true), c.termsFor(out, false)))
	}
}

// subtractRegions takes from a band the regions that lie mostly in it. It returns what
// is left of the band, what they have outside it, and how many more pieces the former has.
func (c coverer) subtractRegions(band bitset.Set, pieces int, regions []model.Group) (innies, outies bitset.Set, difference int) {
	innies, outies, difference = slices.Clone(band), bitset.New(len(c.conflicts)), pieces
	for _, region := range regions {
		c.visits += len(region.Members) / 4
		outside := slices.DeleteFunc(slices.Clone(region.Members), band.Has)
		if 2*len(outside) >= len(region.Members) {
			continue
		}
		difference -= region.Least
		for _, v := range region.Members {
			innies.Remove(v)
		}
		for _, v := range outside {
			outies.Add(v)
		}
	}
	return innies, outies, difference
}
