package optimum

import (
	"slices"

	"rookery/solver/internal/bitset"
	"rookery/solver/internal/search/treesize"
	"rookery/solver/internal/search/zeroone"
)

// A backtracker is branch and bound by covers. It branches on the smallest
// group: a piece on each of its vertices, then on none.
type backtracker struct {
	*Fitter
	floor, goal int // it looks for more pieces than floor, up to goal

	sizes    []int // of the groups of the last cover
	timeLeft float64
	chosen   []int
}

func newBacktracker(f *Fitter, floor, goal int) *backtracker {
	return &backtracker{Fitter: f, floor: floor, goal: goal, sizes: make([]int, f.graph.Len())}
}

// target returns the size to look for after best.
func (b *backtracker) target(best []int) int { return max(b.floor, len(best)) + 1 }

// improve looks for ever larger placements than best, for at most the given time. It reports whether it finished.
func (b *backtracker) improve(best []int, time float64) (better []int, finished bool) {
	b.timeLeft = time
	for len(best) < b.goal && b.extend(b.graph.All(), b.target(best)) {
		best = b.chosen
		b.chosen = nil
		slices.Sort(best)
	}
	return best, b.timeLeft >= 0
}

// takeOver improves the best choice of a search, and closes the search if it finishes.
func (b *backtracker) takeOver(s *zeroone.Search, time float64) {
	best, finished := b.improve(s.Best(), time)
	s.Offer(best)
	if finished {
		s.Limit(max(b.floor, len(best)))
	}
}

// extend adds so many pieces to chosen if they fit. It uses up among.
func (b *backtracker) extend(among bitset.Set, pieces int) bool {
	for pieces > 0 {
		b.timeLeft -= b.coverer.time()
		if b.timeLeft < 0 {
			return false
		}
		b.crew.Spend(b.coverer.time())
		vertices := b.branches(among, pieces)
		if vertices == nil {
			return false
		}
		for _, v := range vertices {
			if b.extend(b.graph.Beside(v, among), pieces-1) {
				b.chosen = append(b.chosen, v)
				return true
			}
			among.Remove(v)
		}
	}
	return true
}

// branches returns the vertices to try, or nil if so many pieces cannot fit.
func (b *backtracker) branches(among bitset.Set, pieces int) []int {
	sizes := b.sizes[:b.coverer.cover(among, b.groupOf)]
	if len(sizes) < pieces {
		return nil
	}
	clear(sizes)
	for v := range among.All() {
		sizes[b.groupOf[v]]++
	}
	smallest := slices.Index(sizes, slices.Min(sizes))
	byLines, isLines := b.coverer.(lines)
	if isLines && len(sizes) == pieces && sizes[smallest] > 1 {
		if shorter := byLines.shortestNeeded(among, pieces, sizes[smallest]); shorter != nil {
			return shorter
		}
	}
	vertices := make([]int, 0, sizes[smallest])
	for v := range among.All() {
		if b.groupOf[v] == smallest {
			vertices = append(vertices, v)
		}
	}
	return vertices
}

// A subproblem is a node of the backtracker's tree.
type subproblem struct {
	among    bitset.Set
	pieces   int
	branches []int
}

// estimate returns the time that it would take to show that best cannot be improved, if that is within limit.
func (b *backtracker) estimate(best []int, limit float64) float64 {
	if onePath := float64(b.target(best)) * b.coverer.time(); onePath > limit {
		return onePath
	}
	return treesize.Estimate(b.crew, treesize.Tree[*subproblem]{
		Root:      func() *subproblem { return &subproblem{among: b.graph.All(), pieces: b.target(best)} },
		Expand:    b.expand,
		Child:     b.child,
		ChildTime: 100 + float64(b.graph.Len())/32,
	}, limit)
}

func (b *backtracker) expand(p *subproblem, offer func(branch int, promise float64)) (time float64) {
	if p.pieces == 0 {
		return 0
	}
	p.branches = b.branches(p.among, p.pieces)
	if p.branches != nil {
		for branch := range len(p.branches) + 1 {
			offer(branch, 1)
		}
	}
	return b.coverer.time()
}

func (b *backtracker) child(p *subproblem, branch int) *subproblem {
	if branch < len(p.branches) {
		return &subproblem{among: b.graph.Beside(p.branches[branch], p.among), pieces: p.pieces - 1}
	}
	rest := slices.Clone(p.among)
	for _, v := range p.branches {
		rest.Remove(v)
	}
	return &subproblem{among: rest, pieces: p.pieces}
}
