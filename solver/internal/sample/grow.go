package sample

import "math"

// grow adds items to the population until it has high, or no member has room, or
// atSize returns false. That is told the logarithm of the count at each size from low on.
func (p *population) grow(r *run, atSize func(items int, count float64) bool) {
	count := 0.0
	for i := range p.all {
		p.weights[i] = float64(p.empty.free[p.lotOf[0]])
	}
	for items := 0; ; items++ {
		if items >= p.low && !atSize(items, count) || items == p.high {
			return
		}
		if p.heatComesEarly() && p.wantsHeat(items+1) {
			p.heatFromFree(r.uses, items+1)
		}
		meanFree := p.resample()
		r.meanFree = append(r.meanFree, meanFree)
		if meanFree == 0 {
			return
		}
		_, earlier := p.lotAt(items)
		count += math.Log(meanFree / float64(earlier+1))
		p.extend(items+1, meanFree)
	}
}

// extend brings every member to so many items, moves some, and weighs it by
// what is then free. Taking the items in turn mixes faster than at random.
func (p *population) extend(items int, lastFree float64) {
	// Beyond where the last round came, what was free a step ago must do.
	expectedFree := lastFree
	if items < len(p.pilot.meanFree) {
		expectedFree = p.pilot.meanFree[items]
	}
	moves, wandering := p.usualMoves(items, expectedFree), p.extraMoves(items, expectedFree)
	if items >= p.low { // a size that is recorded must stay uniform
		moves, wandering = moves+wandering, 0
	}
	for i := range p.all {
		m := &p.all[i]
		m.items = append(m.items, 0)
		time := p.drop(m, items-1)
		position := p.turn
		for range moves {
			time += p.move(m, position)
			position = following(position, items)
		}
		p.tab.Charge(time)
		p.weights[i] = p.wander(m, position, wandering)
	}
	p.turn = (p.turn + moves + wandering) % items
}

func following(position, items int) int {
	if position+1 == items {
		return 0
	}
	return position + 1
}

// Many moves in a small population do as well as few in a large one, and stay within the cache.
const itemsPerMove, leastMoves, mostMoves = 8, 2, 32

func (p *population) usualMoves(items int, free float64) int {
	if p.isIndependent {
		return 0
	}
	moves := min(max(items/itemsPerMove, leastMoves), mostMoves)
	if !p.inverted {
		return moves
	}
	// While any guard can go, each set of empty squares is as likely as any other already.
	soleGuards := max(float64(p.pieces(items))-free, 0)
	return min(moves, int(math.Ceil(soleGuards/itemsPerMove)))
}

// extraMoves gives a member more chances to make room where few items are free, since its future hangs on them.
func (p *population) extraMoves(items int, free float64) int {
	if p.isIndependent || items == p.high {
		return 0
	}
	movable := min(items, p.pieces(items))
	return int(p.mixing * float64(movable) / (1 + free))
}

// wander moves a member's items, and returns the mean of what was free on the way.
// It leaves the member in one of those states, drawn by what was free in it. So
// each move counts as a further member would, and a rare free item is not passed by.
func (p *population) wander(m *member, position, moves int) (meanFree float64) {
	lot := p.lotOf[len(m.items)]
	total := float64(m.free[lot])
	if moves == 0 {
		return total
	}
	p.chosen = append(p.chosen[:0], m.items...)
	// The next state to be chosen is the one that takes the total past this.
	threshold := total / (1 - p.random.Float64())
	for range moves {
		p.tab.Charge(p.move(m, position))
		position = following(position, len(m.items))
		total += float64(m.free[lot])
		if total > threshold {
			copy(p.chosen, m.items)
			threshold = total / (1 - p.random.Float64())
		}
	}
	if total > 0 {
		p.moveTo(m, p.chosen)
	}
	return total / float64(moves+1)
}

// moveTo gives a member the listed items in place of its own.
func (p *population) moveTo(m *member, items []item) {
	time := 0.0
	for position, i := range m.items {
		if i != items[position] {
			time += p.moveTime + p.lift(m, i)
		}
	}
	for position, i := range items {
		if i != m.items[position] {
			m.items[position] = i
			time += p.moveTime + p.add(m, i)
		}
	}
	p.tab.Charge(time + 3*float64(len(items)))
}

// growAndRecord makes a run for a task whose needs growth meets by itself.
func (p *population) growAndRecord(r *run) {
	p.grow(r, func(items int, count float64) bool {
		example := &p.all[p.random.IntN(len(p.all))]
		share := r.record(items, count)
		if p.random.Float64() < share {
			r.example = append(r.example[:0], example.items...)
		}
		if p.wantsHeat(items) {
			if !p.heatComesEarly() || items == 0 {
				p.heatFromItems(r.uses)
			}
			r.addHeat(count)
		}
		return !r.isPastItsBulk(count) || p.tab.Total() < p.runTime
	})
}

// wantsHeat reports whether a size has enough of the placements to be worth its heat.
func (p *population) wantsHeat(items int) bool {
	return items >= p.low && p.members >= leastTrusted && (p.low == p.high || p.pilot.matters(items))
}

// heatComesEarly reports whether heatFromFree applies: every item is of the lot that comes last.
func (p *population) heatComesEarly() bool { return len(p.lots) == 1 && !p.anneals }

// heatFromFree sets, for each item, the part of the placements of the next size
// that use it. They are the present ones that leave it free, which is far less
// noisy than where the members' items happen to be.
func (p *population) heatFromFree(uses []float64, next int) {
	// A sum over many sizes needs few members of each.
	some := p.all[:min(len(p.all), max(1, 16*len(p.all)/(p.high-p.low+1)))]
	clear(uses)
	total := 0.0
	for i := range some {
		each := p.weights[i] / float64(max(some[i].free[0], 1))
		for j, blocks := range some[i].blocks {
			uses[j] += each * float64(isZero(blocks))
		}
		total += p.weights[i]
	}
	for j := 0; j < len(uses) && total > 0; j++ {
		uses[j] *= float64(next) / total
	}
	p.tab.Charge(float64((len(some) + 4) * len(uses)))
}

// heatFromItems sets, for each item, the part of the members that have it.
func (p *population) heatFromItems(uses []float64) {
	clear(uses)
	for i := range p.all {
		for _, j := range p.all[i].items {
			uses[j] += 1 / float64(len(p.all))
		}
		p.tab.Charge(float64(len(p.all[i].items)))
	}
}
