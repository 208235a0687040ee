package tree

import (
	"math"

	"rookery/solver/internal/plan/work"
)

// A score is the most pieces under a node, or the fewest as a negative number,
// so that higher is always better.
type score = int32

const (
	hopelessScore = math.MinInt32 / 4 // of a node without a placement
	scoreTime     = 2.5
)

// scores folds the diagram in the max-plus semiring, and returns the root's score.
func (d *diagram) scores(c *work.Crew, extreme work.Extreme, keep bool) (*folder[score], score) {
	f := &folder[score]{diagram: d, tab: c.Tab(), nodeTime: scoreTime, zero: hopelessScore, keep: keep}
	f.sum = func(l *level, nodes []node, out, below []score) {
		gain := score(l.weight) * score(extreme)
		for i, n := range nodes {
			out[i] = max(below[n.no], below[n.yes]+gain)
		}
	}
	f.product = func(nodes []node, out, left, right []score) {
		for i, n := range nodes {
			out[i] = max(left[n.no]+right[n.yes], hopelessScore)
		}
	}
	return f, f.fold()
}

// sizeOf returns the pieces that a root's score stands for, or false if there is no placement.
func sizeOf(root score, extreme work.Extreme) (int, bool) {
	return int(root) * int(extreme), root > hopelessScore/2
}

// extremeSize returns the most or the fewest pieces, or false if there is no placement.
func (d *diagram) extremeSize(c *work.Crew, extreme work.Extreme) (int, bool) {
	_, root := d.scores(c, extreme, false)
	return sizeOf(root, extreme)
}

// keepOnly cuts every answer that leads to no placement of the extreme size, and
// returns that size. Whatever is then folded counts or draws those placements alone.
func (d *diagram) keepOnly(c *work.Crew, extreme work.Extreme) (int, bool) {
	f, root := d.scores(c, extreme, true)
	for i := range d.levels {
		l := &d.levels[i]
		if l.role == ending || l.role == forking {
			continue
		}
		best, below, gain := f.values[i], f.values[i+1], score(l.weight)*score(extreme)
		for j := range l.nodes {
			n := &l.nodes[j]
			if below[n.no] != best[j] {
				n.no = dead
			}
			if below[n.yes]+gain != best[j] {
				n.yes = dead
			}
		}
		c.Spend(scoreTime * float64(len(l.nodes)))
	}
	return sizeOf(root, extreme)
}

// trace returns the vertices of one placement, in the order of their levels.
// At each node with two live answers, choose says whether to take yes.
func (d *diagram) trace(choose func(level int, n node) bool) []int {
	type place struct{ level, node int }
	vertices, pending := []int{}, []place{{0, firstLive}}
	for len(pending) > 0 {
		at := pending[len(pending)-1]
		pending = pending[:len(pending)-1]
		l := &d.levels[at.level]
		if l.role == ending {
			continue
		}
		n := l.nodes[at.node]
		switch {
		case l.role == forking:
			pending = append(pending, place{l.right, int(n.yes)}, place{at.level + 1, int(n.no)})
		case n.no != dead && (n.yes == dead || !choose(at.level, n)):
			pending = append(pending, place{at.level + 1, int(n.no)})
		default:
			pending = append(pending, place{at.level + 1, int(n.yes)})
			if l.role == deciding {
				vertices = append(vertices, l.vertex)
			}
		}
	}
	return vertices
}
