package fit

import (
	"slices"

	"rookery/solver/internal/bitset"
	"rookery/solver/internal/graph"
	"rookery/solver/internal/work"
)

// A Fitter answers many questions about the subsets of one graph's vertices.
type Fitter struct {
	graph   *graph.Graph
	crew    *work.Crew
	coverer coverer
	group   []int
	witness bitset.Set // the last placement found, which often answers the next question too
}

// New returns a fitter for g, which has no weights.
func New(c *work.Crew, g *graph.Graph) *Fitter {
	return &Fitter{g, c, newCoverer(g), make([]int, g.Len()), bitset.New(g.Len())}
}

func (f *Fitter) cover(among bitset.Set) int {
	f.crew.Spend(f.coverer.effort())
	return f.coverer.cover(among, f.group)
}

// Fits reports whether need pieces fit on the given vertices.
func (f *Fitter) Fits(among bitset.Set, need int) bool {
	if f.witness.Common(among) >= need {
		return true
	}
	if f.cover(among) < need {
		return false
	}
	found := f.place(among, need)
	if len(found) < need {
		return false
	}
	clear(f.witness)
	for _, v := range found {
		f.witness.Add(v)
	}
	return true
}

// Largest returns a largest placement, and a cover with as many groups if it
// finds one. Work beyond the budget is refused before it starts.
func (f *Fitter) Largest() (placement []int, proof [][]int) {
	all := bitset.Full(f.graph.Len())
	proof = make([][]int, f.cover(all))
	for v, group := range f.group {
		proof[group] = append(proof[group], v)
		if l, is := f.coverer.(interface{ alsoIn(int) int }); is && l.alsoIn(v) >= 0 {
			proof[l.alsoIn(v)] = append(proof[l.alsoIn(v)], v)
		}
	}
	placement = f.place(all, 0)
	slices.Sort(placement)
	if len(placement) < len(proof) {
		proof = nil
	}
	return placement, proof
}

// place follows a cover of among. It returns at least need pieces if they fit,
// or with a need of 0 as many as fit.
func (f *Fitter) place(among bitset.Set, need int) []int {
	if exact, is := f.coverer.(perfect); is {
		return exact.placement(among)
	}
	if need > 0 {
		// Most questions have room to spare, and a short climb settles them.
		if found := climb(f.crew, f.graph, among, f.witness, need, 4); len(found) >= need {
			return found
		}
	}
	rest, found := slices.Clone(among), []int(nil)
	f.dropDominated(rest)
	parts := f.graph.ComponentsOf(rest)
	slices.SortStableFunc(parts, func(a, b []int) int { return len(a) - len(b) })
	for i, part := range parts {
		if need > 0 && len(found) >= need {
			break
		}
		chosen := []int{0}
		if len(part) > 1 {
			s := newSearch(f.crew, f.graph.Induced(part))
			if need > 0 && i == len(parts)-1 {
				chosen = s.atLeast(need - len(found))
			} else {
				s.refuses, s.reports = need == 0, need == 0 && i == len(parts)-1
				chosen = s.largest()
			}
		}
		for _, v := range chosen {
			found = append(found, part[v])
		}
	}
	return found
}

// Testing for domination pays only around squares that attack this few others.
const fewAttacks = 8

// dropDominated removes each square whose piece could always move to a
// neighbour that attacks nothing new. The most that fit stays the same.
func (f *Fitter) dropDominated(among bitset.Set) {
	attacks, near := f.graph.Attacks(), bitset.New(f.graph.Len())
	for changed := true; changed; {
		changed = false
		for v := range among.All() {
			copy(near, attacks[v])
			if near.And(among); !among.Has(v) || near.Len() > fewAttacks {
				continue
			}
			for u := range near.All() {
				if near.Common(attacks[u]) == near.Len()-1 {
					among.Remove(u)
					near.Remove(u)
					changed = true
				}
			}
		}
		f.crew.Spend(float64(among.Len() * len(near) * 20))
	}
}
