package sweep

import (
	"iter"
	"math"
	"math/bits"

	"rookery/solver/internal/plan/work"
)

const (
	// Two values of this many bits, and a little more, add up within a word.
	modulusBits = 62

	visitTime = 14  // for one node of one fold
	cellTime  = 1.3 // for one coefficient
)

// A layer holds, for each node of a level, a number for each size in its window.
type layer struct {
	nodes  []node
	starts []int32
	cells  []uint64
}

// reset makes l a layer of zeros for the given nodes.
func (l *layer) reset(nodes []node) {
	if cap(l.starts) <= len(nodes) {
		l.starts = make([]int32, len(nodes)+1)
	}
	l.nodes, l.starts = nodes, l.starts[:len(nodes)+1]
	total := 0
	for i, n := range nodes {
		total += n.width()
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
	a, b := &l.nodes[i], &below.nodes[j]
	low := max(int(a.low), int(b.low)+pieces)
	size := min(int(a.high), int(b.high)+pieces) - low + 1
	if size <= 0 {
		return nil, nil
	}
	return l.cells[int(l.starts[i])+low-int(a.low):][:size], below.cells[int(below.starts[j])+low-pieces-int(b.low):][:size]
}

// A fold works modulo 2^modulusBits - excess.
type fold struct {
	*diagram
	crew   *work.Crew
	excess uint64
}

func (d *diagram) fold(c *work.Crew, modulus uint64) fold {
	return fold{d, c, 1<<modulusBits - modulus}
}

func (d *diagram) foldTime() float64 { return visitTime*float64(d.nodes) + cellTime*d.cells }

func (f fold) add(to, from []uint64) {
	for i, x := range from[:len(to)] {
		x += to[i]
		to[i] = x&(1<<modulusBits-1) + x>>modulusBits*f.excess
	}
}

// spend reports the batch of nodes that ends with node i, if one does.
func (f fold) spend(l *layer, i int) {
	if i%batch == batch-1 || i == len(l.nodes)-1 {
		first := i - i%batch
		f.crew.Spend(visitTime*float64(i+1-first) + cellTime*float64(l.starts[i+1]-l.starts[first]))
	}
}

// complete fills l with the ways to complete a placement from each node of level v.
func (f fold) complete(l *layer, v int, below *layer) {
	if l.reset(f.levels[v]); v == f.Len() {
		for i := range l.cells {
			l.cells[i] = 1
		}
		return
	}
	weight := f.Weight(v)
	for i, n := range l.nodes {
		copy(l.overlap(i, below, n.skip, 0))
		if n.take != nowhere {
			f.add(l.overlap(i, below, n.take, weight))
		}
		f.spend(l, i)
	}
}

// roomy returns a layer that can hold any level without growing.
func (f fold) roomy() *layer { return &layer{cells: make([]uint64, int(f.widest))} }

// counts returns the counts for the sizes in the root's window.
func (f fold) counts() []uint64 {
	l, below := f.roomy(), f.roomy()
	for v := f.Len(); v >= 0; v-- {
		f.complete(l, v, below)
		l, below = below, l
	}
	return append([]uint64(nil), below.at(root)...)
}

// keptCells is the most that completions stores outright. Past it, folding
// twice is cheaper than the memory.
const keptCells = 1 << 20

// stride returns the distance between the layers that completions keeps.
func (d *diagram) stride() int {
	if d.cells <= keptCells {
		return 1
	}
	return int(math.Sqrt(float64(d.Len()))) + 1
}

// completions visits each square with the completions of the level after it.
// They are made in the opposite order, so it keeps some and redoes the rest.
func (f fold) completions() iter.Seq2[int, *layer] {
	return func(yield func(int, *layer) bool) {
		n, stride := f.Len(), f.stride()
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
			f.complete(at(v), v, at(v+1))
		}
		for v := range n {
			if v > 0 && v%stride == 0 {
				for u := min(v+stride, n) - 1; u > v; u-- {
					f.complete(at(u), u, at(u+1))
				}
			}
			if !yield(v, at(v+1)) {
				return
			}
		}
	}
}

// heat returns for each square the paths that take it: the ways to reach a
// node times the ways to go on.
func (f fold) heat() []uint64 {
	heat := make([]uint64, f.Len())
	reached, next := f.roomy(), f.roomy()
	reached.reset(f.levels[0])
	for size := range reached.at(root) {
		reached.at(root)[size] = 1
	}
	for v, rest := range f.completions() {
		next.reset(f.levels[v+1])
		var total wide
		for i, n := range reached.nodes {
			from, to := reached.overlap(i, next, n.skip, 0)
			f.add(to, from)
			if n.take != nowhere {
				from, to = reached.overlap(i, next, n.take, 1)
				f.add(to, from)
				total.addProducts(reached.overlap(i, rest, n.take, 1))
			}
			f.spend(reached, i)
		}
		heat[v] = total.modulo(1<<modulusBits - f.excess)
		reached, next = next, reached
	}
	return heat
}

// unrank returns the placement of High pieces with index others before it.
// The counts must be less than the modulus.
func (f fold) unrank(index uint64) []int {
	var chosen []int
	at := int32(root)
	for v, rest := range f.completions() {
		n, ways := f.levels[v][at], uint64(0)
		if n.take != nowhere {
			if i := f.High - len(chosen) - 1 - int(rest.nodes[n.take].low); i >= 0 && i < len(rest.at(n.take)) {
				ways = rest.at(n.take)[i]
			}
		}
		if index < ways {
			at, chosen = n.take, append(chosen, v)
		} else {
			at, index = n.skip, index-ways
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
