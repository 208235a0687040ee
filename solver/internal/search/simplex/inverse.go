package simplex

// An inverse is the inverse of a basis, as a product of elementary matrices:
// those of L and U, and then one for each pivot since.
type inverse struct {
	etas    []eta
	entries []Entry
	steps   int // entries visited, for the meter
}

// An eta differs from the identity in one column.
type eta struct {
	pivot    int32
	from, to int32   // its other entries
	scale    float64 // 1 over the column's diagonal entry
}

func (b *inverse) truncate(etas int) {
	b.entries = b.entries[:b.end(etas)]
	b.etas = b.etas[:etas]
}

// end returns where the entries of the first etas end.
func (b *inverse) end(etas int) int32 {
	if etas == 0 {
		return 0
	}
	return b.etas[etas-1].to
}

// closeEta makes an eta of the entries that were appended since the last one.
func (b *inverse) closeEta(pivot int32, diagonal float64) {
	from, to := b.end(len(b.etas)), int32(len(b.entries))
	isIdentity := from == to && diagonal == 1
	if !isIdentity {
		b.etas = append(b.etas, eta{pivot, from, to, 1 / diagonal})
	}
}

// Smaller values are rounding errors.
const tiny = 1e-12

func isNegligible(x float64) bool { return x*x < tiny*tiny }

// solve multiplies the column v by the inverse.
func (b *inverse) solve(v []float64) {
	steps := len(b.etas)
	for _, e := range b.etas {
		x := v[e.pivot]
		if isNegligible(x) {
			v[e.pivot] = 0
			continue
		}
		x *= e.scale
		v[e.pivot] = x
		for _, a := range b.entries[e.from:e.to] {
			v[a.Index] -= a.Value * x
		}
		steps += int(e.to - e.from)
	}
	b.steps += steps
}

// solveRow multiplies the row v by the inverse.
func (b *inverse) solveRow(v []float64) {
	for k := len(b.etas) - 1; k >= 0; k-- {
		e := &b.etas[k]
		x := v[e.pivot]
		for _, a := range b.entries[e.from:e.to] {
			x -= a.Value * v[a.Index]
		}
		if isNegligible(x) {
			x = 0
		}
		v[e.pivot] = x * e.scale
	}
	b.steps += 2*len(b.etas) + len(b.entries)
}
