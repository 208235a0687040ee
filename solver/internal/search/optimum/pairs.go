package optimum

import (
	"slices"

	"rookery/solver/internal/bitset"
	"rookery/solver/internal/graph"
)

// twoColours returns the dark vertices of a colouring in which every conflict
// joins dark to light, or nil if there is none.
func twoColours(g *graph.Graph) bitset.Set {
	dark, unseen := bitset.New(g.Len()), g.All()
	for start := unseen.First(); start >= 0; start = unseen.First() {
		unseen.Remove(start)
		for queue := []int{start}; len(queue) > 0; queue = queue[1:] {
			isDark := dark.Has(queue[0])
			for u := range g.Conflicts()[queue[0]].All() {
				if unseen.Has(u) {
					unseen.Remove(u)
					queue = append(queue, u)
					if !isDark {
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

// pairs covers two-coloured vertices with as many conflicts as possible, and
// single vertices. The light ones are the left side of a matching, and the dark ones the right.
type pairs struct {
	*graph.Matching
	node   []int    // each vertex's number in the matching
	ends   [][2]int // each conflict's vertices
	usable bitset.Set
}

func newPairs(g *graph.Graph, dark bitset.Set) pairs {
	p := pairs{node: make([]int, g.Len())}
	conflicts := &graph.Bipartite{}
	for v := range g.Len() {
		if !dark.Has(v) {
			p.node[v] = conflicts.Left
			conflicts.Left++
		}
	}
	for v := range dark.All() {
		p.node[v] = conflicts.Len()
		for light := range g.Conflicts()[v].All() {
			conflicts.Edges = append(conflicts.Edges, graph.Edge{Left: p.node[light], Right: conflicts.Right})
			p.ends = append(p.ends, [2]int{light, v})
		}
		conflicts.Right++
	}
	p.Matching = graph.NewMatching(conflicts)
	p.usable = bitset.New(len(p.ends))
	return p
}

func (p pairs) time() float64 { return 100 + 12*float64(len(p.ends)+len(p.node)) }

func (p pairs) cover(among bitset.Set, groupOf []int) (groups int) {
	clear(p.usable)
	for conflict, ends := range p.ends {
		if among.Has(ends[0]) && among.Has(ends[1]) {
			p.usable.Add(conflict)
		}
	}
	p.Maximize(p.usable)
	for v := range among.All() {
		if partner := p.partner(v); partner < v {
			groupOf[v] = groupOf[partner]
		} else {
			groupOf[v] = groups
			groups++
		}
	}
	return groups
}

// partner returns the vertex that v is matched with, or v itself.
func (p pairs) partner(v int) int {
	conflict := p.Mate(p.node[v])
	if conflict < 0 {
		return v
	}
	return p.ends[conflict][0] + p.ends[conflict][1] - v
}

// placement returns the vertices outside König's cover, of which no two conflict.
func (p pairs) placement(among bitset.Set) []int {
	return slices.DeleteFunc(among.Members(), func(v int) bool { return p.Covers(p.node[v]) })
}
