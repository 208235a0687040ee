package plan

import (
	"fmt"

	"rookery/solver/internal/graph"
	"rookery/solver/internal/plan/tally"
	"rookery/solver/internal/plan/work"
)

// A pinning makes a heat map by counting once with a piece on each vertex, of those that differ.
type pinning struct {
	work.Task
	kinds    [][]int // vertices that have the same heat
	samples  []*work.Plan
	planning float64 // the time to plan one sample
}

func heatByPinning(c *work.Crew, t work.Task, rival float64) *work.Plan {
	p := &pinning{Task: t, kinds: alike(t.Graph)}
	p.sample(c, rival)
	rough := p.offer()
	// Rough samples err on the high side, so they do not decide a near miss.
	const near = 3
	limit := c.Limit()
	if !rough.Within(limit) && rough.Within(work.Cost{Time: near * limit.Time, Memory: near * limit.Memory}) {
		rough.Improve = func(float64) *work.Plan {
			for i, sample := range p.samples {
				p.samples[i] = sample.Best()
			}
			return p.offer()
		}
	}
	return rough
}

func (p *pinning) count(c *work.Crew, kind int) *work.Plan {
	if p.High == 1 && !p.HasNeeds() {
		return work.Known(tally.Of(1))
	}
	c.Spend(setupTime(p.Graph))
	rest, _ := given(p.Task, p.kinds[kind][:1], p.All())
	return Total(c, rest)
}

// sample plans a few of the counts. One is too few: near the most that fit,
// one square may leave no placement and the next a long count.
func (p *pinning) sample(c *work.Crew, rival float64) {
	const most, enough = 6, 30 * work.Millisecond
	kinds, before := len(p.kinds), c.Spent()
	stride := kinds/most | 1
	sampled := 0.0 // the time of the counts planned so far
	for i := range min(most, kinds) {
		sample := p.count(c, (kinds/2+i*stride)%kinds)
		p.samples = append(p.samples, sample)
		sampled += sample.Time
		allowance := min(enough, rival/10, sampled*float64(kinds)/20)
		if sampled > 0 && c.Spent()-before >= allowance {
			break
		}
	}
	p.planning = (c.Spent() - before) / float64(len(p.samples))
}

func (p *pinning) offer() *work.Plan {
	one := work.Cost{Time: p.planning}
	for _, sample := range p.samples {
		one.Time += sample.Time / float64(len(p.samples))
		one.Memory += sample.Memory / float64(len(p.samples))
	}
	one.Time += min(one.Time/2, 100*work.Millisecond) // each count is planned with more care than the samples were
	cost := work.Cost{Time: one.Time * float64(len(p.kinds)), Memory: 2 * one.Memory}
	return &work.Plan{Cost: cost, Serial: one.Time, Run: func(c *work.Crew) tally.Tally {
		heat := tally.Zeros(p.Len())
		c.EachSolo(len(p.kinds), cost, func(solo *work.Crew, kind int) {
			ways := solo.Resolve(p.count(solo, kind).Best()).At(0)
			for _, v := range p.kinds[kind] {
				heat[v].Set(ways)
			}
		})
		return tally.Sum(heat)
	}}
}

// alike groups the vertices that must have the same heat: images under the
// board's symmetries, and crossings of lines that cross the same lines.
func alike(g *graph.Graph) [][]int {
	leaders := g.All().Members()
	for _, images := range g.Symmetries() {
		for v, image := range images {
			leaders[v] = min(leaders[v], image)
		}
	}
	label := func(leader int) [2]int { return [2]int{leader} }
	if lines, _ := g.Lines(); g.IsMatching() {
		twin := firstTwins(lines)
		label = func(leader int) [2]int {
			ends := lines.Ends(leader)
			return [2]int{twin[ends[0]], twin[ends[1]]}
		}
	}
	var kinds [][]int
	number := map[[2]int]int{}
	for v, leader := range leaders {
		kind, seen := number[label(leader)]
		if !seen {
			kind = len(kinds)
			number[label(leader)] = kind
			kinds = append(kinds, nil)
		}
		kinds[kind] = append(kinds[kind], v)
	}
	return kinds
}

// firstTwins returns for each line the first that crosses the same lines.
func firstTwins(lines *graph.Bipartite) []int {
	twin, first := make([]int, lines.Len()), map[string]int{}
	for line, near := range lines.Neighbours() {
		key := fmt.Sprint(near)
		if _, seen := first[key]; !seen {
			first[key] = line
		}
		twin[line] = first[key]
	}
	return twin
}
