package forms

import (
	"slices"

	"rookery/solver/notation/internal/report"
	"rookery/solver/notation/internal/symbol"
	"rookery/solver/notation/internal/table"
)

// arbitrate returns the candidate of the best rank, or the rival that the user chose, and takes over its report.
func (r *reader) arbitrate() *candidate {
	offers := r.offers()
	if offers == nil {
		return nil
	}
	slices.SortStableFunc(offers, func(a, b *candidate) int { return int(b.rank - a.rank) })
	best := offers[0]
	rivals := []*candidate{best}
	readings := []report.Reading{best.reading}
	for _, other := range offers[1:] {
		if best.err == nil && other.couldStandAlone(r.key) && !slices.ContainsFunc(rivals, other.repeats) {
			rivals = append(rivals, other)
			readings = append(readings, other.reading)
		}
	}
	if len(rivals) > 1 {
		name := r.Choose("the text holds different boards", readings...)
		best = rivals[slices.IndexFunc(rivals, func(c *candidate) bool { return c.reading.Name == name })]
	}
	r.Adopt(best.report)
	return best
}

// offers asks each form, until one has an answer that no later form could better or rival.
func (r *reader) offers() (offers []*candidate) {
	for _, form := range forms() {
		attempt := r.on(r.Source)
		c := form.read(attempt)
		if c == nil {
			continue
		}
		c.reading, c.report = form.Reading, attempt.Report
		offers = append(offers, c)
		if c.rank >= gridded && (c.err != nil || !r.leavesValues(c)) {
			break
		}
	}
	return offers
}

func (c *candidate) couldStandAlone(key symbol.Key) bool {
	if c.err != nil || c.rank < loose || !c.tables[0].IsSolid() {
		return false
	}
	first := c.tables[0]
	mayBePlacement := c.rank == loose && c.isCode && first.IsPairs()
	return first.All(key.Known) && !mayBePlacement || table.AreRegions(first.Rows, key)
}

// repeats reports whether c only reads the tokens of other in another way, or finds the same board.
func (c *candidate) repeats(other *candidate) bool {
	if c.reading.Name == other.reading.Name || slices.EqualFunc(c.tables[0].Rows, other.tables[0].Rows, slices.Equal) {
		return true
	}
	for ours, theirs := c.tables, other.tables; len(ours) > 0 && len(theirs) > 0; {
		switch {
		case ours[0].Span.To <= theirs[0].Span.From:
			ours = ours[1:]
		case theirs[0].Span.To <= ours[0].Span.From:
			theirs = theirs[1:]
		default:
			return true
		}
	}
	return false
}
