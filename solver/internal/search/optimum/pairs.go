package optimum

import (
	"slices"

	"rookery/solver/internal/bitset"
	"rookery/solver/internal/graph"
)

// twoColours returns the dark vertices of a colouring in which every attack
// joins dark to light, or nil if there is none.
func twoColours(g *graph.Graph) bitset.Set {
	dark, seen := bitset.New(g.Len()), bitset.New(g.Len())
	var queue []int
	for start := range g.Len() {
		if !seen.Has(start) {
			seen.Add(start)
			queue = append(queue, start)
		}
		for ; len(queue) > 0; queue = queue[1:] {
			isDark := dark.Has(queue[0])
			for u := range g.Conflicts()[queue[0]].All() {
				if !seen.Has(u) {
					seen.Add(u)
					if queue = append(queue, u); !isDark {
						dark.Add(u)
					}
				} else if dark.Has(u) == isDark {
					return nil
				}
			}
		}
	}
	return dark
}

// pairs covers with as many attacks as possible, and single squares.
// Every attack joins a light square, on the left, to a dark one.
type pairs struct {
	*graph.Matching
	line   []int    // each vertex's number in the matching
	ends   [][2]int // each attack's vertices
	usable bitset.Set
}

func newPairs(g *graph.Graph, dark bitset.Set) pairs {
	p, moves := pairs{line: make([]int, g.Len())}, &graph.Bipartite{}
	for v := range p.line {
		if !dark.Has(v) {
			p.line[v] = moves.Left
			moves.Left++
		}
	}
	for v := range p.line {
		if !dark.Has(v) {
			continue
		}
		p.line[v] = moves.Len()
		for u := range g.Conflicts()[v].All() {
			moves.Edges = append(moves.Edges, graph.Edge{Left: p.line[u], Right: moves.Right})
			p.ends = append(p.ends, [2]int{u, v})
		}
		moves.Right++
	}
	p.Matching, p.usable = graph.NewMatching(moves), bitset.New(len(p.ends))
	return p
}

func (p pairs) effort() float64 { return 100 + 12*float64(len(p.ends)+len(p.line)) }

func (p pairs) cover(among bitset.Set, group []int) int {
	clear(p.usable)
	for move, ends := range p.ends {
		if among.Has(ends[0]) && among.Has(ends[1]) {
			p.usable.Add(move)
		}
	}
	p.Maximize(p.usable)
	groups := 0
	for v := range among.All() {
		if move := p.Mate(p.line[v]); move >= 0 && v == max(p.ends[move][0], p.ends[move][1]) {
			group[v] = group[p.ends[move][0]+p.ends[move][1]-v]
		} else {
			group[v] = groups
			groups++
		}
	}
	return groups
}

func (p pairs) placement(among bitset.Set) []int {
	return slices.DeleteFunc(among.Members(), func(v int) bool { return p.Covers(p.line[v]) })
}
