package optimum

import (
	"rookery/solver/internal/bitset"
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
	groupOf []int      // each vertex's group in the last cover
	witness bitset.Set // the last placement found, which often answers the next question too
}

// NewFitter returns a fitter for g, which has no weights.
func NewFitter(c *work.Crew, g *graph.Graph) *Fitter {
	return &Fitter{graph: g, crew: c, coverer: newCoverer(g), groupOf: make([]int, g.Len()), witness: bitset.New(g.Len())}
}

func (f *Fitter) cover(among bitset.Set) (groups int) {
	f.crew.Spend(f.coverer.time())
	return f.coverer.cover(among, f.groupOf)
}

// Fits reports whether so many pieces fit on the given vertices.
func (f *Fitter) Fits(among bitset.Set, pieces int) bool {
	if f.witness.Common(among) >= pieces {
		return true
	}
	if f.cover(among) < pieces {
		return false
	}
	found := f.place(among, pieces)
	if len(found) < pieces {
		return false
	}
	clear(f.witness)
	for _, v := range found {
		f.witness.Add(v)
	}
	return true
}

// Most questions have room to spare, and a climb of this many moves for each vertex settles them.
const shortClimb = 4

// Where it would take more moves than this, the search that follows a climb does better.
const longestClimb = 4000

// place follows a cover of among. It returns at least so many pieces if they fit.
func (f *Fitter) place(among bitset.Set, pieces int) []int {
	if matching, is := f.coverer.(perfect); is {
		return matching.placement(among)
	}
	found := climb(f.crew, f.graph, among, f.witness, pieces, shortClimb*among.Len())
	if len(found) >= pieces {
		return found
	}
	vertices := among.Members()
	rest := f.graph.Induced(vertices)
	found, isTight := findTight(f.crew, rest, pieces)
	if !isTight {
		found = NewFitter(f.crew, rest).pack([]int{}, pieces-1, pieces, ignore)
	}
	for i, v := range found {
		found[i] = vertices[v]
	}
	return found
}

// most returns a largest placement. Those that it reports can take no more pieces.
func (f *Fitter) most(report func(Result)) []int {
	all := f.graph.All()
	bound := f.cover(all)
	if matching, is := f.coverer.(perfect); is {
		return append([]int{}, matching.placement(all)...)
	}
	reportFull := func(r Result) { report(Result{f.fill(r.Placement), r.Bound}) }
	reportFull(Result{Bound: bound})
	start := climb(f.crew, f.graph, all, f.witness, bound, min(shortClimb*f.graph.Len(), longestClimb))
	return f.pack(start, 0, bound, reportFull)
}

// fill adds pieces to a placement until no more fit beside them.
func (f *Fitter) fill(placement []int) []int {
	start := bitset.New(f.graph.Len())
	for _, v := range placement {
		start.Add(v)
	}
	return climb(f.crew, f.graph, f.graph.All(), start, 0, 0)
}

// setupTime is about how long a 0-1 program takes to get going, for each vertex.
const setupTime = 10 * work.Microsecond

// Backtracking goes first for as long, but for no longer than this: on a large board it finishes at once or never.
const longestFirstTurn = 2 * work.Millisecond

// pack returns a placement of goal pieces if they fit, and otherwise a largest
// one if that has more than floor. goal is at most the cover's bound.
//
// Where the relaxation is weak, as on a small torus, plain backtracking is far
// quicker than the 0-1 program. So it takes over when it looks as though it
// would finish in about the time that the program has had.
func (f *Fitter) pack(start []int, floor, goal int, report func(Result)) []int {
	c, b := f.crew, newBacktracker(f, floor, goal)
	turn := setupTime * float64(f.graph.Len())
	best, finished := b.improve(start, min(turn, longestFirstTurn))
	if finished {
		return best
	}
	s := zeroone.New(c, programOf(c, f.graph.WithoutNeeds(), work.Most))
	s.Exact = alongTree(c, f.graph, work.Most)
	s.Offer(best)
	s.Limit(goal)
	turnEnds := c.Spent() + turn
	return run(c, s, report, func() bool {
		if c.Spent() > turnEnds {
			if b.estimate(s.Best(), 2*turn) < 2*turn {
				b.takeOver(s, min(3*turn, c.Budget.Time-c.Spent()))
			}
			turn *= 3
			turnEnds = c.Spent() + turn
		}
		return s.Bound() > floor && !s.Done()
	})
}
