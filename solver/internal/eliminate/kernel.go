package eliminate

import (
	"math/bits"

	"rookery/solver/internal/work"
)

// The arithmetic is exact in float64, which in WebAssembly has registers of
// its own and a faster multiplier than integers. A residue lies within half a
// prime of zero, so that maxTerms products add up to less than 2^53.
const (
	primeLimit = 33_500_000
	maxTerms   = 32
	// Adding and subtracting this rounds to a whole number.
	rounder = 3 << 51

	points     = 8
	entryBytes = 8 * points
)

// lanes holds one value at each of the points. The loops over it are written
// out, because the compiler does not unroll.
type lanes [points]float64

// A field reduces modulo a prime. The zero field changes nothing.
type field struct{ prime, inverse float64 }

func (f field) reduce(x float64) float64 { return x - (x*f.inverse+rounder-rounder)*f.prime }

// A merge is a convolution of two tables over the lines that they share. The
// masks for one kind of line list the same lines in the same order, so
// stepping through their subsets together keeps the three indices aligned.
type merge struct {
	a, b      side
	sharedOut uint32
}

type side struct {
	own, ownOut uint32 // the lines that only this table has, here and in the result
	shared      uint32 // those that both have and the result keeps
	closed      uint32 // those that end here
}

// A patch fills the entries of a result that agree on the lines of one new square.
type patch struct {
	in, out      uint32 // the other lines, in the source and in the result
	from, to     uint32 // the square's lines, in the source when it stays empty and in the result
	skips, takes bool   // whether it may stay empty, and hold a piece
}

// A machine runs a program at eight points.
type machine struct {
	*program
	field
	crew   *work.Crew
	memory []lanes
	x      lanes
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
		if p := &s.patches[i]; p.takes {
			m.take(out, a, p)
		} else {
			skip(out, a, p)
		}
	}
	m.spend(s.time())
}

func (m *machine) convolve(out, a, b []lanes, g *merge) {
	entries := float64(uint64(1) << bits.OnesCount32(g.b.own))
	for inA, inB, inOut := uint32(0), uint32(0), uint32(0); ; {
		time := entries * (entryTime + termTime*float64(uint64(1)<<bits.OnesCount32(inA|g.a.closed)))
		for own, ownOut := uint32(0), uint32(0); ; {
			if splitA := inA | g.a.closed; splitA == 0 {
				m.scale(out[inOut|ownOut:], &a[own], b, g.b.own, g.b.ownOut)
			} else {
				m.dots(out[inOut|ownOut:], a[own:], b, splitA, inB|g.b.closed, g.b.own, g.b.ownOut)
			}
			m.spend(time)
			if own, ownOut = next(own, g.a.own), next(ownOut, g.a.ownOut); own == 0 {
				break
			}
		}
		if inA, inB, inOut = next(inA, g.a.shared), next(inB, g.b.shared), next(inOut, g.sharedOut); inA == 0 {
			return
		}
	}
}

// next returns the subset of mask after the given one, and 0 after the last.
func next(subset, mask uint32) uint32 { return (subset - mask) & mask }

func (f field) scale(out []lanes, x *lanes, b []lanes, own, ownOut uint32) {
	for i, o := uint32(0), uint32(0); ; {
		y, z := &b[i], &out[o]
		z[0], z[1] = f.reduce(x[0]*y[0]), f.reduce(x[1]*y[1])
		z[2], z[3] = f.reduce(x[2]*y[2]), f.reduce(x[3]*y[3])
		z[4], z[5] = f.reduce(x[4]*y[4]), f.reduce(x[5]*y[5])
		z[6], z[7] = f.reduce(x[6]*y[6]), f.reduce(x[7]*y[7])
		if i, o = next(i, own), next(o, ownOut); i == 0 {
			return
		}
	}
}

// dots sums over the ways to divide some lines between a and b, for each
// subset of b's own lines. It takes the lowest line's two cases at once.
func (f field) dots(out, a, b []lanes, splitA, splitB, own, ownOut uint32) {
	lowA, lowB := splitA&-splitA, splitB&-splitB
	splitA, splitB = splitA^lowA, splitB^lowB
	for base, o := uint32(0), uint32(0); ; {
		var s0, s1, s2, s3, s4, s5, s6, s7 float64
		for i, j, terms := uint32(0), splitB, 2; ; terms += 2 {
			x, y, u, v := &a[i], &b[base|j|lowB], &a[i|lowA], &b[base|j]
			s0 += x[0]*y[0] + u[0]*v[0]
			s1 += x[1]*y[1] + u[1]*v[1]
			s2 += x[2]*y[2] + u[2]*v[2]
			s3 += x[3]*y[3] + u[3]*v[3]
			s4 += x[4]*y[4] + u[4]*v[4]
			s5 += x[5]*y[5] + u[5]*v[5]
			s6 += x[6]*y[6] + u[6]*v[6]
			s7 += x[7]*y[7] + u[7]*v[7]
			if j == 0 {
				break
			}
			if terms%maxTerms == 0 {
				s0, s1, s2, s3 = f.reduce(s0), f.reduce(s1), f.reduce(s2), f.reduce(s3)
				s4, s5, s6, s7 = f.reduce(s4), f.reduce(s5), f.reduce(s6), f.reduce(s7)
			}
			i, j = next(i, splitA), (j-1)&splitB
		}
		z := &out[o]
		z[0], z[1], z[2], z[3] = f.reduce(s0), f.reduce(s1), f.reduce(s2), f.reduce(s3)
		z[4], z[5], z[6], z[7] = f.reduce(s4), f.reduce(s5), f.reduce(s6), f.reduce(s7)
		if base, o = next(base, own), next(o, ownOut); base == 0 {
			return
		}
	}
}

// take writes the entries in which the square may hold a piece.
func (m *machine) take(out, a []lanes, p *patch) {
	f, x, in, outs := m.field, &m.x, p.in, p.out
	if out = out[p.to:]; !p.skips {
		f.scale(out, x, a, in, outs)
		return
	}
	without := a[p.from:]
	for i, o := uint32(0), uint32(0); ; {
		y, w, z := &a[i], &without[i], &out[o]
		z[0], z[1] = f.reduce(w[0]+x[0]*y[0]), f.reduce(w[1]+x[1]*y[1])
		z[2], z[3] = f.reduce(w[2]+x[2]*y[2]), f.reduce(w[3]+x[3]*y[3])
		z[4], z[5] = f.reduce(w[4]+x[4]*y[4]), f.reduce(w[5]+x[5]*y[5])
		z[6], z[7] = f.reduce(w[6]+x[6]*y[6]), f.reduce(w[7]+x[7]*y[7])
		if i, o = next(i, in), next(o, outs); i == 0 {
			return
		}
	}
}

// skip writes the entries in which the square is empty. It moves the runs that
// lie together in both tables.
func skip(out, a []lanes, p *patch) {
	run := (p.in&p.out + 1) &^ (p.in & p.out)
	in, outs := p.in&^(run-1), p.out&^(run-1)
	for i, o := uint32(0), uint32(0); ; {
		switch {
		case !p.skips:
			clear(out[o|p.to:][:run])
		case run == 1:
			out[o|p.to] = a[i|p.from]
		default:
			copy(out[o|p.to:][:run], a[i|p.from:])
		}
		if i, o = next(i, in), next(o, outs); i == 0 {
			return
		}
	}
}

// time returns the time of one step.
func (s *step) time() float64 {
	count := func(mask uint32) int32 { return int32(bits.OnesCount32(mask)) }
	if s.patches == nil {
		a, b := s.merge.a, s.merge.b
		out := count(a.own) + count(b.own) + count(a.shared)
		return mergeTime(count(a.own|a.shared|a.closed), count(b.own|b.shared|b.closed), out+count(a.closed), out, false)
	}
	return stepTime + power2(count(s.patches[0].out))*(takeTime+skipTime*float64(len(s.patches)-1))
}
