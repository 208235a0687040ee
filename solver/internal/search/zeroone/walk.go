package zeroone

import (
	"math/bits"
	"math/rand/v2"
	"slices"

	"rookery/solver/internal/bitset"
	"rookery/solver/internal/plan/work"
)

// A walker is local search with group weights. It keeps one item more, or one
// fewer, than the best choice so far, and repairs a random violated group at
// each step. Groups that stay violated gain weight, which drives it out of
// local optima.
type walker struct {
	*part
	groups   []weightedGroup
	groupsOf [][]int32
	violated []int32

	isChosen  []uint8 // for each item, 1 or 0
	chosen    int     // how many are
	penalty   []int   // what flipping each item adds to the weighted violation
	flippedAt []int   // the step of each item's last flip

	// The items whose flip lowers the cost, and for each word of them the one with the least penalty.
	improving bitset.Set
	leaders   []int
	isStale   []bool

	step   int
	visits int // that have not been paid for
	random *rand.Rand
}

type weightedGroup struct {
	members     []int
	least, most int32
	held        int32
	position    int32 // among the violated
	weight      int
}

func (g *weightedGroup) isViolated() bool { return g.held < g.least || g.held > g.most }

// slopes returns how the group's violation changes if an item is added, and if one is removed.
func (g *weightedGroup) slopes() (adding, removing int) {
	if g.held < g.least {
		adding = -1
	} else if g.held >= g.most {
		adding = 1
	}
	if g.held > g.most {
		removing = -1
	} else if g.held <= g.least {
		removing = 1
	}
	return adding, removing
}

const (
	// Starting above 1 keeps the first violations from outweighing all else.
	firstWeight = 10
	// An item that has been flipped rests for up to this many steps.
	longestRest = 3
	visitTime   = 3
	noItem      = -1
)

func newWalker(p *part) *walker {
	w := &walker{
		part:      p,
		groups:    make([]weightedGroup, len(p.Groups)),
		groupsOf:  p.groupsOf(isAny),
		isChosen:  make([]uint8, p.Len),
		penalty:   make([]int, p.Len),
		flippedAt: make([]int, p.Len),
		improving: bitset.New(p.Len),
		step:      10,
		random:    rand.New(rand.NewPCG(1, 1)),
	}
	if p.Extreme == work.Most {
		w.improving = bitset.Full(p.Len)
	}
	w.leaders = make([]int, len(w.improving))
	w.isStale = slices.Repeat([]bool{true}, len(w.improving))
	for i, g := range p.Groups {
		w.groups[i] = weightedGroup{members: g.Members, least: int32(g.Least), most: int32(g.Most)}
		w.addWeight(&w.groups[i], firstWeight)
		if isNeed(g) {
			w.markViolated(int32(i))
		}
	}
	return w
}

// searchLocally improves the part's best choice until it meets the bound.
func (p *part) searchLocally(spend func(time float64)) {
	w := newWalker(p)
	for !p.isSolved() {
		if p.hint != nil {
			w.moveTo(p.hint)
			p.hint = nil
		}
		w.move()
		spend(visitTime * float64(w.visits))
		w.visits = 0
	}
}

func (w *walker) choice() (items []int) {
	for v, isChosen := range w.isChosen {
		if isChosen == 1 {
			items = append(items, v)
		}
	}
	w.visits += w.Len
	return items
}

func (w *walker) moveTo(choice []int) {
	for _, v := range append(w.choice(), choice...) {
		w.flip(v)
	}
}

func (w *walker) move() {
	w.step++
	w.visits += 30
	cost := w.itemCost() * w.chosen
	if len(w.violated) == 0 {
		if cost < w.bestCost {
			w.record(w.choice())
		}
		w.lowerCost()
		return
	}
	// A repair raises the cost as a rule, so there must be room for that below the best.
	if cost >= w.bestCost-1 {
		w.lowerCost()
	}
	if len(w.violated) == 0 {
		return
	}
	w.repair(&w.groups[w.violated[w.random.IntN(len(w.violated))]])
	for _, i := range w.violated {
		w.addWeight(&w.groups[i], 1)
	}
}

// repair flips the best item of those that bring a violated group closer to its limits.
func (w *walker) repair(g *weightedGroup) {
	var from uint8
	if g.held > g.most {
		from = 1
	}
	best, rest := noItem, 1+w.step%longestRest
	for _, v := range g.members {
		if w.isChosen[v] == from && (best == noItem || w.prefers(v, best, rest)) {
			best = v
		}
	}
	w.visits += len(g.members)
	if best != noItem {
		w.flip(best)
	}
}

// lowerCost makes the flip with the least penalty, of those that lower the cost.
func (w *walker) lowerCost() {
	best := noItem
	for word := range w.improving {
		if w.isStale[word] {
			w.findLeader(word)
		}
		if v := w.leaders[word]; v != noItem && (best == noItem || w.isCheaper(v, best)) {
			best = v
		}
	}
	w.visits += len(w.improving)
	if best != noItem {
		w.flip(best)
	}
}

func (w *walker) findLeader(word int) {
	const rest = 2
	leader, someRest := noItem, false
	for items := w.improving[word]; items != 0; items &= items - 1 {
		v := word<<6 + bits.TrailingZeros64(items)
		if w.isResting(v, rest) {
			someRest = true
		} else if leader == noItem || w.isCheaper(v, leader) {
			leader = v
		}
	}
	w.leaders[word] = leader
	w.isStale[word] = someRest
	w.visits += bits.OnesCount64(w.improving[word])
}

func (w *walker) isResting(v, rest int) bool { return w.flippedAt[v] > w.step-rest }

// isCheaper compares the penalties of two flips. A tie goes to the item flipped longest ago.
func (w *walker) isCheaper(u, v int) bool {
	return w.penalty[u] <= w.penalty[v] && (w.penalty[u] < w.penalty[v] || w.flippedAt[u] < w.flippedAt[v])
}

// prefers is isCheaper, but puts last an item that is resting.
func (w *walker) prefers(u, v, rest int) bool {
	if w.isResting(u, rest) != w.isResting(v, rest) {
		return w.isResting(v, rest)
	}
	return w.isCheaper(u, v)
}

func (w *walker) addWeight(g *weightedGroup, weight int) {
	g.weight += weight
	adding, removing := g.slopes()
	w.addPenalty(g.members, weight*adding, weight*removing)
}

func (w *walker) addPenalty(items []int, ifAbsent, ifChosen int) {
	change := [2]int{ifAbsent, ifChosen}
	penalty, isChosen, isStale := w.penalty, w.isChosen, w.isStale
	for _, v := range items {
		penalty[v] += change[isChosen[v]&1]
		isStale[v>>6] = true
	}
	w.visits += 5 + len(items)
}

// flip chooses an item or drops it.
func (w *walker) flip(v int) {
	change := 1 - 2*int32(w.isChosen[v])
	undoing := -w.penalty[v]
	for _, i := range w.groupsOf[v] {
		w.changeHeld(i, change)
	}
	w.visits += 5 * len(w.groupsOf[v])
	w.isChosen[v] ^= 1
	w.chosen += int(change)
	w.penalty[v] = undoing
	w.flippedAt[v] = w.step
	w.improving[v>>6] ^= 1 << (v & 63)
	w.isStale[v>>6] = true
}

func (w *walker) changeHeld(i, change int32) {
	g := &w.groups[i]
	wasViolated := g.isViolated()
	oldAdding, oldRemoving := g.slopes()
	g.held += change
	adding, removing := g.slopes()
	if adding != oldAdding || removing != oldRemoving {
		w.addPenalty(g.members, (adding-oldAdding)*g.weight, (removing-oldRemoving)*g.weight)
	}
	switch {
	case g.isViolated() && !wasViolated:
		w.markViolated(i)
	case wasViolated && !g.isViolated():
		last := w.violated[len(w.violated)-1]
		w.violated[g.position] = last
		w.groups[last].position = g.position
		w.violated = w.violated[:len(w.violated)-1]
	}
}

func (w *walker) markViolated(i int32) {
	w.groups[i].position = int32(len(w.violated))
	w.violated = append(w.violated, i)
}
