package sample

import (
	"math"
	"slices"
)

// Annealing meets the needs that growth does not. A member's deficit is the pieces
// that its needs still lack. The population stands for all placements that keep
// to the upper limits, each weighing tolerance^deficit. As the tolerance falls from
// 1 to 0, the mean change of weight is the ratio of one total to the next, and the
// last total is the count.

// The steps of annealing at first. Each moves every piece once.
const firstCoolingSteps = 8

// growAndAnneal makes a run for a task with such needs.
func (p *population) growAndAnneal(r *run) {
	count := p.growToAnySize(r)
	if count == none {
		return
	}
	deficits := make([]int, len(p.all))
	steps := int(firstCoolingSteps * (p.mixing + 1))
	// One for each piece. The number must not depend on the member that moves.
	moves := len(r.meanFree)
	tolerance := 1.0
	for step := 1; step <= steps; step++ {
		// The deficit's variance falls about as the tolerance does, and this curve
		// then changes the weights alike at each step, with a few more for the end.
		cooler := math.Pow(1-float64(step)/float64(steps), 3)
		for i := range p.all {
			deficits[i] = p.deficit(&p.all[i])
		}
		count += p.reweigh(deficits, cooler/tolerance)
		if count == none {
			return
		}
		tolerance = cooler
		for i := range p.all {
			p.sweep(&p.all[i], moves, tolerance)
		}
	}
	p.recordMembers(r, count)
}

// growToAnySize leaves a population of all the task's sizes, each in proportion
// to its count, with the watches counted. It returns the logarithm of their total.
func (p *population) growToAnySize(r *run) (total float64) {
	kept := make([][]item, len(p.all))
	sizes := newRun(p.space)
	p.grow(r, func(items int, count float64) bool {
		share := sizes.record(items, count)
		for i := range p.all {
			if p.random.Float64() < share {
				kept[i] = append(kept[i][:0], p.all[i].items...)
			}
		}
		return !sizes.isPastItsBulk(count)
	})
	for i := range p.all {
		m := &p.all[i]
		m.set(p.empty)
		m.items = append(m.items, kept[i]...)
		for _, j := range m.items {
			p.put(m, j)
		}
	}
	return sizes.total
}

func (p *population) countWatches(m *member, i item, change int32) {
	held := m.held
	for _, watch := range p.watchesOf[i] {
		held[watch] += uint32(change)
	}
}

func (p *population) deficit(m *member) (deficit int) {
	for i, held := range m.held {
		deficit += max(0, p.needs[i].least-int(held))
	}
	p.tab.Charge(float64(len(m.held)))
	return deficit
}

// reweigh resamples by ratio^deficit, and returns the logarithm of its mean.
func (p *population) reweigh(deficits []int, ratio float64) float64 {
	// Measuring from the least deficit keeps the weights from underflowing.
	least := slices.Min(deficits)
	for i, deficit := range deficits {
		p.weights[i] = math.Pow(ratio, float64(deficit-least))
	}
	p.tab.Charge(30 * float64(len(deficits)))
	logMean := math.Log(p.resample())
	if least > 0 {
		logMean += float64(least) * math.Log(ratio)
	}
	return logMean
}

// sweep makes Metropolis moves. Where the size is open, half of them add or remove one.
func (p *population) sweep(m *member, moves int, tolerance float64) {
	for range moves {
		choice := p.source.Uint64()
		position := below(len(m.items), uint32(choice>>32))
		switch {
		case p.low < p.high && choice&3 == 0:
			p.tryAdding(m, tolerance)
		case len(m.items) == 0:
		case p.low < p.high && choice&3 == 1:
			p.tryRemoving(m, position, tolerance)
		default:
			p.tryMoving(m, position, tolerance)
		}
		p.tab.Charge(30 + p.watchTime)
	}
}

// gain returns the needs that an absent item would bring closer to being met.
func (p *population) gain(m *member, i item) (needs int) {
	for _, watch := range p.watchesOf[i] {
		if m.held[watch] == 0 {
			needs++
		}
	}
	// An item is free only while all its exact needs are short.
	return needs + len(p.quotasOf[i])
}

// accepts decides on a move that lowers the deficit by gain, and whose reverse is so many times as likely to be tried.
func (p *population) accepts(gain int, odds, tolerance float64) bool {
	threshold := p.random.Float64()
	for ; gain > 0 && threshold >= odds; gain-- {
		threshold *= tolerance
	}
	for ; gain < 0 && threshold < odds; gain++ {
		odds *= tolerance
	}
	return threshold < odds
}

func (p *population) put(m *member, i item) {
	p.tab.Charge(p.moveTime + p.watchTime + p.add(m, i))
	p.countWatches(m, i, 1)
}

func (p *population) take(m *member, i item) {
	p.tab.Charge(p.moveTime + p.watchTime + p.lift(m, i))
	p.countWatches(m, i, -1)
}

func (p *population) tryMoving(m *member, position int, tolerance float64) {
	from := m.items[position]
	p.take(m, from)
	to, time := p.pick(m, int(p.lotOf[position]), p.source)
	p.tab.Charge(time)
	if to != from && p.accepts(p.gain(m, to)-p.gain(m, from), 1, tolerance) {
		m.items[position] = to
	}
	p.put(m, m.items[position])
}

func (p *population) tryAdding(m *member, tolerance float64) {
	if len(m.items) == p.high || m.free[0] == 0 {
		return
	}
	i, time := p.pick(m, 0, p.source)
	p.tab.Charge(time)
	if p.accepts(p.gain(m, i), float64(m.free[0])/float64(len(m.items)+1), tolerance) {
		m.items = append(m.items, i)
		p.put(m, i)
	}
}

func (p *population) tryRemoving(m *member, position int, tolerance float64) {
	if len(m.items) == p.low {
		return
	}
	i, last := m.items[position], len(m.items)-1
	p.take(m, i)
	if !p.accepts(-p.gain(m, i), float64(len(m.items))/float64(m.free[0]), tolerance) {
		p.put(m, i)
		return
	}
	m.items[position] = m.items[last]
	m.items = m.items[:last]
}

// recordMembers divides a total among the sizes of the members, which all meet the needs.
func (p *population) recordMembers(r *run, total float64) {
	ofSize := make([]int, p.high+1)
	for i := range p.all {
		ofSize[len(p.all[i].items)]++
	}
	for items, n := range ofSize {
		if n > 0 {
			r.record(items, total+math.Log(float64(n)/float64(len(p.all))))
		}
	}
	r.example = append(r.example, p.all[p.random.IntN(len(p.all))].items...)
	p.heatFromItems(r.uses)
	r.addHeat(total)
}
