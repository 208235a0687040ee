package sweep

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"

	"rookery/solver/internal/bitset"
	"rookery/solver/internal/graph"
	"rookery/solver/internal/keys"
	"rookery/solver/internal/work"
)

const (
	sampledLevels   = 24
	samplesPerLevel = 24
)

// forecast estimates the nodes of the whole diagram and of its largest level.
// It samples an upper bound on some levels, and corrects it by how far that
// bound was off on the last level built.
func (d *diagram) forecast(c *work.Crew) (nodes, peak float64) {
	random := rand.New(rand.NewPCG(1, 1))
	built := len(d.levels) - 1
	exponent := min(1, math.Log(float64(len(d.levels[built])))/math.Log(d.frontierSets(c, built, random)+1))
	nodes, peak = float64(d.nodes), float64(len(d.levels[built]))
	// An odd step avoids sampling one column only.
	step := (d.Len()-built)/sampledLevels | 1
	for v := built + step/2; v < d.Len(); v += step {
		// Pieces that slide leave ever more placements behind, but past the
		// middle too few squares remain to tell them apart.
		at := v
		if d.Slides() {
			at = min(v, max(built, d.Len()*3/5))
		}
		level := min(math.Pow(d.frontierSets(c, at, random), exponent), math.Exp2(float64(d.Len()-v)))
		nodes, peak = nodes+level*float64(step), max(peak, level)
	}
	return nodes, peak
}

// frontierSets estimates the placements of fewer than High pieces on those
// squares before level that attack later ones. Squares with the same later
// attacks count once.
func (d *diagram) frontierSets(c *work.Crew, level int, random *rand.Rand) float64 {
	attacks, later := d.Attacks(), bitset.Full(d.Len())
	for v := range level {
		later.Remove(v)
	}
	frontier, twinned, future := bitset.New(d.Len()), bitset.New(d.Len()), bitset.New(d.Len())
	var futures keys.Table
	var leaders []int
	futures.Reset(len(future), 16)
	for v := range level {
		copy(future, attacks[v])
		if future.And(later); future.First() < 0 {
			continue
		}
		if class := futures.Number(future); class < len(leaders) {
			twinned.Add(leaders[class])
		} else {
			leaders = append(leaders, v)
			frontier.Add(v)
		}
	}
	total, free, banned := 0.0, future, later
	for range samplesPerLevel {
		copy(free, frontier)
		ways := 1.0
		for size := 1; size < d.High && free.First() >= 0; size++ {
			n := free.Len()
			ways *= float64(n) / float64(size)
			total = min(total+ways, 1e100)
			v := free.Pick(random.IntN(n))
			if free.Remove(v); !twinned.Has(v) {
				copy(banned, attacks[v])
				banned.AndNot(twinned)
				free.AndNot(banned)
			}
		}
	}
	c.Spend(float64((level + samplesPerLevel*min(d.High, len(leaders))) * len(free) * 4))
	return 2 + total/samplesPerLevel
}

// narrowest returns the order of g's vertices that promises the fewest states:
// by rows, by columns, or along either diagonal.
func narrowest(g *graph.Graph) []int {
	var best []int
	least := math.Inf(1)
	for _, slope := range [][2]int{{64, 1}, {1, 64}, {65, 64}, {65, -64}} {
		order := bitset.Full(g.Len()).Members()
		slices.SortFunc(order, func(u, v int) int {
			a, b := g.Squares[u], g.Squares[v]
			return cmp.Compare(slope[0]*(a.Row-b.Row)+slope[1]*(a.Col-b.Col), 0)
		})
		if score := breadth(g, order); best == nil || score < 0.8*least {
			best, least = order, score
		}
	}
	return best
}

// breadth scores an order by the decided squares that still attack undecided ones.
func breadth(g *graph.Graph, order []int) float64 {
	position, change := make([]int, len(order)), make([]int, len(order))
	for i, v := range order {
		position[v] = i
	}
	for i, v := range order {
		last := i
		for u := range g.Attacks()[v].All() {
			last = max(last, position[u])
		}
		change[i]++
		change[last]--
	}
	score, frontier := 0.0, 0
	for _, delta := range change {
		frontier += delta
		score += math.Exp2(0.7 * float64(min(frontier, 1000)))
	}
	return score
}
