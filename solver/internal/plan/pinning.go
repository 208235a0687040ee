package plan

import (
	"rookery/solver/internal/bitset"
	"rookery/solver/internal/graph"
	"rookery/solver/internal/keys"
	"rookery/solver/internal/tally"
	"rookery/solver/internal/work"
)

// A pinning makes a heat map by counting once with a piece on each square, of those that differ.
type pinning struct {
	work.Task
	kinds    [][]int
	samples  []*work.Plan
	planning float64 // the time to plan one sample
}

func heatByPinning(c *work.Crew, t work.Task, rival float64) *work.Plan {
	p := &pinning{Task: t, kinds: alike(t.Graph)}
	p.sample(c, rival)
	rough := p.offer()
	// Rough samples err on the high side, so they do not decide a near miss.
	const near = 3
	if limit := c.Limit(); !rough.Within(limit) && rough.Within(work.Cost{Time: near * limit.Time, Memory: near * limit.Memory}) {
		rough.Improve = func(float64) *work.Plan {
			for i, sample := range p.samples {
				p.samples[i] = Best(sample)
			}
			return p.offer()
		}
	}
	return rough
}

func (p *pinning) count(c *work.Crew, kind int) *work.Plan {
	if p.High == 1 && p.Needs == nil {
		return work.Known(tally.Of(1))
	}
	c.Spend(setupTime(p.Graph))
	rest, _ := given(p.Task, p.kinds[kind][:1], bitset.Full(p.Len()))
	return Total(c, rest)
}

// sample plans a few of the counts. One is too few: near the most that fit,
// one square may leave no placement and the next a long count.
func (p *pinning) sample(c *work.Crew, rival float64) {
	const most, enough = 6, 30 * work.Millisecond
	kinds, before, time := len(p.kinds), c.Spent(), 0.0
	for i := range min(most, kinds) {
		p.samples = append(p.samples, p.count(c, (kinds/2+i*(kinds/most|1))%kinds))
		if time += p.samples[i].Time; time > 0 && c.Spent()-before >= min(enough, rival/10, time*float64(kinds)/20) {
			break
		}
	}
	p.planning = (c.Spent() - before) / float64(len(p.samples))
}

func (p *pinning) offer() *work.Plan {
	one, n := work.Cost{Time: p.planning}, float64(len(p.samples))
	for _, sample := range p.samples {
		one.Time, one.Memory = one.Time+sample.Time/n, one.Memory+sample.Memory/n
	}
	one.Time += min(one.Time/2, 100*work.Millisecond) // each count is planned with more care than the samples were
	cost := work.Cost{Time: one.Time * float64(len(p.kinds)), Memory: 2 * one.Memory}
	return &work.Plan{Cost: cost, Serial: one.Time, Run: func(c *work.Crew) tally.Tally {
		heat := tally.Zeros(p.Len())
		memory := c.Memory / float64(c.Fit(len(p.kinds), cost))
		p.Attacks() // made now, before the workers share it
		c.Each(len(p.kinds), cost, func() func(int) {
			return func(kind int) {
				solo := c.Solo(memory)
				ways := resolve(solo, Best(p.count(solo, kind))).At(0)
				for _, v := range p.kinds[kind] {
					heat[v].Set(ways)
				}
			}
		})
		return tally.Sum(heat)
	}}
}

// alike groups the vertices that must have the same heat: images under the
// board's symmetries, and crossings of lines that cross the same lines.
func alike(g *graph.Graph) [][]int {
	label := bitset.Full(g.Len()).Members()
	for _, symmetry := range g.Model.Symmetries()[1:] {
		for v, image := range g.Images(symmetry) {
			label[v] = min(label[v], image)
		}
	}
	if g.Lines != nil {
		var twins keys.Table
		near := g.Lines.Neighbours()
		twins.Reset(len(near[0]), len(near))
		for v, leader := range label {
			ends := g.Lines.Ends(leader)
			label[v] = twins.Number(near[ends[0]])*len(near) + twins.Number(near[ends[1]])
		}
	}
	var kinds [][]int
	number := map[int]int{}
	for v, l := range label {
		if number[l] == 0 {
			kinds = append(kinds, nil)
			number[l] = len(kinds)
		}
		kinds[number[l]-1] = append(kinds[number[l]-1], v)
	}
	return kinds
}
