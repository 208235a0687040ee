package tree

import (
	"math"
	"slices"

	"rookery/solver/internal/plan/work"
)

// A folder gives each node a value, from the leaves up. Dead nodes get zero.
type folder[V any] struct {
	*diagram
	tab       work.Tab
	nodeTime  float64
	zero, one V
	// These fill in the values of some nodes, from those of the levels below.
	sum     func(l *level, nodes []node, out, below []V)
	product func(nodes []node, out, left, right []V)
	// after, if set, may rescale a finished level.
	after func(values []V)

	keep   bool
	values [][]V // by level, if they are kept
	spare  [][]V
}

// fold returns the root's value.
func (f *folder[V]) fold() V {
	if f.values == nil {
		f.values = make([][]V, len(f.levels))
	}
	const batch = 1 << 12
	for i := len(f.levels) - 1; i >= 0; i-- {
		l := &f.levels[i]
		out := f.room(i)
		for first := firstLive; first < len(out); first += batch {
			end := min(first+batch, len(out))
			switch l.role {
			case ending:
				out[firstLive] = f.one
			case forking:
				f.product(l.nodes[first:end], out[first:end], f.values[i+1], f.values[l.right])
			default:
				f.sum(l, l.nodes[first:end], out[first:end], f.values[i+1])
			}
			f.tab.Charge(20 + f.nodeTime*float64(end-first))
		}
		if f.after != nil {
			f.after(out)
		}
		if l.role != ending {
			f.release(i + 1)
		}
		if l.role == forking {
			f.release(l.right)
		}
	}
	f.tab.Pay()
	root := f.values[0][firstLive]
	f.release(0)
	return root
}

// room returns the slice for the values of level i. It reuses the smallest spare one that is large enough.
func (f *folder[V]) room(i int) []V {
	size := len(f.levels[i].nodes)
	if f.values[i] == nil && len(f.spare) > 0 {
		at, _ := slices.BinarySearchFunc(f.spare, size, func(s []V, size int) int { return cap(s) - size })
		at = min(at, len(f.spare)-1) // if none is, the largest makes way for a new one
		f.values[i] = f.spare[at]
		f.spare = slices.Delete(f.spare, at, at+1)
	}
	if cap(f.values[i]) < size {
		capacity := size
		if !f.keep {
			capacity = min(2*size, f.widest) // so that a run of growing levels allocates seldom
		}
		f.values[i] = make([]V, size, capacity)
	}
	f.values[i] = f.values[i][:size]
	f.values[i][dead] = f.zero
	return f.values[i]
}

func (f *folder[V]) release(i int) {
	if f.keep {
		return
	}
	at, _ := slices.BinarySearchFunc(f.spare, cap(f.values[i]), func(s []V, size int) int { return cap(s) - size })
	f.spare = slices.Insert(f.spare, at, f.values[i])
	f.values[i] = nil
}

// An approximation is the polynomial at one positive point, in floating point.
// Each level is used once, so rescaling one against overflow rescales the root alike.
type approximation struct {
	folder[float64]
	bits float64 // the logarithm of the root's value
	// If some value came near to underflowing, the result means nothing.
	// Otherwise its relative error is a few roundings for each level.
	unsound bool
}

const approximationTime = 3.5

func (d *diagram) approximate(c *work.Crew, x float64, keep bool) *approximation {
	a := &approximation{folder: folder[float64]{diagram: d, tab: c.Tab(), nodeTime: approximationTime, one: 1, keep: keep}}
	a.sum = func(l *level, nodes []node, out, below []float64) {
		factor := power(x, l.weight)
		for i, n := range nodes {
			out[i] = below[n.no] + factor*below[n.yes]
		}
	}
	a.product = func(nodes []node, out, left, right []float64) {
		for i, n := range nodes {
			out[i] = left[n.no] * right[n.yes]
		}
	}
	a.after = a.rescale
	root := a.fold()
	a.bits += math.Log2(root)
	return a
}

func (a *approximation) rescale(values []float64) {
	least, most := math.MaxFloat64, 0.0
	for _, value := range values {
		if value > most {
			most = value
		}
		if value < least && value > 0 {
			least = value
		}
	}
	a.unsound = a.unsound || least < 0x1p-400*most
	if most == 0 || 0x1p-60 < most && most < 0x1p60 {
		return
	}
	_, exponent := math.Frexp(most)
	scale := math.Ldexp(1, -exponent)
	for i := range values {
		values[i] *= scale
	}
	a.bits += float64(exponent)
}

// boundBits returns a number of bits that the polynomial at x does not reach.
func (d *diagram) boundBits(c *work.Crew, x float64) float64 {
	const margin = 0.01 // far above the rounding errors
	if a := d.approximate(c, x, false); !a.unsound {
		return max(a.bits, -1e6) + margin
	}
	everySubset := 0.0
	for v := range d.Len() {
		everySubset += math.Log2(1 + power(x, d.Weight(v)))
	}
	return everySubset + margin
}

func power(x float64, exponent int) float64 {
	result := 1.0
	for range exponent {
		result *= x
	}
	return result
}
