package eliminate

import (
	"math/bits"

	"rookery/solver/internal/count/internal/points"
	"rookery/solver/internal/plan/work"
)

// A merge is a convolution of two tables over the lines that they share. The
// masks for one kind of line list the same lines in the same order, so
// stepping through their subsets together keeps the three indices aligned.
type merge struct {
	a, b      side
	sharedOut uint
	stretch   float64 // its time, as a multiple of that of its arithmetic
}

type side struct {
	own    stride // the lines that only this table has
	shared uint   // those that both have and the result keeps
	closed uint   // those that end here
}

// A patch fills the entries of a result that agree on the lines of one new square.
type patch struct {
	stride            // the other lines
	from, to     uint // the square's lines, in the source when it stays empty and in the result
	skips, takes bool // whether it may stay empty, and hold a piece
}

// A machine runs a program at eight points.
type machine struct {
	*program
	field
	tab    work.Tab
	memory []lanes
	x      lanes
	zero   [1]lanes
	result [points.Lanes]float64
}

func newMachine(c *work.Crew, p *program) *machine {
	m := &machine{program: p, tab: c.Tab(), memory: make([]lanes, p.size)}
	m.memory[empty] = lanes{1, 1, 1, 1, 1, 1, 1, 1}
	return m
}

func (m *machine) table(id int) []lanes { return m.memory[m.offsets[id]:][:1<<m.widths[id]] }

func (m *machine) evaluate(f points.Field, x [points.Lanes]float64) {
	m.field, m.x = field{f}, x
	for i := range m.steps {
		m.do(&m.steps[i])
	}
}

// polynomial returns the values for the whole board.
func (m *machine) polynomial(int) *[points.Lanes]float64 {
	return (*[points.Lanes]float64)(&m.table(m.results[0])[0])
}

// withPieceOn returns those for the placements that use a square.
func (m *machine) withPieceOn(square int) *[points.Lanes]float64 {
	for lane, rest := range &m.table(m.results[square])[0] {
		m.result[lane] = m.Reduce(rest * m.x[lane])
	}
	return &m.result
}

func (m *machine) do(s *step) {
	out, a := m.table(s.out), m.table(s.a)
	if s.patches == nil {
		m.convolve(out, a, m.table(s.b), &s.merge)
		return
	}
	for i := range s.patches {
		switch p := &s.patches[i]; {
		case p.takes && p.skips:
			m.plusTerm(out[p.to:], a[p.from:], &m.x, a, p.stride)
		case p.takes:
			m.oneTerm(out[p.to:], &m.x, a, p.stride)
		case p.skips:
			move(out[p.to:], a[p.from:], p.stride)
		default:
			move(out[p.to:], m.zero[:], stride{0, p.out})
		}
		m.tab.Charge(s.time / float64(len(s.patches)))
	}
}

// The innermost loops cover at most this many of b's own lines, so that the
// entries they read stay in the cache for each subset of a's.
const rowLines = 6

func (m *machine) convolve(out, a, b []lanes, g *merge) {
	rest := g.b.own
	for range rowLines {
		rest = stride{rest.in & (rest.in - 1), rest.out & (rest.out - 1)}
	}
	row := stride{g.b.own.in ^ rest.in, g.b.own.out ^ rest.out}
	for inA, inB, inOut := uint(0), uint(0), uint(0); ; {
		splitA, splitB := inA|g.a.closed, inB|g.b.closed
		time := g.stretch * subsets(row.in) * (entryTime + termTime*subsets(splitA))
		for i, o := uint(0), uint(0); ; {
			m.rows(out[inOut|o:], a, b[i:], splitA, splitB, g.a.own, row, time)
			i, o = rest.next(i, o)
			if i == 0 {
				break
			}
		}
		inA, inB, inOut = next(inA, g.a.shared), next(inB, g.b.shared), next(inOut, g.sharedOut)
		if inA == 0 {
			return
		}
	}
}

func subsets(mask uint) float64 { return power2(int32(bits.OnesCount(mask))) }

// rows fills a row of out, in the given time, for each subset of a's own lines.
func (m *machine) rows(out, a, b []lanes, splitA, splitB uint, own, row stride, time float64) {
	for i, o := uint(0), uint(0); ; {
		switch {
		case splitA == 0:
			m.oneTerm(out[o:], &a[i], b, row)
		case splitA&(splitA-1) == 0:
			m.twoTerms(out[o:], &a[i], &a[i|splitA], b[splitB:], b, row)
		default:
			m.manyTerms(out[o:], a[i:], b, splitA, splitB, row)
		}
		m.tab.Charge(time)
		i, o = own.next(i, o)
		if i == 0 {
			return
		}
	}
}

// manyTerms sums over the ways to divide two or more lines between a and b.
// It takes the four cases of the lowest two lines at once.
func (f field) manyTerms(out, a, b []lanes, splitA, splitB uint, row stride) {
	a0, b0 := splitA&-splitA, splitB&-splitB
	splitA, splitB = splitA^a0, splitB^b0
	a1, b1 := splitA&-splitA, splitB&-splitB
	splitA, splitB = splitA^a1, splitB^b1
	// i rises through the subsets of a's other lines while j falls through those of b's, so each is the other's complement.
	i, j := uint(0), splitB
	for terms := 4; ; terms += 4 {
		isLast := j == 0
		f.fourTerms(out, a[i:], b[j:], a0, a1, b0, b1, row, i == 0, isLast || terms%points.MaxTerms == 0)
		if isLast {
			return
		}
		i, j = next(i, splitA), (j-1)&splitB
	}
}
