package eliminate

import (
	"math"

	"rookery/solver/internal/count/internal/points"
	"rookery/solver/internal/graph"
)

// roughBound lets each left line hold a piece anywhere, ignoring the right ones.
func roughBound(g *graph.Bipartite) (b points.Bound) {
	const linesPerLogarithm = 32 // whose product cannot overflow
	degrees := g.Degrees()[:g.Left]
	for i, x := range points.Probes() {
		product := 1.0
		for line, degree := range degrees {
			product *= 1 + x*float64(degree)
			if (line+1)%linesPerLogarithm == 0 {
				b[i] += math.Log2(product)
				product = 1
			}
		}
		b[i] += math.Log2(product)
	}
	return b
}

// bound evaluates the polynomial in floating point. Each table is used once,
// so dividing it by its first entry, to prevent overflow, divides the result.
func (m *machine) bound() (b points.Bound) {
	m.field, m.x = field{}, points.Probes()
	for i := range m.upward {
		m.do(&m.steps[i])
		out := m.table(m.steps[i].out)
		first := out[0]
		nearOverflow := first[points.Lanes-1] > 0x1p100
		if !nearOverflow && i < m.upward-1 {
			continue
		}
		for lane, scale := range first {
			b[lane] += math.Log2(scale)
			for j := range out {
				out[j][lane] /= scale
			}
		}
	}
	return b
}
