package eliminate

import (
	"math"
	"math/bits"

	"rookery/solver/internal/plan/work"
)

// The temperatures, as exponents: a move that is f times dearer passes with chance f^(-1/temperature).
const hot, cold = 0.13, 0.02

// moveTime is the time to try one rotation.
func (t *tree) moveTime() float64 { return 24 + 2.5*float64(t.words) }

// anneal returns the cheapest tree that it meets in some passes of simulated
// annealing. A move turns ((a b) c) into ((a c) b), which changes one table
// and the time of two merges.
func (t *tree) anneal(c *work.Crew, passes int, seed uint64) *tree {
	best, least := t.clone(), t.time()
	t = t.clone()
	a := annealer{tree: t, random: seed*0x9e3779b97f4a7c15 + 1}
	for pass := range passes {
		if pass%8 == 0 {
			temperature := hot + (cold-hot)*float64(pass)/float64(passes)
			for i := range a.tolerance {
				a.tolerance[i] = math.Pow((float64(i)+0.5)/float64(len(a.tolerance)), -temperature)
			}
		}
		for i := t.root(); !t.isLeaf(i); i-- {
			a.rotate(i)
		}
		if time := t.time(); time < least {
			least = time
			copy(best.nodes, t.nodes)
			copy(best.lines, t.lines)
		}
		c.Spend(t.moveTime() * float64(t.leaves))
	}
	return best
}

type annealer struct {
	*tree
	random    uint64
	tolerance [32]float64 // the factors by which a move may be dearer, one drawn for each
}

// rotate tries one move under a node. One draw of Knuth's linear congruential
// generator gives all its choices, since a move takes only some 30 ns.
func (t *annealer) rotate(top int32) {
	t.random = t.random*6364136223846793005 + 1442695040888963407
	draw, outer := t.random>>32, &t.nodes[top]
	side := draw >> 31 & 1
	if t.isLeaf(outer.children[side]) {
		side ^= 1
	}
	if t.isLeaf(outer.children[side]) {
		return
	}
	middle, c := outer.children[side], outer.children[side^1]
	inner, stays := &t.nodes[middle], draw>>30&1
	a, b := inner.children[stays], inner.children[stays^1]

	linesA, linesB, linesC, linesTop := t.linesOf(a), t.linesOf(b), t.linesOf(c), t.linesOf(top)
	var innerUnion, width, outerUnion int32
	for i, word := range linesA {
		union, outside := word|linesC[i], linesB[i]|linesTop[i]
		innerUnion += int32(bits.OnesCount64(union))
		width += int32(bits.OnesCount64(union & outside))
		outerUnion += int32(bits.OnesCount64(outside))
	}
	innerTime := nodeTime(t.nodes[a].width, t.nodes[c].width, innerUnion, width, t.isLeaf(min(a, c)))
	outerTime := nodeTime(width, t.nodes[b].width, outerUnion, outer.width, t.isLeaf(b))
	if innerTime+outerTime > (inner.time+outer.time)*t.tolerance[draw>>25&31] {
		return
	}
	inner.children[stays^1], outer.children[side^1] = c, b
	inner.width, inner.time = width, innerTime
	outer.time = outerTime
	lines := t.linesOf(middle)
	for i, word := range linesA {
		lines[i] = (word | linesC[i]) & (linesB[i] | linesTop[i])
	}
}
