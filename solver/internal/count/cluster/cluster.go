// Package cluster counts a few pieces on a board of any size, by the cluster expansion.
//
// The polynomial P is a product with one factor for each vertex: the ratio of P on
// the vertices from that one on, to P on those after it. As a power series up to
// x^k, that ratio depends only on the chains of k-1 conflicts that start there. So
// the time is about vertices × conflicts^(k-2), whatever the board's width, and it
// needs no memory. The engine declines any task whose series might overflow an int64.
package cluster

import (
	"math"
	"math/big"
	"slices"

	"rookery/solver/internal/bitset"
	"rookery/solver/internal/plan/tally"
	"rookery/solver/internal/plan/work"
	"rookery/solver/internal/search/treesize"
)

const (
	maxOrder = 15 // a series is an array, and no more pieces are within reach of the time
	units    = 64

	callTime    = 45.0 // for a ratio of order 3 or more
	leafTime    = 6.0  // for one of order 2, and 1 for each word that it reads
	productTime = 30.0 // for one product of two large coefficients
)

type series [maxOrder + 1]int64

// Count is the engine.
func Count(c *work.Crew, t work.Task, rival float64) *work.Plan {
	if t.High > maxOrder || t.High < 2 {
		return nil
	}
	e := newExpansion(t)
	// A coefficient counts trees of conflicts, and so is below (e × (conflicts+1))^(k-1).
	coefficientBits := float64(t.High-1) * math.Log2(math.E*float64(e.mostRivals+1))
	if coefficientBits > 61 {
		return nil
	}
	return treesize.Offer(c, e.described(), rival, func(time float64) *work.Plan {
		cost := work.Cost{Time: time + float64(t.Len())*e.factorTime()}
		run := func(c *work.Crew) tally.Tally { return e.run(c, cost) }
		return &work.Plan{Cost: cost, Serial: cost.Time / 16, Run: run}
	})
}

// An expansion is a task in the form that the ratios need. It never changes, so workers share it.
type expansion struct {
	order      int
	rivals     []bitset.Span // the vertices that each conflicts with
	mostRivals int
	weights    []int // nil means one each
}

func newExpansion(t work.Task) *expansion {
	e := &expansion{order: t.High, rivals: make([]bitset.Span, t.Len())}
	for v, rivals := range t.Conflicts() {
		e.rivals[v] = bitset.SpanOf(rivals)
		e.mostRivals = max(e.mostRivals, rivals.Len())
		if t.IsWeighted() {
			e.weights = append(e.weights, t.Weight(v))
		}
	}
	return e
}

func (e *expansion) weight(v int) int {
	if e.weights == nil {
		return 1
	}
	return e.weights[v]
}

func (e *expansion) factorTime() float64 { return float64(e.order*e.order) * productTime }

// ratioTime is that of one ratio, without the calls that it makes.
func (e *expansion) ratioTime(v, order, rivals int) float64 {
	switch {
	case e.weights != nil:
		return callTime + float64(rivals)*callTime/2
	case order == 3:
		return callTime + float64(rivals)*(leafTime+float64(e.rivals[v].Words()))
	}
	return callTime
}

func (e *expansion) run(c *work.Crew, cost work.Cost) tally.Tally {
	factors := make([]tally.Tally, min(units, len(e.rivals)))
	c.Each(len(factors), cost, func() func(int) {
		w := &walker{expansion: *e, tab: c.Tab()}
		return func(unit int) { factors[unit] = tally.Sum(w.product(unit, len(factors))) }
	})
	return tally.Product(e.order, factors)
}

// A walker is one worker's way through the chains.
type walker struct {
	expansion
	tab     work.Tab
	present bitset.Set // the vertices of the graph whose ratios are being taken
	removed []int      // a stack of those that calls of ratio have taken out
}

// product multiplies the factors of the vertices from first on, stride apart.
func (w *walker) product(first, stride int) tally.Numbers {
	result := tally.Of(1)
	w.present = bitset.Full(len(w.rivals))
	for v := range w.rivals {
		w.present.Remove(v)
		if v%stride != first {
			continue
		}
		ratio, factor := w.ratio(v, w.order), make(tally.Numbers, w.order+1)
		for i := range factor {
			factor[i] = big.NewInt(ratio[i])
		}
		result = result.Times(factor, w.order)
		w.tab.Charge(w.factorTime())
	}
	return result
}

// ratio returns P(present and v) / P(present) up to x^order. That is 1 + x^weight/q,
// where q is the product of the ratios of v's rivals as they are taken away in turn.
func (w *walker) ratio(v, order int) series {
	weight, result := w.weight(v), series{1}
	result[weight] = 1
	if weight >= order {
		return result
	}
	if order == 2 && w.weights == nil {
		return series{1, 1, -w.degree(v)}
	}
	q, mark := series{1}, len(w.removed)
	for u := range w.rivals[v].Within(w.present) {
		w.present.Remove(u)
		w.removed = append(w.removed, u)
		if order == 3 && w.weights == nil {
			// The product with 1 + x - degree x², written out, since most of the time is spent here.
			q[2] += q[1] - w.degree(u)
			q[1]++
			continue
		}
		factor := w.ratio(u, order-weight)
		q.multiply(&factor, order-weight)
	}
	w.tab.Charge(w.ratioTime(v, order, len(w.removed)-mark))
	for _, u := range w.removed[mark:] {
		w.present.Add(u)
	}
	w.removed = w.removed[:mark]
	// The series of x^weight/q, by long division.
	for k := weight + 1; k <= order; k++ {
		for j := 1; j <= k-weight; j++ {
			result[k] -= q[j] * result[k-j]
		}
	}
	return result
}

func (w *walker) degree(v int) int64 { return int64(w.rivals[v].Common(w.present)) }

// multiply multiplies s, up to x^order, by a series that begins with 1.
func (s *series) multiply(factor *series, order int) {
	for k := order; k > 0; k-- {
		for j := range k {
			s[k] += s[j] * factor[k-j]
		}
	}
}

// A call is one of ratio, for the estimator. The root, which makes one for each vertex, has no vertices present.
type call struct {
	vertex, order int
	present       bitset.Set
}

func (e *expansion) described() treesize.Tree[call] {
	return treesize.Tree[call]{
		Root:      func() call { return call{} },
		Expand:    e.expand,
		Child:     e.child,
		ChildTime: 150 + float64(len(e.rivals))/16,
	}
}

// recurses reports whether a ratio looks at its vertex's rivals one by one.
func (e *expansion) recurses(v, order int) bool {
	return order > e.weight(v) && (order > 2 || e.weights != nil)
}

func (e *expansion) expand(c call, offer func(vertex int, promise float64)) (time float64) {
	if c.present == nil {
		for v := range e.rivals {
			if e.recurses(v, e.order) {
				offer(v, 1)
			}
		}
		return 0
	}
	rivals := e.rivals[c.vertex]
	for u := range rivals.Within(c.present) {
		if e.recurses(u, c.order-e.weight(c.vertex)) {
			offer(u, 1)
		}
	}
	return e.ratioTime(c.vertex, c.order, rivals.Common(c.present))
}

func (e *expansion) child(parent call, v int) call {
	if parent.present == nil {
		later := bitset.Full(len(e.rivals))
		clear(later[:v>>6])
		later[v>>6] &^= 2<<(v&63) - 1
		return call{v, e.order, later}
	}
	present := slices.Clone(parent.present)
	for u := range e.rivals[parent.vertex].Within(parent.present) {
		if u <= v {
			present.Remove(u)
		}
	}
	return call{v, parent.order - e.weight(parent.vertex), present}
}
