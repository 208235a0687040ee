package cursor

import (
	"slices"

	"rookery/solver/internal/bitset"
	"rookery/solver/internal/count/hitting"
	"rookery/solver/internal/graph"
	"rookery/solver/internal/plan/work"
	"rookery/solver/internal/search/optimum"
)

// A guide knows where the placements of one size lie.
type guide interface {
	// begin starts on the placements of k pieces. It returns k+1 sets for the
	// untried vertices, the first one filled, and whether there may be a placement.
	begin(k int) (untried []bitset.Set, possible bool)
	// patience is about the time of a few questions.
	patience() float64
	// completes reports whether some placement has the chosen pieces, and all others among the vertices.
	completes(chosen []int, among bitset.Set) bool
	// isEmpty reports whether there proves to be no placement at all, which saves backing up piece by piece.
	isEmpty() bool
}

// A packingGuide serves a task without needs, where the only question is whether the remaining pieces fit.
type packingGuide struct {
	crew   *work.Crew
	graph  *graph.Graph
	fitter *optimum.Fitter // made at the first stall, which most lists never reach
	size   int
}

func (p *packingGuide) begin(k int) ([]bitset.Set, bool) {
	p.size = k
	untried := bitset.Many(k+1, p.graph.Len())
	copy(untried[0], p.graph.All())
	return untried, true
}

func (p *packingGuide) patience() float64 { return 60 * float64(p.graph.Len()) }

func (p *packingGuide) completes(chosen []int, among bitset.Set) bool {
	if p.fitter == nil {
		p.fitter = optimum.NewFitter(p.crew, p.graph)
	}
	return p.fitter.Fits(among, p.size-len(chosen))
}

// Small remainders are the quickest to refute, so nothing is gained by asking about the whole.
func (p *packingGuide) isEmpty() bool { return false }

// An Oracle reports whether a task has a placement, and returns one if it came across it.
type Oracle func(t work.Task) (witness bitset.Set, exists bool)

// A needsGuide prunes each step by the bounds of package hitting. It answers a
// question by a short search under those, and failing that by the oracle.
type needsGuide struct {
	graph    *graph.Graph
	prefixes *hitting.Prefixes
	oracle   Oracle

	size    int
	latest  []int      // for each piece, the last vertex that it can take without leaving a need behind
	witness bitset.Set // the placement that the latest search found, which often answers the next question too

	lastStep float64 // its time
}

// A question is searched for this long before it goes to the oracle.
const shortSearch = 2 * work.Millisecond

func newNeedsGuide(c *work.Crew, t work.Task, oracle Oracle) *needsGuide {
	return &needsGuide{graph: t.Graph, prefixes: hitting.NewPrefixes(c, t), oracle: oracle}
}

func (n *needsGuide) begin(k int) ([]bitset.Set, bool) {
	n.size, n.latest = k, make([]int, k+1)
	n.witness = nil
	untried := n.prefixes.Begin(k)
	return untried, n.prune(0)
}

func (n *needsGuide) place(depth, v int) bool {
	n.prefixes.Extend(depth, v)
	return n.prune(depth + 1)
}

func (n *needsGuide) prune(pieces int) (alive bool) {
	before := n.prefixes.Spent()
	n.latest[pieces] = n.prefixes.Prune(pieces)
	n.lastStep = n.prefixes.Spent() - before
	return n.latest[pieces] >= 0
}

func (n *needsGuide) patience() float64 { return 300 * work.Microsecond }

func (n *needsGuide) completes(chosen []int, among bitset.Set) bool {
	left := n.size - len(chosen)
	isOutside := func(v int) bool { return !n.witness.Has(v) }
	if n.witness != nil && n.witness.Common(among) == left && !slices.ContainsFunc(chosen, isOutside) {
		return true
	}
	witness, decided := n.prefixes.Complete(len(chosen), shortSearch)
	exists := witness != nil
	if !decided {
		witness, exists = n.consult(chosen, among)
	}
	if witness != nil {
		n.witness = witness
	}
	return exists
}

// consult puts the question to the oracle as a task of its own, on the vertices that remain.
func (n *needsGuide) consult(chosen []int, among bitset.Set) (witness bitset.Set, exists bool) {
	remaining := among.Members()
	rest, exists := n.oracle(work.OfSize(n.graph.Given(chosen, remaining), n.size-len(chosen)))
	if rest == nil {
		return nil, exists
	}
	witness = bitset.New(n.graph.Len())
	for _, v := range chosen {
		witness.Add(v)
	}
	for i := range rest.All() {
		witness.Add(remaining[i])
	}
	return witness, true
}

func (n *needsGuide) isEmpty() bool {
	_, exists := n.oracle(work.OfSize(n.graph, n.size))
	return !exists
}
