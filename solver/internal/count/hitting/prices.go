package hitting

// The Lagrangian bound. Give each unmet need any price. A vertex's profit is what
// its needs pay, less its own pieces. A placement then has at least as many pieces
// as the prices add up to, less all positive profits. Subgradient steps improve the prices.

const (
	// Subgradient steps for a first pricing, and for one that starts from the parent's.
	firstSteps, laterSteps = 150, 12
	// Far above the rounding error of a float64 sum over every vertex and need.
	margin = 1e-6
)

// A pricer holds a node's unmet needs as lists, which are quicker to sum over than sets.
type pricer struct {
	vertices []int32 // the free ones
	needs    []int32
	members  []int32 // the free vertices of each of needs, end to end
	ends     []int32 // where each one's members end

	prices, slopes       []float32 // by position in needs
	profits, bestProfits []float64 // by vertex
	isProfitable         []int32   // by vertex, 1 or 0
}

// pricesAllow reports whether the bound allows n's needs to be met by so many more
// pieces. It drops the vertices whose loss would take the bound beyond that.
func (w *walker) pricesAllow(n *node, left int) bool {
	p := &w.pricer
	if !w.listNeeds(n) {
		return false
	}
	steps := laterSteps
	if len(n.prices) == 0 {
		steps = firstSteps
		w.setFirstPrices(n)
	}
	for i, need := range p.needs {
		p.prices[i] = n.prices[need]
	}
	limit := float64(left) + margin
	best, pace := -1.0, 1.0
	for step := range steps {
		bound := w.lagrangian()
		if bound > limit {
			return false
		}
		if bound > best {
			best = bound
			p.keepAsBest(n)
		} else {
			pace *= 1 - 2/float64(steps)
		}
		p.step(pace * (limit + 0.5 - bound))
		gapIsTooWide := step >= steps/8 && 1.5*best+1 < limit
		if gapIsTooWide {
			break
		}
	}
	for _, v := range p.vertices {
		if best >= 0 && best-p.bestProfits[v] > limit {
			n.free.Remove(int(v))
		}
	}
	return true
}

// listNeeds fills the pricer, and reports whether each need has a free vertex.
func (w *walker) listNeeds(n *node) bool {
	p := &w.pricer
	if p.prices == nil {
		p.prices = make([]float32, len(w.Needs))
		p.slopes = make([]float32, len(w.Needs))
		p.profits = make([]float64, w.Len())
		p.bestProfits = make([]float64, w.Len())
		p.isProfitable = make([]int32, w.Len())
	}
	p.vertices = p.vertices[:0]
	for v := range n.free.All() {
		p.vertices = append(p.vertices, int32(v))
	}
	p.needs, p.members, p.ends = p.needs[:0], p.members[:0], p.ends[:0]
	for need := range n.unmet.All() {
		start := len(p.members)
		for v := range w.spans[need].Within(n.free) {
			p.members = append(p.members, int32(v))
		}
		if len(p.members) == start {
			return false
		}
		p.needs = append(p.needs, int32(need))
		p.ends = append(p.ends, int32(len(p.members)))
	}
	w.time += 4*float64(len(p.members)) + 3*wordTime*float64(len(p.needs))
	return true
}

// setFirstPrices gives each need its share of the most useful vertex that meets it, so that no vertex makes a profit.
func (w *walker) setFirstPrices(n *node) {
	p := &w.pricer
	n.prices = append(n.prices, make([]float32, len(w.Needs))...)
	start := int32(0)
	for i, need := range p.needs {
		largest := 1
		for _, v := range p.members[start:p.ends[i]] {
			largest = max(largest, w.gains[v])
		}
		n.prices[need] = 1 / float32(largest)
		start = p.ends[i]
	}
}

// lagrangian returns the bound at the pricer's prices, and sets the profits.
func (w *walker) lagrangian() (bound float64) {
	p := &w.pricer
	profits, members, isProfitable := p.profits, p.members, p.isProfitable
	for _, v := range p.vertices {
		profits[v] = -float64(w.Weight(int(v)))
	}
	start := int32(0)
	for i, end := range p.ends {
		price := float64(p.prices[i])
		for _, v := range members[start:end] {
			profits[v] += price
		}
		bound += price
		start = end
	}
	for _, v := range p.vertices {
		isProfitable[v] = 0
		if profits[v] > 0 {
			isProfitable[v] = 1
			bound -= profits[v]
		}
	}
	w.time += 3*float64(len(p.members)) + 12*float64(len(p.needs)) + 5*float64(len(p.vertices))
	return bound
}

// keepAsBest stores the prices in n, for its children to start from, and keeps their profits.
func (p *pricer) keepAsBest(n *node) {
	p.profits, p.bestProfits = p.bestProfits, p.profits
	for i, need := range p.needs {
		n.prices[need] = p.prices[i]
	}
}

// step raises the prices of the needs that no profitable vertex meets, and lowers
// those that several do, so as to add about the given amount to the bound.
func (p *pricer) step(amount float64) {
	members, isProfitable := p.members, p.isProfitable
	var start int32
	var norm float32
	for i, end := range p.ends {
		slope := int32(1)
		for _, v := range members[start:end] {
			slope -= isProfitable[v]
		}
		if slope < 0 && p.prices[i] == 0 {
			slope = 0
		}
		p.slopes[i] = float32(slope)
		norm += float32(slope * slope)
		start = end
	}
	length := float32(amount) / max(norm, 1)
	for i, slope := range p.slopes[:len(p.ends)] {
		p.prices[i] += length * slope
		if p.prices[i] < 0 {
			p.prices[i] = 0
		}
	}
}
