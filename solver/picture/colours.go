package picture

// Which squares have the same colour. The grounds are joined by a minimum
// spanning tree (Prim's algorithm), whose short links are noise and whose long
// ones part the colours. No fixed length suits both two near pastels in a PNG
// and one colour in a rough JPEG, so the tree is cut where its lengths jump.

import (
	"cmp"
	"math"
	"slices"

	"rookery/solver/picture/internal/raster"
)

const (
	leastApart  = 5  // colours nearer than this are one, even in a clean picture
	surelyApart = 22 // and these are two, even in a rough one
	clearJump   = 2  // the ratio of a link that is cut to one that is kept
)

// colours are the squares grouped by their ground.
type colours struct {
	partition
	unsure func(i int) bool // whether a square might as well be in another group
}

// A link joins a square to the nearest in colour of those already in the tree.
type link struct {
	pair
	length float64
}

func groupColours(squares []square, s shape) colours {
	links := spanningTree(squares)
	cut, isClear := chooseCut(links, s)
	groups := joinLinks(s, links[cut:])
	if isClear {
		return colours{groups, func(int) bool { return false }}
	}
	// A square is unsure if a somewhat finer or coarser cut would move it.
	length := links[cut].length
	finer := joinLinks(s, links[linksOver(links, length/1.3):])
	coarser := joinLinks(s, links[linksOver(links, length*clearJump):])
	return colours{groups, coarser.strays(finer)}
}

// spanningTree returns the links between the grounds, the longest first.
func spanningTree(squares []square) []link {
	var tree, pending []link
	for i := 1; i < len(squares); i++ {
		pending = append(pending, link{pair{0, i}, math.Inf(1)})
	}
	for newest := 0; len(pending) > 0; {
		nearest := 0
		for i, l := range pending {
			length := squares[newest].ground.Distance(squares[l.b].ground)
			if length < l.length {
				pending[i] = link{pair{newest, l.b}, length}
			}
			if pending[i].length < pending[nearest].length {
				nearest = i
			}
		}
		tree = append(tree, pending[nearest])
		newest = pending[nearest].b
		pending = slices.Delete(pending, nearest, nearest+1)
	}
	slices.SortStableFunc(tree, func(a, b link) int { return cmp.Compare(b.length, a.length) })
	return tree
}

// chooseCut returns how many of the longest links to cut, and whether their lengths jump there.
func chooseCut(links []link, s shape) (cut int, isClear bool) {
	fewest := linksOver(links, surelyApart)
	most := linksOver(links, leastApart)
	jump := func(cut int) float64 {
		switch cut {
		case len(links):
			return math.Inf(1)
		case 0:
			return surelyApart / max(links[0].length, 1)
		}
		return min(links[cut-1].length, surelyApart) / max(links[cut].length, 1)
	}
	// A puzzle has as many regions as rows, which settles a close call.
	asPuzzle := s.rows - 1
	couldBePuzzle := s.rows == s.cols && fewest <= asPuzzle && asPuzzle <= most
	if couldBePuzzle && jump(asPuzzle) >= clearJump {
		return asPuzzle, true
	}
	cut = fewest
	for more := fewest; more <= most; more++ {
		if jump(more) > jump(cut) {
			cut = more
		}
	}
	return cut, jump(cut) >= clearJump
}

// linksOver counts the links that are longer than a length.
func linksOver(links []link, length float64) int {
	count := 0
	for count < len(links) && links[count].length > length {
		count++
	}
	return count
}

func joinLinks(s shape, links []link) partition {
	var pairs []pair
	for _, l := range links {
		pairs = append(pairs, l.pair)
	}
	return join(s.size(), pairs)
}

// groundOf returns the typical ground of some squares.
func (r *reader) groundOf(squares []int) raster.Colour {
	var grounds []raster.Colour
	for _, i := range squares {
		grounds = append(grounds, r.squares[i].ground)
	}
	return raster.MedianColour(grounds)
}

// growRegions is for colours so noisy that the tree has no clear cut. It merges neighbouring groups of squares by
// Ward's method, in which large groups average their noise away, until they are as many as a puzzle has.
// It stops short where the next two are plainly of different colours.
func (r *reader) growRegions(byColour partition) partition {
	const mostRows = 30 // more than any puzzle has; the cost is the fourth power
	if r.rows > mostRows {
		return byColour
	}
	groups := make([]*group, r.size())
	count := 0
	for i, s := range r.squares {
		if byColour[i] != 0 {
			groups[i] = &group{sum: s.ground, squares: []int{i}}
			count++
		}
	}
	neighbours := slices.DeleteFunc(r.neighbours(), func(n pair) bool { return groups[n.a] == nil || groups[n.b] == nil })
	var merged []pair
	for ; count > r.rows && len(neighbours) > 0; count-- {
		cost := func(n pair) float64 { return groups[n.a].costOfMerging(groups[n.b]) }
		next := slices.MinFunc(neighbours, func(m, n pair) int { return cmp.Compare(cost(m), cost(n)) })
		kept, absorbed := groups[next.a], groups[next.b]
		if kept.mean().Distance(absorbed.mean()) > 3*surelyApart {
			break
		}
		kept.sum = kept.sum.Plus(absorbed.sum)
		kept.squares = append(kept.squares, absorbed.squares...)
		for _, i := range absorbed.squares {
			groups[i] = kept
		}
		merged = append(merged, next)
		neighbours = slices.DeleteFunc(neighbours, func(n pair) bool { return groups[n.a] == groups[n.b] })
	}
	return join(r.size(), merged).without(func(i int) bool { return byColour[i] == 0 })
}

// A group is connected squares, with the sum of their grounds.
type group struct {
	sum     raster.Colour
	squares []int
}

func (g *group) mean() raster.Colour { return g.sum.Times(1 / float64(len(g.squares))) }

// costOfMerging is what a merger would add to the squared distances of the grounds from their means.
func (g *group) costOfMerging(other *group) float64 {
	size, otherSize := float64(len(g.squares)), float64(len(other.squares))
	distance := g.mean().Distance(other.mean())
	return size * otherSize / (size + otherSize) * distance * distance
}
