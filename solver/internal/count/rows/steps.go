package rows

import (
	"math"
	"slices"

	"rookery/solver/internal/bitset"
	"rookery/solver/internal/count/internal/keys"
	"rookery/solver/internal/graph"
	"rookery/solver/internal/plan/work"
)

// A step fills one row.
type step struct {
	patterns []pattern
	edges    int
	// The states after it.
	nearHalves int
	farHalves  float64 // at most

	slack, owing uint64 // see counters.limit
	closing      uint64 // the fields that no longer matter
}

// A pattern is one way to fill a row.
type pattern struct {
	vertices []int
	adds     uint64 // to the counters
	arrivals []arrival
}

// An arrival lists the near halves that a pattern takes to one of the next level.
type arrival struct {
	to   int32
	from []int32
}

// Beyond these the near halves are no longer few, as for queens, and another engine is better.
const mostPatterns, mostNearHalves, mostEdges = 1000, 2000, 200_000

// compile works out the automaton of the near halves. It reports false if that is too large.
func compile(c *work.Crew, g *graph.Graph, rows []row, far *counters) (steps []step, small bool) {
	bans := nearConflicts(g, far)
	c.Spend(float64(g.Len() * (300 + 10*len(far.all))))
	var now, next keys.Table // a near half is the set of later vertices that it bans
	key := bitset.New(g.Len())
	now.Reset(len(key), 1)
	now.Number(key)
	later, pieces, countBits := g.All(), 0, 0.0
	for _, r := range rows {
		patterns, few := patternsOf(g, r, far)
		s := step{patterns: patterns}
		tries := len(s.patterns) * now.Len()
		countBits += math.Log2(float64(len(s.patterns)))
		if !few || now.Len() > mostNearHalves || tries > mostEdges || countBits > mostBits {
			return nil, false
		}
		c.Spend(float64(tries * (25 + 6*len(key))))
		for v := r.first; v < r.end; v++ {
			later.Remove(v)
		}
		next.Reset(len(key), now.Len())
		for i := range s.patterns {
			p := &s.patterns[i]
			for from := range now.Len() {
				copy(key, now.Key(from))
				if slices.ContainsFunc(p.vertices, key.Has) {
					continue
				}
				for _, v := range p.vertices {
					key.Or(bans[v])
				}
				key.And(later)
				p.link(from, next.Number(key))
				s.edges++
			}
		}
		s.patterns = slices.DeleteFunc(s.patterns, func(p pattern) bool { return p.arrivals == nil })
		pieces += r.pieces
		s.nearHalves, s.farHalves = max(next.Len(), 1), far.farHalves(r.end, pieces)
		far.limit(&s, g, r.end)
		steps = append(steps, s)
		now, next = next, now
	}
	return steps, true
}

func (p *pattern) link(from, to int) {
	i := slices.IndexFunc(p.arrivals, func(a arrival) bool { return int(a.to) == to })
	if i < 0 {
		i = len(p.arrivals)
		p.arrivals = append(p.arrivals, arrival{to: int32(to)})
	}
	p.arrivals[i].from = append(p.arrivals[i].from, int32(from))
}

// nearConflicts returns the conflicts that no counter sees to.
func nearConflicts(g *graph.Graph, far *counters) []bitset.Set {
	near := bitset.Many(g.Len(), g.Len())
	for v, conflicts := range g.Conflicts() {
		for u := range conflicts.Between(v+1, g.Len()) {
			if !far.keepsApart(u, v) {
				near[v].Add(u)
			}
		}
	}
	return near
}

// patternsOf lists the ways to fill a row by itself. It reports false if they are too many, or too hard to find.
func patternsOf(g *graph.Graph, r row, far *counters) (patterns []pattern, few bool) {
	tries := 0
	areFew := func() bool { return len(patterns) <= mostPatterns && tries < mostEdges }
	var extend func(p pattern, first int)
	extend = func(p pattern, first int) {
		if len(p.vertices) == r.pieces {
			patterns = append(patterns, pattern{vertices: slices.Clone(p.vertices), adds: p.adds})
			return
		}
		for v := first; v < r.end && areFew(); v++ {
			tries++
			adds := p.adds
			for _, i := range far.of[v] {
				adds += 1 << far.all[i].shift
			}
			clashes := slices.ContainsFunc(p.vertices, func(u int) bool { return g.Clash(u, v) })
			if !clashes && (far.empty+adds)&far.full == 0 {
				extend(pattern{vertices: append(p.vertices, v), adds: adds}, v+1)
			}
		}
	}
	extend(pattern{}, r.first)
	return patterns, areFew()
}
