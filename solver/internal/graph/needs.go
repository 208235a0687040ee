package graph

import (
	"slices"

	"rookery/solver/internal/bitset"
	"rookery/solver/model"
)

// A Need is some vertices of which at least one must hold a piece, or exactly
// Count must. An exact need lists an orbit once for each of its squares that count.
type Need struct {
	Vertices []int // rising
	Count    int
	Exact    bool
}

func needsOf(m *model.Model) (needs []Need) {
	for _, group := range m.Watches() {
		needs = append(needs, Need{Vertices: group.Members, Count: 1})
	}
	for _, group := range m.Clues() {
		needs = append(needs, Need{Vertices: group.Members, Count: group.Least, Exact: true})
	}
	return needs
}

// renumberedNeeds gives each vertex its number less one, and drops those whose
// number is 0. The needs that are then met by any placement are left out.
func renumberedNeeds[N int | int16](needs []Need, number []N) (kept []Need) {
	for _, need := range needs {
		vertices := make([]int, 0, len(need.Vertices))
		for _, v := range need.Vertices {
			if number[v] > 0 {
				vertices = append(vertices, int(number[v]-1))
			}
		}
		if slices.Sort(vertices); !need.Exact {
			vertices = slices.Compact(vertices)
		}
		if need.Vertices = vertices; need.Count != 0 || len(vertices) > 0 {
			kept = append(kept, need)
		}
	}
	return kept
}

// needsAfter returns what is still needed once the taken vertices hold pieces.
func (g *Graph) needsAfter(taken bitset.Set) (needs []Need) {
	for _, need := range g.Needs {
		for _, v := range need.Vertices {
			if taken.Has(v) {
				need.Count--
			}
		}
		if need.Exact || need.Count > 0 {
			needs = append(needs, need)
		}
	}
	return needs
}

// Unmeetable reports whether some need has too few vertices, or too many pieces already.
func (g *Graph) Unmeetable() bool {
	return slices.ContainsFunc(g.Needs, func(need Need) bool { return need.Count < 0 || need.Count > len(need.Vertices) })
}

// Meets reports whether pieces meet every need, and how many vertices it looked at.
func (g *Graph) Meets(pieces bitset.Set) (meets bool, looks int) {
	for _, need := range g.Needs {
		held := 0
		for _, v := range need.Vertices {
			if looks++; pieces.Has(v) {
				if held++; !need.Exact {
					break
				}
			}
		}
		if held != need.Count {
			return false, looks
		}
	}
	return true, looks
}

// Given is Induced for when the taken vertices hold pieces. None of kept may be
// taken, or attacked by one that is.
func (g *Graph) Given(taken, kept []int) *Graph {
	if g.Needs == nil {
		return g.Induced(kept)
	}
	before, pieces := *g, bitset.New(g.Len())
	for _, v := range taken {
		pieces.Add(v)
	}
	before.Needs = g.needsAfter(pieces)
	rest := before.Induced(kept)
	rest.findLines()
	return rest
}

// Fixed returns a graph with the same vertices and placements, given that some
// vertices always hold a piece and some never do, which include all that the
// former attack. Each of those is left with no attacks and a need of its own.
func (g *Graph) Fixed(always, never bitset.Set) *Graph {
	fixed, number, open := *g, make([]int, g.Len()), bitset.Full(g.Len())
	open.AndNot(always)
	open.AndNot(never)
	fixed.attacks = bitset.Many(g.Len(), g.Len())
	for v := range open.All() {
		number[v] = v + 1
		copy(fixed.attacks[v], g.Attacks()[v])
		fixed.attacks[v].And(open)
	}
	fixed.Lines, fixed.Needs = nil, renumberedNeeds(g.needsAfter(always), number)
	for v := range always.All() {
		fixed.Needs = append(fixed.Needs, Need{Vertices: []int{v}, Count: 1})
	}
	for v := range never.All() {
		fixed.Needs = append(fixed.Needs, Need{Vertices: []int{v}, Exact: true})
	}
	return &fixed
}

// WithNeeds returns g with more needs.
func (g *Graph) WithNeeds(needs []Need) *Graph {
	more := *g
	more.attacks, more.Lines, more.Needs = g.Attacks(), nil, slices.Concat(g.Needs, needs)
	return &more
}

// WithoutNeeds returns g with none.
func (g *Graph) WithoutNeeds() *Graph {
	bare := *g
	bare.Needs = nil
	bare.findLines()
	return &bare
}

// MetWhenFull reports whether every placement that can take no further piece
// meets the needs, because each holds a vertex and all that it attacks.
func (g *Graph) MetWhenFull() bool {
	members := bitset.New(g.Len())
	return !slices.ContainsFunc(g.Needs, func(need Need) bool {
		clear(members)
		for _, v := range need.Vertices {
			members.Add(v)
		}
		return need.Exact || !slices.ContainsFunc(need.Vertices, func(v int) bool { return g.attacks[v].Common(members) == g.attacks[v].Len() })
	})
}

// linked returns a graph whose attacks also chain the vertices of each need.
func (g *Graph) linked() *Graph {
	links := &Graph{Squares: g.Squares, attacks: bitset.Many(g.Len(), g.Len())}
	for v, attacks := range g.attacks {
		copy(links.attacks[v], attacks)
	}
	for _, need := range g.Needs {
		for _, v := range need.Vertices {
			links.attacks[v].Add(need.Vertices[0])
			links.attacks[need.Vertices[0]].Add(v)
		}
	}
	return links
}

// Parts returns the graph of each of the Components, with its own needs only.
// g must not be Unmeetable.
func (g *Graph) Parts() []*Graph {
	components := g.Components()
	if len(components) <= 1 {
		return []*Graph{g}
	}
	own := make([][]Need, len(components))
	if g.Needs != nil {
		partOf := make([]int, g.Len())
		for i, vertices := range components {
			for _, v := range vertices {
				partOf[v] = i
			}
		}
		for _, need := range g.Needs {
			if len(need.Vertices) > 0 {
				own[partOf[need.Vertices[0]]] = append(own[partOf[need.Vertices[0]]], need)
			}
		}
	}
	parts, whole := make([]*Graph, len(components)), *g
	for i, vertices := range components {
		whole.Needs = own[i]
		if parts[i] = whole.Induced(vertices); g.Needs != nil {
			parts[i].findLines()
		}
	}
	return parts
}
