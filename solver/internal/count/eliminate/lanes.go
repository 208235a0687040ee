package eliminate

import "rookery/solver/internal/count/internal/points"

const entryBytes = 8 * points.Lanes

// lanes holds one value at each of the points. The loops over it are written
// out, because the compiler does not unroll and a WebAssembly jump is slow.
// Factors that stay the same are copied to the stack, where reading is cheapest.
type lanes [points.Lanes]float64

// set is an assignment, which WebAssembly would do by a slow call.
func (z *lanes) set(x *lanes) {
	z[0], z[1], z[2], z[3], z[4], z[5], z[6], z[7] = x[0], x[1], x[2], x[3], x[4], x[5], x[6], x[7]
}

// A field is the arithmetic of one batch, with the loops that use it.
type field struct{ points.Field }

// A stride pairs the subsets of some lines in a source with the same subsets in a result.
type stride struct{ in, out uint }

// next returns the subset of mask after the given one, and 0 after the last.
func next(subset, mask uint) uint { return (subset - mask) & mask }

// next steps to the following subset in both. It returns 0 for each after the last.
func (s stride) next(in, out uint) (uint, uint) { return next(in, s.in), next(out, s.out) }

func move(out, a []lanes, s stride) {
	for i, o := uint(0), uint(0); ; {
		out[o].set(&a[i])
		i, o = s.next(i, o)
		if o == 0 {
			return
		}
	}
}

// oneTerm sets out to x × b.
func (f field) oneTerm(out []lanes, x *lanes, b []lanes, s stride) {
	var p lanes
	p.set(x)
	for i, o := uint(0), uint(0); ; {
		y, z := &b[i], &out[o]
		z[0], z[1] = f.Reduce(p[0]*y[0]), f.Reduce(p[1]*y[1])
		z[2], z[3] = f.Reduce(p[2]*y[2]), f.Reduce(p[3]*y[3])
		z[4], z[5] = f.Reduce(p[4]*y[4]), f.Reduce(p[5]*y[5])
		z[6], z[7] = f.Reduce(p[6]*y[6]), f.Reduce(p[7]*y[7])
		i, o = s.next(i, o)
		if i == 0 {
			return
		}
	}
}

// plusTerm sets out to a + x × b.
func (f field) plusTerm(out, a []lanes, x *lanes, b []lanes, s stride) {
	var p lanes
	p.set(x)
	for i, o := uint(0), uint(0); ; {
		w, y, z := &a[i], &b[i], &out[o]
		z[0], z[1] = f.Reduce(w[0]+p[0]*y[0]), f.Reduce(w[1]+p[1]*y[1])
		z[2], z[3] = f.Reduce(w[2]+p[2]*y[2]), f.Reduce(w[3]+p[3]*y[3])
		z[4], z[5] = f.Reduce(w[4]+p[4]*y[4]), f.Reduce(w[5]+p[5]*y[5])
		z[6], z[7] = f.Reduce(w[6]+p[6]*y[6]), f.Reduce(w[7]+p[7]*y[7])
		i, o = s.next(i, o)
		if i == 0 {
			return
		}
	}
}

// twoTerms sets out to x0 × b0 + x1 × b1.
func (f field) twoTerms(out []lanes, x0, x1 *lanes, b0, b1 []lanes, s stride) {
	var p, q lanes
	p.set(x0)
	q.set(x1)
	for i, o := uint(0), uint(0); ; {
		u, v, z := &b0[i], &b1[i], &out[o]
		z[0], z[1] = f.Reduce(p[0]*u[0]+q[0]*v[0]), f.Reduce(p[1]*u[1]+q[1]*v[1])
		z[2], z[3] = f.Reduce(p[2]*u[2]+q[2]*v[2]), f.Reduce(p[3]*u[3]+q[3]*v[3])
		z[4], z[5] = f.Reduce(p[4]*u[4]+q[4]*v[4]), f.Reduce(p[5]*u[5]+q[5]*v[5])
		z[6], z[7] = f.Reduce(p[6]*u[6]+q[6]*v[6]), f.Reduce(p[7]*u[7]+q[7]*v[7])
		i, o = s.next(i, o)
		if i == 0 {
			return
		}
	}
}

// fourTerms adds to out, or if first sets it to, the four ways to divide two
// lines between a, where their bits are a0 and a1, and b.
func (f field) fourTerms(out, a, b []lanes, a0, a1, b0, b1 uint, s stride, first, reduce bool) {
	var p, q, r, t, zero lanes
	p.set(&a[0])
	q.set(&a[a0])
	r.set(&a[a1])
	t.set(&a[a0|a1])
	for i, o := uint(0), uint(0); ; {
		u, v, w, y, z := &b[i|b0|b1], &b[i|b1], &b[i|b0], &b[i], &out[o]
		old := z
		if first {
			old = &zero
		}
		z[0] = old[0] + p[0]*u[0] + q[0]*v[0] + (r[0]*w[0] + t[0]*y[0])
		z[1] = old[1] + p[1]*u[1] + q[1]*v[1] + (r[1]*w[1] + t[1]*y[1])
		z[2] = old[2] + p[2]*u[2] + q[2]*v[2] + (r[2]*w[2] + t[2]*y[2])
		z[3] = old[3] + p[3]*u[3] + q[3]*v[3] + (r[3]*w[3] + t[3]*y[3])
		z[4] = old[4] + p[4]*u[4] + q[4]*v[4] + (r[4]*w[4] + t[4]*y[4])
		z[5] = old[5] + p[5]*u[5] + q[5]*v[5] + (r[5]*w[5] + t[5]*y[5])
		z[6] = old[6] + p[6]*u[6] + q[6]*v[6] + (r[6]*w[6] + t[6]*y[6])
		z[7] = old[7] + p[7]*u[7] + q[7]*v[7] + (r[7]*w[7] + t[7]*y[7])
		if reduce {
			z[0], z[1], z[2], z[3] = f.Reduce(z[0]), f.Reduce(z[1]), f.Reduce(z[2]), f.Reduce(z[3])
			z[4], z[5], z[6], z[7] = f.Reduce(z[4]), f.Reduce(z[5]), f.Reduce(z[6]), f.Reduce(z[7])
		}
		i, o = s.next(i, o)
		if i == 0 {
			return
		}
	}
}
