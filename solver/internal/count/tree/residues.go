package tree

import (
	"rookery/solver/internal/count/internal/points"
	"rookery/solver/internal/plan/tally"
	"rookery/solver/internal/plan/work"
)

// Exact answers come from folding small residues, eight at a time. For a
// polynomial the eight are points modulo one prime. For a total they are the
// point 1 modulo eight numbers, so that one fold gives 192 bits.

// lanes are stored as float32, which holds a residue exactly in half the memory.
type lanes [points.Lanes]float32

const (
	laneBytes   = 4 * points.Lanes
	laneTime    = 9.0 // for one node of one fold
	modulusBits = 24
)

// A batch is the arithmetic and the point of each lane.
type batch struct {
	fields [points.Lanes]points.Field
	x      [points.Lanes]float64
}

// An evaluator folds one batch after another.
type evaluator struct {
	folder[lanes]
	batch
	result [points.Lanes]float64
	heat   [][points.Lanes]float64 // by vertex
	above  folder[lanes]           // only for its spare slices
}

func (d *diagram) evaluator(c *work.Crew, keep bool) *evaluator {
	e := &evaluator{folder: folder[lanes]{diagram: d, tab: c.Tab(), nodeTime: laneTime, one: lanes{1, 1, 1, 1, 1, 1, 1, 1}, keep: keep}}
	e.sum, e.product = e.add, e.multiply
	return e
}

// factor returns x to the power of a level's weight.
func (b *batch) factor(l *level) (factor [points.Lanes]float64) {
	for lane := range factor {
		factor[lane] = 1
		for range l.weight {
			factor[lane] = b.fields[lane].Reduce(factor[lane] * b.x[lane])
		}
	}
	return factor
}

// The loops over lanes are written out, because the compiler does not unroll and a WebAssembly jump is slow.

func (b *batch) add(l *level, nodes []node, out, below []lanes) {
	f, x := &b.fields, b.factor(l)
	for i, n := range nodes {
		z, p, q := &out[i], &below[n.no], &below[n.yes]
		if n.yes == dead {
			z[0], z[1], z[2], z[3], z[4], z[5], z[6], z[7] = p[0], p[1], p[2], p[3], p[4], p[5], p[6], p[7]
			continue
		}
		z[0] = float32(f[0].Reduce(float64(p[0]) + x[0]*float64(q[0])))
		z[1] = float32(f[1].Reduce(float64(p[1]) + x[1]*float64(q[1])))
		z[2] = float32(f[2].Reduce(float64(p[2]) + x[2]*float64(q[2])))
		z[3] = float32(f[3].Reduce(float64(p[3]) + x[3]*float64(q[3])))
		z[4] = float32(f[4].Reduce(float64(p[4]) + x[4]*float64(q[4])))
		z[5] = float32(f[5].Reduce(float64(p[5]) + x[5]*float64(q[5])))
		z[6] = float32(f[6].Reduce(float64(p[6]) + x[6]*float64(q[6])))
		z[7] = float32(f[7].Reduce(float64(p[7]) + x[7]*float64(q[7])))
	}
}

func (b *batch) multiply(nodes []node, out, left, right []lanes) {
	f := &b.fields
	for i, n := range nodes {
		z, p, q := &out[i], &left[n.no], &right[n.yes]
		z[0] = float32(f[0].Reduce(float64(p[0]) * float64(q[0])))
		z[1] = float32(f[1].Reduce(float64(p[1]) * float64(q[1])))
		z[2] = float32(f[2].Reduce(float64(p[2]) * float64(q[2])))
		z[3] = float32(f[3].Reduce(float64(p[3]) * float64(q[3])))
		z[4] = float32(f[4].Reduce(float64(p[4]) * float64(q[4])))
		z[5] = float32(f[5].Reduce(float64(p[5]) * float64(q[5])))
		z[6] = float32(f[6].Reduce(float64(p[6]) * float64(q[6])))
		z[7] = float32(f[7].Reduce(float64(p[7]) * float64(q[7])))
	}
}

// run folds a batch, and returns the values for each wanted polynomial: the one
// of all placements, or for a heat map that of those with a piece on each vertex.
func (e *evaluator) run(b batch) func(polynomial int) *[points.Lanes]float64 {
	e.batch = b
	for lane, value := range e.fold() {
		e.result[lane] = float64(value)
	}
	if !e.keep {
		return func(int) *[points.Lanes]float64 { return &e.result }
	}
	e.descend()
	return func(v int) *[points.Lanes]float64 { return &e.heat[v] }
}

// byTotals counts the diagram's placements, or with perVertex those that use each vertex, whatever their sizes.
func (d *diagram) byTotals(c *work.Crew, perVertex bool) tally.Tally {
	entries := 1
	if perVertex {
		entries = d.Len()
	}
	rounds := tally.RoundsBelow(modulusBits, d.boundBits(c, 1), 0, entries-1)
	values := make([][]uint64, len(rounds))
	batches := (len(rounds) + points.Lanes - 1) / points.Lanes
	c.Each(batches, d.foldCost(batches, perVertex), func() func(int) {
		e := d.evaluator(c, perVertex)
		return func(i int) {
			mine := rounds[i*points.Lanes : min((i+1)*points.Lanes, len(rounds))]
			var b batch
			for lane := range b.fields {
				b.fields[lane], b.x[lane] = points.Modulo(mine[lane%len(mine)].Modulus), 1
			}
			result := e.run(b)
			for lane := range mine {
				residues := make([]uint64, entries)
				for entry := range residues {
					residues[entry] = b.fields[lane].Natural(result(entry)[lane])
				}
				values[i*points.Lanes+lane] = residues
			}
		}
	})
	return tally.Remainders(rounds, values)
}

// byPoints counts the placements of the task's sizes, or with perVertex those of
// its one size that use each vertex. No placement has more pieces than degree.
func (d *diagram) byPoints(c *work.Crew, degree int, perVertex bool) tally.Tally {
	var bound points.Bound
	for i, x := range points.Probes() {
		bound[i] = d.boundBits(c, x)
	}
	var interpolation *points.Interpolation
	if perVertex {
		interpolation = points.OfEach(bound, degree, d.Low, d.Len())
	} else {
		interpolation = points.OfRange(bound, degree, d.Low, min(d.High, degree))
	}
	c.Each(interpolation.Len(), d.foldCost(interpolation.Len(), perVertex), func() func(int) {
		e := d.evaluator(c, perVertex)
		return func(i int) {
			field, x := interpolation.Batch(i)
			b := batch{x: x}
			for lane := range b.fields {
				b.fields[lane] = field
			}
			interpolation.Add(i, e.run(b))
		}
	})
	return interpolation.Tally()
}

func (d *diagram) foldCost(batches int, perVertex bool) work.Cost {
	return size{nodes: float64(d.nodes), widest: float64(d.widest)}.inLanes(float64(batches), perVertex)
}
