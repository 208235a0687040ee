// Package sweep counts any piece by deciding the squares one at a time and
// merging the partial placements that ban the same later squares and leave the
// same needs unmet. The merged states form a diagram, and each question is a
// fold over it. The cost is the number of states, which grows exponentially
// with the board's width.
package sweep

import (
	"math"

	"rookery/solver/internal/count/internal/keys"
	"rookery/solver/internal/plan/work"
)

const (
	nowhere = -1
	// Node 0 of each level stands for the placements that have no room for
	// another piece. Where there are needs, it stands for those that have failed.
	full = 0

	nodeBytes = 12
	buildTime = 45
	// Loops over nodes report to the meter after this many.
	batch = 1 << 12
)

// A node is a state before the decision on its level's square.
type node struct {
	skip, take int32 // nodes of the next level
	// While the diagram grows, the fewest and most pieces on a path from the
	// root. Then, the numbers of further pieces that can matter.
	low, high int16
}

func (n node) width() int { return max(0, int(n.high)-int(n.low)+1) }

type diagram struct {
	work.Task
	levels  [][]node
	nodes   int
	spent   float64 // on building
	hopeful bool    // it is being built against its forecast

	states, next keys.Table // the banned squares of the last level's nodes, from node 1 on
	reach        int        // the last square that any decided square attacks
	scratch      []node
	ledger       *ledger // nil without needs
	needWords    int     // of the last level's keys, after the banned squares
	needTime     float64 // what they add to a node

	// Set by finish.
	bits          float64 // no count that a fold needs reaches 2^bits
	cells, widest float64 // the coefficients of all levels, and of the largest
}

func newDiagram(t work.Task) *diagram {
	d := &diagram{Task: t, levels: [][]node{{unreached, {}}}}
	d.states.Reset(1, 1)
	if t.HasNeeds() {
		d.ledger = newLedger(t.Graph)
	}
	if !t.Unmeetable() {
		d.states.Number([]uint64{0})
	} else {
		d.levels[0][root] = unreached
	}
	return d
}

var unreached = node{low: math.MaxInt16 / 2, high: math.MinInt16 / 2}

const root = 1

func (d *diagram) complete() bool { return len(d.levels) > d.Len() }

func (d *diagram) bytes() float64 {
	return float64(nodeBytes*(d.nodes+cap(d.scratch))) + d.states.Bytes() + d.next.Bytes()
}

// nodeTime is the time to build one node, which grows with its key.
func (d *diagram) nodeTime() float64 {
	return buildTime + d.needTime + 4*float64(max(0, d.reach-len(d.levels))/64+1)
}

// A trial of fixed size gives the same forecast under any but a tiny budget.
const trialBytes = 32 << 20

// try adds levels for about the given time, within a little memory.
func (d *diagram) try(c *work.Crew, time float64) {
	d.grow(c, func() bool { return d.spent < time && d.bytes() < min(trialBytes, c.Budget.Memory/2) })
}

// build completes the diagram, unless it outgrows the memory or plainly will.
func (d *diagram) build(c *work.Crew) bool {
	due := 2 * secondTrial
	d.grow(c, func() bool {
		outgrowing := d.bytes()+d.foreseen() > c.Memory
		if outgrowing && d.hopeful {
			return false
		}
		// A board may narrow later on, so the rule of thumb needs a new forecast to agree.
		if outgrowing && d.spent > due {
			if nodes, _ := d.forecast(c); nodes*nodeBytes > c.Memory {
				return false
			}
			due = 1.5 * d.spent
		}
		// The next level may double a table while the old one is still held.
		return d.bytes()+2*d.states.Bytes() < c.Memory
	})
	return d.complete()
}

// foreseen is the memory still needed if the levels to come average a quarter of the last.
func (d *diagram) foreseen() float64 {
	return float64(nodeBytes*d.states.Len()) * float64(d.Len()-len(d.levels)) / 4
}

func (d *diagram) grow(c *work.Crew, goOn func() bool) {
	for !d.complete() && (len(d.levels) == 1 || d.states.Len() == 0 || goOn()) {
		d.addLevel(c)
	}
	if d.complete() && d.cells == 0 {
		d.finish(c)
	}
}

// finish walks back from the last level to find each node's window of sizes,
// and bounds the counts by the number of paths.
func (d *diagram) finish(c *work.Crew) {
	d.states, d.next, d.scratch = keys.Table{}, keys.Table{}, nil
	type future struct {
		paths       float64
		least, most int16
	}
	// Paths are rescaled on each level so that they cannot overflow.
	var below, here []future
	for v, mostPaths := d.Len(), 0.0; v >= 0; v-- {
		here = here[:0]
		cells, scale := 0, 1.0
		if mostPaths > 0x1p500 {
			scale, d.bits = 0x1p-400, d.bits+400
		}
		mostPaths = 0
		for i := range d.levels[v] {
			n, f := &d.levels[v][i], future{paths: 1}
			switch {
			case d.ledger != nil && (i == full || n.low > n.high):
				f = future{0, unreached.low, unreached.high}
			case v < d.Len():
				if f = below[n.skip]; n.take != nowhere {
					taken, weight := below[n.take], int16(d.Weight(v))
					f = future{f.paths + taken.paths, min(f.least, taken.least+weight), max(f.most, taken.most+weight)}
				}
			}
			f.paths = max(f.paths*scale, 0x1p-500)
			here, mostPaths = append(here, f), max(mostPaths, f.paths)
			n.low, n.high = max(f.least, int16(d.Low)-n.high), min(f.most, int16(d.High)-n.low)
			cells += n.width()
		}
		d.cells, d.widest = d.cells+float64(cells)+1, max(d.widest, float64(cells+len(here)))
		below, here = here, below
		c.Spend(float64(len(below)) * 5)
	}
	d.bits = max(0, min(d.bits+math.Log2(below[root].paths), subsetBits(d.Len(), d.High))) + 0.01
}

// subsetBits bounds the number of ways to choose any one size up to k from n.
func subsetBits(n, k int) float64 {
	bits := 0.0
	for i := range min(k, n/2) {
		bits += math.Log2(float64(n-i) / float64(i+1))
	}
	return bits
}
