package plan

import (
	"rookery/solver/internal/count/eliminate"
	"rookery/solver/internal/count/subsets"
	"rookery/solver/internal/count/twins"
	"rookery/solver/internal/plan/tally"
	"rookery/solver/internal/plan/work"
)

// matchers lists the engines for the matchings of two families of lines.
func matchers(withComplement bool) []candidate[work.Matchings] {
	engines := []candidate[work.Matchings]{{formula, 0}, {subsets.Count, 0}, {eliminate.Count, 300}}
	if withComplement {
		engines = append(engines, candidate[work.Matchings]{complement, 2 * work.Microsecond})
	}
	return append(engines, candidate[work.Matchings]{twins.Count, 100 * work.Microsecond})
}

func matchingsOf(t work.Task) (work.Matchings, bool) {
	lines, _ := t.Lines()
	return work.Matchings{Bipartite: lines, Low: t.Low, High: t.High}, t.IsMatching()
}

// asMatchings is the engine for a part whose placements are matchings, as those of rooks and bishops are.
func asMatchings(c *work.Crew, t work.Task, _ float64) *work.Plan {
	m, isMatching := matchingsOf(t)
	if !isMatching {
		return nil
	}
	return cheapest(c, m, len(m.Edges), matchers(true))
}

// orbitsAsMatchings counts orbits of one weight as plain rooks, where their lines allow it.
func orbitsAsMatchings(c *work.Crew, t work.Task, _ float64) *work.Plan {
	lines, possible := t.OrbitsAsLines()
	if !possible || t.HasNeeds() {
		return nil
	}
	weight := t.Weight(0)
	high := t.High / weight
	m := work.Matchings{Bipartite: lines, Low: min(t.Low/weight, high), High: high}
	return cheapest(c, m, len(m.Edges), matchers(true)).Then(func(counts tally.Tally) tally.Tally { return tally.Stretch(weight, counts) })
}

// formula answers for at most one piece, and for an open rectangle.
func formula(_ *work.Crew, m work.Matchings, _ float64) *work.Plan {
	switch {
	case m.High <= 1:
		return work.Known(tally.Of(1, uint64(len(m.Edges))))
	case m.IsComplete():
		return work.Known(tally.OpenBoard(m.Left, m.Right))
	}
	return nil
}

// complement counts rooks on the missing squares instead, where those are fewer.
func complement(c *work.Crew, m work.Matchings, _ float64) *work.Plan {
	if m.Left*m.Right >= 2*len(m.Edges) {
		return nil
	}
	holes := m.Complement()
	var parts []*work.Plan
	for _, edges := range holes.Components() {
		part := work.Matchings{Bipartite: holes.Only(edges)}
		part.High = min(m.High, part.MostEdges())
		parts = append(parts, cheapest(c, part, len(edges), matchers(false)))
	}
	return product(c, parts, m.High).Then(func(counts tally.Tally) tally.Tally { return tally.Complement(m.Left, m.Right, m.High, counts) })
}

// heatOfMatchings is the engine for the heat map of one size.
func heatOfMatchings(c *work.Crew, t work.Task, rival float64) *work.Plan {
	m, isMatching := matchingsOf(t)
	if !isMatching || t.Low < t.High {
		return nil
	}
	return eliminate.Heat(c, m, rival)
}
