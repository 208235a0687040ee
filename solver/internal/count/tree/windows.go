package tree

import (
	"iter"
	"math"
	"math/bits"
	"slices"

	"rookery/solver/internal/plan/tally"
	"rookery/solver/internal/plan/work"
)

// A sweep has no products, so it can fold the coefficients themselves, by
// additions alone. Each node holds only those in its window of sizes, which for
// one K are far fewer than the points that an interpolation would need.

const (
	// Two values of this many bits, and a little more, add up within a word.
	wideBits = 62

	visitTime = 14  // for one node of one fold
	cellTime  = 1.3 // for one coefficient
)

// A layer holds, for each node of a level, a number for each size in its window.
type layer struct {
	windows []window
	starts  []int32
	cells   []uint64
}

// reset makes l a layer of zeros for the given windows.
func (l *layer) reset(windows []window) {
	l.windows = windows
	l.starts = slices.Grow(l.starts[:0], len(windows)+1)[:len(windows)+1]
	total := 0
	for i, w := range windows {
		total += w.width()
		l.starts[i+1] = int32(total)
	}
	if cap(l.cells) < total {
		l.cells = make([]uint64, total)
	}
	l.cells = l.cells[:total]
	clear(l.cells)
}

func (l *layer) at(i int32) []uint64 { return l.cells[l.starts[i]:l.starts[i+1]] }

// overlap pairs the cells of node i with those of node j in the layer below
// that have pieces fewer to go.
func (l *layer) overlap(i int, below *layer, j int32, pieces int) (upper, lower []uint64) {
	a, b := l.windows[i], below.windows[j]
	low := max(int(a.low), int(b.low)+pieces)
	size := min(int(a.high), int(b.high)+pieces) - low + 1
	if size <= 0 {
		return nil, nil
	}
	upper = l.cells[int(l.starts[i])+low-int(a.low):]
	lower = below.cells[int(below.starts[j])+low-pieces-int(b.low):]
	return upper[:size], lower[:size]
}

// A windowFold works modulo 2^wideBits - excess.
type windowFold struct {
	*diagram
	crew   *work.Crew
	excess uint64
}

func (d *diagram) windowFold(c *work.Crew, modulus uint64) windowFold {
	return windowFold{d, c, 1<<wideBits - modulus}
}

// byWindows counts the placements of the task's sizes, or with perVertex those that use each vertex.
func (d *diagram) byWindows(c *work.Crew, perVertex bool) tally.Tally {
	sizes := d.levels[0].sizes[firstLive]
	if sizes.width() == 0 {
		return tally.Sum(nil)
	}
	first, last, run := int(sizes.low), int(sizes.high), windowFold.counts
	if perVertex {
		first, last, run = 0, d.Len()-1, windowFold.heat
	}
	countBits := choiceBits(d.Len(), d.High) + 0.01
	if countBits >= wideBits {
		countBits = min(countBits, d.boundBits(c, 1))
	}
	rounds := tally.RoundsBelow(wideBits, countBits, first, last)
	values := make([][]uint64, len(rounds))
	cost := d.size().inWindows(float64(len(rounds)), perVertex)
	c.Each(len(rounds), cost, func() func(int) {
		return func(i int) {
			c.MakeRoom(cost.Memory)
			values[i] = run(d.windowFold(c, rounds[i].Modulus))
		}
	})
	return tally.Remainders(rounds, values)
}

func (f windowFold) add(to, from []uint64) {
	for i, x := range from[:len(to)] {
		x += to[i]
		to[i] = x&(1<<wideBits-1) + x>>wideBits*f.excess
	}
}

// spend reports the batch of nodes that ends with node i, if one does.
func (f windowFold) spend(l *layer, i int) {
	const batch = 1 << 12
	if i%batch == batch-1 || i == len(l.windows)-1 {
		first := i - i%batch
		f.crew.Spend(visitTime*float64(i+1-first) + cellTime*float64(l.starts[i+1]-l.starts[first]))
	}
}

// fill gives l the ways to complete a placement from each node of level v.
func (f windowFold) fill(l *layer, v int, below *layer) {
	level := &f.levels[v]
	l.reset(level.sizes)
	if level.role == ending {
		for i := range l.cells {
			l.cells[i] = 1
		}
		return
	}
	for i, n := range level.nodes {
		copy(l.overlap(i, below, n.no, 0))
		if n.yes != dead {
			f.add(l.overlap(i, below, n.yes, level.weight))
		}
		f.spend(l, i)
	}
}

// roomy returns a layer that can hold any level without growing.
func (f windowFold) roomy() *layer { return &layer{cells: make([]uint64, int(f.cells.widest))} }

// counts returns the counts for the sizes in the root's window.
func (f windowFold) counts() []uint64 {
	l, below := f.roomy(), f.roomy()
	for v := f.Len(); v >= 0; v-- {
		f.fill(l, v, below)
		l, below = below, l
	}
	return slices.Clone(below.at(firstLive))
}

// keptCells is the most that completions stores outright. Past it, folding
// twice is cheaper than the memory.
const keptCells = 1 << 20

// completions visits each vertex with the completions of the level after it.
// They are made in the opposite order, so it keeps some and redoes the rest.
func (f windowFold) completions() iter.Seq2[int, *layer] {
	return func(yield func(int, *layer) bool) {
		n, stride := f.Len(), 1
		if f.cells.total > keptCells {
			stride = int(math.Sqrt(float64(n))) + 1
		}
		kept, spare := make([]layer, n+1), make([]layer, stride)
		at := func(v int) *layer {
			if v >= n || v%stride == 0 {
				return &kept[min(v, n)]
			}
			return &spare[v%stride]
		}
		for v := 1; v < stride; v++ {
			spare[v] = *f.roomy()
		}
		for v := n; v > 0; v-- {
			f.fill(at(v), v, at(v+1))
		}
		for v := range n {
			if v > 0 && v%stride == 0 {
				for u := min(v+stride, n) - 1; u > v; u-- {
					f.fill(at(u), u, at(u+1))
				}
			}
			if !yield(v, at(v+1)) {
				return
			}
		}
	}
}

// heat returns for each vertex the paths that take it: the ways to reach a
// node times the ways to go on.
func (f windowFold) heat() []uint64 {
	heat := make([]uint64, f.Len())
	reached, next := f.roomy(), f.roomy()
	reached.reset(f.levels[0].sizes)
	for size := range reached.at(firstLive) {
		reached.at(firstLive)[size] = 1
	}
	for v, rest := range f.completions() {
		next.reset(f.levels[v+1].sizes)
		var total wide
		for i, n := range f.levels[v].nodes {
			from, to := reached.overlap(i, next, n.no, 0)
			f.add(to, from)
			if n.yes != dead {
				from, to = reached.overlap(i, next, n.yes, 1)
				f.add(to, from)
				total.addProducts(reached.overlap(i, rest, n.yes, 1))
			}
			f.spend(reached, i)
		}
		heat[v] = total.modulo(1<<wideBits - f.excess)
		reached, next = next, reached
	}
	return heat
}

// unrank returns the placement of High pieces with index others before it.
// The counts must be less than the modulus.
func (f windowFold) unrank(index uint64) []int {
	var chosen []int
	at := int32(firstLive)
	for v, rest := range f.completions() {
		n, waysWith := f.levels[v].nodes[at], uint64(0)
		cell := f.High - len(chosen) - 1 - int(rest.windows[n.yes].low)
		if cells := rest.at(n.yes); cell >= 0 && cell < len(cells) {
			waysWith = cells[cell]
		}
		if index < waysWith {
			at = n.yes
			chosen = append(chosen, v)
		} else {
			at = n.no
			index -= waysWith
		}
	}
	return chosen
}

// A wide is a sum of products of words, lowest word first.
type wide [3]uint64

func (w *wide) addProducts(a, b []uint64) {
	for i, x := range a {
		high, low := bits.Mul64(x, b[i])
		var carry uint64
		w[0], carry = bits.Add64(w[0], low, 0)
		w[1], carry = bits.Add64(w[1], high, carry)
		w[2] += carry
	}
}

func (w *wide) modulo(m uint64) uint64 {
	return bits.Rem64(bits.Rem64(w[2], w[1], m), w[0], m)
}
