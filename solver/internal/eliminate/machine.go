package eliminate

import (
	"math/bits"

	"rookery/solver/internal/work"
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
	crew   *work.Crew
	memory []lanes
	x      lanes
	zero   [1]lanes
	unpaid float64
}

func newMachine(c *work.Crew, p *program) *machine {
	m := &machine{program: p, crew: c, memory: make([]lanes, p.size)}
	m.memory[empty] = lanes{1, 1, 1, 1, 1, 1, 1, 1}
	return m
}

func (m *machine) table(id int) []lanes { return m.memory[m.offsets[id]:][:1<<m.widths[id]] }

func (m *machine) spend(time float64) {
	if m.unpaid += time; m.unpaid > 200*work.Microsecond {
		m.crew.Spend(m.unpaid)
		m.unpaid = 0
	}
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
		m.spend(s.time / float64(len(s.patches)))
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
		time := g.stretch * power2(int32(bits.OnesCount(row.in))) * (entryTime + termTime*power2(int32(bits.OnesCount(splitA))))
		for i, o := uint(0), uint(0); ; {
			m.rows(out[inOut|o:], a, b[i:], splitA, splitB, g.a.own, row, time)
			if i, o = next(i, rest.in), next(o, rest.out); i == 0 {
				break
			}
		}
		if inA, inB, inOut = next(inA, g.a.shared), next(inB, g.b.shared), next(inOut, g.sharedOut); inA == 0 {
			return
		}
	}
}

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
		m.spend(time)
		if i, o = next(i, own.in), next(o, own.out); i == 0 {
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
	for i, j, terms := uint(0), splitB, 4; ; i, j, terms = next(i, splitA), (j-1)&splitB, terms+4 {
		f.fourTerms(out, a[i:], b[j:], a0, a1, b0, b1, row, i == 0, j == 0 || terms%maxTerms == 0)
		if j == 0 {
			return
		}
	}
}
