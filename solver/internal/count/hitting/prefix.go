package hitting

import (
	"rookery/solver/internal/bitset"
	"rookery/solver/internal/plan/work"
)

// Prefixes lends the search's bounds to a cursor, which places the pieces in rising
// order instead. It holds a node for each prefix of the cursor's placement, and
// the cursor takes the vertices that it has tried out of their free sets.
type Prefixes struct {
	walker *walker
	nodes  []*node // by the number of pieces
}

// NewPrefixes returns the prefixes for a task without weights.
func NewPrefixes(c *work.Crew, t work.Task) *Prefixes {
	return &Prefixes{walker: newTree(c, t).newWalker(c)}
}

// Begin starts on the placements of k pieces, and returns the free set of each prefix.
func (p *Prefixes) Begin(k int) (free []bitset.Set) {
	w := p.walker
	w.Low, w.High = k, k
	for len(p.nodes) <= k {
		p.nodes = append(p.nodes, w.newNode())
	}
	p.nodes[0] = w.root()
	for _, n := range p.nodes[:k+1] {
		free = append(free, n.free)
	}
	return free
}

// Extend puts a piece on v after the prefix of so many pieces.
func (p *Prefixes) Extend(pieces, v int) { p.walker.take(p.nodes[pieces], v, p.nodes[pieces+1]) }

// Prune applies the bounds to a new prefix. It returns the last vertex that the
// next piece can take without leaving a need behind, or -1 if the prefix leads nowhere.
func (p *Prefixes) Prune(pieces int) (latest int) {
	w, n := p.walker, p.nodes[pieces]
	latest = w.Len()
	switch found := w.expand(n); {
	case found == dead, n.free.Len() < w.High-pieces:
		latest = -1
	case found == branching:
		for need := range n.unmet.All() {
			latest = min(latest, w.spans[need].LastWithin(n.free))
			w.time += 3 * wordTime
		}
	}
	w.tab.Charge(w.lap())
	return latest
}

// Complete is [Finder.Find] for the placements that begin with a prefix and go on in its free set.
func (p *Prefixes) Complete(pieces int, time float64) (placement bitset.Set, decided bool) {
	return p.walker.findBelow(p.nodes[pieces].clone(), time)
}

// Spent returns the time of all that it has done.
func (p *Prefixes) Spent() float64 { return p.walker.tab.Total() }
