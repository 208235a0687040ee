package twins

import (
	"math"
	"slices"

	"rookery/solver/internal/bitset"
	"rookery/solver/internal/graph"
)

// A crossing counts the squares that two lines share, by weight. An orbit has at most four squares.
type crossing [5]uint16

// A network says how the lines cross.
type network struct {
	kinds []crossing // the different ways in which two lines cross
	// crossings has a set for each line. It holds other×len(kinds)+kind for each line that it crosses.
	crossings []bitset.Set
	loops     []crossing // each line's crossing with itself
	degrees   []int      // the squares on each line
	// The lines from firstRight on form a second side, if every square joins the two sides.
	firstRight int
	lightest   int // the least weight of a square
}

func (n *network) lines() int { return len(n.crossings) }

func (n *network) hasSides() bool { return n.firstRight < n.lines() }

func (n *network) side(line int) int { return min(line/n.firstRight, 1) }

// kind returns how the lines of a set of crossings cross another, or -1 if they do not.
func (n *network) kind(crossings bitset.Set, other int) int {
	for kind := range n.kinds {
		if crossings.Has(other*len(n.kinds) + kind) {
			return kind
		}
	}
	return -1
}

// bipartite leaves out the crossings within a block. The block's lines cross an
// extra line on each side instead, which never arrives and so keeps them to the end.
func bipartite(g *graph.Bipartite, block []int) *network {
	n := &network{
		kinds:      []crossing{{1: 1}},
		crossings:  bitset.Many(g.Len(), g.Len()+2),
		loops:      make([]crossing, g.Len()),
		degrees:    make([]int, g.Len()),
		firstRight: g.Left,
		lightest:   1,
	}
	inBlock := bitset.New(g.Len())
	for _, line := range block {
		inBlock.Add(line)
		n.crossings[line].Add(g.Len() + n.side(line))
	}
	for i := range g.Edges {
		ends := g.Ends(i)
		if inBlock.Has(ends[0]) && inBlock.Has(ends[1]) {
			continue
		}
		for side, line := range ends {
			n.crossings[line].Add(ends[1-side])
			n.degrees[line]++
		}
	}
	return n
}

func multigraph(ends [][2]int, lines int, weight func(square int) int) *network {
	n := &network{loops: make([]crossing, lines), degrees: make([]int, lines), firstRight: lines, lightest: math.MaxInt}
	shared := make([]crossing, lines*lines)
	for square, pair := range ends {
		a, b, w := pair[0], pair[1], weight(square)
		n.lightest = min(n.lightest, w)
		n.degrees[a]++
		if a == b {
			n.loops[a][w]++
			continue
		}
		n.degrees[b]++
		shared[a*lines+b][w]++
		shared[b*lines+a][w]++
	}
	for _, squares := range shared {
		if squares != (crossing{}) && !slices.Contains(n.kinds, squares) {
			n.kinds = append(n.kinds, squares)
		}
	}
	n.crossings = bitset.Many(lines, lines*max(len(n.kinds), 1))
	for pair, squares := range shared {
		if kind := slices.Index(n.kinds, squares); kind >= 0 {
			n.crossings[pair/lines].Add(pair%lines*len(n.kinds) + kind)
		}
	}
	return n
}
