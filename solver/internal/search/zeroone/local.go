package zeroone

import (
	"math/bits"
	"math/rand/v2"
	"slices"

	"rookery/solver/internal/bitset"
	"rookery/solver/internal/plan/work"
	"rookery/solver/model"
)

// A walker is local search with group weights. It keeps one item more, or one
// fewer, than the best choice so far, and repairs a random violated group at
// each step. Groups that stay violated gain weight, which drives it out of
// local optima.
type walker struct {
	*part
	index  [][]int
	states []state
	side   []uint8    // for each item, 1 if it is chosen
	gains  bitset.Set // the items whose flip lowers the cost
	size   int        // how many are chosen

	loss    []int // what flipping each item adds to the weighted violation
	flipped []int // the step of each item's last flip
	leaders []int // the cheapest of each word of gains, or -1
	stale   []bool

	violated []int
	step     int
	work     int // the entries visited
	random   *rand.Rand
}

// A state is what the walker knows of a group.
type state struct {
	count, weight int
	at            int // its place among the violated
}

const (
	// Starting above 1 keeps the first violations from outweighing all else.
	firstWeight = 10
	entryTime   = 3
)

func newWalker(p *part) *walker {
	w := &walker{part: p, index: p.index(anyGroup), states: make([]state, len(p.Groups)), side: make([]uint8, p.Len), gains: bitset.New(p.Len),
		loss: make([]int, p.Len), flipped: make([]int, p.Len), step: 10, random: rand.New(rand.NewPCG(1, 1))}
	if p.Extreme == work.Most {
		w.gains = bitset.Full(p.Len)
	}
	w.leaders, w.stale = make([]int, len(w.gains)), slices.Repeat([]bool{true}, len(w.gains))
	for i, g := range p.Groups {
		if w.addWeight(i, firstWeight); isNeed(g) {
			w.states[i].at, w.violated = len(w.violated), append(w.violated, i)
		}
	}
	return w
}

// walk improves the part's best choice until it meets the bound.
func (p *part) walk(spend func(float64)) {
	for w := newWalker(p); !p.solved(); {
		if p.hint != nil {
			w.moveTo(p.hint)
			p.hint = nil
		}
		if w.move(); w.work > 10_000 {
			spend(entryTime * float64(w.work))
			w.work = 0
		}
	}
}

func (w *walker) choice() (chosen []int) {
	for v, side := range w.side {
		if side == 1 {
			chosen = append(chosen, v)
		}
	}
	w.work += w.Len
	return chosen
}

func (w *walker) moveTo(choice []int) {
	for _, v := range append(w.choice(), choice...) {
		w.flip(v)
	}
}

func (w *walker) move() {
	w.step++
	w.work += 30
	cost := w.itemCost() * w.size
	if len(w.violated) == 0 {
		if cost < w.bestCost {
			w.record(w.choice())
		}
		w.gain()
		return
	}
	if cost >= w.bestCost-1 {
		if w.gain(); len(w.violated) == 0 {
			return
		}
	}
	i := w.violated[w.random.IntN(len(w.violated))]
	from := uint8(0)
	if w.states[i].count > w.Groups[i].Most {
		from = 1
	}
	best, tabu := -1, 1+w.step%3
	for _, v := range w.Groups[i].Members {
		if w.side[v] == from && (best < 0 || w.prefers(v, best, tabu)) {
			best = v
		}
	}
	w.work += len(w.Groups[i].Members)
	w.flip(best)
	for _, i := range w.violated {
		w.addWeight(i, 1)
	}
}

// gain makes the cheapest flip that lowers the cost.
func (w *walker) gain() {
	const tabu = 2
	best := -1
	for k, word := range w.gains {
		if w.stale[k] {
			w.stale[k], w.leaders[k] = false, -1
			w.work += bits.OnesCount64(word)
			for ; word != 0; word &= word - 1 {
				v := k<<6 + bits.TrailingZeros64(word)
				if w.flipped[v] > w.step-tabu {
					w.stale[k] = true
				} else if w.leaders[k] < 0 || w.cheaper(v, w.leaders[k]) {
					w.leaders[k] = v
				}
			}
		}
		if v := w.leaders[k]; v >= 0 && (best < 0 || w.cheaper(v, best)) {
			best = v
		}
	}
	w.work += len(w.gains)
	w.flip(best)
}

// cheaper compares the losses of two flips. A tie goes to the item flipped longest ago.
func (w *walker) cheaper(u, v int) bool {
	return w.loss[u] <= w.loss[v] && (w.loss[u] < w.loss[v] || w.flipped[u] < w.flipped[v])
}

// prefers is cheaper, but puts last an item that was flipped in the last few steps.
func (w *walker) prefers(u, v, tabu int) bool {
	if rested := w.flipped[u] <= w.step-tabu; rested != (w.flipped[v] <= w.step-tabu) {
		return rested
	}
	return w.cheaper(u, v)
}

// slopes returns how a group's violation changes if an item is added, and if one is removed.
func slopes(g *model.Group, count int) (adding, removing int) {
	if count < g.Least {
		adding = -1
	} else if count >= g.Most {
		adding = 1
	}
	if count > g.Most {
		removing = -1
	} else if count <= g.Least {
		removing = 1
	}
	return adding, removing
}

func (w *walker) addWeight(i, weight int) {
	w.states[i].weight += weight
	adding, removing := slopes(&w.Groups[i], w.states[i].count)
	w.addLoss(w.Groups[i].Members, weight*adding, weight*removing)
}

func (w *walker) addLoss(items []int, adding, removing int) {
	bySide, loss, side, stale := [2]int{adding, removing}, w.loss, w.side, w.stale
	for _, v := range items {
		loss[v] += bySide[side[v]&1]
		stale[v>>6] = true
	}
	w.work += 5 + len(items)
}

// flip chooses an item or drops it. It ignores -1.
func (w *walker) flip(v int) {
	if v < 0 {
		return
	}
	change, loss := 1-2*int(w.side[v]), w.loss[v]
	for _, i := range w.index[v] {
		g, s := &w.Groups[i], &w.states[i]
		was := !g.Admits(s.count)
		oldAdding, oldRemoving := slopes(g, s.count)
		s.count += change
		if adding, removing := slopes(g, s.count); adding != oldAdding || removing != oldRemoving {
			w.addLoss(g.Members, (adding-oldAdding)*s.weight, (removing-oldRemoving)*s.weight)
		}
		if is := !g.Admits(s.count); is && !was {
			s.at, w.violated = len(w.violated), append(w.violated, i)
		} else if was && !is {
			last := w.violated[len(w.violated)-1]
			w.violated[s.at], w.states[last].at = last, s.at
			w.violated = w.violated[:len(w.violated)-1]
		}
	}
	w.work += 5 * len(w.index[v])
	w.side[v], w.loss[v], w.flipped[v], w.size = 1-w.side[v], -loss, w.step, w.size+change
	w.gains[v>>6] ^= 1 << (v & 63)
	w.stale[v>>6] = true
}
