package optimum

import (
	"rookery/solver/internal/bitset"
	"rookery/solver/internal/count/backtrack"
	"rookery/solver/internal/graph"
	"rookery/solver/internal/plan/work"
	"rookery/solver/internal/search/zeroone"
)

// A Fitter answers many questions about the subsets of one graph's vertices. It
// looks only at the conflicts, and not at the needs.
type Fitter struct {
	graph   *graph.Graph
	crew    *work.Crew
	coverer coverer
	group   []int
	witness bitset.Set // the last placement found, which often answers the next question too
}

// NewFitter returns a fitter for g, which has no weights.
func NewFitter(c *work.Crew, g *graph.Graph) *Fitter {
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

// place follows a cover of among. It returns at least need pieces if they fit.
func (f *Fitter) place(among bitset.Set, need int) []int {
	if exact, is := f.coverer.(perfect); is {
		return exact.placement(among)
	}
	// Most questions have room to spare, and a short climb settles them.
	if found := climb(f.crew, f.graph, among, f.witness, need, 4); len(found) >= need {
		return found
	}
	members := among.Members()
	rest := f.graph.Induced(members)
	found, decided := backtrack.FindTight(f.crew, rest, need)
	if !decided {
		found = NewFitter(f.crew, rest).pack([]int{}, need-1, need, func(Result) {})
	}
	for i, v := range found {
		found[i] = members[v]
	}
	return found
}

// pack returns a placement of goal pieces if they fit, and otherwise a largest
// one if that has more than floor. goal is at most the cover's bound.
//
// Where the relaxation is weak, as on a small torus, plain backtracking is far
// quicker than the 0-1 program. So it takes over when it looks as though it
// would finish in about the time that the program has had.
func (f *Fitter) pack(start []int, floor, goal int, report func(Result)) []int {
	due := setupTime * float64(f.graph.Len())
	best, finished := f.backtrack(start, floor, goal, due)
	if finished {
		return best
	}
	s, last := zeroone.New(f.crew, program(f.graph, zeroone.Most, nil)), f.crew.Spent()
	s.Offer(best)
	s.Limit(goal)
	return run(f.crew, s, report, func() bool {
		if f.crew.Spent()-last > due {
			if f.estimate(max(floor, len(s.Best()))+1, due/32) < 2*due {
				best, finished = f.backtrack(s.Best(), floor, goal, min(3*due, f.crew.Budget.Time-f.crew.Spent()))
				if s.Offer(best); finished {
					s.Limit(max(floor, len(best)))
				}
			}
			last, due = f.crew.Spent(), 3*due
		}
		return s.Bound() > floor
	})
}

// setupTime is about how long a 0-1 program takes to get going, for each vertex.
const setupTime = 10 * work.Microsecond

// filled adds pieces to a placement until no more fit beside them.
func (f *Fitter) filled(placement []int) []int {
	start := bitset.New(f.graph.Len())
	for _, v := range placement {
		start.Add(v)
	}
	return climb(f.crew, f.graph, bitset.Full(f.graph.Len()), start, 0, 0)
}
